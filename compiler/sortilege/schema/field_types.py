"""The types that an author may give a field: the keys that declare each, and the schema of its values."""

from __future__ import annotations

from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias, assert_never

from sortilege.model.declarations import ChoiceType, Declaration, ListType, NumberType, is_required
from sortilege.model.texts import translate
from sortilege.model.walk import is_formula
from sortilege.schema.parts import (
    ANYTHING,
    BOOLEAN,
    INTEGER,
    NUMBER,
    STRING,
    TEXT,
    Schema,
    list_of,
    map_of,
    one_of,
    or_string,
    record,
)

TypeName: TypeAlias = Literal[
    "integer",
    "number",
    "boolean",
    "text",
    "prose",
    "choice",
    "ref",
    "list",
    "map",
    "record",
    "formula",
    "measure",
]


class TypeKeys(NamedTuple):
    """The keys that only some types have. Any other key of a declaration suits every type."""

    allowed: tuple[str, ...] = ()
    # A declaration needs one of these. The first is the one that an error asks for.
    needed: tuple[str, ...] = ()
    # With one of these, `type` may be left out.
    telling: tuple[str, ...] = ()


FIELD_TYPES: dict[TypeName, TypeKeys] = {
    "integer": TypeKeys(("min", "max", "signed")),
    "number": TypeKeys(("min", "max", "signed")),
    "boolean": TypeKeys(),
    "text": TypeKeys(),
    "prose": TypeKeys(),
    "choice": TypeKeys(("options", "open"), needed=("options", "open"), telling=("options",)),
    "ref": TypeKeys(("to", "like", "follow"), needed=("to",), telling=("to",)),
    "list": TypeKeys(("of", "min", "max"), needed=("of",)),
    "map": TypeKeys(("of", "keys"), needed=("of",)),
    "record": TypeKeys(("fields", "amends"), needed=("fields", "amends"), telling=("fields", "amends")),
    "formula": TypeKeys(("gives", "variables", "dice")),
    "measure": TypeKeys(("dimension", "keywords", "variables", "dice")),
}

DECLARATION: Schema = {"$ref": "#/$defs/declaration"}
DECLARATION_KEYS: dict[str, Schema] = {
    "type": one_of(*FIELD_TYPES),
    "label": TEXT,
    "symbol": TEXT,
    "help": TEXT,
    "default": ANYTHING,
    "optional": BOOLEAN,
    "min": NUMBER,
    "max": NUMBER,
    "signed": BOOLEAN,
    "options": {"type": ["array", "object"], "items": STRING, "additionalProperties": TEXT},
    "open": BOOLEAN,
    "to": STRING,
    "like": STRING,
    "follow": BOOLEAN,
    "of": DECLARATION,
    "keys": DECLARATION,
    "fields": map_of(DECLARATION),
    "amends": STRING,
    "gives": one_of("number", "integer", "boolean"),
    "variables": list_of(STRING),
    "dice": BOOLEAN,
    "dimension": STRING,
    "keywords": {
        "type": ["array", "object"],
        "items": STRING,
        "additionalProperties": or_string(record({"label": TEXT, "equals": STRING})),
    },
    "filter": BOOLEAN,
    "picks": record({"from": STRING, "rows": STRING, "column": STRING}, "from"),
}


def value_schema(declared: Declaration, lang: str) -> Schema:
    """Its titles and descriptions, for an editor's hover, are in `lang`."""
    words = {}
    if "label" in declared:
        words["title"] = translate(declared["label"], lang)
    if "help" in declared:
        words["description"] = translate(declared["help"], lang)
    return words | _schema_of_type(declared, lang)


def record_schema(fields: dict[str, Declaration], lang: str) -> Schema:
    required = [name for name, field in fields.items() if is_required(field)]
    return record({name: value_schema(field, lang) for name, field in fields.items()}, *required)


def _schema_of_type(declared: Declaration, lang: str) -> Schema:
    match declared["type"]:
        case "integer" | "number":
            number = INTEGER if declared["type"] == "integer" else NUMBER
            return number | _bounds(declared, "minimum", "maximum")
        case "boolean":
            return BOOLEAN
        case "text" | "prose":
            return TEXT
        case "choice":
            return _choice(declared)
        case "list":
            return list_of(value_schema(declared["of"], lang)) | _bounds(declared, "minItems", "maxItems")
        case "map":
            value, keys = value_schema(declared["of"], lang), declared["keys"]
            if is_formula(declared["of"]):
                value = or_string(record({"label": TEXT, "formula": value}, "formula"))
            return map_of(value) | ({"propertyNames": _choice(keys)} if keys["type"] == "choice" else {})
        case "record":
            return record_schema(declared["fields"], lang)
        case "measure":
            keywords = [keyword["id"] for keyword in declared.get("keywords", ())]
            return STRING | ({"examples": keywords} if keywords else {})
        case "ref" | "formula" | "nothing":
            return STRING
        case "broken":
            return ANYTHING
        case _:
            assert_never(declared)


def _bounds(declared: NumberType | ListType, low: str, high: str) -> Schema:
    bounds = {low: declared.get("min"), high: declared.get("max")}
    return {
        word: bound if isinstance(bound, int) else float(Fraction(bound))
        for word, bound in bounds.items()
        if bound is not None
    }


def _choice(declared: ChoiceType) -> Schema:
    options = [option["id"] for option in declared["options"]]
    return STRING | {"examples": options} if declared.get("open") else one_of(*options)
