"""Grids, which show one output of a rule for each pair of values of two inputs."""

from __future__ import annotations

from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.field_types import read_value
from sortilege.compiling.lower.sheets import missing_inputs, signature_of
from sortilege.formula.problem import AlreadyReported
from sortilege.model.entries import EntryHead, GridDetails, GridEntry
from sortilege.source.nodes import Mapping

_AXIS_TYPES = ("ref", "choice", "broken")


def grid_entry(lowering: Lowering, head: EntryHead, node: Mapping) -> GridEntry:
    rule = signature_of(lowering, node.scalar("rule"))
    rows, columns, show = (node.scalar(key) for key in ("rows", "columns", "show"))
    if not (rule and rows and columns and show):
        raise AlreadyReported
    axes = [name for name, declared in rule.inputs.items() if declared["type"] in _AXIS_TYPES]
    down = lowering.known_name(rows.text, rows, axes) or ""
    across = lowering.known_name(columns.text, columns, [name for name in axes if name != down]) or ""
    shown = lowering.known_name(show.text, show, rule.outputs) or ""
    written, given = node.mapping("given"), {}
    for key, value in written.values.items():
        if name := lowering.known_name(key, written.keys[key], rule.inputs):
            given[name] = read_value(lowering, value, rule.inputs[name])
    missing = missing_inputs(rule, [down, across, *given])
    if missing and not (lowering.failed or node.faulty):
        lowering.error("missing-argument/grid", node.values["rule"].span, names=", ".join(missing))
    details: GridDetails = {}
    return {
        "id": head["id"],
        "kind": "grid",
        **head,
        "rule": rule.id,
        "rows": down,
        "columns": across,
        "show": shown,
        "given": given,
        **details,
    }
