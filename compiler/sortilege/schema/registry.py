"""The JSON Schema of any `registry.json`. It allows keys that it does not list, so that a format can grow."""

from __future__ import annotations

import json
from pathlib import Path

from sortilege.runtime.registry import FORMAT
from sortilege.schema.field_types import FIELD_TYPES
from sortilege.schema.parts import ANYTHING, BOOLEAN, DIALECT, LANGUAGE_CODE, Schema, list_of, map_of, one_of

# What each key means, by object. `about` describes the whole object.
_HELP = json.loads(Path(__file__).with_name("registry_help.json").read_text(encoding="utf-8"))
_STRING: Schema = {"type": "string"}
_WHOLE: Schema = {"type": "integer"}
_VALUES: Schema = {"type": "object"}
_PRIVATE: Schema = {"description": _HELP["simple"]["private"]}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _object(name: str, required: dict[str, Schema], optional: dict[str, Schema] | None = None) -> Schema:
    """Each key that is not private needs its description, under `name` in the help."""
    properties = {
        key: schema if schema is _PRIVATE else {"description": _HELP[name][key]} | schema
        for key, schema in (required | (optional or {})).items()
    }
    about = _HELP[name]["about"]
    return {"description": about, "type": "object", "properties": properties, "required": list(required)}


def _by_language(value: Schema) -> Schema:
    return map_of(value) | {"propertyNames": {"pattern": LANGUAGE_CODE}, "minProperties": 1}


_ID, _TEXT, _PROSE, _NUMBER = map(_ref, ("id", "text", "prose", "number"))
_DECLARED, _FORMULA = _ref("declaration"), _ref("formula")
_NAMES, _IDS, _DECLARATIONS = list_of(_STRING), list_of(_ID), map_of(_DECLARED)
_STEPS = map_of({"allOf": [_DECLARED, {"required": ["text", "tree"], "properties": {"text": _STRING}}]})
_OPTIONS = list_of(_object("option", {"id": _STRING, "label": _TEXT}, {"equals": _ref("measure")}))

_EXAMPLE = _object(
    "example",
    {"given": _VALUES},
    {
        "id": _STRING,
        "name": _TEXT,
        "description": _PROSE,
        "dice": list_of(_object("die", {"sides": _WHOLE, "face": _WHOLE})),
        "outputs": _VALUES,
        "odds": list_of(_object("chance", {"output": _STRING, "value": ANYTHING, "chance": _STRING})),
        "refused": _object("refused", {"id": _STRING, "message": _TEXT}),
        "trace": _PRIVATE,
    },
)
_CHECK = _object("check", {"id": _STRING, "severity": one_of("warning", "error"), "message": _PROSE})
_CHANGE = _object("change", {"path": _NAMES, "before": ANYTHING, "after": ANYTHING})
_SHEET_RULE = _object("sheet_rule", {"fills": map_of(_FORMULA), "writes": map_of(_FORMULA)})
_QUESTION = _object("question", {"rule": _ID, "input": _STRING, "output": _STRING})
_BODIES: dict[str, Schema] = {
    "kind": _object(
        "kind",
        {"variables": _DECLARATIONS, "fields": _DECLARATIONS, "derived": _STEPS, "checks": list_of(_CHECK)},
        {"plural": _TEXT, "rules": _IDS, "sheet": _ID},
    ),
    "rule": _object(
        "rule",
        {
            "inputs": _DECLARATIONS,
            "refuse": list_of(_object("refusal", {"id": _STRING, "text": _STRING, "because": _PROSE})),
            "steps": _STEPS,
            "outputs": _NAMES | {"minItems": 1},
            "examples": list_of(_EXAMPLE),
        },
    ),
    "table": _object(
        "table",
        {"by": one_of("key", "up_to", "roll"), "columns": _DECLARATIONS, "rows": list_of(_VALUES)},
        {"die": _FORMULA},
    ),
    "patch": _object(
        "patch", {"target": _ID, "changes": list_of(_CHANGE)}, {"reason": _PROSE, "hide": BOOLEAN}
    ),
    "sheet": _object(
        "sheet",
        {
            "fields": _DECLARATIONS,
            "variables": map_of(_FORMULA),
            "rules": map_of(_SHEET_RULE),
            "lists": map_of(map_of(_QUESTION)),
        },
        {"derived": _STEPS, "includes": _IDS, "glance": _NAMES},
    ),
    "grid": _object(
        "grid",
        {"rule": _ID, "rows": _STRING, "columns": _STRING, "show": _STRING, "given": _VALUES},
        {"numbers": map_of(list_of(_WHOLE))},
    ),
}


