"""The way in: a file's bytes give the files to write, or diagnostics."""

from __future__ import annotations

import re
from pathlib import PurePath

from sortilege.diagnostics import Report, Span
from sortilege.importers import fifth_edition
from sortilege.importers.destination import Ground, Plan, Tracker, find_kind
from sortilege.importers.readers.delimited import read_delimited, text_of
from sortilege.importers.readers.records import as_table, read_records
from sortilege.importers.table import Sheet, Stopped, stopped
from sortilege.importers.tabular.entries import Wishes, plan_table
from sortilege.importers.tabular.header import choose_sheets, find_table
from sortilege.importers.tabular.infer import KIND, is_usual_header
from sortilege.importers.tabular.names import Names
from sortilege.importers.tabular.targets import Router
from sortilege.importers.words import fold
from sortilege.runtime.values import Json

_ZIP, _OTHER_DOCUMENTS = b"PK\x03\x04", (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")


def _kind(ground: Ground, wishes: Wishes) -> Json | None:
    if wishes.kind is None:
        return ground.own_kind(KIND)
    named = [it.id for it in ground.packs if it.named]
    kind = ground.own_kind(wishes.kind.lower()) or find_kind(ground.entries, wishes.kind, named)
    if ground.target and kind["pack"] not in (ground.target.id, *ground.target.required):
        raise stopped(
            "import-kind/not-required", ground.target.node.span, name=wishes.kind, pack=kind["pack"]
        )
    return kind


def _plan(data: bytes, path: str, ground: Ground, wishes: Wishes, track: Tracker, report: Report) -> Plan:
    sheets: list[Sheet]
    suffix = PurePath(path).suffix.lower()
    if data.startswith(_OTHER_DOCUMENTS):
        raise stopped("import-file/format", Span(path))
    if data.startswith(_ZIP):
        # openpyxl takes longer to import than a CSV takes to read.
        from sortilege.importers.readers.workbook import read_workbook

        sheets = read_workbook(data, path)
    else:
        text = text_of(data, path)
        if re.match(r"(?i)\s*<(?:\?xml|!doctype|html|table)", text):
            raise stopped("import-file/format", Span(path))
        is_json = suffix in (".json", ".jsonl") or (
            suffix not in (".yaml", ".yml") and bool(re.match(r'\s*(?:\[\s*)?\{\s*"', text))
        )
        if is_json or suffix in (".yaml", ".yml"):
            records = read_records(text, path, report, is_json=is_json)
            if wishes.kind is None and not wishes.maps and fifth_edition.recognises(records):
                return fifth_edition.plan_spells(records, ground, wishes, track, report)
            return plan_table(as_table(records), _kind(ground, wishes), ground, wishes, track, report)
        sheets = [read_delimited(text, path)]
    kind = _kind(ground, wishes)
    router = kind and Router(kind, Names(ground.entries, ground.pack_id))
    mapped = set(map(fold, wishes.maps))

    def is_known(header: str) -> bool:
        return fold(header) in mapped or (
            router.target(header) is not None if router else is_usual_header(header)
        )

    table = find_table(choose_sheets(sheets, wishes.sheets, path), is_known, wishes.columns, report)
    return plan_table(table, kind, ground, wishes, track, report)


def plan_import(
    data: bytes, path: str, ground: Ground, wishes: Wishes, track: Tracker, report: Report
) -> Plan | None:
    """None when the report holds an error. A plan has been compiled, and gives a sound pack."""
    try:
        plan = _plan(data, path, ground, wishes, track, report)
    except Stopped as stop:
        report.extend(stop.diagnostics)
        return None
    return None if report.has_errors() else plan
