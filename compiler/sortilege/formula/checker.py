"""Checks a parsed formula's types, and lowers it to the tree that the runtime runs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from fractions import Fraction

from sortilege import limits
from sortilege.diagnostics import suggest
from sortilege.diagnostics.record import listed
from sortilege.formula import access, collections, functions, mistakes, nodes, types
from sortilege.formula.nodes import Node
from sortilege.formula.parser import dice_node
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.scope import ANY_FACT, FAILED, Scope, Tree, Typed, spelled_in
from sortilege.formula.types import BOOLEAN, INTEGER, NOTHING, NUMBER, Type

NAME_THEN_DICE = re.compile(r"(.+)(d[0-9]+(?:k[hl][0-9]*)?)", re.IGNORECASE)
NAME_TIMES_NUMBER = re.compile(r"(.+)x([0-9]{1,15})", re.IGNORECASE)
# No longer name is read as several joined, which also bounds how deep that goes.
_JOINED_LENGTH = 110


def constant_tree(value: object) -> Tree:
    return ["decimal", value.numerator, value.denominator] if isinstance(value, Fraction) else value


def _takes_its_type_from_context(node: Node) -> bool:
    match node:
        case nodes.Word() | nodes.Constant(value=None):
            return True
        case nodes.If(yes=yes, no=no):
            return _takes_its_type_from_context(yes) and _takes_its_type_from_context(no)
        case nodes.ListOf(items=items):
            return all(map(_takes_its_type_from_context, items))
    return False


def _unknown_name(node: nodes.Name, scope: Scope, hint: Type | None) -> Problem:
    if hint and hint["type"] == "choice" and (option := spelled_in(node.text, types.option_ids(hint))):
        return Problem("needs-quotes", node.start, node.end, usage=f'"{option}"')
    if hint and hint["type"] == "ref":
        with suppress(Problem, AlreadyReported):
            scope.world.entry(node.text, hint["to"])
            return Problem("needs-quotes", node.start, node.end, usage=f'"{node.text}"')
    # An author may well write the label that the book shows: `niveau` for `level`.
    labels = {label: name for name, it in scope.names.items() for label in it.type.get("label", {}).values()}
    nearest = suggest(node.text, scope.names) or labels.get(suggest(node.text, labels, 80) or "")
    if not nearest and (misused := mistakes.misused_id(node, scope)):
        return misused
    key = "unknown-name" if scope.names else "unknown-name/none"
    return Problem(key, node.start, node.end, nearest, name=node.text, names=listed(scope.names))


class Checker:
    """Gathers every problem of one formula. A part with a problem is `FAILED`, which fits anywhere."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.failed = False
        # The depth of the deepest rule that the formula calls.
        self.call_depth = 0
        # What `probe` has found, by the id of the node.
        self._probed: dict[int, Typed] = {}

    @contextmanager
    def at(self, node: Node) -> Iterator[None]:
        """Give a place to the problems that the world raises."""
        try:
            yield
        except Problem as problem:
            problem.start, problem.end = node.start, node.end
            raise

    def raw(self, node: Node, scope: Scope, hint: Type | None = None, *, soft: bool = False) -> Typed:
        """`hint` tells a quoted word what it stands for. With `soft`, a path may cross absent values."""
        try:
            typed = self._check(node, scope, hint, soft)
        except AlreadyReported:
            typed = FAILED
        except Problem as problem:
            self.problems.append(problem)
            typed = FAILED
        self.failed |= typed.type["type"] == "broken"
        if ANY_FACT in scope.facts and typed.type.get("optional"):
            self.failed = True
            return FAILED
        if scope.facts and typed.type.get("optional") and repr(typed.tree) in scope.facts:
            return replace(typed, type=types.present(typed.type))
        return typed

    def probe(self, node: Node, scope: Scope) -> Typed:
        """`raw`, reporting nothing. Each node is probed once, or nested tests would take exponential time."""
        if id(node) not in self._probed:
            silent = Checker()
            silent._probed = self._probed
            self._probed[id(node)] = silent.raw(node, scope)
        return self._probed[id(node)]

    def value(self, node: Node, scope: Scope, hint: Type | None = None, *, soft: bool = False) -> Typed:
        """A value, which may be absent. A formula with no variables to set is evaluated."""
        typed = self.raw(node, scope, hint, soft=soft)
        try:
            return access.settle(typed, node, scope)
        except Problem as problem:
            self.problems.append(problem)
            self.failed = True
            return FAILED

    def sure(self, node: Node, scope: Scope, hint: Type | None = None) -> Typed:
        """A value that is there."""
        typed = access.sole_output(self.value(node, scope, hint))
        if typed.type.get("optional"):
            raise Problem("maybe-absent", node.start, node.end)
        return typed

    def expect(self, node: Node, scope: Scope, wanted: Type) -> Typed:
        typed = self.value(node, scope, wanted)
        if wanted["type"] != "record":
            typed = access.sole_output(typed)
        if types.fits(typed.type, wanted):
            return typed
        if types.fits(types.present(typed.type), wanted):
            problem = Problem("maybe-absent", node.start, node.end)
        elif (typed.type["type"], wanted["type"]) == ("number", "integer"):
            problem = Problem("wrong-type/fraction", node.start, node.end)
        else:
            problem = self.mismatch(node, typed.type, wanted)
        self.problems.append(problem)
        self.failed = True
        return FAILED

    def mismatch(self, node: Node, found: Type, wanted: Type) -> Problem:
        return Problem(
            "wrong-type/formula",
            node.start,
            node.end,
            found=types.in_words(found),
            wanted=types.in_words(wanted),
        )

    def pair(
        self, first: Node, second: Node, scopes: tuple[Scope, Scope], hint: Type | None
    ) -> tuple[Typed, Typed]:
        """Two values of like type. A quoted word takes its meaning from the other."""
        if _takes_its_type_from_context(first) and not _takes_its_type_from_context(second):
            return self.pair(second, first, scopes[::-1], hint)[::-1]
        one = self.value(first, scopes[0], hint)
        guided = hint or (None if _takes_its_type_from_context(first) else one.type)
        other = self.value(second, scopes[1], guided)
        if one.type["type"] == other.type["type"] == "record":
            return one, other
        return access.sole_output(one), access.sole_output(other)

    def _check(self, node: Node, scope: Scope, hint: Type | None, soft: bool) -> Typed:
        match node:
            case nodes.Constant(value=value):
                kinds: dict[type, Type] = {bool: BOOLEAN, int: INTEGER, Fraction: NUMBER}
                return Typed(constant_tree(value), kinds.get(type(value), NOTHING))
            case nodes.Word():
                return self._word(node, scope, hint)
            case nodes.Name():
                return self._name(node, scope, hint, soft)
            case nodes.Dice():
                return self._dice(node, scope)
            case nodes.Unary():
                return self._unary(node, scope)
            case nodes.Binary():
                return self._binary(node, scope, hint)
            case nodes.If():
                return self._if(node, scope, hint)
            case nodes.Field():
                return access.field(self, node, scope, soft)
            case nodes.Index():
                return access.index(self, node, scope, soft)
            case nodes.Call():
                return functions.call(self, node, scope, soft)
            case nodes.ListOf():
                return collections.list_of(self, node, scope, hint)
            case nodes.RecordOf():
                return collections.record(self, node, scope, hint)
        assert isinstance(node, nodes.Loop)
        return collections.loop(self, node, scope, hint)

    def _word(self, node: nodes.Word, scope: Scope, hint: Type | None) -> Typed:
        wanted = hint["type"] if hint else None
        if wanted == "broken":
            return FAILED
        if hint and wanted == "ref":
            with self.at(node):
                return scope.world.entry(node.text, hint["to"])
        if hint and wanted == "choice":
            options = types.option_ids(hint)
            if (found := spelled_in(node.text, options)) is not None:
                return Typed(found, types.present(types.shape(hint)))
            if not hint.get("open"):
                nearest = suggest(node.text, options)
                raise Problem(
                    "unknown-choice",
                    node.start,
                    node.end,
                    nearest,
                    name=node.text,
                    options=", ".join(options),
                )
        return Typed(node.text, {"type": "choice", "options": [{"id": node.text}]})

    def _name(self, node: nodes.Name, scope: Scope, hint: Type | None, soft: bool) -> Typed:
        if name := spelled_in(node.text, scope.names):
            return access.own_field(scope.names[name], node, soft)
        if name := spelled_in(node.text, scope.barred):
            raise Problem(scope.barred[name], node.start, node.end, name=node.text)
        for pattern in (NAME_THEN_DICE, NAME_TIMES_NUMBER):
            if len(node.text) <= _JOINED_LENGTH and (found := pattern.fullmatch(node.text)):
                first = nodes.Name(node.start, node.start + len(found[1]), found[1])
                if pattern is NAME_THEN_DICE:
                    return self._dice(dice_node(found[2], first, node.start, node.end), scope)
                if spelled_in(found[1], scope.names):
                    factor = nodes.Constant(first.end + 1, node.end, int(found[2]))
                    return self._binary(nodes.Binary(node.start, node.end, "*", first, factor), scope, None)
        raise _unknown_name(node, scope, hint)

    def _dice(self, node: nodes.Dice, scope: Scope) -> Typed:
        count, sides = self.expect(node.count, scope, INTEGER), self.expect(node.sides, scope, INTEGER)
        if isinstance(count.tree, int) and count.tree > limits.DICE:
            raise Problem("limit/dice", node.start, node.end, limit=limits.DICE)
        if isinstance(sides.tree, int) and not 1 <= sides.tree <= limits.SIDES:
            raise Problem("limit/sides", node.start, node.end, limit=limits.SIDES)
        return Typed(["dice", count.tree, sides.tree, *(node.keep or ())], INTEGER, dice=True)

    def _unary(self, node: nodes.Unary, scope: Scope) -> Typed:
        if node.sign == "not":
            test = self.expect(node.operand, scope, BOOLEAN)
            return Typed(["not", test.tree], BOOLEAN, test.dice, test.when_false, test.when_true)
        number = self.expect(node.operand, scope, NUMBER)
        if node.sign == "+":
            return number
        tree = -number.tree if isinstance(number.tree, int) else ["negate", number.tree]
        return Typed(tree, types.shape(number.type), number.dice)

    def _binary(self, node: nodes.Binary, scope: Scope, hint: Type | None) -> Typed:
        match node.sign:
            case "and" | "or":
                return self._logic(node, scope)
            case "otherwise":
                return self._otherwise(node, scope, hint)
            case "==" | "!=":
                return self._equality(node, scope)
            case "in":
                return self._membership(node, scope)
        left = self.sure(node.left, scope, hint)
        if node.sign == "+" and left.type["type"] in ("list", "broken"):
            right = self.sure(node.right, scope, hint or left.type)
            joined = self.unified(node.right, left.type, right.type)
            return Typed(["concat", left.tree, right.tree], types.shape(joined), left.dice or right.dice)
        right = self.expect(node.right, scope, NUMBER)
        if not types.fits(left.type, NUMBER):
            raise self.mismatch(node.left, left.type, NUMBER)
        if node.sign in "+-*/":
            result = types.unify(left.type, NUMBER if node.sign == "/" else right.type) or NUMBER
        else:
            result = BOOLEAN
        return Typed([node.sign, left.tree, right.tree], types.shape(result), left.dice or right.dice)

    def unified(self, node: Node, first: Type, second: Type) -> Type:
        joined = types.unify(first, second)
        if joined is None:
            raise self.mismatch(node, second, first)
        return joined

    def _logic(self, node: nodes.Binary, scope: Scope) -> Typed:
        both = node.sign == "and"
        left = self.expect(node.left, scope, BOOLEAN)
        right = self.expect(node.right, scope.knowing(left.when_true if both else left.when_false), BOOLEAN)
        typed = Typed([node.sign, left.tree, right.tree], BOOLEAN, left.dice or right.dice)
        if both:
            return replace(typed, when_true=left.when_true | right.when_true)
        return replace(typed, when_false=left.when_false | right.when_false)

    def _otherwise(self, node: nodes.Binary, scope: Scope, hint: Type | None) -> Typed:
        first = self.value(node.left, scope, hint, soft=True)
        second = self.value(node.right, scope, hint or first.type)
        joined = self.unified(node.right, types.present(first.type), second.type)
        return Typed(["otherwise", first.tree, second.tree], types.shape(joined), first.dice or second.dice)

    def _equality(self, node: nodes.Binary, scope: Scope) -> Typed:
        if keyword_test := access.measure_is(self, node, scope):
            return keyword_test
        left, right = self.pair(node.left, node.right, (scope, scope), None)
        self.unified(node.right, left.type, right.type)
        return Typed([node.sign, left.tree, right.tree], BOOLEAN, left.dice or right.dice)

    def _membership(self, node: nodes.Binary, scope: Scope) -> Typed:
        if _takes_its_type_from_context(node.right):
            item = access.sole_output(self.value(node.left, scope))
            items = self.sure(node.right, scope, types.list_of(item.type))
        else:
            items = self.sure(node.right, scope)
            item = access.sole_output(self.value(node.left, scope, items.type.get("of", items.type)))
        self.unified(node.left, self.items_of(node.right, items), item.type)
        return Typed(["in", item.tree, items.tree], BOOLEAN, item.dice or items.dice)

    def items_of(self, node: Node, items: Typed) -> Type:
        if items.type["type"] == "broken":
            raise AlreadyReported
        if items.type["type"] != "list":
            raise self.mismatch(node, items.type, types.list_of(NOTHING))
        item: Type = items.type["of"]
        return item

    def _if(self, node: nodes.If, scope: Scope, hint: Type | None) -> Typed:
        test = self.expect(node.test, scope, BOOLEAN)
        yes, no = self.pair(
            node.yes, node.no, (scope.knowing(test.when_true), scope.knowing(test.when_false)), hint
        )
        joined = types.shape(self.unified(node.no, yes.type, no.type))
        return Typed(["if", test.tree, yes.tree, no.tree], joined, test.dice or yes.dice or no.dice)
