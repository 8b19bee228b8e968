"""Gives each value the type that its schema asks for, from the text as typed. What does not fit stays text."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from sortilege.diagnostics import Report
from sortilege.formula.scope import spelled_in
from sortilege.runtime.inputs import BOOLEANS, read_number
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence
from sortilege.stages.schema_parts import Schema


def types_of(schema: Schema) -> list[str]:
    wanted = schema.get("type", [])
    return [wanted] if isinstance(wanted, str) else list(wanted)


def coerce(node: Node, schema: Schema, root: Schema, report: Report) -> tuple[Node, Any]:
    """A typed copy of the node, since an alias may share it with a field of another type, and its JSON."""
    if "$ref" in schema:
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
    if not schema:
        return node, None
    wanted = schema.get("type", ())
    if isinstance(node, Mapping) and wanted != "array":
        return _mapping(node, schema, root, report)
    if isinstance(node, Sequence) or "array" in wanted:
        written = node.items if isinstance(node, Sequence) else [node]
        pairs = [coerce(item, schema.get("items", {}), root, report) for item in written]
        return Sequence(node.file, node.line, node.column, [it for it, _ in pairs]), [it for _, it in pairs]
    assert isinstance(node, Scalar)
    value = None if node.is_null else _scalar(node.text, schema)
    typed = Scalar(node.file, node.line, node.column, node.text, node.style, value)
    return typed, value if value is None or isinstance(value, str | int) else float(value)


def _scalar(text: str, schema: Schema) -> Any:
    match schema.get("type"):
        case "integer" | "number":
            number = read_number(text)
            if number is None:
                return text
            return number.numerator if number.denominator == 1 or not -(2**60) < number < 2**60 else number
        case "boolean":
            return BOOLEANS.get(text.strip().lower(), text)
    return _spelling(text, schema)


def _spelling(text: str, schema: Schema) -> str:
    """A choice as it was declared. What has a pattern, a language or a colour, has no case."""
    if "pattern" in schema:
        return text.strip().lower()
    known: Collection[str] = schema.get("enum") or schema.get("examples") or ()
    return (spelled_in(text.strip(), known) or text) if known else text


def _mapping(node: Mapping, schema: Schema, root: Schema, report: Report) -> tuple[Node, Any]:
    properties, others = schema.get("properties", {}), schema.get("additionalProperties")
    typed, data = Mapping(node.file, node.line, node.column, {}, {}), {}
    for written, value in node.values.items():
        key = spelled_in(written, properties) or _spelling(written, schema.get("propertyNames", {}))
        inner = properties.get(key, others or {})
        if key in typed.values:
            report.add(
                "duplicate-key", node.keys[written].span, also=(typed.keys[key].span, "first-here"), key=key
            )
        elif key not in properties or not (isinstance(value, Scalar) and value.is_null):
            typed.values[key], data[key] = coerce(value, inner, root, report)
            typed.keys[key] = node.keys[written]
    return typed, data
