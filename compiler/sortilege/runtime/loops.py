"""A loop as its author wrote it, for the printer and for traces."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from sortilege.model.declarations import Declaration, with_keys
from sortilege.model.parts import item_type
from sortilege.model.trees import Tree

if TYPE_CHECKING:
    from sortilege.runtime.display import Display


def loop_parts(results: Tree) -> tuple[Tree, Tree]:
    """The test, or None, and the value, as the author wrote them in `value for … if test`."""
    match results:
        case ["if", test, ["list", value], ["list"]]:
            return test, value
        case ["list", value]:
            return None, value
    return None, results


def loop_item(
    display: Display, name: str, items: Declaration | None, names: Mapping[str, Declaration | None]
) -> Declaration:
    """It goes by the label of the list's items, or by the name of their kind, or else by its own name."""
    item = item_type(items) or {"type": "nothing"}
    kind = display.store.entries.get(item["to"]) if item["type"] == "ref" else None
    label = kind["name"] if kind else item.get("label")
    if not label or any(declared and declared.get("label") == label for declared in names.values()):
        label = {display.lang: display.label(None, name)}
    return with_keys(item, {"label": label, "symbol": label})
