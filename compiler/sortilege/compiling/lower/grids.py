"""Grids, which show one output of a rule for each pair of values of two inputs."""

from __future__ import annotations

import re
from collections import abc
from fractions import Fraction
from math import ceil, floor

from sortilege import limits
from sortilege.compiling.lower.context import Lowering, empty_mapping
from sortilege.compiling.lower.field_types import read_value
from sortilege.compiling.lower.sheets.outline import signature_of
from sortilege.formula import types
from sortilege.formula.problem import AlreadyReported
from sortilege.model.declarations import Declaration, NumberType, missing_inputs
from sortilege.model.entries import EntryHead, GridDetails, GridEntry
from sortilege.source.nodes import Mapping, Node, Scalar

# The types whose values can all be listed.
_LISTED_TYPES = ("ref", "choice", "broken")
# A range as the command line takes it, or as people write one: `level=1..9`, `level 1-9`.
_NAME_AND_RANGE = re.compile(r"(\w+)[ =:]+(-?[0-9]+) ?(?:\.\.|-|to|à) ?(-?[0-9]+)")


def grid_entry(lowering: Lowering, head: EntryHead, node: Mapping) -> GridEntry:
    rule = signature_of(lowering, node.scalar("rule"))
    rows, columns, show = node.values.get("rows"), node.values.get("columns"), node.scalar("show")
    if not (rule and rows and columns and show) or rows.faulty or columns.faulty:
        raise AlreadyReported
    down, row_numbers = _lower_axis(lowering, rows, rule.inputs, limits.GRID_ROWS)
    others = {name: declared for name, declared in rule.inputs.items() if name != down}
    across, column_numbers = _lower_axis(lowering, columns, others, limits.GRID_COLUMNS)
    shown = lowering.known_name(show.text, show, rule.outputs) or ""
    written, given = node.mapping("given"), {}
    for key, value in written.values.items():
        if name := lowering.known_name(key, written.keys[key], rule.inputs):
            given[name] = read_value(lowering, value, rule.inputs[name])
    missing = missing_inputs(rule.inputs, [down, across, *given])
    if missing and not (lowering.failed or node.faulty):
        lowering.error("missing-argument/grid", node.values["rule"].span, names=", ".join(missing))
    numbers = {name: listed for name, listed in ((down, row_numbers), (across, column_numbers)) if listed}
    details: GridDetails = {"numbers": numbers} if numbers else {}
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


def _lower_axis(
    lowering: Lowering, node: Node, inputs: abc.Mapping[str, Declaration], most: int
) -> tuple[str, list[int]]:
    """The input that varies along an axis and, if it is a number, the values that it takes."""
    keys = node if isinstance(node, Mapping) else empty_mapping(node)
    written = keys.values.get("input", node)
    assert isinstance(written, Scalar)
    if found := _NAME_AND_RANGE.fullmatch(written.text.strip()):
        lowering.error("bad-grid/range", written.span, name=found[1], low=found[2], high=found[3])
        return "", []
    name = lowering.known_name(written.text, written, inputs)
    if name is None:
        return "", []
    declared = inputs[name]
    if declared["type"] == "integer" or declared["type"] == "number":
        return name, _numbers(lowering, name, declared, keys, most)
    if declared["type"] not in _LISTED_TYPES:
        lowering.error("bad-grid/axis", written.span, name=name, found=types.in_words(declared))
    elif len(keys.values) > 1:
        lowering.error("bad-grid/not-a-number", written.span, name=name)
    return name, []


def _numbers(lowering: Lowering, name: str, declared: NumberType, keys: Mapping, most: int) -> list[int]:
    """An end that is not written is the input's own bound."""
    failures = lowering.failures
    ends = {
        key: read_value(lowering, keys.values[key], declared) for key in ("from", "to") if key in keys.values
    }
    if lowering.failures > failures:
        return []
    if "min" in declared:
        ends.setdefault("from", ceil(Fraction(declared["min"])))
    if "max" in declared:
        ends.setdefault("to", floor(Fraction(declared["max"])))
    if len(ends) < 2:
        low = ends.get("from", ends.get("to", 10) - 9)
        lowering.error("bad-grid/range", keys.span, name=name, low=low, high=ends.get("to", low + 9))
        return []
    step = written.value if (written := keys.scalar("step")) else 1
    assert isinstance(step, int)
    direction = 1 if ends["from"] <= ends["to"] else -1
    numbers = range(ends["from"], ends["to"] + direction, step * direction)
    if numbers[most:]:
        lowering.error("limit/grid", keys.span, name=name, limit=most)
        return []
    return list(numbers)
