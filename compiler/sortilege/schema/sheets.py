"""The keys of a sheet, as JSON Schemas."""

from __future__ import annotations

from sortilege.schema.field_types import DECLARATION, DECLARATION_KEYS
from sortilege.schema.parts import (
    ANYTHING,
    BOOLEAN,
    INTEGER,
    STRING,
    TEXT,
    Schema,
    list_of,
    map_of,
    one_of,
    or_string,
    record,
)

# What a step of an example of play can do. Each step has one of these keys.
PLAY_VERBS = ("add", "act", "turn", "wait", "moment", "set", "remove")

_FORMULAS = map_of(STRING)
_NAMES = list_of(STRING)


def _names_with(details: dict[str, Schema]) -> Schema:
    """A list of names, or a map from each name to its details."""
    return {
        "type": ["array", "object"],
        "items": STRING,
        "additionalProperties": record({"when": STRING} | details),
    }


_RUN: dict[str, Schema] = {
    "rule": STRING,
    "fills": _FORMULAS,
    "writes": _FORMULAS,
    "ends": _names_with({"where": STRING, "at_most": STRING}),
    "starts": _names_with({"fills": _FORMULAS, "lasts": STRING, "while": STRING}),
    "next": _names_with({"fills": _FORMULAS, "waits": BOOLEAN}),
    "headline": STRING,
    "says": list_of(or_string(record({"when": STRING, "text": TEXT}, "text"))),
}
_CHOSEN: dict[str, Schema] = {
    "inputs": map_of(DECLARATION),
    "asks": _NAMES,
    "choices": _FORMULAS,
    "favourites": _FORMULAS,
    "refuse": list_of(record({"id": STRING, "when": STRING, "because": TEXT}, "id", "when", "because")),
}
_TARGETS = record(
    {"sheet": STRING, "at_most": STRING, "self": BOOLEAN, "optional": BOOLEAN, "when": STRING}
    | _RUN
    | _CHOSEN
)
_ACTION = record(
    {"name": TEXT, "help": TEXT}
    | _RUN
    | _CHOSEN
    | {"offered_only": BOOLEAN, "unlisted": BOOLEAN, "targets": _TARGETS}
)
_MOMENT_PART = record({"name": TEXT, "when": STRING} | _RUN)
_MOMENTS = map_of({"$ref": "#/$defs/procedure"})
_EFFECT = record(
    {
        "name": TEXT,
        "help": TEXT,
        "fields": map_of(DECLARATION),
        "lasts": STRING,
        "until": _NAMES,
        "every": STRING,
        "moments": _MOMENTS,
    }
)
_FIELD = or_string(
    record(DECLARATION_KEYS | {"min": STRING, "max": STRING, "initial": STRING, "quiet": BOOLEAN})
)
_CHECK = record(
    {"id": STRING, "when": STRING, "message": TEXT, "skip_turn": BOOLEAN}, "id", "when", "message"
)
_PLAY_STEP = record(
    dict.fromkeys(PLAY_VERBS, STRING)
    | {
        "turn": one_of("next", "initiative"),
        "from": STRING,
        "who": STRING,
        "given": map_of(ANYTHING),
        "targets": _NAMES,
        "dice": list_of(INTEGER),
        "expect": map_of(ANYTHING),
        "refused": STRING,
        "note": TEXT,
    }
)
_EXAMPLE = record(
    {"id": STRING, "name": TEXT, "description": TEXT, "steps": list_of(_PLAY_STEP) | {"minItems": 1}}, "steps"
)

SHEET_DEFINITIONS: dict[str, Schema] = {
    "procedure": _MOMENT_PART | {"type": ["object", "array"], "items": _MOMENT_PART}
}


def sheet_keys(derived: Schema) -> dict[str, Schema]:
    """Derived values are written as a kind's are."""
    return {
        "include": _NAMES,
        "fields": map_of(_FIELD),
        "derived": derived,
        "checks": list_of(_CHECK),
        "glance": _NAMES,
        "initiative": STRING,
        "round": STRING,
        "effects": map_of(_EFFECT),
        "moments": _MOMENTS,
        "actions": map_of(_ACTION),
        "variables": _FORMULAS,
        "rules": list_of(
            or_string(
                record({"rule": STRING, "fills": _FORMULAS, "writes": _FORMULAS, "unlisted": BOOLEAN}, "rule")
            )
        ),
        "lists": map_of(record({"filter": STRING, "chance": STRING})),
        "examples": list_of(_EXAMPLE),
    }
