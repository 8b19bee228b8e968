"""The schemas that give a pack's author completion and hover help in the YAML language server."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from sortilege.model.declarations import Declaration
from sortilege.model.entries import RegistryData, is_content
from sortilege.model.texts import translate
from sortilege.runtime.inputs import BOOLEANS
from sortilege.schema.coerce import types_of
from sortilege.schema.core import CORE_KINDS
from sortilege.schema.described import content_schema, core_schema, key_help
from sortilege.schema.parts import Schema

# Every version of the language server reads this draft, and nothing here needs a later one.
_DIALECT = "http://json-schema.org/draft-07/schema#"
_MOST_SUGGESTIONS = 2000
_FRACTION = r"^\s*[-+−]?[0-9]+([.,/][0-9]+)?\s*$"


def _lenient(schema: Schema, suggestions: Mapping[str, list[str]], *, optional: bool = False) -> Schema:
    """Accepts the looser spellings that the compiler does, so that a sound file is not underlined.

    `suggestions` has the words to offer after some keys, at whatever depth.
    """
    loose = {key: value for key, value in schema.items() if key not in ("$schema", "$defs")}
    if "$ref" in loose:
        # In this draft, $ref hides the keys beside it.
        loose["allOf"] = [{"$ref": loose.pop("$ref").replace("$defs", "definitions")}]
    if "properties" in schema:
        required = {*schema.get("required", ()), *schema.get("else", {}).get("required", ())}
        loose["properties"] = {
            key: _lenient(_suggesting(inner, suggestions.get(key)), suggestions, optional=key not in required)
            for key, inner in schema["properties"].items()
        }
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            loose[key] = _lenient(schema[key], suggestions)
    # These are accepted and never offered. A key with nothing after it is as good as absent.
    others: list[Schema] = [{"type": "null"}] if optional else []
    match schema.get("type"):
        case "array":
            others.append(loose["items"] | {"not": {"type": "array"}})
        case "boolean":
            others.append({"type": "string", "pattern": f"^({'|'.join(BOOLEANS)})$"})
        case "number":
            loose |= {"type": ["number", "string"], "pattern": _FRACTION}
        case list(names) if "boolean" in names:
            # An editor would offer true and false wherever a text is wanted.
            loose["type"] = [name for name in names if name != "boolean"]
            others.append({"type": "boolean"})
        case list(names) if "array" in names and "items" in loose:
            others.append(loose["items"] | {"not": {"type": ["array", "object"]}})
    if not others:
        return loose
    words = {key: loose[key] for key in ("title", "description") if key in loose}
    return words | {"anyOf": [loose, *(other | {"doNotSuggest": True} for other in others)]}


def _suggesting(schema: Schema, words: list[str] | None) -> Schema:
    """Only a text, or a list of them, takes suggestions."""
    if words and "items" in schema:
        return schema | {"items": _suggesting(schema["items"], words)}
    return schema | {"examples": words} if words and "string" in types_of(schema) else schema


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
        if "extends" in schemas[key]["properties"].keys() - kind["fields"].keys():
            schemas[key]["properties"]["extends"] |= {"examples": ids_of(kind["id"])}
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
    rules = ids_of("rule")
    suggestions = {
        "to": list(offered),
        "like": ids_of("table"),
        "rule": rules,
        "include": rules,
        "repeat": rules,
    }
    # A pack's own kind, whose key has a dot, may have a field of one of those names.
    definitions = {
        key: _lenient(inner, {} if "." in key else suggestions)
        for key, inner in (schemas | schemas["sheet"]["$defs"] | schemas["kind"]["$defs"]).items()
    }
    one = {"$ref": "#/definitions/entry"}
    return {
        "$schema": _DIALECT,
        "if": {"type": "array"},
        "then": {"type": "array", "items": one},
        "else": {"anyOf": [one, {"type": "null", "doNotSuggest": True}]},
        "definitions": {"entry": entry} | definitions,
    }


def manifest_schema(lang: str, packs: Sequence[str] = ()) -> Schema:
    """`packs` are offered under `requires`."""
    return {"$schema": _DIALECT} | _lenient(core_schema("pack", lang), {"requires": list(packs)})
