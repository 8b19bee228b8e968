"""Checks what is written with a sign or a word between its operands, or before its only one."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from sortilege.formula import access, lists, nodes, types
from sortilege.formula.scope import Scope, Typed
from sortilege.formula.types import BOOLEAN, NUMBER
from sortilege.model.declarations import Declaration
from sortilege.model.parts import item_type

if TYPE_CHECKING:
    from sortilege.formula.checker import Checker


def unary(checker: Checker, node: nodes.Unary, scope: Scope) -> Typed:
    if node.sign == "not":
        test = checker.expect(node.operand, scope, BOOLEAN)
        return Typed(["not", test.tree], BOOLEAN, test.dice, test.when_false, test.when_true)
    number = checker.expect(node.operand, scope, NUMBER)
    if node.sign == "+":
        return number
    tree = -number.tree if isinstance(number.tree, int) else ["negate", number.tree]
    return Typed(tree, types.shape(number.type), number.dice)


def binary(checker: Checker, node: nodes.Binary, scope: Scope, hint: Declaration | None) -> Typed:
    match node.sign:
        case "and" | "or":
            return _logic(checker, node, scope)
        case "otherwise":
            return _otherwise(checker, node, scope, hint)
        case "==" | "!=":
            return _equality(checker, node, scope)
        case "in":
            return _membership(checker, node, scope)
    left = checker.present_value(node.left, scope, hint)
    if node.sign == "+" and left.type["type"] in ("list", "broken"):
        right = checker.present_value(node.right, scope, hint or left.type)
        return lists.joined(left, right, checker.unified(node.right, left.type, right.type))
    right = checker.expect(node.right, scope, NUMBER)
    if not types.fits(left.type, NUMBER):
        raise checker.mismatch(node.left, left.type, NUMBER)
    if node.sign in "+-*/":
        result = types.unify(left.type, NUMBER if node.sign == "/" else right.type) or NUMBER
    else:
        result = BOOLEAN
    return Typed([node.sign, left.tree, right.tree], types.shape(result), left.dice or right.dice)


def _logic(checker: Checker, node: nodes.Binary, scope: Scope) -> Typed:
    both = node.sign == "and"
    left = checker.expect(node.left, scope, BOOLEAN)
    right = checker.expect(node.right, scope.knowing(left.when_true if both else left.when_false), BOOLEAN)
    typed = Typed([node.sign, left.tree, right.tree], BOOLEAN, left.dice or right.dice)
    if both:
        return replace(typed, when_true=left.when_true | right.when_true)
    return replace(typed, when_false=left.when_false | right.when_false)


def _otherwise(checker: Checker, node: nodes.Binary, scope: Scope, hint: Declaration | None) -> Typed:
    first = checker.value(node.left, scope, hint, allow_absent=True)
    second = checker.value(node.right, scope, hint or first.type)
    joined = checker.unified(node.right, types.present(first.type), second.type)
    return Typed(["otherwise", first.tree, second.tree], types.shape(joined), first.dice or second.dice)


def _equality(checker: Checker, node: nodes.Binary, scope: Scope) -> Typed:
    if keyword_test := access.measure_is(checker, node, scope):
        return keyword_test
    left, right = checker.pair(node.left, node.right, (scope, scope), None)
    checker.unified(node.right, left.type, right.type)
    return Typed([node.sign, left.tree, right.tree], BOOLEAN, left.dice or right.dice)


def _membership(checker: Checker, node: nodes.Binary, scope: Scope) -> Typed:
    if nodes.takes_its_type_from_context(node.right):
        item = access.sole_output(checker.value(node.left, scope))
        items = checker.present_value(node.right, scope, types.list_of(item.type))
    else:
        items = checker.present_value(node.right, scope)
        item = access.sole_output(checker.value(node.left, scope, item_type(items.type) or items.type))
    checker.unified(node.left, checker.items_of(node.right, items), item.type)
    return Typed(["in", item.tree, items.tree], BOOLEAN, item.dice or items.dice)
