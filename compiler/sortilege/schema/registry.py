"""The JSON Schema of `registry.json`. It allows keys that it does not list, so that a format can grow."""

from __future__ import annotations

from sortilege.runtime.registry import FORMAT
from sortilege.schema.field_types import FIELD_TYPES
from sortilege.schema.parts import BOOLEAN, DIALECT, LANGUAGE_CODE, Schema, list_of, map_of, one_of

_STRING: Schema = {"type": "string"}
_PRIVATE: Schema = {"description": "Private to the runtimes: run it, do not read it."}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _object(required: dict[str, Schema], optional: dict[str, Schema] | None = None) -> Schema:
    return {"type": "object", "properties": required | (optional or {}), "required": list(required)}


def _by_language(value: Schema) -> Schema:
    return map_of(value) | {"propertyNames": {"pattern": LANGUAGE_CODE}, "minProperties": 1}


_ID, _TEXT, _PROSE, _NUMBER, _DECLARED = map(_ref, ("id", "text", "prose", "number", "declaration"))
_NAMES, _IDS, _DECLARATIONS = list_of(_STRING), list_of(_ID), map_of(_DECLARED)
_FORMULA = _object({"text": _STRING, "tree": _PRIVATE})
_STEPS = map_of({"allOf": [_DECLARED, _FORMULA]})
_OPTIONS = list_of(_object({"id": _STRING, "label": _TEXT}))
_QUESTION = _object({"rule": _ID, "input": _STRING, "output": _STRING})
_WHOLE: Schema = {"type": "integer"}

_EXAMPLE = _object(
    {"given": {"type": "object"}},
    {
        "id": _STRING,
        "name": _TEXT,
        "description": _PROSE,
        "dice": list_of(_object({"sides": _WHOLE, "face": _WHOLE})),
        "outputs": {"type": "object"},
        "odds": list_of(_object({"output": _STRING, "value": {}, "chance": _STRING})),
        "refused": _object({"id": _STRING, "message": _TEXT}),
        "trace": _PRIVATE,
    },
)
_BODIES: dict[str, Schema] = {
    "kind": _object(
        {
            "variables": _DECLARATIONS,
            "fields": _DECLARATIONS,
            "derived": _STEPS,
            "checks": list_of(
                _object({"id": _STRING, "severity": one_of("warning", "error"), "message": _PROSE})
            ),
        },
        {"plural": _TEXT, "rules": _IDS},
    ),
    "rule": _object(
        {
            "inputs": _DECLARATIONS,
            "refuse": list_of(_object({"id": _STRING, "text": _STRING, "because": _PROSE})),
            "steps": _STEPS,
            "outputs": _NAMES | {"minItems": 1},
            "examples": list_of(_EXAMPLE),
        }
    ),
    "table": _object(
        {"by": one_of("key", "up_to", "roll"), "columns": _DECLARATIONS, "rows": list_of({"type": "object"})},
        {"die": _FORMULA},
    ),
    "patch": _object(
        {"target": _ID, "changes": list_of(_object({"path": _NAMES, "before": {}, "after": {}}))},
        {"reason": _PROSE, "hide": BOOLEAN},
    ),
    "sheet": _object(
        {
            "fields": _DECLARATIONS,
            "variables": map_of(_FORMULA),
            "rules": map_of(_object({"fills": map_of(_FORMULA), "writes": map_of(_FORMULA)})),
            "lists": map_of(map_of(_QUESTION)),
        }
    ),
    "grid": _object(
        {"rule": _ID, "rows": _STRING, "columns": _STRING, "show": _STRING, "given": {"type": "object"}},
        {"numbers": map_of(list_of(_WHOLE))},
    ),
}


def _when_kind(kind: Schema, body: Schema) -> Schema:
    return {"if": _object({"kind": kind}), "then": body}


_ENTRY = _object(
    {"id": _ID, "kind": {"anyOf": [one_of(*_BODIES, "page"), _ID]}, "pack": _STRING, "name": _TEXT},
    {
        "description": _PROSE,
        "tags": _NAMES,
        "source": _TEXT,
        "aliases": _NAMES,
        "rulings": list_of(_object({"text": _PROSE, "reason": _PROSE})),
        "patches": _IDS,
    },
) | {
    "allOf": [
        *(_when_kind({"const": kind}, body) for kind, body in _BODIES.items()),
        _when_kind(_ID, _object({"values": {"type": "object"}}, {"waive": map_of(_TEXT), "extends": _ID})),
    ]
}
_PACK = _object(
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
        "source": _TEXT,
        "license": _TEXT,
        "authors": _NAMES,
        "screen": _IDS,
        "accent": _STRING,
        "logo": _STRING,
    },
)
_UNIT = _object({"dimension": _STRING, "one": _TEXT, "many": _TEXT, "spellings": _NAMES}, {"size": _NUMBER})
_MARK = _object(
    {"at": list_of(_WHOLE) | {"minItems": 2, "maxItems": 2}},
    {"link": _ID, "embed": _ID, "example": _STRING, "label": _STRING, "image": _STRING, "tree": _PRIVATE}
    | {"where": _FORMULA, "members": _IDS},
)
_DECLARATION = _object(
    {"type": one_of(*FIELD_TYPES, "nothing")},
    {
        **dict.fromkeys(("label", "symbol", "help"), _TEXT),
        **dict.fromkeys(("optional", "open", "filter", "follow", "pool"), BOOLEAN),
        **dict.fromkeys(("min", "max"), _NUMBER),
        **dict.fromkeys(("options", "keywords"), _OPTIONS),
        **dict.fromkeys(("of", "keys"), _DECLARED),
        **dict.fromkeys(("fields", "variables"), _DECLARATIONS),
        "to": _STRING,
        "like": _ID,
        "dimension": _STRING,
    },
)

REGISTRY_SCHEMA: Schema = {
    "$schema": DIALECT,
    "title": "registry",
    **_object(
        {
            "format": {"enum": list(range(1, FORMAT + 1))},
            "languages": _NAMES | {"minItems": 1},
            "packs": map_of(_PACK),
            "units": map_of(_UNIT),
            "entries": map_of(_ENTRY) | {"propertyNames": _ID},
        }
    ),
    "$defs": {
        "id": {"type": "string", "pattern": "^[a-z0-9_-]+/[a-z0-9_-]+/[a-z0-9_-]+$"},
        "number": {"type": ["integer", "string"], "pattern": "^-?[0-9]+/[0-9]+$"},
        "text": _by_language(_STRING),
        "prose": _by_language(_object({"text": _STRING}, {"marks": list_of(_MARK)})),
        "declaration": _DECLARATION,
    },
}
