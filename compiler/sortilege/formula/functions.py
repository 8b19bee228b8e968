"""The built-in functions. The table of operations gives the types of most, and a few have their own check."""

from __future__ import annotations

from dataclasses import replace
from itertools import chain, repeat
from typing import TYPE_CHECKING, assert_never

from sortilege.diagnostics import suggest
from sortilege.formula import calls, dice, lists, mistakes, nodes, tables, types
from sortilege.formula.parser import LATER_FUNCTIONS
from sortilege.formula.pools import unsorted
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.scope import Scope, Typed, spelled_in
from sortilege.formula.types import BOOLEAN, INTEGER, NOTHING, NUMBER
from sortilege.formula.use import OwnCheck, Use
from sortilege.model.declarations import Declaration
from sortilege.model.operations import OPERATIONS, Function, ResultType, takes
from sortilege.model.parts import item_type, options_of

if TYPE_CHECKING:
    from sortilege.formula.checker import Checker

# What an author may write, from French or from another tool, for one of our functions.
_SYNONYMS = dict.fromkeys(("average", "avg", "moyenne", "expected"), "mean")
_SYNONYMS |= dict.fromkeys(("probability", "prob", "probabilité", "odds"), "chance")
_SYNONYMS |= dict.fromkeys(("len", "length", "taille"), "size") | {"sort": "pool", "sorted": "pool"}
_SYNONYMS |= {"somme": "sum", "total": "sum", "best": "highest", "worst": "lowest", "relance": "reroll"}


def _result_type(gives: ResultType, arguments: list[Declaration]) -> Declaration:
    match gives:
        case "integer" | "number" | "boolean":
            return types.RESULT_TYPES[gives]
        case "widest":
            fractions = any((item_type(argument) or argument)["type"] == "number" for argument in arguments)
            return NUMBER if fractions else INTEGER
        case "list":
            return types.shape(arguments[0])
        case "item":
            return types.optional(item_type(arguments[0]) or NOTHING)
        case _:
            assert_never(gives)


def _from_table(use: Use, function: Function) -> Typed:
    wanted = chain(function["takes"], repeat(function["takes"][-1]))
    arguments = list(map(use.argument, range(len(use.node.arguments)), wanted))
    if use.name in ("size", "sum", "any", "all"):
        arguments = [replace(items, tree=unsorted(items.tree)) for items in arguments]
    return use.giving(_result_type(function["gives"], [argument.type for argument in arguments]), *arguments)


def _has(use: Use) -> Typed:
    value = use.checker.raw(use.node.arguments[0], use.scope, allow_absent=True)
    if value.type["type"] == "broken":
        raise AlreadyReported
    # A die that is rolled again may lead elsewhere, so only a plain path is known from then on.
    path, facts = value.tree, set()
    while isinstance(path, list) and path[0] == "get" and not (value.dice and isinstance(path[2], list)):
        facts.add(repr(path))
        path = path[1]
    repeatable = not value.dice or not isinstance(path, list) or path[0] == "name"
    known = frozenset({*facts, repr(path)} if repeatable else ())
    return Typed(["has", value.tree], BOOLEAN, value.dice, when_true=known)


def _amends(changes: Declaration, base: Declaration) -> bool:
    if changes["type"] == "record" and base["type"] == "record":
        fields = base["fields"]
        return all(
            name in fields and _amends(field, fields[name]) for name, field in changes["fields"].items()
        )
    return types.fits(types.present(changes), types.optional(base))


def _merge(use: Use) -> Typed:
    written_base, written_changes = use.node.arguments
    base = use.checker.present_value(written_base, use.scope)
    if base.type["type"] == "broken":
        raise AlreadyReported
    if base.type["type"] not in ("record", "map"):
        raise use.checker.mismatch(written_base, base.type, {"type": "record", "fields": {}})
    changes = use.checker.value(written_changes, use.scope, base.type)
    if not _amends(changes.type, base.type):
        raise Problem("wrong-type/merge", written_changes.start, written_changes.end)
    return use.giving(types.shape(base.type), base, changes)


def _convert(use: Use) -> Typed:
    measure, word = use.checker.expect(use.node.arguments[0], use.scope, {"type": "measure"}), use.word(1)
    dimension = measure.type.get("dimension") if measure.type["type"] == "measure" else None
    unit_id = checked_unit(nodes.Name(word.start, word.end, word.text), dimension, use.scope)[0]
    sizes = {
        keyword["id"]: ["measure", calls.stored_tree(size["amount"], NUMBER), size["unit"]]
        for keyword in options_of(measure.type)
        if (size := keyword.get("equals"))
    }
    return Typed(["convert", measure.tree, unit_id, ["record", sizes]], NUMBER, measure.dice)


