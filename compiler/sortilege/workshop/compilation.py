"""The passes of `compile_packs`, kept from one keystroke to the next.

`build/` does the same across processes and runs, with native libraries that a browser lacks.
"""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from sortilege.compiling.compile import (
    compile_core,
    compile_entry,
    core_format,
    report_missing,
    run_examples,
)
from sortilege.compiling.core import Core
from sortilege.compiling.evaluate.hide import hide_entries
from sortilege.compiling.evaluate.live_store import LiveStore
from sortilege.compiling.evaluate.queries import Selector, answer_queries, has_query
from sortilege.compiling.read.drafts import Reading, is_yaml, read_chapters, read_file
from sortilege.compiling.read.manifest import Pack
from sortilege.compiling.resolve.index import Index
from sortilege.diagnostics import Diagnostic, Report
from sortilege.model.dependencies import Dependency
from sortilege.model.entries import Entry, RegistryHead
from sortilege.model.formats import format_of
from sortilege.runtime.store import Store
from sortilege.source.nodes import Mapping

# A pack's id and the name of one of its YAML files. All its chapters go by the empty name.
_SourceKey = tuple[str, str]


class _Source(NamedTuple):
    content: object
    reading: Reading
    report: Report


class _EntryResult(NamedTuple):
    entry: Entry | None
    # The oldest format of registry that can hold it.
    format: int
    has_query: bool
    report: Report
    dependencies: set[Dependency]


@dataclass
class _Kept:
    """What holds as long as the packs keep their ids and the core reads nothing that has changed."""

    layout: object
    core: Core
    report: Report
    is_sound: bool
    dependencies: set[Dependency]
    sources: dict[str, Callable[[], Mapping]]
    results: dict[str, _EntryResult]
    with_queries: set[str]


@dataclass(frozen=True)
class Outcome:
    """Unlike a build, it gives what did compile when something else did not."""

    index: Index
    # Each entry as it stands in its file, before any patch.
    sources: dict[str, Callable[[], Mapping]]
    head: RegistryHead
    entries: dict[str, Entry]
    diagnostics: list[Diagnostic]
    # Whether a book can be made of the entries that did compile.
    is_core_sound: bool

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.severity == "error"]


def _compile_entry(store: LiveStore, full_id: str) -> _EntryResult:
    report = Report()
    with store.core.index.recorder.recording() as read:
        entry = compile_entry(store, full_id, report)
    if entry is None:
        return _EntryResult(None, 0, False, report, read)
    core_entries = store.core.entries
    return _EntryResult(entry, format_of(entry, core_entries), has_query(entry, core_entries), report, read)


def _answer_queries(kept: _Kept, head: RegistryHead, entries: dict[str, Entry], report: Report) -> None:
    """The answers go in copies, since the entries are kept for the next time."""
    asking = kept.with_queries | {full_id for full_id, result in kept.results.items() if result.has_query}
    copies = {full_id: deepcopy(entry) for full_id, entry in entries.items() if full_id in asking}
    entries |= copies
    head["packs"] = deepcopy(head["packs"])
    selector = Selector(Store({**head, "entries": entries}))
    # A test that fails for want of an entry with an error would only repeat that error.
    failures = Report() if report.has_errors() else report
    answer_queries(head, copies.values(), selector, kept.core.index, lambda: kept.core, failures)


