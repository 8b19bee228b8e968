"""House rules: patches change the source of other packs' entries, before anything is checked."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

from sortilege.compiling.patch.editor import Editor
from sortilege.compiling.patch.extends import extension_chain, whole_source
from sortilege.compiling.patch.history import Applied, History
from sortilege.compiling.patch.items import Matcher
from sortilege.compiling.patch.sheets import SheetEditor
from sortilege.compiling.patch.tables import TableEditor
from sortilege.compiling.read.drafts import Draft
from sortilege.compiling.resolve.index import Index
from sortilege.diagnostics import Report
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.schema.core import CORE_SCHEMAS
from sortilege.schema.parts import ENTRY_KEYS
from sortilege.source.nodes import Mapping

_EDITORS: dict[str, type[Editor]] = {"sheet": SheetEditor, "table": TableEditor}


def apply_patches(index: Index, report: Report) -> dict[str, Applied]:
    """Give each patched draft a new node, in the order of the packs. The result is by patch."""
    patches: dict[str, Applied] = {}
    histories: dict[str, History] = defaultdict(History)
    matcher = Matcher(index)
    for draft, chain in _patches_in_order(index, report):
        target = chain[0]
        # A patch sees what its target inherits, so that it can add to an inherited list, or remove a value.
        target.node, target.has_inherited = whole_source(index, chain, report), len(chain) > 1
        target.unpatched = target.unpatched or target.node
        _report_if_empty(draft, report)
        _report_taken_id(draft, index, report)
        _drop_misplaced_fields(draft, target, report)
        applied = patches[draft.id] = Applied(draft, target.id)
        history = histories[target.id]
        editor = _EDITORS.get(target.kind, Editor)(applied, history, index, matcher, report)
        for verb in ("set", "remove", "add"):
            if isinstance(changes := draft.node.get(verb), Mapping):
                target.node = editor.edit(target.node, changes, verb)
        history.report_conflicts(applied, editor.required, report)
        history.add(applied)
    return patches


def _patches_in_order(index: Index, report: Report) -> list[tuple[Draft, list[Draft]]]:
    """Each patch, with its target's chain. An entry is patched before those that extend it."""
    patches = []
    for draft in index.drafts.values():
        if draft.kind == "patch" and (target := _target(draft, index, report)):
            with suppress(AlreadyReported):
                patches.append((draft, extension_chain(index, target, report)))
    return sorted(patches, key=lambda patch: len(patch[1]))


def patches_by_target(patches: dict[str, Applied]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for patch_id, applied in patches.items():
        found.setdefault(applied.target, []).append(patch_id)
    return found


def _target(draft: Draft, index: Index, report: Report) -> Draft | None:
    written = draft.node.scalar("target")
    if written is None:
        return None
    try:
        target = index.drafts[index.resolve(written.text, None, draft.pack)]
    except AlreadyReported:
        return None
    except Problem as problem:
        report.append(problem.at(written.span))
        return None
    if target.pack == draft.pack or target.kind == "patch":
        report.add("bad-patch/own", written.span, name=target.id)
        return None
    return target


def _report_if_empty(draft: Draft, report: Report) -> None:
    """A key that is not known is taken for a misspelt verb, which validation reports."""
    if all(key.lower() in (*ENTRY_KEYS, "target", "reason") for key in draft.node.values):
        report.add("bad-patch/empty", draft.place("target"))


def _report_taken_id(draft: Draft, index: Index, report: Report) -> None:
    """The index numbers patches that share a name. That will not do for an id that the author chose."""
    written = draft.node.scalar("id")
    first = written and index.drafts.get(f"{draft.pack}/patch/{written.text.strip().lower()}")
    if first and first is not draft:
        report.add("duplicate-id", draft.place(), also=(first.place(), "first-here"), name=first.local_id)


def _drop_misplaced_fields(draft: Draft, target: Draft, report: Report) -> None:
    """A field of the target, written beside `target` rather than under `set`."""
    node, own = draft.node, CORE_SCHEMAS["patch"]["properties"]
    if misplaced := {key for key in node.values if key.lower() not in own and target.node.find(key)}:
        for key in misplaced:
            report.add("bad-patch/outside", node.keys[key].span, name=key)
        kept = {key: value for key, value in node.values.items() if key not in misplaced}
        draft.node = replace(node, values=kept, keys={key: node.keys[key] for key in kept})
