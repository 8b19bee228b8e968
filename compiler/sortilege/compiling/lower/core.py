"""The entries of the seven core kinds, as the registry holds them."""

from __future__ import annotations

from sortilege.compiling.evaluate.examples import lower_examples
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.entries import entry_head
from sortilege.compiling.lower.kinds import kind_body
from sortilege.compiling.lower.prose import lower_prose
from sortilege.compiling.lower.sheets import grid_body, sheet_body
from sortilege.compiling.patch.apply import patches_by_target
from sortilege.compiling.patch.editor import Applied
from sortilege.compiling.resolve.world import System
from sortilege.diagnostics import Report, Span
from sortilege.formula.problem import AlreadyReported
from sortilege.model.entries import CoreEntry
from sortilege.source.nodes import Mapping


def lower_core(
    system: System, nodes: dict[str, Mapping], patches: dict[str, Applied], report: Report
) -> dict[str, CoreEntry]:
    """An entry that has an error is left out."""
    entries, patched = {}, patches_by_target(patches)
    for full_id, node in nodes.items():
        draft = system.index.drafts[full_id]
        ctx = Lowering(system, draft.pack, report)
        entry = entry_head(ctx, draft, node, ctx.scope())
        try:
            match draft.kind:
                case "kind":
                    entry |= kind_body(ctx, draft.id, node)
                case "rule":
                    entry |= system.need(draft.id).body | {"examples": lower_examples(ctx, node)}
                case "table":
                    entry |= system.need(draft.id).body
                case "sheet":
                    entry |= sheet_body(ctx, node)
                case "grid":
                    entry |= grid_body(ctx, node)
                case "patch":
                    if full_id not in patches:
                        continue
                    entry |= {"target": patches[full_id].target, "changes": patches[full_id].changes}
                    if "reason" in node.values:
                        entry["reason"] = lower_prose(ctx, node.values["reason"], ctx.scope())
                    if (hide := node.scalar("hide")) and hide.value is True:
                        entry["hide"] = True
        except AlreadyReported:
            continue
        if not (full_id in system.broken or ctx.failed):
            entries[full_id] = entry | ({"patches": patched[full_id]} if full_id in patched else {})
    return entries


def hidden_entries(nodes: dict[str, Mapping], patches: dict[str, Applied]) -> dict[str, Span]:
    """Each entry that a patch hides, with the place where the patch says so."""
    return {
        applied.target: hide.span
        for patch_id, applied in patches.items()
        if (hide := nodes[patch_id].scalar("hide")) and hide.value is True
    }
