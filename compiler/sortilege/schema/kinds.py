"""The JSON Schema of the entries of a pack's own kind."""

from __future__ import annotations

from sortilege.model.declarations import Declaration
from sortilege.model.entries import KindEntry
from sortilege.model.texts import translate
from sortilege.schema.field_types import record_schema
from sortilege.schema.parts import CONTENT_KEYS, DIALECT, Schema, record


def entry_schema(fields: dict[str, Declaration], lang: str) -> Schema:
    own = record_schema(fields, lang)
    return record(CONTENT_KEYS | own["properties"], "kind", "name", *own.get("required", ()))


def kind_schema(kind: KindEntry, lang: str = "en") -> Schema:
    """Its titles and descriptions, for an editor's hover, are in `lang`."""
    return {"$schema": DIALECT, "title": translate(kind["name"], lang), **entry_schema(kind["fields"], lang)}
