"""The type of a pool, and how a list becomes one."""

from __future__ import annotations

from dataclasses import replace

from sortilege.formula import types
from sortilege.formula.scope import Typed
from sortilege.model.declarations import Declaration
from sortilege.model.parts import item_type
from sortilege.model.trees import Tree


def pool_of(item: Declaration) -> Declaration:
    return {"type": "list", "of": types.shape(item), "pool": True}


def is_pool(typed: Typed) -> bool:
    return bool(typed.type.get("pool"))


def order_of(item: Declaration) -> Tree:
    """How values of this type compare: choices in their declared order, and records field by field."""
    match item["type"]:
        case "choice":
            return ["list", *types.option_ids(item)]
        case "record":
            return ["record", {name: order_of(field) for name, field in item["fields"].items()}]
        case "list":
            return order_of(item["of"])
    return None


def unsorted(tree: Tree) -> Tree:
    """A list without the sorting of it, for a reader to whom its order is nothing."""
    return tree[1] if isinstance(tree, list) and tree[0] == "sorted" else tree


def as_pool(items: Typed) -> Typed:
    item = item_type(items.type)
    if is_pool(items) or item is None:
        return items
    return replace(items, tree=["sorted", items.tree, order_of(item)], type=pool_of(item), stored=None)