class Compilation:
    def __init__(self) -> None:
        self._sources: dict[_SourceKey, _Source] = {}
        self._kept: _Kept | None = None

    def update(self, packs: list[Pack], found: Report) -> Outcome:
        """`found` holds what finding the packs gave."""
        edited = self._read(packs)
        layout, kept = self._layout(packs), self._kept
        # If what follows fails, nothing that it has half changed is used again.
        self._kept = None
        stale: set[Dependency] = {
            ("source", draft.id)
            for draft in (kept.core.index.drafts.values() if kept else ())
            if (draft.pack, draft.files[0] if is_yaml(draft.files[0]) else "") in edited
        }
        if kept is None or kept.layout != layout or not stale.isdisjoint(kept.dependencies):
            kept = self._compile_core(packs, layout)
        core, store = kept.core, LiveStore(kept.core)
        report = Report([*found, *(fault for source in self._sources.values() for fault in source.report)])
        report += kept.report

        entries: dict[str, Entry] = {}
        for full_id in core.index.drafts:
            entry: Entry | None = core.entries.get(full_id)
            if full_id not in core.nodes:
                result = kept.results.get(full_id)
                if result is None or not stale.isdisjoint(result.dependencies):
                    result = kept.results[full_id] = _compile_entry(store, full_id)
                entry = result.entry
                report += result.report
            if entry:
                entries[full_id] = entry
        self._kept = kept

        report_missing(core.index, entries, report)
        # What the core could not read is reported elsewhere, and leaves its examples unfinished.
        unread = {("source", full_id) for full_id in core.index.drafts.keys() - entries.keys()}
        unread |= {("name", name) for source in self._sources.values() for name in source.reading.lost_ids}
        is_core_sound = bool(packs) and kept.is_sound and unread.isdisjoint(kept.dependencies)
        head = core.head.copy()
        head["format"] = max([head["format"], *(result.format for result in kept.results.values())])
        if core.hidden and not report.has_errors():
            # Hiding changes the other entries, which are kept for the next time.
            head, entries = deepcopy((head, entries))
            hide_entries(head, entries, core.hidden, report)
            is_core_sound = not report.has_errors()
        if is_core_sound:
            _answer_queries(kept, head, entries, report)
        return Outcome(core.index, kept.sources, head, entries, report.in_order(), is_core_sound)

    def _read(self, packs: list[Pack]) -> set[_SourceKey]:
        """Parses what has changed, and says what that was."""
        before, self._sources = self._sources, {}
        for pack in packs:
            chapters = {name: data for name, data in pack.files.items() if not is_yaml(name)}
            contents: dict[str, object] = {name: pack.files[name] for name in filter(is_yaml, pack.files)}
            for name, content in (contents | {"": (pack.node.file.text, chapters)}).items():
                source = before.get((pack.id, name))
                if source is None or source.content != content:
                    source = _Source(content, Reading(), Report())
                    if name:
                        read_file(pack, name, source.reading, source.report)
                    else:
                        read_chapters(pack, source.reading, source.report)
                self._sources[pack.id, name] = source
        return {key for key, source in self._sources.items() if source is not before.get(key)}

    def _layout(self, packs: list[Pack]) -> object:
        """All that an index is made from."""
        return (
            [(pack.id, pack.node.file.text, list(pack.images), pack.refused_images) for pack in packs],
            [(key, source.reading.lost_ids) for key, source in self._sources.items()],
            [
                (draft.pack, draft.kind, draft.local_id, draft.aliases, draft.files)
                for source in self._sources.values()
                for draft in source.reading.drafts
            ],
        )

    def _node(self, key: _SourceKey, position: int) -> Mapping:
        return self._sources[key].reading.drafts[position].parse()

    def _compile_core(self, packs: list[Pack], layout: object) -> _Kept:
        readings = {pack.id: Reading() for pack in packs}
        for key, (_, reading, _) in self._sources.items():
            # The index outlives a file's text, so its drafts look their node up each time.
            readings[key[0]].drafts += [
                replace(draft, parse=partial(self._node, key, position))
                for position, draft in enumerate(reading.drafts)
            ]
            readings[key[0]].lost_ids |= reading.lost_ids
        naming, report = Report(), Report()
        index = Index(packs, readings, naming)
        sources = {full_id: draft.parse for full_id, draft in index.drafts.items()}
        with index.recorder.recording() as read:
            core = compile_core(index, report)
            run_examples(core, report)
        core.head["format"] = core_format(core)
        # A fault in naming points at a line of some file, which any edit may move.
        layout = None if naming else layout
        asking = {full_id for full_id, entry in core.entries.items() if has_query(entry, core.entries)}
        return _Kept(
            layout, core, Report([*naming, *report]), not report.has_errors(), read, sources, {}, asking
        )
