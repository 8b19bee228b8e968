"""One patch's `set`, `add` and `remove`, carried out on a copy of an entry's source."""

from __future__ import annotations

import re
from dataclasses import replace

from sortilege.compiling.patch.history import Applied, History
from sortilege.compiling.patch.items import ItemFinder, Matcher, name_of
from sortilege.compiling.patch.shape import Path, Shape, included_input, may_extend, shape_at
from sortilege.compiling.resolve.index import Index
from sortilege.diagnostics import Report
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence, as_written

# A value such as `+2` or `+1d6`.
_SIGNED = re.compile(r"\+ ?[0-9][0-9dD.,]*")


def _is_null(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and node.is_null)


def items_of(node: Node | None) -> list[Node]:
    if node is None or _is_null(node):
        return []
    return node.items if isinstance(node, Sequence) else [node]


def _names_items(items: list[Node], change: Mapping) -> bool:
    """`rows: {sight: {cost: 2}}` changes one row, where `rows: {key: sight}` would be a list of one."""
    has_names = any(isinstance(item, Mapping) and name_of(item) for item in items)
    return has_names and all(isinstance(parts, Mapping) for parts in change.values.values())


def holding(key: str, value: Node) -> Mapping:
    place = value.file, value.line, value.column
    return Mapping(*place, {key: value}, {key: Scalar(*place, key)})


