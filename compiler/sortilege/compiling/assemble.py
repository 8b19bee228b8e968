"""Puts a set of packs together: the core entries at once, and any other when it is asked for."""

from __future__ import annotations

from collections import defaultdict

from sortilege.compiling.evaluate.derive import Deriver
from sortilege.compiling.evaluate.examples import lower_examples
from sortilege.compiling.evaluate.live_store import LiveStore
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.entries import ContentLowerer, entry_head
from sortilege.compiling.lower.kinds import kind_body
from sortilege.compiling.lower.order import SystemBuilder
from sortilege.compiling.lower.packs import add_units, pack_json
from sortilege.compiling.lower.prose import lower_prose
from sortilege.compiling.lower.repeats import Repeats
from sortilege.compiling.lower.sheets import grid_body, sheet_body
from sortilege.compiling.patch.apply import apply_patches
from sortilege.compiling.read.drafts import Draft, Reading
from sortilege.compiling.read.manifest import Pack
from sortilege.compiling.resolve.index import Index
from sortilege.compiling.resolve.world import System
from sortilege.diagnostics import Report, Span
from sortilege.formula.problem import AlreadyReported
from sortilege.runtime.values import Json
from sortilege.source.nodes import Mapping


class Assembly:
    """An entry with an error is left out, and what leans on it is passed over in silence."""

    def __init__(self, packs: list[Pack], readings: dict[str, Reading], report: Report) -> None:
        self.report = report
        self.index = Index(packs, readings, report)
        self.patches = apply_patches(self.index, report)
        self.system = System(self.index)
        for pack in packs:
            add_units(Lowering(self.system, pack.id, report))
        builder = SystemBuilder(self.system, report)
        builder.build()
        self.core_nodes = builder.nodes
        self.hidden: dict[str, Span] = {}
        self._lowerers: dict[str, ContentLowerer] = {}
        self._repeats = defaultdict[tuple[str, str], Repeats](Repeats)
        self._patches_of: dict[str, list[str]] = {}
        for patch_id, applied in self.patches.items():
            self._patches_of.setdefault(applied.target, []).append(patch_id)

        self.core: dict[str, Json] = {}
        for full_id in self.core_nodes:
            if entry := self._core_entry(self.index.drafts[full_id], full_id in builder.broken):
                self.core[full_id] = self._with_patches(entry)
        self.content_ids = [full_id for full_id in self.index.drafts if full_id not in self.core_nodes]
        self.store = LiveStore(self.index, self.system.units, self.core, self._lower_for_reading)
        self.store.data["packs"] = {it.id: pack_json(Lowering(self.system, it.id, report)) for it in packs}
        # What is wrong with the entries that were lowered only because something else read them.
        self.overheard = Report()

    def derive_core(self) -> None:
        for patch_id, applied in self.patches.items():
            if patch_id in self.core and applied.target in self.store.entries:
                self.core[patch_id].setdefault("name", self.store.entries[applied.target]["name"])
        deriver = Deriver(self.store, self.report)
        for full_id, entry in self.core.items():
            deriver.finish(entry, self.core_nodes[full_id])
        for pack in self.index.packs.values():
            deriver.finish(self.store.data["packs"][pack.id], pack.node)

    def lower(self, full_id: str, report: Report) -> tuple[Json, Mapping] | None:
        """An entry of a pack's own kind, before its derived fields, and its validated source."""
        draft = self.index.drafts[full_id]
        if not self.system.parts[draft.kind,]:
            return None
        if draft.kind not in self._lowerers:
            kind = self.core.get(draft.kind)
            warnings = kind and [it["id"] for it in kind["checks"] if it["severity"] == "warning"]
            self._lowerers[draft.kind] = ContentLowerer(self.system, draft.kind, warnings)
        ctx = Lowering(self.system, draft.pack, report, self._repeats[draft.pack, draft.kind])
        entry, node = self._lowerers[draft.kind].lower(ctx, draft)
        return None if ctx.failed else (self._with_patches(entry), node)

    def _lower_for_reading(self, full_id: str) -> Json:
        lowered = None if full_id in self.core_nodes else self.lower(full_id, self.overheard)
        return lowered and lowered[0]

    def _with_patches(self, entry: Json) -> Json:
        if entry["id"] in self._patches_of:
            entry["patches"] = self._patches_of[entry["id"]]
        return entry

    def _core_entry(self, draft: Draft, broken: bool) -> Json:
        ctx, node = Lowering(self.system, draft.pack, self.report), self.core_nodes[draft.id]
        entry = entry_head(ctx, draft, node, ctx.scope())
        try:
            match draft.kind:
                case "kind":
                    entry |= kind_body(ctx, draft.id, node)
                case "rule":
                    entry |= self.system.need(draft.id).body | {"examples": lower_examples(ctx, node)}
                case "table":
                    entry |= self.system.need(draft.id).body
                case "sheet":
                    entry |= sheet_body(ctx, node)
                case "grid":
                    entry |= grid_body(ctx, node)
                case "patch":
                    entry |= self._patch_body(ctx, draft, node)
        except AlreadyReported:
            return None
        return None if broken or ctx.failed else entry

    def _patch_body(self, ctx: Lowering, draft: Draft, node: Mapping) -> Json:
        if draft.id not in self.patches:
            raise AlreadyReported
        applied = self.patches[draft.id]
        body: Json = {"target": applied.target, "changes": applied.changes}
        if "reason" in node.values:
            body["reason"] = lower_prose(ctx, node.values["reason"], ctx.scope())
        if (hide := node.scalar("hide")) and hide.value is True:
            body["hide"] = True
            self.hidden[applied.target] = hide.span
        return body
