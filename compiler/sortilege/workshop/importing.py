"""A file that was dropped on the editor, imported as `sortilege import` would."""

from __future__ import annotations

from sortilege.diagnostics import Diagnostic, Report, message
from sortilege.importers import limits
from sortilege.importers.destination import Destination
from sortilege.importers.errors import too_large
from sortilege.importers.pipeline import plan_import
from sortilege.importers.plan import ImportOptions
from sortilege.project.find import find_packs
from sortilege.workshop.actions import Action
from sortilege.workshop.refusal import Refusal
from sortilege.workshop.session import Session


def import_file(
    session: Session, name: str, data: bytes, kind: str | None, lang: str
) -> tuple[Action, list[str], list[Diagnostic]]:
    """What to save, what to tell the author, and the warnings."""
    if len(data) > limits.FILE_BYTES:
        raise Refusal(
            "workshop.not-imported", *too_large(name, "megabytes", limits.FILE_BYTES // 1_000_000).diagnostics
        )
    report, folder, own = Report(), session.files.folder, session.sound_pack().id
    packs = find_packs([folder], report)
    destination = Destination(
        packs, next(pack for pack in packs if pack.id == own), folder.as_posix(), folder.name
    )
    plan = plan_import(
        {name: data}, destination, ImportOptions(name, lang, kind=kind), lambda items: items, report
    )
    if plan is None:
        raise Refusal("workshop.not-imported", *report.in_order())
    for file in plan.files:
        if session.files.read_bytes(file) is not None:
            raise Refusal("workshop.in-the-way", name=file)
    summary = [message(phrase.key, lang, **phrase.details) for phrase in plan.summary]
    return Action({**plan.files, **plan.edits}), summary, report.in_order()