class Editor:
    """Edits an entry of any kind. Tables and sheets have subclasses, for what is theirs alone."""

    def __init__(
        self, applied: Applied, history: History, index: Index, matcher: Matcher, report: Report
    ) -> None:
        self.applied = applied
        self.history = history
        self.index = index
        self.matcher = matcher
        self.report = report
        self.kind = index.drafts[applied.target].kind
        self.required = index.packs[applied.patch.pack].required

    def edit(self, base: Mapping, changes: Mapping, verb: str, path: Path = ()) -> Mapping:
        values, keys = dict(base.values), dict(base.keys)
        order = list(values)
        new_keys: list[str] = []
        for written, change in changes.values.items():
            key, place = base.find(written) or written, changes.keys[written]
            if not path and self._is_fixed(key.lower()):
                self.report.add("bad-patch/identity", place.span, name=key)
                continue
            after = self._changed(values.get(key), change, verb, (*path, key.lower()), place)
            if key in order:
                # A new step goes before the old one that follows it in the patch, which can then read it.
                at = order.index(key)
                order[at:at], new_keys = new_keys, []
            elif key not in new_keys:
                new_keys.append(key)
            if after is None:
                values.pop(key, None)
            else:
                values[key] = after
                keys.setdefault(key, place)
        # The first key stands for the whole entry in messages, so an entry keeps its own order.
        kept = {key: values[key] for key in (order + new_keys if path else values) if key in values}
        return replace(base, values=kept, keys={key: keys[key] for key in kept})

    def _is_fixed(self, key: str) -> bool:
        return key in ("kind", "id", "aliases") or (key == "extends" and may_extend(self.index, self.kind))

    def _changed(self, before: Node | None, change: Node, verb: str, path: Path, key: Scalar) -> Node | None:
        shape = shape_at(self.index, self.kind, path)
        if _is_null(before):
            # A change to part of a value starts from its default, which is what the entry has.
            is_partial = verb != "set" or isinstance(change, Mapping)
            before = shape.default if is_partial and not _is_null(shape.default) else None
        is_list = shape.is_list or isinstance(before, Sequence)
        if isinstance(change, Mapping) and not is_list:
            before = before or included_input(self.index, self.applied.target, path)
            base = self._as_mapping(before, change, shape)
            if base is not None:
                edited = self.edit(base, change, verb, path)
                return edited if edited.values or before else None
        if verb != "set":
            if not is_list and (shape.is_list is False or isinstance(before, Mapping)):
                self.report.add("bad-patch/not-a-list", key.span, verb=verb, name=key.text)
                return before
            self.applied.lists_at[path] = key.span
            edit_list = self.add_items if verb == "add" else self.remove_items
            items = edit_list(items_of(before), items_of(change), path)
            return self.record(path, before, Sequence(change.file, change.line, change.column, items))
        if isinstance(change, Mapping) and _names_items(items := self._in_long_form(before, path), change):
            return self._edit_items(items, change, path)
        if _is_null(change):
            return self._unset(before, shape, path, key)
        if isinstance(change, Scalar) and isinstance(before, Mapping) and shape.short_for:
            return self.edit(before, holding(shape.short_for, change), verb, path)
        self._warn_of_sign(before, change, key)
        self.applied.set_at[path] = key.span
        return self.record(path, before, change)

    def _warn_of_sign(self, before: Node | None, change: Node, key: Scalar) -> None:
        """`mana: +2` looks like a raise, unless the old value is written with a sign too."""
        if isinstance(before, Scalar) and isinstance(change, Scalar) and _SIGNED.fullmatch(change.text):
            old = before.text.strip()
            if old[:1] not in "+-−" and old != "0":
                self.report.add(
                    "signed-value", change.span, name=key.text, value=change.text[1:].strip(), before=old
                )

    def record(self, path: Path, before: Node | None, after: Node | None) -> Node | None:
        was, now = (node and as_written(node) for node in (before, after))
        # An item removed and another added read as one change to the list.
        if earlier := self.applied.changes.pop(path, None):
            was = earlier["before"]
        if was != now:
            self.applied.changes[path] = {"path": list(path), "before": was, "after": now}
        return after

    def _unset(self, before: Node | None, shape: Shape, path: Path, key: Scalar) -> Node | None:
        self.applied.set_at[path] = key.span
        if before is not None and not shape.required:
            return self.record(path, before, None)
        if before is not None:
            self.report.add("bad-patch/required", key.span, name=key.text, target=self.applied.target)
        elif not shape.declared and not self.history.was_set(path, self.required):
            self.report.add("bad-patch/absent", key.span, name=key.text, target=self.applied.target)
        return before

    def _as_mapping(self, before: Node | None, change: Mapping, shape: Shape) -> Mapping | None:
        """What a map is merged into, if anything."""
        if before is None:
            return replace(change, values={}, keys={})
        if not isinstance(before, Scalar):
            return before if isinstance(before, Mapping) else None
        if shape.short_for:
            return holding(shape.short_for, before)
        # A plain string is in its pack's first language, and stays when a patch adds another.
        languages = ("en", "fr", *self.index.packs[self.applied.patch.pack].languages)
        if all(key.lower() in languages for key in change.values):
            return holding(self.index.packs[before.file.pack].languages[0], before)
        return None

    def _in_long_form(self, listed: Node | None, path: Path) -> list[Node]:
        """The items of a list, with `{rule: stir}` in place of `stir`, so that a patch can add to it."""
        key = shape_at(self.index, self.kind, (*path, "")).short_for
        return [holding(key, item) if key and isinstance(item, Scalar) else item for item in items_of(listed)]

    def _edit_items(self, items: list[Node], change: Mapping, path: Path) -> Node:
        finder, edited = ItemFinder(self.matcher, items), list(items)
        for written, parts in change.values.items():
            key = change.keys[written]
            found = finder.positions_of(key)
            if not found:
                self.report.add("bad-patch/no-item", key.span, nearest=finder.nearest(written), name=written)
            elif isinstance(item := edited[found[0]], Mapping) and isinstance(parts, Mapping):
                name = (name_of(item) or key).text.lower()
                edited[found[0]] = self.edit(item, parts, "set", (*path, name))
        return Sequence(change.file, change.line, change.column, edited)

    def add_items(self, items: list[Node], wanted: list[Node], path: Path) -> list[Node]:
        finder = ItemFinder(self.matcher, items)
        for new in wanted:
            if not finder.has(new):
                finder.add(new)
        return finder.items

    def remove_items(self, items: list[Node], unwanted: list[Node], path: Path) -> list[Node]:
        """It is no mistake to remove what a patch that the author could not know of has removed already."""
        finder, positions = ItemFinder(self.matcher, items), set[int]()
        gone = ItemFinder(self.matcher, self.history.removed_items(path, self.required))
        for wanted in unwanted:
            found = finder.positions_of(wanted)
            if not found and not gone.positions_of(wanted):
                name = str(as_written(wanted))
                self.report.add("bad-patch/remove", wanted.span, nearest=finder.nearest(name), name=name)
            positions.update(found)
        self.applied.removed.setdefault(path, []).extend(items[at] for at in positions)
        return [item for at, item in enumerate(items) if at not in positions]
