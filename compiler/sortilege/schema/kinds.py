"""A kind, or one declared value, as a JSON Schema."""

from __future__ import annotations

from fractions import Fraction

from sortilege.model.texts import translate
from sortilege.runtime.values import Declaration, Json
from sortilege.schema import parts
from sortilege.schema.parts import Schema


def _bound(stored: int | str) -> int | float:
    return stored if isinstance(stored, int) else float(Fraction(stored))


def _bounds(declared: Declaration, low: str, high: str) -> Schema:
    return {word: _bound(declared[key]) for key, word in (("min", low), ("max", high)) if key in declared}


def _choice(declared: Declaration) -> Schema:
    options = [option["id"] for option in declared["options"]]
    return parts.STRING | {"examples": options} if declared.get("open") else parts.one_of(*options)


def _bare_schema(declared: Declaration, lang: str) -> Schema:
    match declared["type"]:
        case "integer":
            return parts.INTEGER | _bounds(declared, "minimum", "maximum")
        case "number":
            return parts.NUMBER | _bounds(declared, "minimum", "maximum")
        case "boolean":
            return parts.BOOLEAN
        case "text" | "prose":
            return parts.TEXT
        case "choice":
            return _choice(declared)
        case "list":
            return parts.list_of(value_schema(declared["of"], lang)) | _bounds(
                declared, "minItems", "maxItems"
            )
        case "map":
            value = value_schema(declared["of"], lang)
            if "variables" in declared["of"]:
                value = parts.or_string(parts.record({"label": parts.TEXT, "formula": value}, "formula"))
            keys = _choice(declared["keys"]) if declared["keys"]["type"] == "choice" else {}
            return parts.map_of(value) | ({"propertyNames": keys} if keys else {})
        case "record":
            return record_schema(declared["fields"], lang)
        case "measure" if declared.get("keywords"):
            return parts.STRING | {"examples": [keyword["id"] for keyword in declared["keywords"]]}
        case "broken":
            return parts.ANYTHING
    return parts.STRING


def value_schema(declared: Declaration, lang: str) -> Schema:
    words = {
        word: translate(declared[key], lang)
        for key, word in (("label", "title"), ("help", "description"))
        if key in declared
    }
    return words | _bare_schema(declared, lang)


def record_schema(fields: dict[str, Declaration], lang: str) -> Schema:
    required = [
        name
        for name, it in fields.items()
        if "default" not in it and not it.get("optional") and it["type"] != "broken"
    ]
    return parts.record({name: value_schema(it, lang) for name, it in fields.items()}, *required)


def kind_schema(kind: Json, lang: str = "en") -> Schema:
    """The schema of a kind's entries. Its titles and descriptions, for an editor's hover, are in `lang`."""
    own = record_schema(kind["fields"], lang)
    keys = parts.ENTRY_KEYS | {"waive": parts.map_of(parts.TEXT)} | own["properties"]
    body = parts.record(keys, "kind", "name", *own.get("required", ()))
    return {"$schema": parts.DIALECT, "title": translate(kind["name"], lang), **body}
