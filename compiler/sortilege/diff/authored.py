"""An entry as its author wrote it: each figure, formula and text under its path, and never a tree."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TypeAlias

from sortilege.runtime.store import Store
from sortilege.runtime.values import Declaration, Json

Path: TypeAlias = tuple[str, ...]
Leaves: TypeAlias = Iterator[tuple[Path, Json]]

# The compiler works these out, or they are compared elsewhere.
_NOT_AUTHORED = ("id", "kind", "pack", "aliases", "patches", "changes", "by", "values", "rows", "examples")
_NAMED_LISTS = ("refuse", "checks", "options", "keywords")
_KEPT_BESIDE_A_FORMULA = (
    "label",
    "symbol",
    "help",
    "quiet",
    "filter",
    "because",
    "message",
    "at",
    "severity",
)


def authored(store: Store, entry: Json) -> dict[Path, Json]:
    """Each value is a number, a boolean, a string, or a list of them."""
    found = dict(core_leaves({key: it for key, it in entry.items() if key not in _NOT_AUTHORED}))
    for name, value in entry.get("values", {}).items():
        found.update(_value_leaves(value, store.declaration(entry["kind"], name) or {}, (name,)))
    if entry["kind"] == "table":
        found.update(_row_leaves(entry))
    elif "rows" in entry:
        found["rows",] = entry["rows"]
    for position, example in enumerate(entry.get("examples", ()), 1):
        words = {key: example[key] for key in ("name", "description") if key in example}
        faces = [die["face"] for die in example.get("dice", ())]
        path = ("examples", example.get("id", str(position)))
        found.update(core_leaves(words | {"given": example.get("given", {}), "dice": faces}, path))
    return found


def _is_plain(value: Json) -> bool:
    return not isinstance(value, dict | list)


def _is_formula_or_prose(value: Json) -> bool:
    return isinstance(value.get("text"), str) and ("tree" in value or "marks" in value or len(value) == 1)


def core_leaves(value: Json, path: Path = ()) -> Leaves:
    if isinstance(value, list) and not all(map(_is_plain, value)):
        for position, item in enumerate(value, 1):
            named = path[-1] in _NAMED_LISTS and isinstance(item, dict) and "id" in item
            rest = {key: it for key, it in item.items() if key != "id"} if named else item
            yield from core_leaves(rest, (*path, str(item["id"] if named else position)))
    elif not isinstance(value, dict):
        if value not in (None, []):
            yield path, value
    elif _is_formula_or_prose(value):
        yield path, value["text"].strip()
        yield from core_leaves({key: value[key] for key in _KEPT_BESIDE_A_FORMULA if key in value}, path)
    else:
        is_declaration = isinstance(value.get("type"), str)
        for key, inner in value.items():
            if is_declaration and key == "variables":
                # A formula field carries a copy of its kind's variables.
                yield from core_leaves(list(inner), (*path, key))
            elif is_declaration and key == "default":
                yield from _value_leaves(inner, value, (*path, key))
            else:
                yield from core_leaves(inner, (*path, key))


def _value_leaves(value: Json, declared: Declaration, path: Path) -> Leaves:
    match declared.get("type"), value:
        case "formula" | "measure", {"text": text}:
            yield path, text
            yield from core_leaves(value.get("label"), (*path, "label"))
        case "measure", {"amount": amount, "unit": unit}:
            yield path, unit if amount is None else f"{amount} {unit}"
        case "record" | "map", Mapping():
            for key, inner in value.items():
                part = declared.get("fields", {}).get(key) or declared.get("of", {})
                yield from _value_leaves(inner, part, (*path, key))
        case "list", list() if not all(map(_is_plain, value)):
            for position, item in enumerate(value, 1):
                yield from _value_leaves(item, declared["of"], (*path, str(position)))
        case _:
            yield from core_leaves(value, path)


def _row_leaves(table: Json) -> Leaves:
    """A row goes by its key, so that adding one does not seem to change all those below it."""
    by = table["by"]
    for row in table["rows"]:
        key = row.get(by, "…")
        if isinstance(key, dict):
            key = "-".join(dict.fromkeys(str(key[end]) for end in ("from", "to")))
        cells = {name: it for name, it in row.items() if name != by} or row
        yield from _value_leaves(cells, {"type": "record", "fields": table["columns"]}, ("rows", str(key)))
