"""A sheet's outline: the names that it declares. Sheets target each other, so all outlines come first."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from sortilege.compiling.lower.context import Lowering, empty_mapping
from sortilege.compiling.lower.declarations import Declarer
from sortilege.compiling.lower.formulas import variable_names
from sortilege.compiling.lower.naming import check_count, check_name
from sortilege.compiling.lower.steps import lower_derived
from sortilege.compiling.read.manifest import checked_id
from sortilege.compiling.resolve.system import Part
from sortilege.formula import types
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import Signature, spelled_in
from sortilege.model.declarations import Declaration, RecordType, Step, without_formula
from sortilege.model.sheets import SheetFormula
from sortilege.runtime.inputs import read_number
from sortilege.schema.parts import NUMBER
from sortilege.schema.validate import Validator
from sortilege.source.nodes import Mapping, Node, Scalar

Declarations = dict[str, Declaration]

_NUMBER_VALIDATOR = Validator(NUMBER)
_NAME: Declaration = {"type": "text"}
# What a formula reads of an effect, besides its fields.
_OF_EVERY_EFFECT: Declarations = {
    "source": {"type": "text", "optional": True},
    "left": {"type": "measure", "dimension": "time", "optional": True},
}


@dataclass(frozen=True)
class Call:
    """The inputs of a procedure. `fills` has those that a value of the same name fills."""

    node: Mapping
    rule: Signature | None
    own_inputs: Declarations
    inputs: Declarations
    fills: dict[str, SheetFormula]

    @property
    def outputs(self) -> Declarations:
        return dict(self.rule.outputs) if self.rule else {}

    def open_inputs(self) -> Declarations:
        filled = [*self.fills, *self.node.mapping("fills").values]
        return {name: declared for name, declared in self.inputs.items() if not spelled_in(name, filled)}


@dataclass
class Outline:
    includes: list[str] = field(default_factory=list)
    fields: Declarations = field(default_factory=dict)
    # The formulas written for a field's `min`, `max` and `initial`.
    field_formulas: dict[str, dict[str, Scalar]] = field(default_factory=dict)
    effects: dict[str, Declarations] = field(default_factory=dict)
    derived: dict[str, Step] = field(default_factory=dict)
    # Each action's own call, then that of its targets if it has any.
    actions: dict[str, list[Call]] = field(default_factory=dict)

    def values(self) -> Declarations:
        """What formulas read of a character."""
        effects = {
            name: types.list_of(effect_record(fields)) if fields else types.BOOLEAN
            for name, fields in self.effects.items()
        }
        return self.fields | effects | {name: without_formula(step) for name, step in self.derived.items()}

    def record(self) -> RecordType:
        return {"type": "record", "fields": {"name": _NAME} | self.values()}


def effect_record(fields: Declarations) -> RecordType:
    return {"type": "record", "fields": fields | _OF_EVERY_EFFECT}


def signature_of(
    lowering: Lowering, written: Scalar | None, part: tuple[int, int] | None = None
) -> Signature | None:
    """The rule that a scalar, or a part of one, names. None if it is unknown or has an error."""
    rule = lowering.system.rules.get(Part(lowering.reference(written, "rule", part))) if written else None
    if rule is None:
        lowering.fail()
    return rule.signature if rule else None


def fills_by_name(inputs: Declarations, values: Declarations) -> dict[str, SheetFormula]:
    """A value that may be absent still fills an input, which is asked for when the value is not there."""
    return {
        name: {"text": found, "tree": ["name", found]}
        for name, declared in inputs.items()
        if (found := spelled_in(name, values)) and types.fits(types.present(values[found]), declared)
    }


def named_items(node: Mapping, key: str) -> list[tuple[Scalar, Mapping]]:
    """The names under a key, each with its details. A name in a list has none."""
    written = node.mapping(key)
    return [(name, empty_mapping(name)) for name in node.scalars(key)] + [
        (written.keys[name], details)
        for name, details in written.values.items()
        if isinstance(details, Mapping)
    ]


def outline_call(lowering: Lowering, node: Mapping, values: Declarations) -> Call:
    """Raises `AlreadyReported` if the rule cannot be used, since all that reads it would then be wrong."""
    rule = signature_of(lowering, node.scalar("rule")) if "rule" in node.values else None
    if rule is None and "rule" in node.values:
        raise AlreadyReported
    of_rule = dict(rule.inputs) if rule else {}
    own = Declarer(lowering).declare_all(node.mapping("inputs"), of_rule)
    return Call(node, rule, own, own | of_rule, fills_by_name(own | of_rule, values))


def outline_sheet(lowering: Lowering, node: Mapping, included: dict[str, Outline]) -> Outline:
    if not isinstance(node.values.get("fields"), Mapping):
        raise AlreadyReported
    outline = _merge(lowering, node, included)
    _add_fields(lowering, node.mapping("fields"), outline)
    for key in ("effects", "derived", "actions", "moments"):
        if not check_count(lowering, len(node.mapping(key).values), node.mapping(key)):
            raise AlreadyReported
    for name, effect in named_items(node, "effects"):
        if check_name(lowering, name, outline.values()):
            outline.effects[name.text] = Declarer(lowering).declare_all(
                effect.mapping("fields"), _OF_EVERY_EFFECT
            )
    _add_derived(lowering, node.mapping("derived"), outline)
    _add_actions(lowering, node, outline)
    return outline


def _merge(lowering: Lowering, node: Mapping, included: dict[str, Outline]) -> Outline:
    """Two included sheets may share a name only if both take it from a third."""
    merged = Outline()
    origins: dict[str, object] = {}
    for sheet_id, other in included.items():
        for name, origin in {**other.fields, **other.effects, **other.derived}.items():
            if origins.setdefault(name.lower(), origin) is not origin:
                lowering.error("duplicate-name", node.values["include"].span, name=name)
        merged.includes = list(dict.fromkeys([*merged.includes, *other.includes, sheet_id]))
        merged.fields |= other.fields
        merged.effects |= other.effects
        merged.derived |= other.derived
        merged.actions |= other.actions
    return merged


def _add_fields(lowering: Lowering, written: Mapping, outline: Outline) -> None:
    plain: dict[str, Node] = {}
    for name, node in written.values.items():
        plain[name] = node
        if isinstance(node, Mapping):
            plain[name], formulas = _take_formulas(lowering, node)
            if formulas:
                outline.field_formulas[name] = formulas
    outline.fields |= Declarer(lowering).declare_all(replace(written, values=plain), outline.values())


def _take_formulas(lowering: Lowering, node: Mapping) -> tuple[Mapping, dict[str, Scalar]]:
    """The declaration as any other is written, and the formulas that only a sheet's field may have."""
    plain, formulas = replace(node, values=dict(node.values)), {}
    for key in ("min", "max", "initial"):
        if written := node.scalar(key):
            if key == "initial" or read_number(written.text) is None:
                formulas[key] = written
                del plain.values[key]
            else:
                plain.values[key] = _NUMBER_VALIDATOR.validate(written, lowering.report)
                plain.faulty |= plain.values[key].faulty
    return plain, formulas


def _add_derived(lowering: Lowering, written: Mapping, outline: Outline) -> None:
    names = variable_names(outline.values())
    for name, node in written.values.items():
        key = written.keys[name]
        if not check_name(lowering, key, names):
            continue
        scope = replace(
            lowering.scope(dict(names), "dice-free"), barred=dict.fromkeys(written.values, "step-order")
        )
        step = outline.derived[name] = lower_derived(lowering, key, node, scope)
        names |= variable_names({name: without_formula(step)})


def _add_actions(lowering: Lowering, node: Mapping, outline: Outline) -> None:
    """An action whose rule cannot be used has no call."""
    values, own = outline.values(), set()
    for key, action in named_items(node, "actions"):
        action_id = checked_id(key.text, key, lowering.report)
        if action_id in own:
            lowering.error("duplicate-name", key.span, name=key.text)
        own.add(action_id)
        try:
            calls = [first := outline_call(lowering, action, values)]
            if "targets" in action.values:
                calls.append(
                    outline_call(lowering, action.mapping("targets"), first.inputs | values | first.outputs)
                )
        except AlreadyReported:
            calls = []
        outline.actions[action_id] = calls
