"""The schemas that give a pack's author completion and hover help in the YAML language server."""

from __future__ import annotations

from collections.abc import Callable

from sortilege.model.texts import translate
from sortilege.runtime.inputs import BOOLEANS
from sortilege.runtime.values import Declaration, Json
from sortilege.schema.core import CORE_KINDS
from sortilege.schema.described import content_schema, core_schema, key_help
from sortilege.schema.parts import Schema

# Every version of the language server reads this draft, and nothing here needs a later one.
_DIALECT = "http://json-schema.org/draft-07/schema#"
_MOST_SUGGESTIONS = 2000
_FRACTION = r"^\s*[-+−]?[0-9]+([.,/][0-9]+)?\s*$"


def _lenient(schema: Schema) -> Schema:
    """Accepts the looser spellings that the compiler does, so that a sound file is not underlined."""
    loose = {key: it for key, it in schema.items() if key not in ("$schema", "$defs")}
    if "$ref" in loose:
        # In this draft, $ref hides the keys beside it.
        loose["allOf"] = [{"$ref": loose.pop("$ref").replace("$defs", "definitions")}]
    if "properties" in schema:
        loose["properties"] = {key: _lenient(it) for key, it in schema["properties"].items()}
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            loose[key] = _lenient(schema[key])
    if "examples" in schema and isinstance(schema.get("type"), list):
        # An editor would offer true and false among the ids.
        loose["type"] = [it for it in schema["type"] if it != "boolean"]
    match schema.get("type"):
        case "array":
            return _or_else(loose, loose["items"] | {"not": {"type": "array"}})
        case "boolean":
            words = "|".join(BOOLEANS)
            return _or_else(loose, {"type": "string", "pattern": f"^({words})$"})
        case "number":
            return loose | {"type": ["number", "string"], "pattern": _FRACTION}
    return loose


def _or_else(usual: Schema, other: Schema) -> Schema:
    words = {key: usual[key] for key in ("title", "description") if key in usual}
    return words | {"anyOf": [usual, other | {"doNotSuggest": True}]}


def _with_references(schema: Schema, declared: Declaration, ids_of: Callable[[str], list[str]]) -> Schema:
    """Suggests the entries that a reference may name. They are not required: the list may be out of date."""
    if "to" in declared:
        return schema | {"examples": ids_of(declared["to"])}
    if "fields" in declared and "properties" in schema:
        parts = {
            name: _with_references(schema["properties"][name], it, ids_of)
            for name, it in declared["fields"].items()
        }
        return schema | {"properties": schema["properties"] | parts}
    if declared.get("type") == "list" and "items" in schema:
        return schema | {"items": _with_references(schema["items"], declared["of"], ids_of)}
    return schema


def _patch_schema(lang: str, kinds: list[Schema], targets: list[str]) -> Schema:
    """Which kind a patch changes is not known here, so the keys of all are offered, and none is checked."""
    schema = core_schema("patch", lang)
    offered = {
        key: {word: it[word] for word in ("title", "description") if word in it}
        for kind in kinds
        for key, it in kind["properties"].items()
        if key not in ("kind", "id", "aliases")
    }
    keys = schema["properties"]
    keys = keys | {verb: keys[verb] | {"properties": offered} for verb in ("set", "add", "remove")}
    return schema | {"properties": keys | {"target": keys["target"] | {"examples": targets}}}


def entries_schema(registry: Json, pack: str, lang: str) -> Schema:
    """For any of the pack's files: a lone entry or a list, each checked by its `kind`."""
    required = registry["packs"][pack]["requires"]
    seen = [it for it in registry["entries"].values() if it["pack"] == pack or it["pack"] in required]

    def ids_of(kind: str) -> list[str]:
        return sorted({it["id"].rpartition("/")[2] for it in seen if it["kind"] == kind})[:_MOST_SUGGESTIONS]

    kinds = [it for it in seen if it["kind"] == "kind"]
    schemas: dict[str, Schema] = {}
    spellings = {name: [name] for name in CORE_KINDS}
    offered = {name: key_help(("kinds",), name, lang) for name in CORE_KINDS}
    for kind in kinds:
        owner, _, name = kind["id"].split("/")
        namesakes = sum(it["id"].endswith(f"/{name}") for it in kinds)
        short = [name, f"kind/{name}"] if owner == pack or namesakes == 1 else []
        key = f"{owner}.{name}"
        spellings[key] = [*short, f"{owner}/{name}", kind["id"]]
        offered[spellings[key][0]] = translate(kind["name"], lang)
        schemas[key] = _with_references(content_schema(kind, lang), kind, ids_of)
    targets = [it["id"] for it in seen if it["pack"] != pack and it["kind"] != "patch"][:_MOST_SUGGESTIONS]
    patch = _patch_schema(lang, list(schemas.values()), targets)
    schemas |= {name: core_schema(name, lang) for name in CORE_KINDS} | {"patch": patch}
    entry = {
        "type": "object",
        "required": ["kind"],
        "properties": {
            "kind": {
                "description": key_help(("entry",), "kind", lang),
                # Suggested rather than listed: a kind that was written a minute ago is no mistake.
                "defaultSnippets": [
                    {"label": name, "description": text, "body": name} for name, text in offered.items()
                ],
            }
        },
        "allOf": [
            {
                "if": {"required": ["kind"], "properties": {"kind": {"enum": names, "doNotSuggest": True}}},
                "then": {"$ref": f"#/definitions/{key}"},
            }
            for key, names in spellings.items()
        ],
    }
    definitions = {key: _lenient(it) for key, it in (schemas | schemas["kind"]["$defs"]).items()}
    for key in schemas:
        definitions[key]["properties"]["kind"]["type"] = "string"
    one = {"$ref": "#/definitions/entry"}
    return {
        "$schema": _DIALECT,
        "if": {"type": "array"},
        "then": {"type": "array", "items": one},
        "else": {"anyOf": [one, {"type": "null", "doNotSuggest": True}]},
        "definitions": {"entry": entry} | definitions,
    }


def manifest_schema(lang: str) -> Schema:
    return {"$schema": _DIALECT} | _lenient(core_schema("pack", lang))
