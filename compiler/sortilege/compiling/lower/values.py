"""A validated value, lowered by its declaration to the JSON that the registry holds."""

from __future__ import annotations

from collections import abc
from dataclasses import dataclass, field, replace
from fractions import Fraction

from sortilege import limits
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.prose import lower_prose
from sortilege.compiling.lower.repeats import EntryNames
from sortilege.formula import types
from sortilege.formula.scope import FAILED, Scope, Typed
from sortilege.formula.types import Type
from sortilege.runtime.trees import names_in
from sortilege.runtime.values import Json, encode
from sortilege.schema.kinds import value_schema
from sortilege.schema.validate import Validator
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence

_NOT_ONE_VALUE = ("text", "prose", "broken")


@dataclass
class Surroundings:
    """What the formulas inside a value may name, besides their variables."""

    fields: abc.Mapping[str, Typed] = field(default_factory=dict)
    # Prose quotes the entry's other values, so an entry keeps it here for last: where it goes, and its node.
    prose_for_later: list[tuple[Json, Node]] | None = None


def read_value(ctx: Lowering, node: Node, declared: Type) -> Json:
    """Validate and lower a value that no schema has covered yet: a default, or a table's row."""
    typed = Validator(value_schema(declared, ctx.pack.languages[0])).validate(node, ctx.report)
    return lower_value(ctx, typed, declared, Surroundings())


def lower_value(ctx: Lowering, node: Node, declared: Type, around: Surroundings) -> Json:
    ctx.failed |= node.faulty
    if type(node) is Scalar and not node.faulty and declared["type"] not in _NOT_ONE_VALUE:
        return _scalar(ctx, node, declared, around)
    match declared["type"], node:
        case "list", Sequence():
            return [lower_value(ctx, item, declared["of"], around) for item in node.items]
        case "map", Mapping():
            return _map(ctx, node, declared, around)
        case "record", Mapping():
            return lower_fields(ctx, node, declared["fields"], around)
        case "text", _:
            return ctx.text(node)
        case "prose", _ if around.prose_for_later is None:
            return lower_prose(ctx, node, ctx.scope())
        case "prose", _:
            assert around.prose_for_later is not None
            around.prose_for_later.append(({}, node))
            return around.prose_for_later[-1][0]
        case "formula" | "measure", Mapping() if not node.faulty:
            lowered = lower_value(ctx, node.values["formula"], declared, around)
            return lowered and lowered | ctx.texts(node, "label")
    ctx.failed = True
    return None


def lower_fields(ctx: Lowering, node: Mapping, fields: dict[str, Type], around: Surroundings) -> Json:
    """In the order declared, with defaults filled in. An absent value has no key."""
    lowered = {}
    for name, declared in fields.items():
        if name in node.values:
            lowered[name] = lower_value(ctx, node.values[name], declared, around)
        elif "default" in declared:
            lowered[name] = declared["default"]
    return lowered


def _scalar(ctx: Lowering, node: Scalar, declared: Type, around: Surroundings) -> Json:
    if declared["type"] == "ref":
        return ctx.reference(node, declared["to"])
    if "variables" in declared:
        return _formula(ctx, node, declared, around)
    if declared["type"] == "measure":
        return constant_measure(ctx, node, declared)
    if type(node.value) is int:
        return node.value
    if (
        isinstance(node.value, Fraction)
        and max(abs(node.value.numerator), node.value.denominator) > limits.NUMBER
    ):
        ctx.error("limit/number", node.span)
    return encode(node.value)


def _map(ctx: Lowering, node: Mapping, declared: Type, around: Surroundings) -> Json:
    lowered = {}
    for written, value in node.values.items():
        key = (
            ctx.reference(node.keys[written], declared["keys"]["to"]) if "to" in declared["keys"] else written
        )
        if key is not None and key in lowered:
            ctx.error("duplicate-name", node.keys[written].span, name=written)
        lowered[key] = lower_value(ctx, value, declared["of"], around)
        named = isinstance(value, Mapping) and "label" in value.values
        if declared["keys"].get("open") and not named and key not in types.option_ids(declared["keys"]):
            ctx.default_label(written, node.keys[written])
    return lowered


def variable_names(variables: dict[str, Type]) -> dict[str, Typed]:
    return {name: Typed(["name", name], declared) for name, declared in variables.items()}


def _formula(ctx: Lowering, node: Scalar, declared: Type, around: Surroundings) -> Json:
    # A patch's formula is read from the patch's own pack.
    repeatable, key = node.file.pack == ctx.pack.id and bool(around.fields), (id(declared), node.text)
    if repeatable and key in ctx.repeats.formulas:
        return ctx.repeats.formulas[key]
    variables, reported = declared["variables"], len(ctx.report)

    def find(name: str) -> Typed:
        nonlocal repeatable
        if name not in around.fields:
            return Typed(["name", name], variables[name])
        repeatable = False
        return around.fields[name]

    names = EntryNames(dict.fromkeys([*variables, *around.fields]), find)
    lowered = _checked_formula(ctx, node, declared, ctx.scope(names, calls="none"))
    if repeatable and lowered and len(ctx.report) == reported:
        ctx.repeats.keep(key, lowered)
    return lowered


def _checked_formula(ctx: Lowering, node: Scalar, declared: Type, scope: Scope) -> Json:
    if declared["type"] == "measure":
        typed = ctx.measure(node, scope, declared)
    else:
        typed = ctx.formula(node, scope, {"type": declared["gives"]})
    if typed is FAILED:
        return None
    lowered: Json = {"text": node.text.strip(), "tree": typed.tree}
    if declared["type"] == "measure":
        lowered["unit"] = typed.tree[2]
    if typed.dice:
        lowered["dice"] = True
        if declared.get("dice") is False:
            ctx.error("dice-not-allowed", node.span)
    if names := names_in(typed.tree):
        lowered["variables"] = sorted(names)
    return lowered


def constant_measure(ctx: Lowering, node: Scalar, declared: Type) -> Json:
    typed = ctx.measure(node, replace(ctx.scope(), calls="none"), declared)
    match typed.tree:
        case ["measure", None | int() as amount, unit]:
            return {"amount": amount, "unit": unit}
        case ["measure", ["decimal" | "/", int(top), int(bottom)], unit] if bottom:
            return {"amount": encode(Fraction(top, bottom)), "unit": unit}
    if typed is not FAILED:
        ctx.error("bad-declaration/constant", node.span)
    return None
