"""The entries of the seven core kinds, as the registry holds them."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from sortilege.compiling.lower.context import Lowering, flag
from sortilege.compiling.lower.entries import lower_details, lower_head
from sortilege.compiling.lower.grids import grid_entry
from sortilege.compiling.lower.kinds import kind_entry
from sortilege.compiling.lower.prose import lower_prose
from sortilege.compiling.lower.rules import rule_entry
from sortilege.compiling.lower.sheets.bodies import Sheets
from sortilege.compiling.lower.tables import table_entry
from sortilege.compiling.patch.apply import patches_by_target
from sortilege.compiling.patch.history import Applied
from sortilege.compiling.read.drafts import Draft
from sortilege.compiling.resolve.system import System
from sortilege.diagnostics import Report, Span
from sortilege.formula.problem import AlreadyReported
from sortilege.model.entries import CoreEntry, EntryHead, PageEntry, PatchBody, PatchEntry
from sortilege.model.texts import Translations
from sortilege.schema.parts import TEXT
from sortilege.schema.validate import Validator
from sortilege.source.nodes import Mapping

_NAME_VALIDATOR = Validator(TEXT)


def lower_core(
    system: System, nodes: dict[str, Mapping], patches: dict[str, Applied], report: Report
) -> dict[str, CoreEntry]:
    """An entry that has an error is left out."""
    entries, patched = {}, patches_by_target(patches)
    lowerings = {full_id: Lowering(system, system.index.drafts[full_id].pack, report) for full_id in nodes}
    sheets = Sheets(lowerings, nodes)
    for full_id, node in nodes.items():
        draft, lowering = system.index.drafts[full_id], lowerings[full_id]
        with suppress(AlreadyReported):
            entry = _lower_entry(lowering, draft, node, patches, sheets)
            if full_id in patched:
                entry["patches"] = patched[full_id]
            if not lowering.failed and full_id not in system.broken:
                entries[full_id] = entry
    return entries


def hidden_entries(nodes: dict[str, Mapping], patches: dict[str, Applied]) -> dict[str, Span]:
    """Each entry that a patch hides, with the place where the patch says so."""
    return {
        applied.target: nodes[patch_id].values["hide"].span
        for patch_id, applied in patches.items()
        if flag(nodes[patch_id], "hide")
    }


def _lower_entry(
    lowering: Lowering, draft: Draft, node: Mapping, patches: dict[str, Applied], sheets: Sheets
) -> CoreEntry:
    if draft.kind == "patch":
        return _patch_entry(lowering, draft, node, patches.get(draft.id))
    head = lower_head(lowering, draft, node, lowering.scope())
    entry = sheets.entry(head) if draft.kind == "sheet" else _ENTRY_MAKERS[draft.kind](lowering, head, node)
    if entry["kind"] == "kind" and (written := node.scalar("sheet")):
        entry["sheet"] = sheets.link(entry, written)
    return entry


def _page_entry(lowering: Lowering, head: EntryHead, node: Mapping) -> PageEntry:
    return {"id": head["id"], "kind": "page", **head}


def _patch_entry(lowering: Lowering, draft: Draft, node: Mapping, applied: Applied | None) -> PatchEntry:
    """`applied` is None if the patch's target was not found."""
    name = lowering.text(node.values.get("name"))
    details = lower_details(lowering, draft, node, lowering.scope())
    if applied is None:
        raise AlreadyReported
    body: PatchBody = {"target": applied.target, "changes": list(applied.changes.values())}
    if "reason" in node.values:
        body["reason"] = lower_prose(lowering, node.values["reason"], lowering.scope())
    if flag(node, "hide"):
        body["hide"] = True
    if name:
        return {"id": draft.id, "kind": "patch", "pack": draft.pack, "name": name, **details, **body}
    name = _name_of(lowering.system, applied.target)
    return {"id": draft.id, "kind": "patch", "pack": draft.pack, **details, **body, "name": name}


def _name_of(system: System, full_id: str) -> Translations:
    """Whatever is wrong with the name is reported when its own entry is lowered."""
    draft, ignored = system.index.drafts[full_id], Report()
    written = draft.node.get("name")
    return Lowering(system, draft.pack, ignored).text(written and _NAME_VALIDATOR.validate(written, ignored))


_ENTRY_MAKERS: dict[str, Callable[[Lowering, EntryHead, Mapping], CoreEntry]] = {
    "kind": kind_entry,
    "rule": rule_entry,
    "table": table_entry,
    "page": _page_entry,
    "grid": grid_entry,
}
