"""Files that were dropped on the editor, imported as `sortilege import` would."""

from __future__ import annotations

from dataclasses import replace

from sortilege.diagnostics import Diagnostic, Report, message
from sortilege.importers import limits
from sortilege.importers.destination import Destination
from sortilege.importers.errors import Stopped, too_large
from sortilege.importers.history import HISTORY_FILE, read_history, recalled
from sortilege.importers.pipeline import plan_import
from sortilege.importers.plan import ImportOptions, Plan
from sortilege.project.find import find_packs
from sortilege.workshop.actions import Action
from sortilege.workshop.games import text_in
from sortilege.workshop.refusal import Refusal
from sortilege.workshop.session import Session


def _plan(session: Session, files: dict[str, bytes], options: ImportOptions, report: Report) -> Plan | None:
    if len(files) > limits.FILES:
        raise too_large(min(files), "files", limits.FILES)
    if sum(map(len, files.values())) > limits.FILE_BYTES:
        raise too_large(min(files), "megabytes", limits.FILE_BYTES // 1_000_000)
    folder, own = session.files.folder, session.sound_pack().id
    packs, stored = find_packs([folder], report), session.files.read_bytes(HISTORY_FILE)
    history = [] if stored is None else read_history(stored, HISTORY_FILE)
    pack = next(pack for pack in packs if pack.id == own)
    destination = Destination(packs, pack, folder.as_posix(), folder.name, history)
    # An author who drops a file again wants the pack to follow it.
    options = replace(options, update=recalled(history, options).last is not None)
    return plan_import(files, destination, options, lambda items: items, report)


def import_files(
    session: Session, files: dict[str, bytes], kind: str | None, lang: str
) -> tuple[Action, list[str], list[Diagnostic]]:
    """What to save, what to tell the author, and the warnings."""
    report = Report()
    try:
        plan = _plan(session, files, ImportOptions(", ".join(sorted(files)), lang, kind=kind), report)
    except Stopped as stop:
        raise Refusal("workshop.not-imported", *stop.diagnostics) from None
    if plan is None:
        raise Refusal("workshop.not-imported", *report.in_order())
    for file in plan.files:
        if session.files.read_bytes(file) is not None:
            raise Refusal("workshop.in-the-way", name=file)
    texts = {**dict.fromkeys(plan.removals), **plan.files, **plan.edits}
    if plan.history:
        texts[HISTORY_FILE] = plan.history
    # The folder's path would mean nothing in a browser.
    named = {"folder": text_in(session.sound_pack().node, "name", lang)}
    summary = [message(phrase.key, lang, **{**phrase.details, **named}) for phrase in plan.summary]
    return Action(texts), summary, report.in_order()
