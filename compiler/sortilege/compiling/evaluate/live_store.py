"""The registry while it is being made: an entry is lowered, and a field derived, when it is first read."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress

from sortilege.compiling.core import SYSTEM_KINDS, Core
from sortilege.diagnostics import Report
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.model.dependencies import Memo
from sortilege.model.entries import ContentEntry, Entry, is_content
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.store import Store
from sortilege.runtime.values import Value


class FaultElsewhere(Exception):
    """What was needed failed, and has been reported or will be in its own turn."""


class _Entries(Mapping[str, Entry]):
    def __init__(self, core: Core, report: Report) -> None:
        self._core = core
        self._report = report
        self._lowered = Memo(core.index.recorder, self._lower)
        # The entry that is being derived, which need not be lowered again.
        self.current: ContentEntry | None = None

    def _lower(self, full_id: str) -> ContentEntry | None:
        is_content_id = full_id in self._core.index.drafts and full_id not in self._core.nodes
        return self._core.content.lower(full_id, self._report) if is_content_id else None

    def __getitem__(self, full_id: str) -> Entry:
        if self.current and full_id == self.current["id"]:
            return self.current
        if core_entry := self._core.entries.get(full_id):
            if core_entry["kind"] not in SYSTEM_KINDS:
                self._core.index.recorder.note("source", full_id)
            return core_entry
        if entry := self._lowered(full_id):
            return entry
        raise KeyError(full_id)

    def __iter__(self) -> Iterator[str]:
        return (full_id for full_id in self._core.index.drafts if full_id in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class LiveStore(Store):
    """`report` takes the faults of the entries that are read. Without one, they wait for their own turn.

    With `packs`, a kind's members are only those of these packs.
    """

    def __init__(self, core: Core, report: Report | None = None, packs: Collection[str] = ()) -> None:
        self.core = core
        self._packs = packs or core.index.packs
        self._live = _Entries(core, Report() if report is None else report)
        self._fields: dict[tuple[str, str], Value] = {}
        super().__init__({**core.head, "entries": self._live})
        self.evaluator = Evaluator(self)

    def turn_to(self, entry: ContentEntry) -> None:
        """Fields are read afresh for each entry, so that all that it depends on is noted."""
        self._live.current = entry
        self._fields.clear()

    def find(
        self, name: str, kind: str | None = None, *, pack: str | None = None, within: Collection[str] = ()
    ) -> str:
        # The index answers without lowering every entry, which the store's own search would do.
        with suppress(Problem, AlreadyReported):
            if pack and (full_id := self.core.index.resolve(name, kind, pack)) in self.entries:
                return full_id
        return super().find(name, kind, pack=pack, within=within)

    def members(self, kind_id: str) -> tuple[str, ...]:
        # Nothing is remembered here, so that each entry that asks is noted as depending on the answer.
        return tuple(
            full_id
            for full_id in self.core.index.members(kind_id)
            if full_id not in self.core.hidden and full_id.partition("/")[0] in self._packs
        )

    def field(self, full_id: str, name: str) -> Value:
        if (full_id, name) not in self._fields:
            self._fields[full_id, name] = self._derived_or_written(self.entry(full_id), name)
        return self._fields[full_id, name]

    def _derived_or_written(self, entry: Entry, name: str) -> Value:
        derived = self.kind(entry["kind"])["derived"].get(name) if is_content(entry) else None
        if derived is None:
            return self._read_field(entry, name)
        try:
            return self.evaluator.evaluate(derived["tree"], {"this": entry["id"]})
        except (Refused, RuleError):
            if entry is self._live.current:
                raise
            raise FaultElsewhere from None
