"""One patch's `set`, `add` and `remove`, carried out on a copy of an entry's source."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from functools import cache
from math import inf

from sortilege.compiling.patch.shape import Path, Shape, included_input, shape_at
from sortilege.compiling.read.drafts import Draft
from sortilege.compiling.resolve.index import Index
from sortilege.diagnostics import Report, Span, suggest
from sortilege.runtime.inputs import read_number
from sortilege.runtime.values import Json
from sortilege.source.ids import slug
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence, as_written

# The keys by which an item of a list goes.
_NAMING_KEYS = ("id", "key", "up_to", "roll", "rule")
_RAISE = re.compile(r"\+ ?[0-9][0-9dD.,]*")


@dataclass
class Applied:
    """What one patch did. Each change has a path, and the values before and after, as written."""

    patch: Draft
    target: str
    changes: list[Json] = field(default_factory=list)
    set_at: dict[Path, Span] = field(default_factory=dict)
    lists_at: dict[Path, Span] = field(default_factory=dict)
    removed: dict[Path, list[Node]] = field(default_factory=dict)


def _is_null(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and node.is_null)


def _listed(node: Node | None) -> list[Node]:
    if node is None or _is_null(node):
        return []
    return node.items if isinstance(node, Sequence) else [node]


def _name_of(item: Node) -> Scalar | None:
    return next(filter(None, map(item.scalar, _NAMING_KEYS)), None) if isinstance(item, Mapping) else None


def _band_end(row: Node) -> float:
    end = row.scalar("up_to") if isinstance(row, Mapping) else None
    number = read_number(end.text) if end else None
    return inf if number is None else float(max(min(number, 10**30), -(10**30)))


def _holding(key: str, value: Scalar) -> Mapping:
    return Mapping(value.file, value.line, value.column, {key: value}, {key: replace(value, text=key)})


class Editor:
    def __init__(self, done: Applied, unrelated: list[Applied], index: Index, report: Report) -> None:
        """`unrelated` are the earlier patches of this entry that the author could not have known of."""
        self.done = done
        self.unrelated = unrelated
        self.index = index
        self.report = report
        self._entry_named = cache(index.entry_named)
        self.kind = index.drafts[done.target].kind

    def edit(self, base: Mapping, changes: Mapping, verb: str, path: Path = ()) -> Mapping:
        values, keys = dict(base.values), dict(base.keys)
        order = list(values)
        fresh: list[str] = []
        for written, change in changes.values.items():
            key, place = base.find(written) or written, changes.keys[written]
            if not path and key.lower() in ("kind", "id", "aliases"):
                self.report.add("bad-patch/identity", place.span, name=key)
                continue
            after = self._changed(values.get(key), change, verb, (*path, key.lower()), place)
            if key in order:
                # A new step goes before the old one that follows it in the patch, which can then read it.
                at = order.index(key)
                order[at:at], fresh = fresh, []
            elif key not in fresh:
                fresh.append(key)
            if after is None:
                values.pop(key, None)
            else:
                values[key] = after
                keys.setdefault(key, place)
        # The first key stands for the whole entry in messages, so an entry keeps its own order.
        kept = [it for it in (order + fresh if path else values) if it in values]
        return replace(base, values={it: values[it] for it in kept}, keys={it: keys[it] for it in kept})

    def _changed(self, before: Node | None, change: Node, verb: str, path: Path, key: Scalar) -> Node | None:
        shape = shape_at(self.index, self.kind, path)
        before = None if _is_null(before) else before
        is_list = shape.is_list or isinstance(before, Sequence)
        if isinstance(change, Mapping) and not is_list:
            before = before or included_input(self.index, self.done.target, path)
            base = self._as_mapping(before, change, shape)
            if base is not None:
                edited = self.edit(base, change, verb, path)
                return edited if edited.values or before else None
        if verb != "set":
            if not is_list and (shape.is_list is False or isinstance(before, Mapping)):
                self.report.add("bad-patch/not-a-list", key.span, verb=verb, name=key.text)
                return before
            self.done.lists_at[path] = key.span
            edit_list = self._with if verb == "add" else self._without
            items = edit_list(_listed(before), _listed(change), path)
            return self._note(path, before, Sequence(change.file, change.line, change.column, items))
        if isinstance(change, Mapping) and self._names_items(_listed(before), change):
            return self._edit_items(_listed(before), change, path)
        if _is_null(change):
            return self._unset(before, shape, path, key)
        if isinstance(change, Scalar) and isinstance(before, Mapping) and shape.short_for:
            return self.edit(before, _holding(shape.short_for, change), verb, path)
        self._warn_of_sign(before, change, key)
        self.done.set_at[path] = key.span
        return self._note(path, before, change)

    def _warn_of_sign(self, before: Node | None, change: Node, key: Scalar) -> None:
        """`mana: +2` looks like a raise, unless the old value is written with a sign too."""
        if isinstance(before, Scalar) and isinstance(change, Scalar) and _RAISE.fullmatch(change.text):
            old = before.text.strip()
            if old[:1] not in "+-−" and old != "0":
                self.report.add(
                    "signed-value", change.span, name=key.text, value=change.text[1:].strip(), before=old
                )

    def _note(self, path: Path, before: Node | None, after: Node | None) -> Node | None:
        was, now = (it and as_written(it) for it in (before, after))
        # An item removed and another added read as one change to the list.
        if earlier := next((it for it in self.done.changes if it["path"] == list(path)), None):
            self.done.changes.remove(earlier)
            was = earlier["before"]
        if was != now:
            self.done.changes.append({"path": list(path), "before": was, "after": now})
        return after

    def _unset(self, before: Node | None, shape: Shape, path: Path, key: Scalar) -> Node | None:
        self.done.set_at[path] = key.span
        if before is not None and not shape.required:
            return self._note(path, before, None)
        if before is not None:
            self.report.add("bad-patch/required", key.span, name=key.text, target=self.done.target)
        elif not shape.declared and not any(path in it.set_at for it in self.unrelated):
            self.report.add("bad-patch/absent", key.span, name=key.text, target=self.done.target)
        return before

    def _as_mapping(self, before: Node | None, change: Mapping, shape: Shape) -> Mapping | None:
        """What a map is merged into, if anything."""
        if before is None:
            return replace(change, values={}, keys={})
        if not isinstance(before, Scalar):
            return before if isinstance(before, Mapping) else None
        if shape.short_for:
            return _holding(shape.short_for, before)
        # A plain string is in its pack's first language, and stays when a patch adds another.
        languages = ("en", "fr", *self.index.packs[self.done.patch.pack].languages)
        if all(key.lower() in languages for key in change.values):
            return _holding(self.index.packs[before.file.pack].languages[0], before)
        return None

    def _names_items(self, items: list[Node], change: Mapping) -> bool:
        """`rows: {sight: {cost: 2}}` changes one row, where `rows: {key: sight}` would be a list of one."""
        return any(map(_name_of, items)) and all(isinstance(it, Mapping) for it in change.values.values())

    def _edit_items(self, items: list[Node], change: Mapping, path: Path) -> Node:
        items = list(items)
        for written, parts in change.values.items():
            key = change.keys[written]
            at = next((at for at, it in enumerate(items) if self._matches(it, key)), None)
            if at is None:
                nearest = suggest(written, [it.text for it in map(_name_of, items) if it])
                self.report.add("bad-patch/no-item", key.span, nearest=nearest, name=written)
            elif isinstance(item := items[at], Mapping) and isinstance(parts, Mapping):
                name = (_name_of(item) or key).text.lower()
                items[at] = self.edit(item, parts, "set", (*path, name))
        return Sequence(change.file, change.line, change.column, items)

    def _with(self, items: list[Node], wanted: list[Node], path: Path) -> list[Node]:
        items = list(items)
        for new in wanted:
            if not any(self._matches(old, new) and self._matches(new, old) for old in items):
                items.append(new)
        if (self.kind, path) == ("table", ("rows",)):
            items.sort(key=_band_end)
        return items

    def _without(self, items: list[Node], unwanted: list[Node], path: Path) -> list[Node]:
        gone_already = [it for other in self.unrelated for it in other.removed.get(path, ())]
        for wanted in unwanted:
            found = [it for it in items if self._matches(it, wanted)]
            if not found and not any(self._matches(it, wanted) for it in gone_already):
                name = str(as_written(wanted))
                names = (it if isinstance(it, Scalar) else _name_of(it) for it in items)
                nearest = suggest(name, [it.text for it in names if it])
                self.report.add("bad-patch/remove", wanted.span, nearest=nearest, name=name)
            self.done.removed.setdefault(path, []).extend(found)
            items = [it for it in items if it not in found]
        return items

    def _matches(self, item: Node | None, wanted: Node) -> bool:
        """A reference matches however it is spelt, and a row matches by the cells that are given."""
        if isinstance(item, Scalar) and isinstance(wanted, Scalar):
            return self._same_value(item, wanted)
        if isinstance(item, Mapping) and isinstance(wanted, Mapping):
            return all(self._matches(item.get(key), value) for key, value in wanted.values.items())
        if isinstance(item, Mapping) and isinstance(wanted, Scalar):
            return self._matches(_name_of(item), wanted)
        return item is not None and as_written(item) == as_written(wanted)

    def _same_value(self, first: Scalar, second: Scalar) -> bool:
        if first.text.strip().lower() == second.text.strip().lower():
            return True
        if (number := read_number(first.text)) is not None:
            return number == read_number(second.text)
        entries = [self._entry_named(it.text, it.file.pack) for it in (first, second)]
        if all(entries):
            return entries[0] == entries[1]
        return any(entries) and len({slug(it.text.rpartition("/")[2]) for it in (first, second)}) == 1
