"""The pieces that every JSON Schema here is built from."""

from __future__ import annotations

from typing import Any, TypeAlias

from sortilege import limits

Schema: TypeAlias = dict[str, Any]

DIALECT = "https://json-schema.org/draft/2020-12/schema"
LANGUAGE_CODE = "^[a-z]{2,3}(-[a-z0-9]{2,8})?$"

# An editor reads `name: 1984` as a number, so a schema lets it pass. The compiler keeps the text as typed.
STRING: Schema = {"type": ["string", "number", "boolean"]}
BOOLEAN: Schema = {"type": "boolean"}
INTEGER: Schema = {"type": "integer", "minimum": -limits.NUMBER, "maximum": limits.NUMBER}
NUMBER: Schema = INTEGER | {"type": "number"}
ANYTHING: Schema = {}
TEXT: Schema = {
    "type": [*STRING["type"], "object"],
    "propertyNames": {"pattern": LANGUAGE_CODE},
    "additionalProperties": STRING,
    "minProperties": 1,
}


def list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def map_of(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def record(properties: dict[str, Schema], *required: str) -> Schema:
    needs = {"required": list(required)} if required else {}
    return {"type": "object", "properties": properties, **needs, "additionalProperties": False}


def or_string(schema: Schema) -> Schema:
    """A map that has a short form."""
    return schema | {"type": [*STRING["type"], "object"]}


def one_of(*options: str) -> Schema:
    return {"enum": list(options)}


ENTRY_KEYS: dict[str, Schema] = {
    "kind": STRING,
    "id": STRING,
    "name": TEXT,
    "description": TEXT,
    "tags": list_of(STRING),
    "source": TEXT,
    "aliases": list_of(STRING),
    "rulings": list_of(record({"id": STRING, "text": TEXT, "reason": TEXT}, "text", "reason")),
}
# What an entry of a pack's own kind may have, besides its fields.
CONTENT_KEYS = ENTRY_KEYS | {"waive": map_of(TEXT)}
