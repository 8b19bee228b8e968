"""The schemas that give a pack's author completion and hover help in the YAML language server."""

from __future__ import annotations

from collections.abc import Callable

from sortilege.model.declarations import Declaration
from sortilege.model.entries import RegistryData, is_content
from sortilege.model.texts import translate
from sortilege.runtime.inputs import BOOLEANS
from sortilege.schema.core import CORE_KINDS
from sortilege.schema.described import content_schema, core_schema, key_help
from sortilege.schema.parts import Schema

# Every version of the language server reads this draft, and nothing here needs a later one.
_DIALECT = "http://json-schema.org/draft-07/schema#"
_MOST_SUGGESTIONS = 2000
_FRACTION = r"^\s*[-+−]?[0-9]+([.,/][0-9]+)?\s*$"


def _lenient(schema: Schema) -> Schema:
    """Accepts the looser spellings that the compiler does, so that a sound file is not underlined."""
    loose = {key: value for key, value in schema.items() if key not in ("$schema", "$defs")}
    if "$ref" in loose:
        # In this draft, $ref hides the keys beside it.
        loose["allOf"] = [{"$ref": loose.pop("$ref").replace("$defs", "definitions")}]
    if "properties" in schema:
        loose["properties"] = {key: _lenient(inner) for key, inner in schema["properties"].items()}
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            loose[key] = _lenient(schema[key])
    if "examples" in schema and isinstance(schema.get("type"), list):
        # An editor would offer true and false among the ids.
        loose["type"] = [name for name in schema["type"] if name != "boolean"]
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
    match declared["type"]:
        case "ref":
            return schema | {"examples": ids_of(declared["to"])}
        case "list":
            return schema | {"items": _with_references(schema["items"], declared["of"], ids_of)}
        case "record":
            parts = {
                name: _with_references(schema["properties"][name], field, ids_of)
                for name, field in declared["fields"].items()
            }
            return schema | {"properties": schema["properties"] | parts}
    return schema


def _patch_schema(lang: str, kinds: list[Schema], targets: list[str]) -> Schema:
    """Which kind a patch changes is not known here, so the keys of all are offered, and none is checked."""
    schema = core_schema("patch", lang)
    offered = {
        key: {word: inner[word] for word in ("title", "description") if word in inner}
        for kind in kinds
        for key, inner in kind["properties"].items()
        if key not in ("kind", "id", "aliases")
    }
    keys = schema["properties"]
    keys = keys | {verb: keys[verb] | {"properties": offered} for verb in ("set", "add", "remove")}
    return schema | {"properties": keys | {"target": keys["target"] | {"examples": targets}}}


def entries_schema(registry: RegistryData, pack: str, lang: str) -> Schema:
    """For any of the pack's files: a lone entry or a list, each checked by its `kind`."""
    visible = (pack, *registry["packs"][pack]["requires"])
    seen = [entry for entry in registry["entries"].values() if entry["pack"] in visible]

    def ids_of(kind: str) -> list[str]:
        ids = {entry["id"].rpartition("/")[2] for entry in seen if entry["kind"] == kind}
        return sorted(ids)[:_MOST_SUGGESTIONS]

    kinds = [entry for entry in seen if not is_content(entry) and entry["kind"] == "kind"]
    schemas: dict[str, Schema] = {}
    spellings = {name: [name] for name in CORE_KINDS}
    offered = {name: key_help(("kinds",), name, lang) for name in CORE_KINDS}
    for kind in kinds:
        owner, _, name = kind["id"].split("/")
        namesakes = sum(other["id"].endswith(f"/{name}") for other in kinds)
        short = [name, f"kind/{name}"] if owner == pack or namesakes == 1 else []
        key = f"{owner}.{name}"
        spellings[key] = [*short, f"{owner}/{name}", kind["id"]]
        offered[spellings[key][0]] = translate(kind["name"], lang)
        fields: Declaration = {"type": "record", "fields": kind["fields"]}
        schemas[key] = _with_references(content_schema(kind, lang), fields, ids_of)
    targets = [entry["id"] for entry in seen if entry["pack"] != pack and entry["kind"] != "patch"]
    patch = _patch_schema(lang, list(schemas.values()), targets[:_MOST_SUGGESTIONS])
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
    definitions = {key: _lenient(inner) for key, inner in (schemas | schemas["kind"]["$defs"]).items()}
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
