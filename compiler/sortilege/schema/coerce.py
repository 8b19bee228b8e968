"""Reads each text as the type that its schema wants. What does not fit stays text."""

from __future__ import annotations

import re
from collections.abc import Collection
from fractions import Fraction

from sortilege.diagnostics import Report
from sortilege.runtime.inputs import BOOLEANS, read_number
from sortilege.schema.parts import Schema
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence

# A thousand and five hundred in English, and one and a half in French.
THOUSANDS = re.compile(r"([-+−]?[1-9][0-9]{0,2}),([0-9]{3})")


def types_of(schema: Schema) -> list[str]:
    wanted = schema.get("type", [])
    return [wanted] if isinstance(wanted, str) else list(wanted)


class Coercer:
    def __init__(self, root: Schema) -> None:
        self.root = root
        # Each set of keys or choices in the schema, by its id: its names as declared, and in lower case.
        self._spellings: dict[int, dict[str, str]] = {}

    def coerce(self, node: Node, schema: Schema, report: Report) -> tuple[Node, object]:
        """A typed copy of the node, which an alias may share with a field of another type, and its JSON."""
        if "$ref" in schema:
            schema = self.root["$defs"][schema["$ref"].rpartition("/")[2]]
        if not schema:
            return node, None
        wanted = schema.get("type", ())
        if type(node) is Scalar and "array" not in wanted:
            value = None if node.is_null else self._scalar(node.text, schema)
            typed = Scalar(node.file, node.line, node.column, node.text, node.style, value)
            return typed, float(value) if type(value) is Fraction else value
        if isinstance(node, Mapping) and wanted != "array":
            return self._mapping(node, schema, report)
        written = node.items if isinstance(node, Sequence) else [node]
        pairs = [self.coerce(item, schema.get("items", {}), report) for item in written]
        items, data = [typed for typed, _ in pairs], [plain for _, plain in pairs]
        return Sequence(node.file, node.line, node.column, items), data

    def _scalar(self, text: str, schema: Schema) -> object:
        match schema.get("type"):
            case "integer" | "number" if text.isascii() and text.isdigit() and len(text) < 16:
                return int(text)
            case "integer" | "number" as wanted:
                number = read_number(text)
                if number is None or ("," in text and THOUSANDS.fullmatch(text.strip())):
                    return text
                if number.denominator == 1 or not -(2**60) < number < 2**60:
                    # Any number this far out fails its bounds, and no larger one need reach a validator.
                    return max(-(2**60), min(int(number), 2**60))
                return number if wanted == "number" else text
            case "boolean":
                return BOOLEANS.get(text.strip().lower(), text)
        return self._spelling(text, schema)

    def _spelling(self, text: str, schema: Schema) -> str:
        """A choice as it was declared. What has a pattern, a language or a colour, has no case."""
        if "pattern" in schema:
            return text.strip().lower()
        known = schema.get("enum") or schema.get("examples")
        return (self._spelled_in(text.strip(), known) or text) if known else text

    def _spelled_in(self, written: str, known: Collection[str]) -> str | None:
        if not known:
            return None
        spellings = self._spellings.get(id(known))
        if spellings is None:
            spellings = {name.lower(): name for name in known} | {name: name for name in known}
            self._spellings[id(known)] = spellings
        return spellings.get(written) or spellings.get(written.lower())

    def _mapping(self, node: Mapping, schema: Schema, report: Report) -> tuple[Node, object]:
        properties, others = schema.get("properties", {}), schema.get("additionalProperties")
        typed, data = Mapping(node.file, node.line, node.column, {}, {}), {}
        for written, value in node.values.items():
            key = written if written in properties else self._spelled_in(written, properties)
            key = key or self._spelling(written, schema.get("propertyNames", {}))
            if key in typed.values:
                also = (typed.keys[key].span, "first-here")
                report.add("duplicate-key", node.keys[written].span, also=also, key=key)
            elif key not in properties or not (isinstance(value, Scalar) and value.is_null):
                typed.values[key], data[key] = self.coerce(value, properties.get(key, others or {}), report)
                typed.keys[key] = node.keys[written]
        return typed, data
