"""Checks that a registry from a file has the shape that the runtime relies on.

Damage is found here and nowhere else, so that a fault of ours is never blamed on the file. The check stops
at shapes, and the types of formulas are checked only once something has gone wrong.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from typing import assert_never

from sortilege.model.declarations import Declaration, Stored
from sortilege.model.entries import Entry, RegistryData, is_content_kind
from sortilege.model.operations import OPERATIONS, Role, takes
from sortilege.model.trees import Tree, names_in, with_roles
from sortilege.model.walk import is_formula, walk
from sortilege.runtime.errors import RegistryError
from sortilege.runtime.store import Store


class CheckedStore(Store):
    """Checks each entry when it is first read, so that a large registry loads quickly."""

    def __init__(self, data: RegistryData) -> None:
        super().__init__(data)
        self._checked: set[str] = set()

    def entry(self, full_id: str) -> Entry:
        entry = super().entry(full_id)
        if full_id not in self._checked:
            if not (_has_sound_texts(entry) and self._has_sound_body(entry)):
                raise RegistryError("damaged-registry")
            self._checked.add(full_id)
        return entry

    def check_formulas(self) -> None:
        # Imported here since a sound registry never needs it.
        from sortilege.runtime.formula_types import check_formulas

        for full_id in sorted(self._checked):
            check_formulas(self, self.entries[full_id])

    def _has_sound_body(self, entry: Stored) -> bool:
        match entry:
            case {"kind": "rule"}:
                return _is_rule(entry)
            case {"kind": "table"}:
                return _is_table(entry)
            case {"kind": "kind", "variables": variables, "fields": fields, "derived": derived}:
                return all(_all_parts(part, is_declaration) for part in (variables, fields, derived))
            case {"kind": "sheet", "fields": fields}:
                return _all_parts(fields, is_declaration)
            case {"kind": kind_id, "values": values} if is_content_kind(kind_id) and kind_id in self.entries:
                kind = self.kind(kind_id)
                names = (*kind["fields"], *kind["derived"])
                return isinstance(values, dict) and all(
                    _is_value(values.get(name), self.declaration(kind_id, name)) for name in names
                )
        return entry["kind"] in ("page", "patch", "grid")


def has_sound_head(data: Stored) -> bool:
    """Whether a registry has its packs, its units, and what a search reads of every entry."""
    match data:
        case {"languages": list(), "packs": packs, "units": units, "entries": Mapping() as entries}:
            return (
                _all_parts(packs, _is_pack)
                and _all_parts(units, _is_unit)
                and all(_is_listed(full_id, entry, packs) for full_id, entry in entries.items())
            )
    return False


def _all_parts(parts: Stored, test: Callable[[Stored], bool]) -> bool:
    return isinstance(parts, dict) and all(map(test, parts.values()))


def _all_items(items: Stored, test: Callable[[Stored], bool]) -> bool:
    return isinstance(items, list) and all(map(test, items))


def _is_string(value: Stored) -> bool:
    return isinstance(value, str)


def is_text(text: Stored) -> bool:
    return _all_parts(text, _is_string)


def _is_number(number: Stored) -> bool:
    return type(number) is int or (_is_string(number) and bool(re.fullmatch(r"-?\d+(/[1-9]\d*)?", number)))


def is_prose(prose: Stored) -> bool:
    return _all_parts(prose, _is_prose_version)


def _is_prose_version(version: Stored) -> bool:
    if isinstance(version, dict):
        return _is_string(version.get("text")) and _all_items(version.get("marks", []), _is_mark)
    return _is_string(version)


def _is_mark(mark: Stored) -> bool:
    match mark:
        case {"at": [int(), int()]} if "tree" in mark or "value" in mark:
            if not (is_declaration(mark.get("type")) and is_tree(mark.get("tree"))):
                return False
            # A formula inside a quoted value is kept as its text.
            return all(
                _is_string(value) if is_formula(declared) else _has_shape(value, declared)
                for _, value, declared in walk(mark.get("value"), mark["type"])
            )
        case {"at": [int(), int()]}:
            return all(_is_string(mark.get(key, "")) for key in ("link", "embed", "label"))
    return False


def _is_pack(pack: Stored) -> bool:
    return (
        isinstance(pack, dict)
        and _all_items(pack.get("languages"), _is_string)
        and bool(pack["languages"])
        and _all_items(pack.get("added", []), _is_string)
    )


def _is_unit(unit: Stored) -> bool:
    match unit:
        case {"dimension": str(), "spellings": list(), "one": one, "many": many}:
            return is_text(one) and is_text(many) and _is_number(unit.get("size", 1))
    return False


def _is_listed(full_id: str, entry: Stored, packs: Collection[str]) -> bool:
    match entry:
        case {"id": own_id, "pack": str(pack), "kind": str(), "name": dict()} if own_id == full_id:
            is_full_id = full_id.count("/") == 2 and full_id.startswith(f"{pack}/")
            return is_full_id and pack in packs and _all_items(entry.get("aliases", []), _is_string)
    return False


def _has_sound_texts(entry: Stored) -> bool:
    return (
        is_text(entry["name"])
        and is_text(entry.get("source", {}))
        and is_prose(entry.get("description", {}))
        and _all_items(entry.get("tags", []), _is_string)
        and _all_items(entry.get("rulings", []), _is_ruling)
    )


def _is_ruling(ruling: Stored) -> bool:
    match ruling:
        case {"text": text, "reason": reason}:
            return is_prose(text) and is_prose(reason) and _is_string(ruling.get("id", ""))
    return False


def is_tree(tree: Tree) -> bool:
    match tree:
        case [str(name), *operands] if name in OPERATIONS and takes(OPERATIONS[name], len(operands)):
            return all(_is_operand(role, operand) for role, operand in with_roles(tree))
    return tree is None or isinstance(tree, int | str)


def _is_operand(role: Role, operand: Tree) -> bool:
    if role == "parts":
        return _all_parts(operand, is_tree)
    return _is_string(operand) if role in ("word", "binder") else is_tree(operand)


def _is_formula_over(formula: Stored, names: Collection[str]) -> bool:
    match formula:
        case {"text": str(), "tree": tree}:
            return is_tree(tree) and all(name in names for name in names_in(tree))
    return False


def _is_option(option: Stored) -> bool:
    return isinstance(option, dict) and _is_string(option.get("id")) and is_text(option.get("label", {}))


def is_declaration(declared: Stored) -> bool:
    match declared:
        case {"type": "integer" | "number" | "boolean" | "text" | "prose" | "nothing"} | {
            "type": "ref",
            "to": str(),
        }:
            sound = True
        case {"type": "choice", "options": options}:
            sound = _all_items(options, _is_option)
        case {"type": "list", "of": item}:
            sound = is_declaration(item)
        case {"type": "map", "of": item, "keys": keys}:
            sound = is_declaration(item) and is_declaration(keys)
        case {"type": "record", "fields": parts} | {"type": "formula", "variables": parts}:
            sound = _all_parts(parts, is_declaration)
        case {"type": "measure"}:
            sound = _all_items(declared.get("keywords", []), _is_option)
            sound = sound and _all_parts(declared.get("variables", {}), is_declaration)
        case _:
            return False
    return (
        sound
        and all(is_text(declared.get(key, {})) for key in ("label", "symbol", "help"))
        and all(_is_number(declared.get(key, 0)) for key in ("min", "max"))
        and _is_value(declared.get("default"), declared)
    )


def _is_value(value: Stored, declared: Declaration | None) -> bool:
    # The walk gives a value before it goes inside, so it stops at the first that is misshapen.
    return declared is not None and all(
        _has_shape(part.value, part.declared) for part in walk(value, declared)
    )


def _has_shape(value: Stored, declared: Declaration) -> bool:
    match declared["type"]:
        case "integer" | "number":
            return _is_number(value)
        case "boolean":
            return isinstance(value, bool)
        case "choice" | "ref":
            return _is_string(value)
        case "text":
            return is_text(value)
        case "prose":
            return is_prose(value)
        case "list":
            return isinstance(value, list)
        case "map" | "record":
            return isinstance(value, dict)
        case "formula" | "measure":
            if is_formula(declared):
                return _is_formula_over(value, declared.get("variables", {}))
            amount = value.get("amount", "") if isinstance(value, dict) else ""
            return (amount is None or _is_number(amount)) and _is_string(value.get("unit"))
        case "nothing" | "broken":
            return False
        case _:
            assert_never(declared)


def _is_rule(rule: Stored) -> bool:
    inputs, steps = rule.get("inputs"), rule.get("steps")
    if not (_all_parts(inputs, is_declaration) and _all_parts(steps, is_declaration)):
        return False
    names = set(inputs)
    for name, step in steps.items():
        if not ("dice" in step and _is_formula_over(step, names) and is_prose(step.get("says", {}))):
            return False
        names.add(name)

    def is_name(name: Stored) -> bool:
        return _is_string(name) and name in names

    def is_refusal(refusal: Stored) -> bool:
        match refusal:
            case {"id": str(), "because": because, "reads": reads}:
                return is_prose(because) and _all_items(reads, is_name) and _is_formula_over(refusal, reads)
        return False

    return _all_items(rule.get("outputs"), is_name) and _all_items(rule.get("refuse"), is_refusal)


def _is_table(table: Stored) -> bool:
    match table:
        case {"by": "key" | "up_to" | "roll" as by, "columns": columns, "rows": list(rows)}:
            row: Declaration = {"type": "record", "fields": columns}
            sound = is_declaration(row) and _is_value(rows, {"type": "list", "of": row})
            sound = sound and ("die" not in table or (by == "roll" and _is_formula_over(table["die"], ())))
            return sound and all(_has_key(cells, columns, by) for cells in rows)
    return False


def _has_key(cells: Stored, columns: Stored, by: str) -> bool:
    """Whether a search of the table can find this row. The last band of a table may have no top."""
    match by, columns, cells:
        case "roll", {"roll": {"fields": {"from": _, "to": _}}}, {"roll": {"from": int(), "to": int()}}:
            return True
        case ("key", {"key": _}, {"key": _}) | ("up_to", {"up_to": _}, dict()):
            return True
    return False
