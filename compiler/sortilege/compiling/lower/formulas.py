"""The declaration of a field that holds a formula or a measure, and the names that it may read."""

from __future__ import annotations

from collections import abc
from fractions import Fraction

from sortilege.compiling.lower.choices import lower_option, written_options
from sortilege.compiling.lower.context import Lowering, flag
from sortilege.diagnostics import suggest
from sortilege.formula.scope import FAILED, Typed
from sortilege.model.declarations import Declaration, FormulaType, MeasureType, Option, StoredMeasure
from sortilege.runtime.values import encode
from sortilege.source.nodes import Mapping, Node, Scalar


def variable_names(variables: abc.Mapping[str, Declaration]) -> dict[str, Typed]:
    return {name: Typed(["name", name], declared) for name, declared in variables.items()}


def declare_formula(lowering: Lowering, node: Mapping, variables: dict[str, Declaration]) -> FormulaType:
    declared: FormulaType = {"type": "formula", "gives": "number", "variables": {}}
    if (gives := node.scalar("gives")) and gives.value != "number":
        declared["gives"] = "integer" if gives.value == "integer" else "boolean"
    _add_variables(lowering, declared, node, variables)
    return declared


def declare_measure(
    lowering: Lowering, node: Mapping, variables: dict[str, Declaration] | None
) -> MeasureType:
    declared: MeasureType = {"type": "measure"}
    if written := node.scalar("dimension"):
        known = lowering.system.views[written.file.pack].dimensions()
        if found := [name for name in known if name.rpartition("/")[2] == written.text.lower()]:
            declared["dimension"] = found[0]
        else:
            nearest, options = suggest(written.text, known), ", ".join(known)
            lowering.error(
                "unknown-choice", written.span, nearest=nearest, name=written.text, options=options
            )
    if "keywords" in node.values:
        keywords = written_options(lowering, node, "keywords")
        declared["keywords"] = [_lower_keyword(lowering, name, details) for name, details in keywords]
    if variables is not None:
        _add_variables(lowering, declared, node, variables)
    return declared


def _lower_keyword(lowering: Lowering, name: Scalar, details: Node | None) -> Option:
    if not isinstance(details, Mapping):
        return lower_option(lowering, name, details)
    keyword = lower_option(lowering, name, details.values.get("label"))
    if (equals := details.scalar("equals")) and (measure := lower_constant_measure(lowering, equals)):
        keyword["equals"] = measure
    return keyword


def _add_variables(
    lowering: Lowering, declared: FormulaType | MeasureType, node: Mapping, variables: dict[str, Declaration]
) -> None:
    """A field may use all the variables of its kind, unless it lists some."""
    declared["variables"] = {} if "variables" in node.values else dict(variables)
    for written in node.scalars("variables"):
        if name := lowering.known_name(written.text, written, variables):
            declared["variables"][name] = variables[name]
    if flag(node, "dice") is False:
        declared["dice"] = False


def lower_constant_measure(
    lowering: Lowering, node: Scalar, declared: MeasureType | None = None
) -> StoredMeasure | None:
    typed = lowering.measure(node, lowering.scope(calls="none"), declared or {"type": "measure"})
    match typed.tree:
        case ["measure", None | int() as amount, unit]:
            return {"amount": amount, "unit": unit}
        case ["measure", ["decimal" | "/", int(top), int(bottom)], unit] if bottom:
            return {"amount": encode(Fraction(top, bottom)), "unit": unit}
    if typed is not FAILED:
        lowering.error("bad-declaration/constant", node.span)
    return None