def _when_kind(kind: Schema, body: Schema) -> Schema:
    return {"if": {"properties": {"kind": kind}}, "then": body}


_ENTRY = _object(
    "entry",
    {"id": _ID, "kind": {"anyOf": [one_of(*_BODIES, "page"), _ID]}, "pack": _STRING, "name": _TEXT},
    {
        "description": _PROSE,
        "tags": _NAMES,
        "source": _TEXT,
        "aliases": _NAMES,
        "rulings": list_of(_object("ruling", {"text": _PROSE, "reason": _PROSE}, {"id": _STRING})),
        "patches": _IDS,
    },
) | {
    "allOf": [
        *(_when_kind({"const": kind}, body) for kind, body in _BODIES.items()),
        _when_kind(_ID, _object("content", {"values": _VALUES}, {"waive": map_of(_TEXT), "extends": _ID})),
    ]
}
_PACK = _object(
    "pack",
    {
        "id": _STRING,
        "name": _TEXT,
        "version": _STRING,
        "languages": _NAMES,
        "requires": _NAMES,
        "contents": _IDS,
    },
    {
        "description": _PROSE,
        **dict.fromkeys(("source", "license"), _TEXT),
        "authors": _NAMES,
        "screen": _IDS,
        "keep_for": _IDS,
        "added": _IDS,
        **dict.fromkeys(("accent", "logo"), _STRING),
    },
)
_UNIT = _object(
    "unit", {"dimension": _STRING, "one": _TEXT, "many": _TEXT, "spellings": _NAMES}, {"size": _NUMBER}
)
_MARK = _object(
    "mark",
    {"at": list_of(_WHOLE) | {"minItems": 2, "maxItems": 2}},
    {
        **dict.fromkeys(("link", "embed", "kind"), _ID),
        **dict.fromkeys(("example", "ruling", "label", "image"), _STRING),
        "where": _FORMULA,
        "members": _IDS,
        "type": _DECLARED,
        "value": ANYTHING,
        "dice": BOOLEAN,
        "variables": _NAMES,
        "tree": _PRIVATE,
    },
)
_DECLARATION = _object(
    "declaration",
    {"type": one_of(*FIELD_TYPES, "nothing")},
    {
        **dict.fromkeys(("label", "symbol", "help"), _TEXT),
        **dict.fromkeys(("optional", "open", "filter", "quiet", "signed", "follow", "pool"), BOOLEAN),
        **dict.fromkeys(("min", "max"), _NUMBER),
        **dict.fromkeys(("options", "keywords"), _OPTIONS),
        **dict.fromkeys(("of", "keys"), _DECLARED),
        **dict.fromkeys(("fields", "variables"), _DECLARATIONS),
        **dict.fromkeys(("to", "dimension"), _STRING),
        "default": ANYTHING,
        "like": _ID,
        "gives": one_of("number", "integer", "boolean"),
        "says": _PROSE,
    },
)
_SIMPLE: dict[str, Schema] = {
    "id": {"type": "string", "pattern": "^[a-z0-9_-]+/[a-z0-9_-]+/[a-z0-9_-]+$"},
    "number": {"type": ["integer", "string"], "pattern": "^-?[0-9]+/[0-9]+$"},
    "text": _by_language(_STRING),
    "prose": _by_language(_object("version", {"text": _STRING}, {"marks": list_of(_MARK)})),
}

REGISTRY_SCHEMA: Schema = {
    "$schema": DIALECT,
    "title": "registry",
    **_object(
        "registry",
        {
            "format": {"enum": list(range(1, FORMAT + 1))},
            "languages": _NAMES | {"minItems": 1},
            "packs": map_of(_PACK),
            "units": map_of(_UNIT),
            "entries": map_of(_ENTRY) | {"propertyNames": _ID},
        },
    ),
    "$defs": {
        **{name: {"description": _HELP["simple"][name]} | schema for name, schema in _SIMPLE.items()},
        "measure": _object("measure", {"amount": {"anyOf": [_NUMBER, {"type": "null"}]}, "unit": _STRING}),
        "formula": _object(
            "formula",
            {"text": _STRING, "tree": _PRIVATE},
            {"unit": _STRING, "dice": BOOLEAN, "variables": _NAMES, "label": _TEXT},
        ),
        "declaration": _DECLARATION,
    },
}
