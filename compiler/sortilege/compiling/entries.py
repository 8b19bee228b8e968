"""The entries of a pack's own kinds, compiled in batches. Each needs only the core and the index."""

from __future__ import annotations

from collections.abc import Iterable

from sortilege.compiling.evaluate.derive import derive_entry
from sortilege.compiling.evaluate.live_store import LiveStore
from sortilege.compiling.evaluate.queries import has_query
from sortilege.compiling.lower.content import EntryLowering
from sortilege.diagnostics import Report
from sortilege.model.contents import Contents
from sortilege.model.dependencies import Dependency
from sortilege.model.entries import ContentEntry
from sortilege.model.formats import FIRST_FORMAT, format_of


class CompiledEntry:
    def __init__(self, store: LiveStore, full_id: str) -> None:
        self.id = full_id
        # None if it has an error, or reads an entry that has one.
        self.entry: ContentEntry | None = None
        self.contents = Contents()
        # The oldest format of registry that can hold it.
        self.format = FIRST_FORMAT
        self.has_query = False
        self.report = Report()
        self.read: set[Dependency] = set()
        self._store = store
        self._lowering: EntryLowering | None = None

    def _validate(self) -> None:
        self._lowering = self._store.core.content.start(self.id, self.report)

    def _lower_values(self) -> None:
        if self._lowering:
            self._lowering.lower_values()

    def _lower_the_rest(self) -> None:
        if self._lowering:
            self.entry = self._lowering.lower_the_rest()

    def _derive(self) -> None:
        lowering, entry = self._lowering, self.entry
        self._lowering = self.entry = None
        if (
            lowering
            and entry
            and (contents := derive_entry(self._store, entry, lowering.own_source(), self.report))
        ):
            self.entry, self.contents = entry, contents
            self.format, self.has_query = format_of(entry, contents), has_query(contents)

    STAGES = (_validate, _lower_values, _lower_the_rest, _derive)


def compile_entries(store: LiveStore, ids: Iterable[str]) -> list[CompiledEntry]:
    batch = [CompiledEntry(store, full_id) for full_id in ids]
    reads = store.core.index.recorder.in_stages(batch, CompiledEntry.STAGES)
    for compiled, read in zip(batch, reads, strict=True):
        compiled.read = read
    return batch
