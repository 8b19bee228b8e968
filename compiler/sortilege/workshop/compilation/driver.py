"""After an edit, runs again only the passes that read what it changed."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from sortilege.compiling.compile import compile_core, report_missing
from sortilege.compiling.core import Core
from sortilege.compiling.entries import CompiledEntry, compile_entries
from sortilege.compiling.evaluate.grids import check_grids
from sortilege.compiling.evaluate.hide import hide_entries
from sortilege.compiling.evaluate.live_store import LiveStore
from sortilege.compiling.evaluate.queries import Selector, answer_queries
from sortilege.compiling.read.manifest import Pack
from sortilege.compiling.resolve.index import Index
from sortilege.diagnostics import Diagnostic, Report
from sortilege.model.dependencies import Dependency
from sortilege.model.entries import Entry, RegistryData, RegistryHead
from sortilege.runtime.store import Store
from sortilege.source.nodes import Mapping
from sortilege.workshop.compilation.cores import CompiledCore, CoreCompiler, differences, shapes_of
from sortilege.workshop.compilation.sources import Sources

_Data = TypeVar("_Data")


class _CheckedGrids(NamedTuple):
    report: Report
    read: set[Dependency]


@dataclass
class _Kept:
    """What may hold as long as the packs keep their ids."""

    layout: object
    naming: Report
    compiled: CompiledCore
    results: dict[str, CompiledEntry] = field(default_factory=dict)
    grids: _CheckedGrids | None = None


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


class _NotingStore(LiveStore):
    """An evaluator reads each rule or table once, so these are noted for all that a store is used for."""

    def __init__(self, core: Core) -> None:
        self.evaluated: set[Dependency] = set()
        super().__init__(core)

    def entry(self, full_id: str) -> Entry:
        if full_id in self.core.nodes:
            self.evaluated.add(("evaluated", full_id))
        return super().entry(full_id)


def _compile_entries(core: Core, ids: list[str]) -> dict[str, CompiledEntry]:
    store = _NotingStore(core)
    batch = compile_entries(store, ids)
    for compiled in batch:
        compiled.read |= store.evaluated
    return {compiled.id: compiled for compiled in batch}


def _in_order(core: Core, results: Iterable[CompiledEntry]) -> dict[str, Entry]:
    sound: dict[str, Entry] = {**core.entries, **{done.id: done.entry for done in results if done.entry}}
    return {full_id: sound[full_id] for full_id in core.index.drafts if full_id in sound}


def _check_grids(core: Core) -> _CheckedGrids:
    report, store = Report(), _NotingStore(core)
    with core.index.recorder.recording() as read:
        check_grids(store, report)
    grids = {("source", full_id) for full_id in core.index.members("grid")}
    # A rule that had an error was never evaluated.
    broken = {("evaluated", full_id) for full_id in core.nodes.keys() - core.entries.keys()}
    return _CheckedGrids(report, read | store.evaluated | grids | broken)


def _copy(data: _Data) -> _Data:
    """Several times faster than `deepcopy`."""
    copied: _Data = pickle.loads(pickle.dumps(data))
    return copied


def _answer_queries(kept: _Kept, head: RegistryHead, entries: dict[str, Entry], report: Report) -> None:
    """The answers go in copies, since the entries are kept for the next time."""
    core = kept.compiled.core
    asking = kept.compiled.with_queries | {name for name, result in kept.results.items() if result.has_query}
    copies = {full_id: _copy(entry) for full_id, entry in entries.items() if full_id in asking}
    entries |= copies
    head["packs"] = _copy(head["packs"])
    selector = Selector(Store({**head, "entries": entries}))
    # A test that fails for want of an entry with an error would only repeat that error.
    failures = Report() if report.has_errors() else report
    answer_queries(head, copies.values(), selector, core.index, lambda: core, failures)


class Compilation:
    def __init__(self) -> None:
        self._sources = Sources()
        self._cores = CoreCompiler()
        self._kept: _Kept | None = None

    def update(self, packs: list[Pack], found: Report) -> Outcome:
        """`found` holds what finding the packs gave."""
        # If what follows fails, nothing that it has half changed is used again.
        kept, self._kept = self._kept, None
        self._sources.update(packs)
        kept = self._still_true(kept)
        core = kept.compiled.core
        kept.grids = kept.grids or _check_grids(core)
        core_report = Report([*kept.compiled.report, *kept.grids.report])
        report = Report([*found, *self._sources.faults(), *kept.naming, *core_report])

        done = core.nodes.keys() | kept.results.keys()
        kept.results |= _compile_entries(core, [name for name in core.index.drafts if name not in done])
        report += [fault for result in kept.results.values() for fault in result.report]
        entries = _in_order(core, kept.results.values())
        self._kept = kept

        report_missing(core.index, entries, report)
        # What the core could not read is reported elsewhere, and leaves its examples unfinished.
        unread = {("source", full_id) for full_id in core.index.drafts.keys() - entries.keys()}
        unread |= {("name", name) for name in self._sources.lost_ids()}
        is_core_sound = (
            bool(packs)
            and not core_report.has_errors()
            and unread.isdisjoint(kept.compiled.dependencies | kept.grids.read)
        )
        head = core.head.copy()
        head["format"] = max([head["format"], *(result.format for result in kept.results.values())])
        if core.hidden and not report.has_errors():
            # Hiding changes the other entries, which are kept for the next time.
            head, entries = _copy((head, entries))
            hide_entries(head, entries, core.hidden, report)
            is_core_sound = not report.has_errors()
        if is_core_sound:
            _answer_queries(kept, head, entries, report)
        return Outcome(core.index, kept.compiled.sources, head, entries, report.in_order(), is_core_sound)

    def part_for_rolling(self, index: Index, pack_ids: Container[str]) -> RegistryData:
        """Some of the packs, compiled alone. Their examples are not run, nor their queries answered."""
        unheard = Report()
        core = compile_core(index.narrowed(pack_ids, unheard), unheard, validate=self._cores.validate)
        own = [full_id for full_id in core.index.drafts if full_id not in core.nodes]
        entries = _in_order(core, compile_entries(LiveStore(core), own))
        hide_entries(core.head, entries, core.hidden, unheard)
        return {**core.head, "entries": entries}

    def _still_true(self, kept: _Kept | None) -> _Kept:
        """The core as it is now, with those of the other results that the edit has left as they were."""
        # A fault in naming points at a line of some file, which any edit may move.
        if kept is None or kept.naming or kept.layout != self._sources.layout():
            return self._compile_core(None)
        old = kept.compiled
        drafts = old.core.index.drafts.values()
        stale: set[Dependency] = {("source", draft.id) for draft in drafts if self._sources.is_edited(draft)}
        now = _Kept(kept.layout, kept.naming, old)
        if not stale.isdisjoint(old.dependencies):
            now = self._compile_core(old)
            if shapes_of(now.compiled) != shapes_of(old):
                return now
            stale |= differences(old, now.compiled, stale)

        def holds(result: CompiledEntry | _CheckedGrids) -> bool:
            # A message may point into any file of the core, where lines may have moved.
            return stale.isdisjoint(result.read) and (now.compiled is old or not result.report)

        now.results = {full_id: result for full_id, result in kept.results.items() if holds(result)}
        now.grids = kept.grids if kept.grids and holds(kept.grids) else None
        return now

    def _compile_core(self, earlier: CompiledCore | None) -> _Kept:
        naming = Report()
        compiled = self._cores.compile(self._sources.index(naming), earlier)
        return _Kept(self._sources.layout(), naming, compiled)
