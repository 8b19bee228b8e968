"""Chooses the reader and the importer for a file's bytes, and gives the files to write."""

from __future__ import annotations

import re
from pathlib import PurePath

from sortilege.diagnostics import Report, Span
from sortilege.importers import fifth_edition
from sortilege.importers.destination import Destination
from sortilege.importers.errors import Stopped, stopped
from sortilege.importers.kinds import find_kind
from sortilege.importers.plan import ImportOptions, Plan, Tracker
from sortilege.importers.readers.delimited import read_delimited, text_of
from sortilege.importers.readers.records import as_table, read_records
from sortilege.importers.table import Sheet
from sortilege.importers.tabular.entries import plan_table
from sortilege.importers.tabular.header import choose_sheets, find_table
from sortilege.importers.tabular.infer import KIND, is_usual_header
from sortilege.importers.tabular.names import Names
from sortilege.importers.tabular.targets import TargetFinder
from sortilege.importers.words import fold
from sortilege.model.entries import KindEntry

_ZIP, _OTHER_DOCUMENTS = b"PK\x03\x04", (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")


def _kind(destination: Destination, options: ImportOptions) -> KindEntry | None:
    if options.kind is None:
        return destination.own_kind(KIND)
    named = [pack.id for pack in destination.packs if pack.named]
    kind = destination.own_kind(options.kind.lower()) or find_kind(destination.entries, options.kind, named)
    if destination.existing and kind["pack"] not in (destination.existing.id, *destination.existing.required):
        raise stopped(
            "import-kind/not-required", destination.existing.node.span, name=options.kind, pack=kind["pack"]
        )
    return kind


def _plan(
    data: bytes, path: str, destination: Destination, options: ImportOptions, track: Tracker, report: Report
) -> Plan:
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
            if options.kind is None and not options.maps and fifth_edition.recognises(records):
                return fifth_edition.plan_spells(records, destination, options, track, report)
            return plan_table(
                as_table(records), _kind(destination, options), destination, options, track, report
            )
        sheets = [read_delimited(text, path)]
    kind = _kind(destination, options)
    finder = kind and TargetFinder(kind, Names(destination.entries, destination.pack_id))
    mapped = set(map(fold, options.maps))

    def is_known(header: str) -> bool:
        return fold(header) in mapped or (
            finder.target(header) is not None if finder else is_usual_header(header)
        )

    table = find_table(choose_sheets(sheets, options.sheets, path), is_known, options.columns, report)
    return plan_table(table, kind, destination, options, track, report)


def plan_import(
    data: bytes, path: str, destination: Destination, options: ImportOptions, track: Tracker, report: Report
) -> Plan | None:
    """None when the report holds an error. A plan has been compiled, and gives a sound pack."""
    try:
        plan = _plan(data, path, destination, options, track, report)
    except Stopped as stop:
        report.extend(stop.diagnostics)
        return None
    return None if report.has_errors() else plan
