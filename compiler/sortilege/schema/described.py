"""Schemas with a description on every core key, for an editor's hover and for `schemas/`."""

from __future__ import annotations

import tomllib
from functools import cache
from pathlib import Path

from sortilege.model.entries import KindEntry
from sortilege.model.texts import translate
from sortilege.schema.core import CORE_SCHEMAS, PACK_SCHEMA
from sortilege.schema.kinds import kind_schema
from sortilege.schema.parts import Schema

# The places whose keys are explained under a heading that they share.
_HELP_SHARED = {
    ("grid", "rows"): "axis",
    ("grid", "columns"): "axis",
    ("sheet", "checks"): "flags",
    ("sheet", "actions"): "procedure",
    ("procedure", "targets"): "procedure",
    ("examples", "steps"): "play",
    **{("procedure", key): "consequence" for key in ("ends", "starts", "next", "says")},
}


@cache
def _help() -> dict[str, dict[str, dict[str, str]]]:
    return tomllib.loads(Path(__file__).with_name("key_help.toml").read_text(encoding="utf-8"))


def key_help(places: tuple[str, ...], key: str, lang: str) -> str | None:
    """The first of `places` that explains the key wins."""
    found = next((_help()[place][key] for place in places if key in _help().get(place, ())), None)
    return translate(found, lang) if found else None


def _described(schema: Schema, places: tuple[str, ...], lang: str) -> Schema:
    described = dict(schema)
    if "properties" in schema:
        described["properties"] = {
            key: _described(inner, (_HELP_SHARED.get((places[0], key), key), "declaration"), lang)
            | ({"description": text} if (text := key_help(places, key, lang)) else {})
            for key, inner in schema["properties"].items()
        }
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            described[key] = _described(schema[key], places, lang)
    if "$defs" in schema:
        described["$defs"] = {
            name: _described(inner, (name,), lang) for name, inner in schema["$defs"].items()
        }
    return described


def core_schema(name: str, lang: str = "en") -> Schema:
    """The schema of a core kind, or of `pack.yaml` for "pack"."""
    schema = PACK_SCHEMA if name == "pack" else CORE_SCHEMAS[name]
    return _described(schema, (name, "entry"), lang) | {"description": key_help(("kinds",), name, lang)}


def content_schema(kind: KindEntry, lang: str = "en") -> Schema:
    """The schema of a pack's own kind, given as the registry holds it."""
    schema = kind_schema(kind, lang)
    common = {
        key: inner | {"description": key_help(("entry",), key, lang)}
        for key, inner in schema["properties"].items()
        if key not in kind["fields"]
    }
    return schema | {"properties": schema["properties"] | common}
