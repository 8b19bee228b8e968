"""House rules: patches change the source of other packs' entries, before anything is checked."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from sortilege.diagnostics import Report, Span, suggest
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.runtime.values import Json
from sortilege.source.ids import slug
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence, as_written
from sortilege.stages.drafts import Draft
from sortilege.stages.index import Index

Path = tuple[str, ...]


@dataclass
class Applied:
    """What one patch did. Each change has a path, and the values before and after, as written."""

    patch: Draft
    target: str
    changes: list[Json] = field(default_factory=list)
    set_at: dict[Path, Span] = field(default_factory=dict)


def apply_patches(index: Index, report: Report) -> dict[str, Applied]:
    """Give each patched draft a new node, in the order of the packs. The result is by patch."""
    applied: dict[str, Applied] = {}
    for draft in [it for it in index.drafts.values() if it.kind == "patch"]:
        target = _target(draft, index, report)
        if target is None:
            continue
        done = Applied(draft, target.id)
        editor = _Editor(done, index, report)
        for verb in ("set", "remove", "add"):
            if isinstance(changes := draft.node.get(verb), Mapping):
                target.node = editor.edit(target.node, changes, verb, ())
        for earlier in applied.values():
            _report_conflicts(earlier, done, index, report)
        applied[draft.id] = done
    return applied


def _target(draft: Draft, index: Index, report: Report) -> Draft | None:
    written = draft.node.scalar("target")
    if written is None:
        return None
    try:
        target = index.drafts[index.resolve(written.text, None, draft.pack)]
    except AlreadyReported:
        return None
    except Problem as problem:
        report.append(problem.at(written.span))
        return None
    if target.pack == draft.pack or target.kind == "patch":
        report.add("bad-patch/own", written.span, name=target.id)
        return None
    return target


def _report_conflicts(earlier: Applied, later: Applied, index: Index, report: Report) -> None:
    if earlier.target != later.target or earlier.patch.pack in index.packs[later.patch.pack].required:
        return
    key = "patch-conflict/same-pack" if earlier.patch.pack == later.patch.pack else "patch-conflict"
    for path, place in later.set_at.items():
        for other, other_place in earlier.set_at.items():
            if path[: len(other)] == other[: len(path)]:
                report.add(
                    key,
                    place,
                    also=(other_place, "also-set-here"),
                    name=".".join(path),
                    target=later.target,
                    first=earlier.patch.pack,
                    second=later.patch.pack,
                )


def _listed(node: Node | None) -> list[Node]:
    if node is None or (isinstance(node, Scalar) and node.is_null):
        return []
    return node.items if isinstance(node, Sequence) else [node]


def _matches(item: Node | None, wanted: Node) -> bool:
    """A reference matches however it is spelt, and a row matches by the cells that are given."""
    if isinstance(item, Scalar) and isinstance(wanted, Scalar):
        if item.text.lower() == wanted.text.lower():
            return True
        ids = [slug(it.text.rpartition("/")[2]) for it in (item, wanted) if it.text[:1].isalpha()]
        return len(ids) == 2 and ids[0] == ids[1] != ""
    if isinstance(item, Mapping) and isinstance(wanted, Mapping):
        return all(_matches(item.get(key), value) for key, value in wanted.values.items())
    if isinstance(item, Mapping) and isinstance(wanted, Scalar):
        return _matches(item.get("id") or item.get("key"), wanted)
    return item is not None and as_written(item) == as_written(wanted)


class _Editor:
    def __init__(self, done: Applied, index: Index, report: Report) -> None:
        self.done = done
        self.index = index
        self.report = report

    def edit(self, base: Mapping, changes: Mapping, verb: str, path: Path) -> Mapping:
        edited = replace(base, values=dict(base.values), keys=dict(base.keys))
        for written, change in changes.values.items():
            key = edited.find(written) or written
            if not path and key.lower() in ("kind", "id", "aliases"):
                self.report.add("bad-patch/identity", changes.keys[written].span, name=key)
                continue
            inner = (*path, key.lower())
            after = self._changed(edited.values.get(key), change, verb, inner, changes.keys[written])
            if after is None:
                edited.values.pop(key, None)
                edited.keys.pop(key, None)
            else:
                edited.values[key] = after
                edited.keys.setdefault(key, changes.keys[written])
        return edited

    def _changed(self, before: Node | None, change: Node, verb: str, path: Path, key: Scalar) -> Node | None:
        after: Node | None
        if isinstance(change, Mapping) and not isinstance(before, Sequence):
            if isinstance(before, Scalar):
                before = self._as_translations(before, change) or before
            if isinstance(before, Mapping) or before is None:
                return self.edit(before or replace(change, values={}, keys={}), change, verb, path)
        if verb == "set":
            self.done.set_at[path] = key.span
            after = None if isinstance(change, Scalar) and change.is_null else change
        elif verb == "add":
            fresh = [it for it in _listed(change) if not any(_matches(old, it) for old in _listed(before))]
            after = Sequence(change.file, change.line, change.column, _listed(before) + fresh)
        else:
            after = Sequence(change.file, change.line, change.column, self._without(_listed(before), change))
        self.done.changes.append(
            {
                "path": list(path),
                "before": before and as_written(before),
                "after": after and as_written(after),
            }
        )
        return after

    def _as_translations(self, text: Scalar, change: Mapping) -> Mapping | None:
        """A plain string is in its pack's first language, and stays when a patch adds another."""
        if not all(key.lower() in self.index.packs[self.done.patch.pack].languages for key in change.values):
            return None
        lang = self.index.packs[text.file.pack].languages[0]
        return Mapping(text.file, text.line, text.column, {lang: text}, {lang: text})

    def _without(self, items: list[Node], unwanted: Node) -> list[Node]:
        for wanted in _listed(unwanted):
            kept = [item for item in items if not _matches(item, wanted)]
            if len(kept) == len(items):
                name = str(as_written(wanted))
                nearest = suggest(name, [it.text for it in items if isinstance(it, Scalar)])
                self.report.add("bad-patch/remove", wanted.span, nearest=nearest, name=name)
            items = kept
        return items
