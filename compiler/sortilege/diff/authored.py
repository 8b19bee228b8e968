"""An entry as its author wrote it: each figure, formula and text under its path, and never a tree.

Each function here takes one shape of the registry, and gives it back without what the compiler added.
`_flatten` then needs to know nothing of those shapes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeAlias, TypeVar, assert_never

from sortilege.model.declarations import Declaration, Option, Step, Stored, StoredFormula, type_of
from sortilege.model.entries import (
    Check,
    CoreEntry,
    Entry,
    Example,
    KindEntry,
    PackInfo,
    Refusal,
    RuleEntry,
    TableEntry,
    is_content,
)
from sortilege.model.prose import Prose
from sortilege.model.walk import is_formula
from sortilege.runtime.store import Store

Path: TypeAlias = tuple[str, ...]
# A formula has a text and also parts, such as its label. The text goes under the key None.
_Parts: TypeAlias = Mapping[str | None, object]
_Item = TypeVar("_Item")

# The compiler works these out, or they are compared elsewhere.
_NOT_AUTHORED = ("id", "kind", "pack", "aliases", "patches", "changes", "by", "values", "rows", "examples")
_BESIDE_A_FORMULA = ("label", "symbol", "help", "quiet", "signed", "filter", "at", "severity")


def authored(store: Store, entry: Entry) -> dict[Path, Stored]:
    """Each value is a number, a boolean, a string, or a list of them."""
    parts = {key: part for key, part in entry.items() if key not in _NOT_AUTHORED}
    if "description" in entry:
        parts["description"] = _prose(entry["description"])
    if "rulings" in entry:
        parts["rulings"] = _numbered(
            {"id": ruling.get("id"), "text": _prose(ruling["text"]), "reason": _prose(ruling["reason"])}
            for ruling in entry["rulings"]
        )
    if not is_content(entry):
        return dict(_flatten(parts | _core_parts(store, entry)))
    kind = store.kind(entry["kind"])
    fields = kind["fields"] | _each(type_of, kind["derived"])
    return dict(
        _flatten(parts | {name: _value(value, fields[name]) for name, value in entry["values"].items()})
    )


def authored_pack(pack: PackInfo) -> dict[Path, Stored]:
    """The version is left out, since it is reported on its own."""
    return dict(_flatten({**pack, "version": None, "description": _prose(pack.get("description", {}))}))


def _flatten(part: object, path: Path = ()) -> Iterator[tuple[Path, Stored]]:
    if isinstance(part, list) and any(isinstance(item, dict | list) for item in part):
        part = _numbered(part)
    if isinstance(part, dict):
        for key, inner in part.items():
            yield from _flatten(inner, path if key is None else (*path, key))
    elif part not in (None, []):
        yield path, part


def _numbered(items: Iterable[object]) -> dict[str, object]:
    return {str(position): item for position, item in enumerate(items, 1)}


def _each(convert: Callable[[Stored], _Item], named: Mapping[str, object]) -> dict[str, _Item]:
    return {name: convert(part) for name, part in named.items()}


def _prose(prose: Prose) -> dict[str, str]:
    return {lang: version["text"].strip() for lang, version in prose.items()}


def _formula(formula: StoredFormula | Step | Check | Refusal, **words: Prose) -> _Parts:
    beside = [(key, formula.get(key)) for key in _BESIDE_A_FORMULA]
    return dict([(None, formula["text"].strip()), *_each(_prose, words).items(), *beside])


def _core_parts(store: Store, entry: CoreEntry) -> dict[str, object]:
    match entry["kind"]:
        case "kind":
            return _kind_parts(entry)
        case "rule":
            return _rule_parts(entry)
        case "table":
            die = _formula(entry["die"]) if "die" in entry else None
            return {"columns": _each(_declaration, entry["columns"]), "die": die, "rows": dict(_rows(entry))}
        case "patch":
            return {"reason": _prose(entry.get("reason", {}))}
        case "sheet":
            rules = {
                rule_id: {"fills": _each(_formula, rule["fills"]), "writes": _each(_formula, rule["writes"])}
                for rule_id, rule in entry["rules"].items()
            }
            fields, variables = _each(_declaration, entry["fields"]), _each(_formula, entry["variables"])
            return {"fields": fields, "variables": variables, "rules": rules}
        case "grid":
            return {"given": _given(entry["given"], store.rule(entry["rule"])), "rows": entry["rows"]}
        case "page":
            return {}
        case _:
            assert_never(entry)


def _kind_parts(kind: KindEntry) -> dict[str, object]:
    return {
        "variables": _each(_declaration, kind["variables"]),
        "fields": _each(_declaration, kind["fields"]),
        "derived": _each(_formula, kind["derived"]),
        "checks": {check["id"]: _formula(check, message=check["message"]) for check in kind["checks"]},
    }


def _rule_parts(rule: RuleEntry) -> dict[str, object]:
    def example_parts(example: Example) -> dict[str, object]:
        return {
            "name": example.get("name"),
            "description": _prose(example.get("description", {})),
            "given": _given(example.get("given", {}), rule),
            "dice": [die["face"] for die in example.get("dice", ())],
        }

    return {
        "inputs": _each(_declaration, rule["inputs"]),
        "refuse": {
            refusal["id"]: _formula(refusal, because=refusal["because"]) for refusal in rule["refuse"]
        },
        "steps": _each(lambda step: _formula(step, says=step.get("says", {})), rule["steps"]),
        "examples": {
            example.get("id", str(position)): example_parts(example)
            for position, example in enumerate(rule["examples"], 1)
        },
    }


def _given(inputs: Mapping[str, Stored], rule: RuleEntry) -> object:
    """A measure that is given to a rule is reported in two parts, its amount and its unit."""
    return _value(inputs, {"type": "record", "fields": rule["inputs"]}, split_measures=True)


def _rows(table: TableEntry) -> Iterator[tuple[str, object]]:
    """A row goes by its key, so that adding one does not seem to change all those below it."""
    by = table["by"]
    for row in table["rows"]:
        key = row.get(by, "…")
        if by == "roll":
            key = "-".join(dict.fromkeys(str(key[end]) for end in ("from", "to")))
        cells = {name: cell for name, cell in row.items() if name != by} or row
        yield str(key), _value(cells, {"type": "record", "fields": table["columns"]})


def _options(options: list[Option]) -> dict[str, object]:
    return {option["id"]: {**option, "id": None} for option in options}


def _declaration(declared: Declaration) -> dict[str, object]:
    parts: dict[str, object] = {**declared, "default": _value(declared.get("default"), declared)}
    match declared["type"]:
        case "choice":
            parts["options"] = _options(declared["options"])
        case "list":
            parts["of"] = _declaration(declared["of"])
        case "map":
            parts |= {"of": _declaration(declared["of"]), "keys": _declaration(declared["keys"])}
        case "record":
            parts["fields"] = _each(_declaration, declared["fields"])
        case "formula" | "measure":
            # The declarations of the variables are copies of those of the kind.
            parts["variables"] = list(declared.get("variables", ()))
            if declared["type"] == "measure":
                parts["keywords"] = _options(declared.get("keywords", []))
        case "integer" | "number" | "boolean" | "text" | "prose" | "ref" | "nothing" | "broken":
            pass
        case _:
            assert_never(declared)
    return parts


def _value(value: Stored, declared: Declaration, *, split_measures: bool = False) -> object:
    def inner(part: Stored, part_type: Declaration) -> object:
        return _value(part, part_type, split_measures=split_measures)

    if value is None:
        return None
    match declared["type"]:
        case "prose":
            return _prose(value)
        case "formula" | "measure":
            if is_formula(declared):
                return {None: value["text"], "label": value.get("label")}
            amount, unit = value["amount"], value["unit"]
            return value if split_measures else {None: unit if amount is None else f"{amount} {unit}"}
        case "record":
            return {name: inner(part, declared["fields"][name]) for name, part in value.items()}
        case "map":
            return {key: inner(part, declared["of"]) for key, part in value.items()}
        case "list":
            return [inner(item, declared["of"]) for item in value]
        case "integer" | "number" | "boolean" | "text" | "choice" | "ref" | "nothing" | "broken":
            return value
        case _:
            assert_never(declared)
