"""The JSON Schema of the entries of a pack's own kind."""

from __future__ import annotations

from sortilege.model.declarations import Declaration
from sortilege.model.entries import KindEntry
from sortilege.model.texts import translate
from sortilege.schema.field_types import record_schema
from sortilege.schema.parts import CONTENT_KEYS, DIALECT, STRING, Schema, record


def entry_schema(fields: dict[str, Declaration], lang: str) -> Schema:
    """For an entry that has taken what it inherits."""
    own = record_schema(fields, lang)
    keys = CONTENT_KEYS | own["properties"]
    if "extends" not in map(str.lower, fields):
        keys["extends"] = STRING
    return record(keys, "kind", "name", *own.get("required", ()))


def kind_schema(kind: KindEntry, lang: str = "en") -> Schema:
    """For an entry as it is written. Its titles and descriptions, for an editor's hover, are in `lang`."""
    schema = entry_schema(kind["fields"], lang)
    if "extends" in schema["properties"].keys() - kind["fields"].keys():
        needs = {"required": schema["required"]}
        schema |= {"required": ["kind"], "if": {"required": ["extends"]}, "else": needs}
    return {"$schema": DIALECT, "title": translate(kind["name"], lang), **schema}
