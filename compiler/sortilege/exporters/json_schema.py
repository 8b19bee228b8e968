"""The JSON Schema of one registry: that of any registry, with the values of its own kinds and tables."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, TypeAlias, assert_never

from sortilege.exporters.protocol import core_entries
from sortilege.model.declarations import Declaration, type_of
from sortilege.model.entries import RegistryData
from sortilege.model.texts import translate
from sortilege.model.walk import is_formula

Schema: TypeAlias = dict[str, Any]


def export_schema(registry: RegistryData, general: Schema) -> dict[str, bytes]:
    text = json.dumps(schema_of(registry, general), ensure_ascii=False, indent=1)
    return {"registry.schema.json": f"{text}\n".encode()}


def schema_of(registry: RegistryData, general: Schema) -> Schema:
    """`general` is the schema of any registry. Its definitions of a text, a number and so on serve here."""
    values = _Values(registry["languages"][0])
    of_kinds, of_tables = [], {}
    for entry in core_entries(registry, "kind", "table"):
        if entry["kind"] == "kind":
            derived = {name: type_of(step) for name, step in entry["derived"].items()}
            body = {"properties": {"values": values.record(entry["fields"] | derived)}}
            of_kinds.append({"if": {"properties": {"kind": {"const": entry["id"]}}}, "then": body})
        elif entry["kind"] == "table":
            of_tables[entry["id"]] = {"properties": {"rows": {"items": values.record(entry["columns"])}}}
    # Kept apart, since `additionalProperties` passes over whatever `properties` names beside it.
    own = [{"additionalProperties": {"allOf": of_kinds or [{}]}}, {"properties": of_tables}]
    return general | {"allOf": [{"properties": {"entries": entries}} for entries in own]}


def _shared(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


class _Values:
    """The schemas of stored values. Their titles and descriptions are the author's labels and help."""

    def __init__(self, lang: str) -> None:
        self._lang = lang

    def record(self, fields: Mapping[str, Declaration]) -> Schema:
        return {
            "type": "object",
            "properties": {name: self._part(field) for name, field in fields.items()},
            "required": [name for name, field in fields.items() if not _may_be_absent(field)],
            "additionalProperties": False,
        }

    def _part(self, declared: Declaration) -> Schema:
        schema = self._value(declared)
        if _may_be_absent(declared):
            schema = {"anyOf": [schema, {"type": "null"}]}
        if "label" in declared:
            schema["title"] = translate(declared["label"], self._lang)
        if "help" in declared:
            schema["description"] = translate(declared["help"], self._lang)
        return schema | ({"default": declared["default"]} if "default" in declared else {})

    def _value(self, declared: Declaration) -> Schema:
        match declared["type"]:
            case "integer" | "number":
                bounds = {"minimum": declared.get("min"), "maximum": declared.get("max")}
                number = {"type": "integer"} if declared["type"] == "integer" else _shared("number")
                return number | {key: bound for key, bound in bounds.items() if isinstance(bound, int)}
            case "boolean":
                return {"type": "boolean"}
            case "text":
                return _shared("text")
            case "prose":
                # Prose that a formula gave has no marks, and is stored as a text.
                return {"anyOf": [_shared("prose"), _shared("text")]}
            case "choice":
                options = [option["id"] for option in declared["options"]]
                return {"type": "string"} if declared.get("open") else {"enum": options}
            case "ref":
                return _shared("id") | {"pattern": f"^[^/]+/{declared['to'].rpartition('/')[2]}/"}
            case "list":
                return {"type": "array", "items": self._part(declared["of"])}
            case "map":
                keys, parts = self._value(declared["keys"]), self._part(declared["of"])
                return {"type": "object", "propertyNames": keys, "additionalProperties": parts}
            case "record":
                return self.record(declared["fields"])
            case "formula" | "measure":
                return _shared("formula" if is_formula(declared) else "measure")
            case "nothing" | "broken":
                return {"type": "null"}
            case _:
                assert_never(declared)


def _may_be_absent(declared: Declaration) -> bool:
    return bool(declared.get("optional")) or declared["type"] == "nothing"
