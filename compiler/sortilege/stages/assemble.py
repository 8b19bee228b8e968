"""Puts a set of packs together: every entry that is sound, lowered and derived."""

from __future__ import annotations

from sortilege.diagnostics import Report, Span
from sortilege.formula.problem import AlreadyReported
from sortilege.runtime.values import Json
from sortilege.source.nodes import Mapping
from sortilege.stages.derive import Deriver, DerivingStore
from sortilege.stages.drafts import Draft, Reading
from sortilege.stages.entries import ContentLowerer, entry_head
from sortilege.stages.examples import lower_examples
from sortilege.stages.index import Index
from sortilege.stages.kinds import kind_body
from sortilege.stages.lowering import Lowering
from sortilege.stages.manifest import Pack
from sortilege.stages.pack_details import add_units, pack_json
from sortilege.stages.patch import apply_patches
from sortilege.stages.prose import lower_prose
from sortilege.stages.sheets import grid_body, sheet_body
from sortilege.stages.system import SystemBuilder
from sortilege.stages.world import System


class Assembly:
    """An entry with an error is left out of `entries`, and what leans on it is passed over in silence."""

    def __init__(self, packs: list[Pack], readings: dict[str, Reading], report: Report) -> None:
        self.report = report
        index = Index(packs, readings, report)
        self.patches = apply_patches(index, report)
        self.system = System(index)
        for pack in packs:
            add_units(Lowering(self.system, pack.id, report))
        builder = SystemBuilder(self.system, report)
        builder.build()
        self.core_nodes = builder.nodes
        self.hidden: dict[str, Span] = {}
        self._lowerers: dict[str, ContentLowerer] = {}

        core = {
            name: self._core_entry(index.drafts[name], name in builder.broken) for name in self.core_nodes
        }
        self._kinds = {name: it for name, it in core.items() if it and it["kind"] == "kind"}
        self.entries: dict[str, Json] = {}
        nodes = dict(self.core_nodes)
        for draft in index.drafts.values():
            entry = core.get(draft.id)
            if draft.id not in core and self.system.parts[draft.kind,]:
                entry, nodes[draft.id] = self._content_entry(draft)
            if entry:
                self.entries[draft.id] = entry
        self._note_patches()

        details = {pack.id: pack_json(Lowering(self.system, pack.id, report)) for pack in packs}
        self.data = {"packs": details, "units": self.system.units, "entries": self.entries}
        self.store = DerivingStore(self.data)
        deriver = Deriver(self.store, report)
        for full_id, entry in self.entries.items():
            deriver.finish(entry, nodes[full_id])
        for pack in packs:
            deriver.finish(details[pack.id], pack.node)

    def _content_entry(self, draft: Draft) -> tuple[Json, Mapping]:
        if draft.kind not in self._lowerers:
            kind = self._kinds.get(draft.kind)
            warnings = kind and [it["id"] for it in kind["checks"] if it["severity"] == "warning"]
            self._lowerers[draft.kind] = ContentLowerer(self.system, draft.kind, warnings)
        ctx = Lowering(self.system, draft.pack, self.report)
        entry, node = self._lowerers[draft.kind].lower(ctx, draft)
        return None if ctx.failed else entry, node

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

    def _note_patches(self) -> None:
        for patch_id, applied in self.patches.items():
            patch, target = self.entries.get(patch_id), self.entries.get(applied.target)
            if patch and target:
                patch.setdefault("name", target["name"])
                target.setdefault("patches", []).append(patch_id)
