"""The built-in functions, and calls to rules and to an entry's formulas."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from sortilege.diagnostics import suggest
from sortilege.formula import access, mistakes, nodes, types
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.scope import Scope, Tree, Typed, spelled_in
from sortilege.formula.types import BOOLEAN, INTEGER, NUMBER, Type

if TYPE_CHECKING:
    from sortilege.formula.checker import Checker


@dataclass(frozen=True)
class _Use:
    """One use of a function."""

    checker: Checker
    node: nodes.Call
    name: str
    scope: Scope
    soft: bool

    def expect(self, position: int, wanted: Type) -> Typed:
        return self.checker.expect(self.node.arguments[position], self.scope, wanted)

    def sure(self, position: int) -> Typed:
        typed = self.checker.sure(self.node.arguments[position], self.scope)
        if typed.type["type"] == "broken":
            raise AlreadyReported
        return typed

    def word(self, position: int) -> nodes.Word:
        word = self.node.arguments[position]
        if not isinstance(word, nodes.Word):
            raise Problem("needs-quotes", word.start, word.end, usage=FUNCTIONS[self.name][3])
        return word

    def giving(self, result: Type, *operands: Typed) -> Typed:
        return Typed([self.name, *[it.tree for it in operands]], result, any(it.dice for it in operands))


def _rounding(use: _Use) -> Typed:
    return use.giving(INTEGER, use.expect(0, NUMBER))


def _on_numbers(use: _Use) -> Typed:
    numbers = [use.expect(position, NUMBER) for position in range(len(use.node.arguments))]
    return use.giving(NUMBER if any(it.type["type"] == "number" for it in numbers) else INTEGER, *numbers)


def _count(use: _Use) -> Typed:
    return use.giving(INTEGER, use.expect(0, INTEGER), use.expect(1, BOOLEAN))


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


def _on_list(use: _Use) -> Typed:
    if use.name in ("any", "all"):
        return use.giving(BOOLEAN, use.expect(0, types.list_of(BOOLEAN)))
    if use.name == "sum":
        numbers = use.expect(0, types.list_of(NUMBER))
        return use.giving(NUMBER if numbers.type.get("of", INTEGER)["type"] == "number" else INTEGER, numbers)
    items = use.sure(0)
    item = use.checker.items_of(use.node.arguments[0], items)
    results = {"size": INTEGER, "first": types.optional(item), "unique": types.shape(items.type)}
    return use.giving(results[use.name], items)


def _amends(changes: Type, base: Type) -> bool:
    if changes["type"] == base["type"] == "record":
        return all(
            name in base["fields"] and _amends(it, base["fields"][name])
            for name, it in changes["fields"].items()
        )
    return types.fits(types.present(changes), types.optional(base))


def _merge(use: _Use) -> Typed:
    base = use.sure(0)
    if base.type["type"] not in ("record", "map"):
        raise use.checker.mismatch(use.node.arguments[0], base.type, {"type": "record"})
    written = use.node.arguments[1]
    changes = use.checker.value(written, use.scope, base.type)
    if not _amends(changes.type, base.type):
        raise Problem("wrong-type/merge", written.start, written.end)
    return use.giving(types.shape(base.type), base, changes)


def _convert(use: _Use) -> Typed:
    measure, word = use.expect(0, {"type": "measure"}), use.word(1)
    dimension = measure.type.get("dimension")
    unit_id = checked_unit(nodes.Name(word.start, word.end, word.text), dimension, use.scope)[0]
    sizes = {
        keyword["id"]: [
            "measure",
            stored_tree(keyword["equals"]["amount"], NUMBER),
            keyword["equals"]["unit"],
        ]
        for keyword in measure.type.get("keywords", ())
        if "equals" in keyword
    }
    return Typed(["convert", measure.tree, unit_id, ["record", sizes]], NUMBER, measure.dice)


def checked_unit(name: nodes.Name, dimension: str | None, scope: Scope) -> tuple[str, str]:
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
    shared = (
        key_type["type"] != "choice"
        or key.type["type"] != "choice"
        or key.type.get("open")
        or (set(types.option_ids(key.type)) & set(types.option_ids(key_type)))
    )
    if not shared or types.unify(key.type, key_type) is None:
        raise use.checker.mismatch(written, key.type, key_type)
    if use.soft:
        return Typed(["find", table_id, key.tree], types.optional(row), key.dice)
    return Typed(["lookup", table_id, key.tree], row, key.dice)


def stored_tree(stored: Any, declared: Type) -> Tree:
    """A default, from its JSON to a tree."""
    if declared["type"] == "number" and isinstance(stored, str):
        number = Fraction(stored)
        return ["decimal", number.numerator, number.denominator]
    return stored


def _bind(
    checker: Checker, node: nodes.Call, skip: int, declarations: Mapping[str, Type], scope: Scope
) -> dict[str, Typed]:
    """Arguments by name, in the order written. A bare name stands for `name=name`."""
    written = list(node.named)
    for argument in node.arguments[skip:]:
        if not isinstance(argument, nodes.Name):
            raise Problem("unnamed-argument", argument.start, argument.end, names=", ".join(declarations))
        written.append((argument, argument))
    bound: dict[str, Typed] = {}
    for name, value in sorted(written, key=lambda pair: pair[0].start):
        found = spelled_in(name.text, declarations)
        if found is None:
            nearest, names = suggest(name.text, declarations), ", ".join(declarations) or "-"
            raise Problem("unknown-argument", name.start, name.end, nearest, name=name.text, names=names)
        if found in bound:
            raise Problem("duplicate-name", name.start, name.end, name=name.text)
        bound[found] = checker.expect(value, scope, declarations[found])
    missing = [
        name
        for name, it in declarations.items()
        if name not in bound and "default" not in it and not it.get("optional") and it["type"] != "broken"
    ]
    if missing:
        raise Problem("missing-argument", node.start, node.end, names=", ".join(missing), first=missing[0])
    return bound


def _call_rule(use: _Use) -> Typed:
    word = use.word(0)
    if use.scope.calls == "none":
        raise Problem("call-not-allowed", use.node.start, word.end)
    with use.checker.at(word):
        rule = use.scope.world.rule(word.text)
    if rule.rolls and use.scope.calls == "dice-free":
        raise Problem("call-not-allowed/dice", word.start, word.end, name=word.text)
    bound = _bind(use.checker, use.node, 1, rule.inputs, use.scope)
    if all(it["type"] == "broken" for it in rule.outputs.values()):
        raise AlreadyReported
    use.checker.call_depth = max(use.checker.call_depth, rule.depth)
    outputs: Type = {"type": "record", "fields": dict(rule.outputs)}
    if len(rule.outputs) == 1:
        outputs["sole"] = next(iter(rule.outputs))
    dice = rule.rolls or any(it.dice for it in bound.values())
    return Typed(["call", rule.id, {name: it.tree for name, it in bound.items()}], outputs, dice)


_ANY_NUMBER = 1000
# Each function's check, the fewest and most arguments that it takes, and how it is written.
FUNCTIONS: dict[str, tuple[Callable[[_Use], Typed], int, int, str]] = {
    "floor": (_rounding, 1, 1, "floor(7 / 2)"),
    "ceil": (_rounding, 1, 1, "ceil(7 / 2)"),
    "round": (_rounding, 1, 1, "round(7 / 2)"),
    "abs": (_on_numbers, 1, 1, "abs(-3)"),
    "min": (_on_numbers, 2, _ANY_NUMBER, "min(a, b)"),
    "max": (_on_numbers, 2, _ANY_NUMBER, "max(a, b)"),
    "mod": (_on_numbers, 2, 2, "mod(7, 2)"),
    "count": (_count, 2, 2, "count(5, 1d10 > 7)"),
    "has": (_has, 1, 1, "has(a.b)"),
    "size": (_on_list, 1, 1, "size([1, 2])"),
    "sum": (_on_list, 1, 1, "sum([1, 2])"),
    "any": (_on_list, 1, 1, "any(n > 1 for n in [1, 2])"),
    "all": (_on_list, 1, 1, "all(n > 1 for n in [1, 2])"),
    "first": (_on_list, 1, 1, "first([1, 2])"),
    "unique": (_on_list, 1, 1, "unique([1, 1])"),
    "merge": (_merge, 2, 2, "merge(a, b)"),
    "convert": (_convert, 2, 2, 'convert(a, "m")'),
    "entry": (_entry, 1, 1, 'entry("id")'),
    "lookup": (_lookup, 2, 2, 'lookup("id", 3)'),
    "call": (_call_rule, 1, _ANY_NUMBER, 'call("id", a=3)'),
}


def call(checker: Checker, node: nodes.Call, scope: Scope, soft: bool) -> Typed:
    target = node.target
    if isinstance(target, nodes.Name):
        name = target.text.lower()
        if name in FUNCTIONS:
            check, fewest, most, usage = FUNCTIONS[name]
            if not fewest <= len(node.arguments) <= most or (node.named and name != "call"):
                raise Problem("wrong-arguments", node.start, node.end, name=name, usage=usage)
            return check(_Use(checker, node, name, scope, soft))
        if not spelled_in(name, [*scope.names, *scope.barred]):
            nearest = suggest(name, FUNCTIONS)
            raise mistakes.misused_id(target, scope) or Problem(
                "unknown-function",
                target.start,
                target.end,
                nearest,
                name=target.text,
                names=", ".join(FUNCTIONS),
            )
    return _apply(checker, node, scope, soft)


def _apply(checker: Checker, node: nodes.Call, scope: Scope, soft: bool) -> Typed:
    formula = checker.raw(node.target, scope, soft=soft)
    if formula.type["type"] == "broken":
        raise AlreadyReported
    if not types.awaits_variables(formula.type):
        raise checker.mismatch(node.target, formula.type, {"type": "formula"})
    if formula.type.get("optional") and not soft:
        raise Problem("maybe-absent", node.target.start, node.target.end)
    variables = access.formula_of(formula.type)["variables"]
    bound = _bind(checker, node, 0, variables, scope)
    defaults = {
        name: Typed(stored_tree(it.get("default"), it), it)
        for name, it in variables.items()
        if name not in bound
    }
    return access.applied(formula, bound | defaults, node, scope)
