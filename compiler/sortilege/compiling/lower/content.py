"""The entries of a pack's own kinds, each lowered when it is asked for."""

from __future__ import annotations

from collections import defaultdict

from sortilege.compiling.lower import entries
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.repeats import Repeats
from sortilege.compiling.patch.apply import patches_by_target
from sortilege.compiling.patch.editor import Applied
from sortilege.compiling.resolve.world import System
from sortilege.diagnostics import Report
from sortilege.model.entries import ContentEntry, CoreEntry
from sortilege.source.nodes import Mapping


class ContentLowerer:
    def __init__(self, system: System, core: dict[str, CoreEntry], patches: dict[str, Applied]) -> None:
        self._system = system
        self._core = core
        self._patched = patches_by_target(patches)
        self._by_kind: dict[str, entries.ContentLowerer] = {}
        self._repeats = defaultdict[tuple[str, str], Repeats](Repeats)

    def lower(self, full_id: str, report: Report) -> tuple[ContentEntry, Mapping] | None:
        """The entry before its derived fields, and its validated source. None if it has an error."""
        draft = self._system.index.drafts[full_id]
        if not self._system.parts[draft.kind,]:
            return None
        if draft.kind not in self._by_kind:
            kind, warnings = self._core.get(draft.kind), None
            if kind and kind["kind"] == "kind":
                warnings = [check["id"] for check in kind["checks"] if check["severity"] == "warning"]
            self._by_kind[draft.kind] = entries.ContentLowerer(self._system, draft.kind, warnings)
        ctx = Lowering(self._system, draft.pack, report, self._repeats[draft.pack, draft.kind])
        entry, node = self._by_kind[draft.kind].lower(ctx, draft)
        if full_id in self._patched:
            entry["patches"] = self._patched[full_id]
        return None if ctx.failed else (entry, node)
