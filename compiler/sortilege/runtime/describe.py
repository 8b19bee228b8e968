"""Entries and rules as plain data in one language, for tools. Nothing private to the registry shows."""

from __future__ import annotations

from typing import Any, NotRequired, TypedDict

from sortilege.model.texts import translate
from sortilege.runtime.store import Store
from sortilege.runtime.values import Declaration, Json, decode, encode, public

_PROSE = {"type": "prose"}


class Choice(TypedDict):
    id: str
    label: str


class ValueDescription(TypedDict):
    """An input, an output, or one of their parts. Values are spelled as in JSON: `"7/2"`."""

    type: str
    optional: bool
    required: NotRequired[bool]
    label: NotRequired[str]
    help: NotRequired[str]
    default: NotRequired[Any]
    min: NotRequired[int | str]
    max: NotRequired[int | str]
    to: NotRequired[str]
    dimension: NotRequired[str]
    choices: NotRequired[list[Choice]]
    of: NotRequired[ValueDescription]
    keys: NotRequired[ValueDescription]
    fields: NotRequired[dict[str, ValueDescription]]


class RuleDescription(TypedDict):
    id: str
    name: str
    description: str | None
    inputs: dict[str, ValueDescription]
    outputs: dict[str, ValueDescription]


def describe_declaration(store: Store, declared: Declaration, lang: str) -> dict[str, Any]:
    described: dict[str, Any] = {"type": declared["type"]}
    described |= {key: translate(declared[key], lang) for key in ("label", "help") if key in declared}
    described |= {key: declared[key] for key in ("min", "max", "to", "dimension") if key in declared}
    described["optional"] = bool(declared.get("optional"))
    if "default" in declared:
        described["default"] = encode(public(decode(declared["default"], declared), lang))
    options = declared.get("options", declared.get("keywords"))
    if "to" in declared:
        of_kind = [entry for entry in store.entries.values() if entry["kind"] == declared["to"]]
        options = [{"id": entry["id"], "label": entry["name"]} for entry in of_kind]
    if options is not None:
        described["choices"] = [
            {"id": it["id"], "label": translate(it["label"], lang) if "label" in it else it["id"]}
            for it in options
        ]
    described |= {
        key: describe_declaration(store, declared[key], lang) for key in ("of", "keys") if key in declared
    }
    if "fields" in declared:
        described["fields"] = _describe_all(store, declared["fields"], lang)
    return described


def _describe_all(store: Store, declarations: dict[str, Declaration], lang: str) -> dict[str, Any]:
    return {name: describe_declaration(store, declared, lang) for name, declared in declarations.items()}


def describe_rule(store: Store, rule_id: str, lang: str) -> RuleDescription:
    rule = store.entry(rule_id)
    declared = rule["inputs"] | rule["steps"]
    inputs = _describe_all(store, rule["inputs"], lang)
    for described in inputs.values():
        described["required"] = not described["optional"] and "default" not in described
    return {
        "id": rule_id,
        "name": translate(rule["name"], lang),
        "description": _prose(rule.get("description"), lang),
        "inputs": inputs,
        "outputs": _describe_all(store, {name: declared[name] for name in rule["outputs"]}, lang),
    }


def _prose(stored: Json, lang: str) -> Any:
    return public(decode(stored, _PROSE), lang)


def describe_entry(store: Store, full_id: str, lang: str) -> dict[str, Any]:
    entry = store.entry(full_id)
    described = {
        "name": translate(entry["name"], lang),
        "description": _prose(entry.get("description"), lang),
        "tags": list(entry.get("tags", ())),
        "source": translate(entry["source"], lang) if "source" in entry else None,
        "aliases": list(entry.get("aliases", ())),
        "rulings": [
            {key: _prose(it, lang) for key, it in ruling.items()} for ruling in entry.get("rulings", ())
        ],
    }
    match entry["kind"]:
        case "rule":
            rule = describe_rule(store, full_id, lang)
            described |= {"inputs": rule["inputs"], "outputs": rule["outputs"]}
        case "table":
            described["columns"] = _describe_all(store, entry["columns"], lang)
            described["rows"] = public(store.rows(full_id), lang)
        case "kind" | "sheet":
            parts = [key for key in ("fields", "derived") if key in entry]
            described |= {key: _describe_all(store, entry[key], lang) for key in parts}
        case kind_id if "values" in entry:
            kind = store.entry(kind_id)
            described |= {
                name: public(store.field(full_id, name), lang) for name in kind["fields"] | kind["derived"]
            }
    return described
