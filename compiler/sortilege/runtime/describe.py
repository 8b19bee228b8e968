"""Entries and rules as plain data in one language, for tools. Nothing private to the registry shows."""

from __future__ import annotations

from typing import Any, Final, NotRequired, TypedDict, assert_never

from sortilege.model.declarations import Declaration, Option, is_required, type_of
from sortilege.model.entries import Entry, PackInfo, is_content
from sortilege.model.prose import Prose
from sortilege.model.texts import translate
from sortilege.runtime.declared import names_of
from sortilege.runtime.store import Store
from sortilege.runtime.values import decode, encode, public

_TEXT_KEYS: Final = ("label", "help")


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


class Pack(TypedDict):
    """`name` and `license` are in the pack's first language."""

    id: str
    name: str
    version: str
    license: str | None


def describe_pack(pack: PackInfo) -> Pack:
    lang = pack["languages"][0]
    return {
        "id": pack["id"],
        "name": translate(pack["name"], lang),
        "version": pack["version"],
        "license": translate(pack["license"], lang) if "license" in pack else None,
    }


def describe_declaration(store: Store, declared: Declaration, lang: str) -> dict[str, Any]:
    """A `ValueDescription`. Its keys come in the order that tools have always seen."""
    described: dict[str, Any] = {"type": declared["type"]}
    described |= {key: translate(declared[key], lang) for key in _TEXT_KEYS if key in declared}
    described |= {key: declared.get(key) for key in ("min", "max", "to", "dimension") if key in declared}
    described["optional"] = bool(declared.get("optional"))
    if "default" in declared:
        described["default"] = encode(public(decode(declared["default"], declared), lang))
    match declared["type"]:
        case "choice":
            described["choices"] = _choices(declared["options"], lang)
        case "ref":
            members = (entry for entry in store.entries.values() if entry["kind"] == declared["to"])
            described["choices"] = _choices(
                [{"id": entry["id"], "label": entry["name"]} for entry in members], lang
            )
        case "measure":
            if "keywords" in declared:
                described["choices"] = _choices(declared["keywords"], lang)
        case "list":
            described["of"] = describe_declaration(store, declared["of"], lang)
        case "map":
            described["of"] = describe_declaration(store, declared["of"], lang)
            described["keys"] = describe_declaration(store, declared["keys"], lang)
        case "record":
            described["fields"] = _describe_all(store, declared["fields"], lang)
        case "integer" | "number" | "boolean" | "text" | "prose" | "formula" | "nothing" | "broken":
            pass
        case _:
            assert_never(declared)
    return described


def _choices(options: list[Option], lang: str) -> list[Choice]:
    return [
        {"id": option["id"], "label": translate(option["label"], lang) if "label" in option else option["id"]}
        for option in options
    ]


def _describe_all(store: Store, declarations: dict[str, Declaration], lang: str) -> dict[str, Any]:
    return {name: describe_declaration(store, declared, lang) for name, declared in declarations.items()}


def describe_rule(store: Store, rule_id: str, lang: str) -> RuleDescription:
    rule = store.rule(rule_id)
    declared = names_of(rule)
    inputs = _describe_all(store, rule["inputs"], lang)
    for name, described in inputs.items():
        described["required"] = is_required(rule["inputs"][name])
    return {
        "id": rule_id,
        "name": translate(rule["name"], lang),
        "description": _prose(rule.get("description"), lang),
        "inputs": inputs,
        "outputs": _describe_all(store, {name: declared[name] for name in rule["outputs"]}, lang),
    }


def _prose(stored: Prose | None, lang: str) -> str | None:
    return None if stored is None else translate(decode(stored, {"type": "prose"}), lang)


def describe_entry(store: Store, full_id: str, lang: str) -> dict[str, Any]:
    entry = store.entry(full_id)
    return {
        "name": translate(entry["name"], lang),
        "description": _prose(entry.get("description"), lang),
        "tags": list(entry.get("tags", ())),
        "source": translate(entry["source"], lang) if "source" in entry else None,
        "aliases": list(entry.get("aliases", ())),
        "rulings": [
            {"text": _prose(ruling["text"], lang), "reason": _prose(ruling["reason"], lang)}
            for ruling in entry.get("rulings", ())
        ],
        **_describe_body(store, entry, lang),
    }


def _describe_body(store: Store, entry: Entry, lang: str) -> dict[str, Any]:
    if is_content(entry):
        kind = store.kind(entry["kind"])
        return {
            name: public(store.field(entry["id"], name), lang) for name in (*kind["fields"], *kind["derived"])
        }
    match entry["kind"]:
        case "rule":
            rule = describe_rule(store, entry["id"], lang)
            return {"inputs": rule["inputs"], "outputs": rule["outputs"]}
        case "table":
            rows = public(store.rows(entry["id"]), lang)
            return {"columns": _describe_all(store, entry["columns"], lang), "rows": rows}
        case "kind":
            derived = {name: type_of(step) for name, step in entry["derived"].items()}
            fields = _describe_all(store, entry["fields"], lang)
            return {"fields": fields, "derived": _describe_all(store, derived, lang)}
        case "sheet":
            return {"fields": _describe_all(store, entry["fields"], lang)}
        case "page" | "patch" | "grid":
            return {}
        case _:
            assert_never(entry)
