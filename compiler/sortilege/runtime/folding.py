"""A formula with its constant parts worked out, as a book would print it: `2d6 + 2 × 2` is `2d6 + 4`."""

from __future__ import annotations

from fractions import Fraction

from sortilege.model.operations import OPERATIONS
from sortilege.model.trees import Tree, literal_tree, map_operands, substitute
from sortilege.runtime.errors import RuleError
from sortilege.runtime.operators import operators
from sortilege.runtime.store import Store
from sortilege.runtime.values import Formula, Number, exact


def constant_of(tree: Tree) -> Number | None:
    """The number that a tree spells out."""
    if isinstance(tree, list) and tree[0] == "decimal":
        return exact(Fraction(tree[1], tree[2]))
    return tree if type(tree) is int else None


def _plus(tree: Tree, number: Number) -> Tree:
    match tree:
        case ["+" | "-" as sign, left, right] if (earlier := constant_of(right)) is not None:
            return _plus(left, exact(number + earlier if sign == "+" else number - earlier))
    return (
        ["+" if number > 0 else "-", tree, literal_tree(number if number > 0 else -number)]
        if number
        else tree
    )


def _simplified(store: Store, tree: list[Tree]) -> Tree:
    values = [constant_of(operand) if isinstance(operand, list) else operand for operand in tree[1:]]
    if OPERATIONS[tree[0]].get("folds") and None not in values:
        return literal_tree(operators(store)[tree[0]](*values))
    match tree:
        case ["+" | "-" as sign, left, right] if (number := constant_of(right)) is not None:
            return _plus(left, number if sign == "+" else -number)
        case ["+", 0, other] | ["*", 1, other] | ["*" | "/", other, 1]:
            return other
        case ["if", bool(test), yes, no]:
            return yes if test else no
        case ["and" | "or" as word, bool(test), other]:
            return test if test == (word == "or") else other
        case ["dice", int(count), *_] if count <= 0:
            return 0
        case ["get", str(entry), str(name)] if isinstance(value := store.field(entry, name), int | Fraction):
            return literal_tree(value)
        case ["apply", ["get", str(entry), str(name)], bound]:
            if isinstance(formula := store.field(entry, name), Formula):
                return fold(store, substitute(formula.tree, bound))
    return tree


def fold(store: Store, tree: Tree) -> Tree:
    if not isinstance(tree, list):
        return tree
    folded = map_operands(tree, lambda operand, _role: fold(store, operand))
    try:
        return _simplified(store, folded)
    except RuleError:
        # A division by zero is for a roll to report. Here it is printed as written.
        return folded
