"""A sheet's `rules` are short for actions, so a patch that removes a rule removes the actions that run it."""

from __future__ import annotations

from dataclasses import replace

from sortilege.compiling.patch.editor import Editor, items_of
from sortilege.compiling.patch.items import ItemFinder
from sortilege.compiling.patch.shape import Path
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence

# The keys of a sheet that declare an action, offer one or withdraw an offer.
_NAMING_ACTIONS = ("actions", "next", "ends")


class SheetEditor(Editor):
    def edit(self, base: Mapping, changes: Mapping, verb: str, path: Path = ()) -> Mapping:
        key = changes.find("rules")
        if path or verb != "remove" or key is None:
            return super().edit(base, changes, verb, path)
        listed = ItemFinder(self.matcher, items_of(base.get("rules")))
        from_the_list = []
        for rule in items_of(changes.values[key]):
            names = self._actions_running(base, rule)
            for name in sorted(names):
                self.record(("actions", name), rule, None)
            base = _without_actions(base, names)
            if names:
                self.applied.removed.setdefault(("rules",), []).append(rule)
            # A rule that is in neither place is left for the list to report.
            if listed.positions_of(rule) or not names:
                from_the_list.append(rule)
        rules = Sequence(changes.file, changes.line, changes.column, from_the_list)
        return super().edit(base, replace(changes, values=changes.values | {key: rules}), verb)

    def _actions_running(self, sheet: Mapping, rule: Node) -> set[str]:
        actions = sheet.get("actions")
        return {
            name
            for name, action in (actions.values.items() if isinstance(actions, Mapping) else ())
            if isinstance(action, Mapping) and self.matcher.matches(action.get("rule"), rule)
        }


def _without_actions(node: Mapping, names: set[str], key: str = "") -> Mapping:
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
    return _without_actions(part, names, key) if isinstance(part, Mapping) else part


def _is_named(item: Node, names: set[str]) -> bool:
    return isinstance(item, Scalar) and item.text.removeprefix("target.") in names
