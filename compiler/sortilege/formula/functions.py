"""The built-in functions. The table of operations gives the types of most, and a few have their own check."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, repeat
from typing import TYPE_CHECKING, NamedTuple, assert_never

from sortilege.diagnostics import suggest
from sortilege.formula import calls, mistakes, nodes, types
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.scope import Scope, Typed, spelled_in
from sortilege.formula.types import BOOLEAN, INTEGER, NOTHING, NUMBER
from sortilege.model.declarations import Declaration
from sortilege.model.operations import OPERATIONS, ArgumentType, Function, ResultType, takes
from sortilege.model.parts import item_type, options_of

if TYPE_CHECKING:
    from sortilege.formula.checker import Checker

_ARGUMENT_TYPES: dict[ArgumentType, Declaration] = {
    "integer": INTEGER,
    "number": NUMBER,
    "boolean": BOOLEAN,
    "numbers": types.list_of(NUMBER),
    "booleans": types.list_of(BOOLEAN),
}


@dataclass(frozen=True)
class _Use:
    """One use of a function."""

    checker: Checker
    node: nodes.Call
    name: str
    scope: Scope
    soft: bool

    def argument(self, position: int, wanted: ArgumentType) -> Typed:
        written = self.node.arguments[position]
        if wanted != "list":
            return self.checker.expect(written, self.scope, _ARGUMENT_TYPES[wanted])
        items = self.checker.sure(written, self.scope)
        self.checker.items_of(written, items)
        return items

    def word(self, position: int) -> nodes.Word:
        word = self.node.arguments[position]
        if not isinstance(word, nodes.Word):
            raise Problem("needs-quotes", word.start, word.end, usage=_OWN_CHECKS[self.name].usage)
        return word

    def giving(self, result: Declaration, *operands: Typed) -> Typed:
        trees = [operand.tree for operand in operands]
        return Typed([self.name, *trees], result, any(operand.dice for operand in operands))


def _result_type(gives: ResultType, arguments: list[Declaration]) -> Declaration:
    match gives:
        case "integer" | "number" | "boolean":
            return _ARGUMENT_TYPES[gives]
        case "widest":
            fractions = any((item_type(argument) or argument)["type"] == "number" for argument in arguments)
            return NUMBER if fractions else INTEGER
        case "list":
            return types.shape(arguments[0])
        case "item":
            return types.optional(item_type(arguments[0]) or NOTHING)
        case _:
            assert_never(gives)


def _from_table(use: _Use, function: Function) -> Typed:
    wanted = chain(function["takes"], repeat(function["takes"][-1]))
    arguments = list(map(use.argument, range(len(use.node.arguments)), wanted))
    return use.giving(_result_type(function["gives"], [argument.type for argument in arguments]), *arguments)


def _has(use: _Use) -> Typed:
    value = use.checker.raw(use.node.arguments[0], use.scope, soft=True)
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


def _merge(use: _Use) -> Typed:
    written_base, written_changes = use.node.arguments
    base = use.checker.sure(written_base, use.scope)
    if base.type["type"] == "broken":
        raise AlreadyReported
    if base.type["type"] not in ("record", "map"):
        raise use.checker.mismatch(written_base, base.type, {"type": "record", "fields": {}})
    changes = use.checker.value(written_changes, use.scope, base.type)
    if not _amends(changes.type, base.type):
        raise Problem("wrong-type/merge", written_changes.start, written_changes.end)
    return use.giving(types.shape(base.type), base, changes)


def _convert(use: _Use) -> Typed:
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


def _entry(use: _Use) -> Typed:
    word = use.word(0)
    with use.checker.at(word):
        return use.scope.world.entry(word.text, None)


def _lookup(use: _Use) -> Typed:
    word, written = use.word(0), use.node.arguments[1]
    with use.checker.at(word):
        table_id, key_type, row = use.scope.world.table(word.text)
    key = use.checker.sure(written, use.scope, key_type)
    # A key that the table may lack is allowed: the lookup then misses when it runs.
    may_match = (
        key_type["type"] != "choice"
        or key.type["type"] != "choice"
        or key.type.get("open")
        or (set(types.option_ids(key.type)) & set(types.option_ids(key_type)))
    )
    if not may_match or types.unify(key.type, key_type) is None:
        raise use.checker.mismatch(written, key.type, key_type)
    if use.soft:
        return Typed(["find", table_id, key.tree], types.optional(row), key.dice)
    return Typed(["lookup", table_id, key.tree], row, key.dice)


def _call(use: _Use) -> Typed:
    return calls.call_rule(use.checker, use.node, use.word(0), use.scope)


class _OwnCheck(NamedTuple):
    check: Callable[[_Use], Typed]
    arguments: int
    usage: str
    # Whether values by name may follow those arguments.
    takes_inputs: bool = False


# The functions whose types depend on the packs, or on what is known to be there.
_OWN_CHECKS = {
    "has": _OwnCheck(_has, 1, "has(a.b)"),
    "merge": _OwnCheck(_merge, 2, "merge(a, b)"),
    "convert": _OwnCheck(_convert, 2, 'convert(a, "m")'),
    "entry": _OwnCheck(_entry, 1, 'entry("id")'),
    "lookup": _OwnCheck(_lookup, 2, 'lookup("id", 3)'),
    "call": _OwnCheck(_call, 1, 'call("id", a=3)', takes_inputs=True),
}
FUNCTIONS = [*(name for name, operation in OPERATIONS.items() if "function" in operation), *_OWN_CHECKS]


def _built_in(use: _Use) -> Typed:
    node, count = use.node, len(use.node.arguments)
    if own := _OWN_CHECKS.get(use.name):
        if count >= own.arguments if own.takes_inputs else count == own.arguments and not node.named:
            return own.check(use)
        usage = own.usage
    else:
        operation = OPERATIONS[use.name]
        if takes(operation, count) and not node.named:
            return _from_table(use, operation["function"])
        usage = operation["function"]["usage"]
    raise Problem("wrong-arguments", node.start, node.end, name=use.name, usage=usage)


def call(checker: Checker, node: nodes.Call, scope: Scope, soft: bool) -> Typed:
    """`name(…)` is a built-in function, or else one of an entry's formulas."""
    target = node.target
    if isinstance(target, nodes.Name):
        name = target.text.lower()
        if name in FUNCTIONS:
            return _built_in(_Use(checker, node, name, scope, soft))
        if not spelled_in(name, [*scope.names, *scope.barred]):
            nearest, names = suggest(name, FUNCTIONS), ", ".join(FUNCTIONS)
            raise mistakes.misused_id(target, scope) or Problem(
                "unknown-function", target.start, target.end, nearest, name=target.text, names=names
            )
    return calls.apply_formula(checker, node, scope, soft)
