"""The registry while it is being made: entries are lowered, and fields derived, when first read."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress

from sortilege.compiling.resolve.index import Index
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.store import Store
from sortilege.runtime.values import Json, Value


class FaultElsewhere(Exception):
    """What was needed failed, and has been reported or will be in its own turn."""


class _Entries(Mapping[str, Json]):
    def __init__(self, index: Index, core: dict[str, Json], lower: Callable[[str], Json]) -> None:
        self._index = index
        self._core = core
        self._lower = lower
        self.lowered: dict[str, Json] = {}
        self.current: Json = {"id": ""}
        self.read: set[str] = set()

    def __getitem__(self, full_id: str) -> Json:
        if full_id in self._core:
            return self._core[full_id]
        if full_id == self.current["id"] and "kind" in self.current:
            return self.current
        if full_id not in self.lowered and full_id in self._index.drafts:
            self.lowered[full_id] = self._lower(full_id)
        if not self.lowered.get(full_id):
            raise KeyError(full_id)
        self.read.add(full_id)
        return self.lowered[full_id]

    def __iter__(self) -> Iterator[str]:
        return (full_id for full_id in self._index.drafts if full_id in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class LiveStore(Store):
    def __init__(
        self, index: Index, units: Json, core: dict[str, Json], lower: Callable[[str], Json]
    ) -> None:
        self._index = index
        self._live = _Entries(index, core, lower)
        super().__init__({"packs": {}, "units": units, "entries": self._live})
        self.evaluator = Evaluator(self)

    def turn_to(self, entry: Json) -> None:
        """Start on an entry with nothing remembered, so that `entries_read` misses nothing that it needs."""
        self._live.current = entry
        self._live.read = set()
        self._decoded.clear()

    @property
    def entries_read(self) -> set[str]:
        """The entries, other than core ones, that the current one has needed."""
        return self._live.read

    @property
    def entries_lowered(self) -> set[str]:
        """The entries, other than core ones, that anything has needed since they were last forgotten."""
        return set(self._live.lowered)

    def forget_entries(self) -> None:
        self._live.lowered.clear()
        self.turn_to({"id": ""})

    def find(
        self, name: str, kind: str | None = None, *, pack: str | None = None, within: Collection[str] = ()
    ) -> str:
        # The index answers without lowering every entry, which the store's own search would do.
        with suppress(Problem, AlreadyReported):
            if pack and (full_id := self._index.resolve(name, kind, pack)) in self.entries:
                return full_id
        return super().find(name, kind, pack=pack, within=within)

    def _read_field(self, entry: Json, name: str) -> Value:
        derived = self.entry(entry["kind"])["derived"].get(name) if "values" in entry else None
        if derived is None:
            return super()._read_field(entry, name)
        try:
            return self.evaluator.evaluate(derived["tree"], {"this": entry["id"]})
        except (Refused, RuleError):
            if entry is self._live.current:
                raise
            raise FaultElsewhere from None
