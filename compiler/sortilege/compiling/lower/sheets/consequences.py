"""What follows from a procedure: its writes, the effects that it ends and starts, and its offers."""

from __future__ import annotations

from collections import abc

from sortilege.compiling.lower.context import flag
from sortilege.compiling.lower.sheets.formulas import (
    Setting,
    lower_duration,
    lower_each,
    lower_formula,
    lower_test,
)
from sortilege.compiling.lower.sheets.outline import (
    Declarations,
    Outline,
    effect_record,
    fills_by_name,
    named_items,
)
from sortilege.formula import types
from sortilege.formula.types import BOOLEAN, INTEGER
from sortilege.model.declarations import missing_inputs
from sortilege.model.sheets import TARGET, Consequence, Procedure
from sortilege.source.nodes import Mapping, Scalar


def _whose(
    setting: Setting, key: Scalar, names: abc.Callable[[Outline], abc.Iterable[str]]
) -> tuple[str, str, Outline] | None:
    """A key as it is stored, the name in it, and the sheet that has that name."""
    known = {name: (name, setting.actor) for name in names(setting.actor)}
    if setting.target:
        known |= {TARGET + name: (name, setting.target) for name in names(setting.target)}
    elif key.text.lower().startswith(TARGET):
        setting.lowering.error("bad-sheet/no-target", key.span, name=key.text)
        return None
    found = setting.lowering.known_name(key.text, key, known)
    return (found, *known[found]) if found else None


def add_consequences(procedure: Procedure, setting: Setting, node: Mapping) -> None:
    written, scope = node.mapping("writes"), setting.scope()
    procedure["writes"] = {}
    for key, formula in written.values.items():
        if found := _whose(setting, written.keys[key], lambda sheet: sheet.fields):
            stored, name, sheet = found
            procedure["writes"][stored] = lower_formula(
                setting.lowering, formula, scope, sheet.fields[name], dice=True
            )
    for group in ("ends", "starts", "next"):
        if group in node.values:
            procedure[group] = _lower_group(setting, node, group)


def _lower_group(setting: Setting, node: Mapping, group: str) -> dict[str, Consequence]:
    (names, lower), scope, lowered = _CONSEQUENCES[group], setting.scope(), {}
    for item, details in named_items(node, group):
        if found := _whose(setting, item, names):
            stored, name, sheet = found
            consequence: Consequence = {}
            inner = setting
            if "when" in details.values:
                consequence["when"], holds = lower_test(setting.lowering, details.values["when"], scope)
                inner = setting.knowing(holds)
            lowered[stored] = consequence | lower(inner, details, name, sheet)
    return lowered


def _lower_end(setting: Setting, node: Mapping, name: str, bearer: Outline) -> Consequence:
    lowering = setting.lowering
    end: Consequence = {}
    if "where" in node.values:
        one = setting.with_results({name: effect_record(bearer.effects.get(name, {}))})
        end["where"] = lower_formula(lowering, node.values["where"], one.scope(), BOOLEAN)
    if "at_most" in node.values:
        end["at_most"] = lower_formula(lowering, node.values["at_most"], setting.scope(), INTEGER)
    return end


def _lower_start(setting: Setting, node: Mapping, name: str, bearer: Outline) -> Consequence:
    lowering, fields = setting.lowering, bearer.effects[name]
    values = setting.inputs | setting.above_inputs()
    # Nobody is asked for an effect's fields, so a value that may be absent does not fill one that may not.
    fills = {
        field_name: fill
        for field_name, fill in fills_by_name(fields, values).items()
        if types.fits(values[fill["text"]], fields[field_name])
    }
    start: Consequence = {"fills": fills | lower_each(setting, node.mapping("fills"), fields)}
    if not lowering.failed and (missing := missing_inputs(fields, start["fills"])):
        lowering.error("bad-sheet/unfilled", node.span, name=name, names=", ".join(missing))
    if lasts := node.scalar("lasts"):
        start["lasts"] = lower_duration(lowering, lasts, setting.scope())
    if tied := node.scalar("while"):
        start["tied_to"] = lowering.known_name(tied.text, tied, setting.actor.effects) or ""
    return start


def _lower_offer(setting: Setting, node: Mapping, name: str, sheet: Outline) -> Consequence:
    inputs: Declarations = {}
    still_open: Declarations = {}
    for call in reversed(sheet.actions[name]):
        inputs |= call.inputs
        still_open |= call.open_inputs()
    if not sheet.actions[name]:
        setting.lowering.fail()
        return {}
    # An input that a value of the sheet hides cannot be read, and so is not carried.
    readable = {
        key: declared for key, declared in setting.inputs.items() if key not in setting.above_inputs()
    }
    fills = fills_by_name(still_open, readable | setting.results) | lower_each(
        setting, node.mapping("fills"), inputs
    )
    return {"fills": fills, "waits": bool(flag(node, "waits"))}


_Names = abc.Callable[[Outline], abc.Iterable[str]]
_CONSEQUENCES: dict[str, tuple[_Names, abc.Callable[[Setting, Mapping, str, Outline], Consequence]]] = {
    "ends": (lambda sheet: [*sheet.effects, *sheet.actions], _lower_end),
    "starts": (lambda sheet: sheet.effects, _lower_start),
    "next": (lambda sheet: sheet.actions, _lower_offer),
}
