"""A sheet's `rules` are short for actions, so a patch that removes a rule removes the actions that run it."""

from __future__ import annotations

from dataclasses import replace

from sortilege.compiling.patch.items import Matcher
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence

# The keys of a sheet that declare an action, offer one or withdraw an offer.
_NAMING_ACTIONS = ("actions", "next", "ends")


def actions_running(sheet: Mapping, rule: Node, matcher: Matcher) -> set[str]:
    actions = sheet.get("actions")
    return {
        name
        for name, action in (actions.values.items() if isinstance(actions, Mapping) else ())
        if isinstance(action, Mapping) and matcher.matches(action.get("rule"), rule)
    }


def without_actions(node: Mapping, names: set[str], key: str = "") -> Mapping:
    """Nothing offers these actions any more either. `key` is the one that holds `node`."""
    values = {
        name: _part_without(part, names, name)
        for name, part in node.values.items()
        if key not in _NAMING_ACTIONS or name.removeprefix("target.") not in names
    }
    return replace(node, values=values, keys={name: node.keys[name] for name in values})


def _part_without(part: Node, names: set[str], key: str) -> Node:
    if isinstance(part, Sequence):
        items = (item for item in part.items if key not in _NAMING_ACTIONS or not _is_named(item, names))
        return replace(part, items=[_part_without(item, names, "") for item in items])
    return without_actions(part, names, key) if isinstance(part, Mapping) else part


def _is_named(item: Node, names: set[str]) -> bool:
    return isinstance(item, Scalar) and item.text.removeprefix("target.") in names