def checked_unit(name: nodes.Name, dimension: str | None, scope: Scope) -> tuple[str, str]:
    """A unit's id and dimension."""
    unit = scope.world.unit(name.text)
    if unit and dimension in (None, unit[1]):
        return unit
    if misplaced := mistakes.misplaced_factor(name):
        raise misplaced
    known = scope.world.unit_names(dimension)
    nearest = None if unit else suggest(name.text, known)
    key = "unknown-unit/dimension" if unit else "unknown-unit"
    raise Problem(key, name.start, name.end, nearest, name=name.text, names=", ".join(list(known)[:8]))


def _entry(use: Use) -> Typed:
    word = use.word(0)
    with use.checker.at(word):
        return use.scope.world.entry(word.text, None)


def _call(use: Use) -> Typed:
    return calls.call_rule(use.checker, use.node, use.word(0), use.scope)


def _entries(use: Use) -> Typed:
    word = use.word(0)
    with use.checker.at(word):
        kind = use.scope.world.members(word.text)
    return Typed(["entries", kind], types.list_of({"type": "ref", "to": kind}))


def _average(use: Use) -> Typed:
    """Only the dice inside the brackets count, so what was rolled outside them may not be read."""
    scope = use.scope
    rolled = [name for name, typed in scope.names.items() if typed.dice]
    inside = replace(
        scope,
        names={name: typed for name, typed in scope.names.items() if name not in rolled},
        barred={**scope.barred, **dict.fromkeys(rolled, "dice-not-allowed/average")},
        calls="none" if scope.calls == "none" else "any",
    )
    formula = use.checker.expect(use.node.arguments[0], inside, NUMBER if use.name == "mean" else BOOLEAN)
    return Typed([use.name, formula.tree], NUMBER)


_OWN_CHECKS = {
    "has": OwnCheck(_has, (1,), "has(a.b)"),
    "merge": OwnCheck(_merge, (2,), "merge(a, b)"),
    "convert": OwnCheck(_convert, (2,), 'convert(a, "m")'),
    "entry": OwnCheck(_entry, (1,), 'entry("id")'),
    "entries": OwnCheck(_entries, (1,), 'entries("spell")'),
    "call": OwnCheck(_call, (1,), 'call("id", a=3)', takes_names=True),
    "mean": OwnCheck(_average, (1,), "mean(2d6 + 3)"),
    "chance": OwnCheck(_average, (1,), "chance(1d20 >= 15)"),
    **tables.CHECKS,
    **dice.CHECKS,
    **lists.CHECKS,
}
FUNCTIONS = [*(name for name, operation in OPERATIONS.items() if "function" in operation), *_OWN_CHECKS]


def _built_in(
    checker: Checker, node: nodes.Call, name: str, scope: Scope, hint: Declaration | None, allow_absent: bool
) -> Typed:
    count = len(node.arguments)
    own = lists.OVER_ONE_LIST.get(name) if count == 1 else None
    if own := own or _OWN_CHECKS.get(name):
        use = Use(checker, node, name, own.usage, scope, hint, allow_absent)
        if count >= own.arguments[0] if own.takes_names else count in own.arguments and not node.named:
            return own.check(use)
    else:
        operation = OPERATIONS[name]
        use = Use(checker, node, name, operation["function"]["usage"], scope, hint, allow_absent)
        if takes(operation, count) and not node.named:
            return _from_table(use, operation["function"])
    raise use.misused()


def call(
    checker: Checker, node: nodes.Call, scope: Scope, hint: Declaration | None, allow_absent: bool
) -> Typed:
    """`name(…)` is a built-in function, or else one of an entry's formulas."""
    target = node.target
    if isinstance(target, nodes.Name):
        name = target.text.lower()
        if name in FUNCTIONS and not (name in LATER_FUNCTIONS and scope.holds_formula(name)):
            return _built_in(checker, node, name, scope, hint, allow_absent)
        if not spelled_in(name, [*scope.names, *scope.barred]):
            nearest, names = _SYNONYMS.get(name) or suggest(name, FUNCTIONS), ", ".join(FUNCTIONS)
            raise mistakes.misused_id(target, scope) or Problem(
                "unknown-function", target.start, target.end, nearest, name=target.text, names=names
            )
    return calls.apply_formula(checker, node, scope, allow_absent)
