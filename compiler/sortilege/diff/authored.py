"""An entry as its author wrote it: each figure, formula and text under its path, and never a tree.

Each function here takes one shape of the registry, and gives it back without what the compiler added.
`_flatten` then needs to know nothing of those shapes.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TypeAlias, assert_never

from sortilege.diff.parts import (
    by_id,
    declaration_parts,
    each,
    formula_parts,
    numbered,
    prose_text,
    refusal_parts,
    value_parts,
)
from sortilege.diff.sheets import sheet_parts
from sortilege.model.declarations import Declaration, Stored, type_of
from sortilege.model.entries import (
    CoreEntry,
    Entry,
    Example,
    KindEntry,
    PackInfo,
    RuleEntry,
    TableEntry,
    is_content,
)
from sortilege.runtime.store import Store

Path: TypeAlias = tuple[str, ...]
# The compiler works these out, or they are compared elsewhere.
_NOT_AUTHORED = ("id", "kind", "pack", "aliases", "patches", "changes", "by", "values", "rows", "examples")


def authored(store: Store, entry: Entry) -> dict[Path, Stored]:
    """Each value is a number, a boolean, a string, or a list of them."""
    parts = {key: part for key, part in entry.items() if key not in _NOT_AUTHORED}
    if "description" in entry:
        parts["description"] = prose_text(entry["description"])
    if "rulings" in entry:
        parts["rulings"] = numbered(
            {
                "id": ruling.get("id"),
                "text": prose_text(ruling["text"]),
                "reason": prose_text(ruling["reason"]),
            }
            for ruling in entry["rulings"]
        )
    if not is_content(entry):
        return dict(_flatten(parts | _core_parts(store, entry)))
    kind = store.kind(entry["kind"])
    fields = kind["fields"] | each(type_of, kind["derived"])
    for name, value in entry["values"].items():
        parts[name] = value_parts(value, fields[name], is_result=name in kind["derived"])
    return dict(_flatten(parts))


def authored_pack(pack: PackInfo) -> dict[Path, Stored]:
    """The version is left out, since it is reported on its own."""
    return dict(_flatten({**pack, "version": None, "description": prose_text(pack.get("description", {}))}))


def _flatten(part: object, path: Path = ()) -> Iterator[tuple[Path, Stored]]:
    if isinstance(part, list) and any(isinstance(item, dict | list) for item in part):
        part = numbered(part)
    if isinstance(part, dict):
        for key, inner in part.items():
            yield from _flatten(inner, path if key is None else (*path, key))
    elif part not in (None, []):
        yield path, part


def _core_parts(store: Store, entry: CoreEntry) -> dict[str, object]:
    match entry["kind"]:
        case "kind":
            return _kind_parts(entry)
        case "rule":
            return _rule_parts(entry)
        case "table":
            die = formula_parts(entry["die"]) if "die" in entry else None
            return {
                "columns": each(declaration_parts, entry["columns"]),
                "die": die,
                "rows": dict(_rows(entry)),
            }
        case "patch":
            return {"reason": prose_text(entry.get("reason", {}))}
        case "sheet":
            return sheet_parts(entry)
        case "grid":
            return {"given": _given(entry["given"], store.rule(entry["rule"])), "rows": entry["rows"]}
        case "page":
            return {}
        case _:
            assert_never(entry)


def _kind_parts(kind: KindEntry) -> dict[str, object]:
    return {
        "variables": each(declaration_parts, kind["variables"]),
        "fields": each(declaration_parts, kind["fields"]),
        "derived": each(formula_parts, kind["derived"]),
        "checks": by_id(
            (check["id"], formula_parts(check, message=check["message"])) for check in kind["checks"]
        ),
    }


def _rule_parts(rule: RuleEntry) -> dict[str, object]:
    def example_parts(example: Example) -> dict[str, object]:
        return {
            "name": example.get("name"),
            "description": prose_text(example.get("description", {})),
            "given": _given(example.get("given", {}), rule, is_result=True),
            "dice": [die["face"] for die in example.get("dice", ())],
        }

    return {
        "inputs": each(declaration_parts, rule["inputs"]),
        "refuse": refusal_parts(rule["refuse"]),
        "steps": each(lambda step: formula_parts(step, says=step.get("says", {})), rule["steps"]),
        "examples": {
            example.get("id", str(position)): example_parts(example)
            for position, example in enumerate(rule["examples"], 1)
        },
    }


def _given(inputs: Mapping[str, Stored], rule: RuleEntry, *, is_result: bool = False) -> object:
    """A measure that is given to a rule is reported in two parts, its amount and its unit."""
    declared: Declaration = {"type": "record", "fields": rule["inputs"]}
    return value_parts(inputs, declared, is_result=is_result, split_measures=True)


def _rows(table: TableEntry) -> Iterator[tuple[str, object]]:
    """A row goes by its key, so that adding one does not seem to change all those below it."""
    by = table["by"]
    for row in table["rows"]:
        key = row.get(by, "…")
        if by == "roll":
            key = "-".join(dict.fromkeys(str(key[end]) for end in ("from", "to")))
        cells = {name: cell for name, cell in row.items() if name != by} or row
        yield str(key), value_parts(cells, {"type": "record", "fields": table["columns"]})
