"""A sheet's `rules` are short for actions, so a patch of a rule there reaches the actions that run it."""

from __future__ import annotations

from dataclasses import replace

from sortilege.compiling.patch.editor import Editor, holding, items_of
from sortilege.compiling.patch.items import ItemFinder, name_of
from sortilege.compiling.patch.shape import Path
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence

# The keys of a sheet that declare an action, offer one or withdraw an offer.
_NAMING_ACTIONS = ("actions", "next", "ends")


class SheetEditor(Editor):
    def edit(self, base: Mapping, changes: Mapping, verb: str, path: Path = ()) -> Mapping:
        key = None if path else changes.find("rules")
        if key and verb == "remove":
            base, rules = self._remove_actions(base, changes.values[key])
            changes = replace(changes, values=changes.values | {key: rules})
        elif key and verb == "set" and isinstance(by_name := changes.values[key], Mapping):
            base, by_name = self._set_actions(base, by_name)
            changes = replace(changes, values=changes.values | {key: by_name})
            if not by_name.values:
                del changes.values[key]
        return super().edit(base, changes, verb, path)

    def _set_actions(self, base: Mapping, by_name: Mapping) -> tuple[Mapping, Mapping]:
        """The sheet with its actions changed, and the changes that are left for its list."""
        listed, left = ItemFinder(self.matcher, items_of(base.get("rules"))), dict(by_name.values)
        for written, parts in by_name.values.items():
            rule = by_name.keys[written]
            names = self._actions_running(base, rule) if isinstance(parts, Mapping) else set()
            for name in sorted(names):
                base = super().edit(base, holding("actions", holding(name, parts)), "set")
            if names and not listed.positions_of(rule):
                del left[written]
        return base, replace(by_name, values=left)

    def _remove_actions(self, base: Mapping, unwanted: Node) -> tuple[Mapping, Node]:
        """The sheet without those actions, and the rules that are left to take from its list."""
        listed = ItemFinder(self.matcher, items_of(base.get("rules")))
        from_the_list = []
        for written in items_of(unwanted):
            # A rule that is copied out whole is still found once its `fills` or `writes` have changed.
            rule = written if listed.positions_of(written) else name_of(written) or written
            names = self._actions_running(base, rule)
            for name in sorted(names):
                self.record(("actions", name), rule, None)
            base = _without_actions(base, names)
            if names:
                self.applied.removed.setdefault(("rules",), []).append(rule)
            # A rule that is in neither place is left for the list to report.
            if listed.positions_of(rule) or not names:
                from_the_list.append(rule)
        return base, Sequence(unwanted.file, unwanted.line, unwanted.column, from_the_list)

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
