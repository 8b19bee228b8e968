"""The format of a registry is the oldest that can hold it, so that older runtimes refuse only what they must.

This file lists what format 1 has. Whatever is not listed is newer, so a new key cannot be forgotten here.
"""

from __future__ import annotations

from sortilege.model.contents import Contents, contents_of_pack
from sortilege.model.entries import Entry, PackInfo, is_content
from sortilege.model.operations import OPERATIONS
from sortilege.model.trees import branches

FIRST_FORMAT = 1

_HEAD_KEYS = {"id", "kind", "pack", "name", "description", "tags", "source", "aliases", "rulings", "patches"}
_CONTENT_KEYS = _HEAD_KEYS | {"values", "waive"}
_CORE_KEYS = {
    "kind": _HEAD_KEYS | {"plural", "variables", "fields", "derived", "checks", "rules"},
    "rule": _HEAD_KEYS | {"inputs", "refuse", "steps", "outputs", "examples"},
    "table": _HEAD_KEYS | {"by", "columns", "rows", "die"},
    "page": _HEAD_KEYS,
    "patch": _HEAD_KEYS | {"target", "changes", "reason", "hide"},
    "sheet": _HEAD_KEYS | {"fields", "variables", "rules", "lists"},
    "grid": _HEAD_KEYS | {"rule", "rows", "columns", "show", "given"},
}
_DECLARATION_KEYS = {
    *("type", "label", "symbol", "help", "optional", "default", "filter", "quiet", "picks", "min", "max"),
    *("options", "open", "to", "of", "keys", "fields", "sole", "gives", "variables", "dimension", "keywords"),
    *("text", "tree", "dice"),
}
_MARK_KEYS = {
    *("at", "link", "embed", "label", "example", "image"),
    *("tree", "type", "dice", "kind", "variables", "value"),
}
_NEWER_OPERATIONS = {name for name, operation in OPERATIONS.items() if "format" in operation}


def format_of(entry: Entry, contents: Contents) -> int:
    first_keys = _CONTENT_KEYS if is_content(entry) else _CORE_KEYS[entry["kind"]]
    if not entry.keys() <= first_keys or any("id" in ruling for ruling in entry.get("rulings", ())):
        return 2
    return _format_of_contents(contents)


def format_of_pack(pack: PackInfo) -> int:
    return 2 if pack.keys() & {"keep_for", "added"} else _format_of_contents(contents_of_pack(pack))


def _format_of_contents(contents: Contents) -> int:
    marks = list(contents.marks())
    trees = [*contents.trees, *(mark["tree"] for mark in marks if "tree" in mark)]
    fits_first = (
        all(mark.keys() <= _MARK_KEYS for mark in marks)
        and all(declared.keys() <= _DECLARATION_KEYS for declared in contents.declarations)
        and not any(branch[0] in _NEWER_OPERATIONS for tree in trees for branch in branches(tree))
    )
    return FIRST_FORMAT if fits_first else 2
