"""JSON Schemas of `pack.yaml` and of the core kinds."""

from __future__ import annotations

from sortilege.schema.field_types import DECLARATION, DECLARATION_KEYS
from sortilege.schema.parts import (
    ANYTHING,
    BOOLEAN,
    DIALECT,
    ENTRY_KEYS,
    INTEGER,
    LANGUAGE_CODE,
    STRING,
    TEXT,
    Schema,
    list_of,
    map_of,
    one_of,
    or_string,
    record,
)
from sortilege.schema.sheets import SHEET_DEFINITIONS, sheet_keys

CORE_KINDS = ("kind", "rule", "table", "page", "patch", "sheet", "grid")

_DECLARATIONS = map_of(DECLARATION)
_FORMULA_KEYS = {"formula": STRING, "quiet": BOOLEAN} | DECLARATION_KEYS
_REPEAT_KEYS = {"given": map_of(STRING), "next": map_of(STRING), "until": STRING, "at_most": STRING}
_DERIVED = map_of(or_string(record(_FORMULA_KEYS, "formula")))
_STEP = record(_FORMULA_KEYS | {"says": TEXT, "output": BOOLEAN, "repeat": STRING} | _REPEAT_KEYS)
_CHECK = record(
    {"id": STRING, "when": STRING, "message": TEXT, "at": STRING, "severity": one_of("warning", "error")},
    "id",
    "when",
    "message",
)
_AXIS = or_string(
    record({"input": STRING, "from": INTEGER, "to": INTEGER, "step": INTEGER | {"minimum": 1}}, "input")
)
_EXAMPLE = record(
    {
        "id": STRING,
        "name": TEXT,
        "description": TEXT,
        "given": map_of(ANYTHING),
        "dice": list_of(INTEGER),
        "expect": map_of(ANYTHING),
        "odds": map_of(map_of(STRING)),
        "refused": STRING,
    }
)


def _entry(title: str, keys: dict[str, Schema], *required: str, definitions: Schema | None = None) -> Schema:
    return {
        "$schema": DIALECT,
        "title": title,
        **record(ENTRY_KEYS | keys, "kind", *required),
        "$defs": {"declaration": or_string(record(DECLARATION_KEYS))} | (definitions or {}),
    }


CORE_SCHEMAS: dict[str, Schema] = {
    "kind": _entry(
        "kind",
        {
            "plural": TEXT,
            "variables": _DECLARATIONS,
            "fields": _DECLARATIONS,
            "derived": _DERIVED,
            "checks": list_of(_CHECK),
            "rules": list_of(STRING),
            "sheet": STRING,
        },
        "name",
    ),
    "rule": _entry(
        "rule",
        {
            "include": list_of(STRING),
            "inputs": _DECLARATIONS,
            "refuse": list_of(
                record({"id": STRING, "when": STRING, "because": TEXT}, "id", "when", "because")
            ),
            "steps": map_of(or_string(_STEP)),
            "outputs": list_of(STRING) | {"minItems": 1},
            "examples": list_of(_EXAMPLE),
        },
        "name",
        "outputs",
    ),
    "table": _entry(
        "table",
        {"die": STRING, "columns": _DECLARATIONS, "rows": list_of(map_of(ANYTHING)) | {"minItems": 1}},
        "name",
        "rows",
    ),
    "page": _entry("page", {}, "name"),
    "patch": _entry(
        "patch",
        {
            "target": STRING,
            "reason": TEXT,
            "set": map_of(ANYTHING),
            "add": map_of(ANYTHING),
            "remove": map_of(ANYTHING),
            "hide": BOOLEAN,
        },
        "target",
    ),
    "sheet": _entry("sheet", sheet_keys(_DERIVED), "name", "fields", definitions=SHEET_DEFINITIONS),
    "grid": _entry(
        "grid",
        {"rule": STRING, "rows": _AXIS, "columns": _AXIS, "show": STRING, "given": map_of(ANYTHING)},
        "name",
        "rule",
        "rows",
        "columns",
        "show",
    ),
}

PACK_SCHEMA: Schema = {
    "$schema": DIALECT,
    "title": "pack",
    **record(
        {
            "format": INTEGER | {"minimum": 1},
            "id": STRING,
            "name": TEXT,
            "version": STRING,
            "languages": list_of({"type": "string", "pattern": LANGUAGE_CODE})
            | {"minItems": 1, "maxItems": 20},
            "description": TEXT,
            "authors": list_of(STRING),
            "source": TEXT,
            "license": TEXT,
            "requires": {
                "type": ["array", "object"],
                "items": or_string(map_of(STRING)),
                "additionalProperties": STRING,
            },
            "contents": list_of(STRING),
            "screen": list_of(STRING),
            "keep_for": list_of(STRING),
            "added": list_of(STRING),
            "accent": {"type": "string", "pattern": "^#[0-9a-f]{3}([0-9a-f]{3})?$"},
            "logo": STRING,
            "units": map_of(
                record({"one": TEXT, "many": TEXT, "equals": STRING, "also": list_of(STRING)}, "one")
            ),
        },
        "format",
        "name",
    ),
}
