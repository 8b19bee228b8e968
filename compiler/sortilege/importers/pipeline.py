"""From files to sheets or records, from those to entries, and from entries to the files to write."""

from __future__ import annotations

from collections.abc import Mapping

from sortilege.diagnostics import Report
from sortilege.importers import fifth_edition, limits
from sortilege.importers.destination import Destination
from sortilege.importers.errors import Stopped, stopped, too_large
from sortilege.importers.history import history_after, recalled
from sortilege.importers.kinds import find_kind, is_new_kind
from sortilege.importers.plan import KIND, ImportOptions, Plan, Tracker
from sortilege.importers.random_tables.entries import plan_tables
from sortilege.importers.random_tables.in_documents import is_table_document, tables_in_document
from sortilege.importers.random_tables.in_sheets import is_sheet_of_tables, tables_in_sheet
from sortilege.importers.readers.files import Contents, read_files, refuse_option
from sortilege.importers.readers.nested import as_table
from sortilege.importers.readers.records import records_in
from sortilege.importers.table import Sheet
from sortilege.importers.tabular.entries import plan_table
from sortilege.importers.tabular.header import choose_sheets, find_table
from sortilege.importers.tabular.infer import is_usual_header
from sortilege.importers.tabular.names import Names
from sortilege.importers.tabular.targets import TargetFinder
from sortilege.importers.words import fold, match_key
from sortilege.limits import NESTING
from sortilege.model.entries import KindEntry


def _kind(destination: Destination, options: ImportOptions) -> KindEntry | None:
    """None where the columns make the kind: it is new, or the import that is being updated made it."""
    if options.previous(f"kind/{options.kind_id}"):
        return None
    own, existing = destination.own_kind(options.kind_id), destination.existing
    if options.kind is None or (own and "/" not in options.kind):
        return own
    named = [pack.id for pack in destination.packs if pack.named]
    # A pack that exists can only take the kinds that it sees, so any other word is free.
    seen = [existing.id, *existing.required] if existing else [pack.id for pack in destination.packs]
    if is_new_kind(destination.entries, options.kind, seen):
        return None
    kind = find_kind(destination.entries, options.kind, named)
    if existing and kind["pack"] not in seen:
        raise stopped("import-kind/not-required", existing.node.span, name=options.kind, pack=kind["pack"])
    return kind


def _plan_random_tables(
    contents: Contents, destination: Destination, options: ImportOptions, report: Report
) -> Plan:
    refuse_option("--map", options.maps, options.source)
    refuse_option("--columns", options.columns, options.source)
    refuse_option("--kind table", contents.notes, options.source)
    refuse_option("--sheet", contents.documents and options.sheets, options.source)
    tables = [table for document in contents.documents for table in tables_in_document(document)]
    for sheet in contents.sheets:
        if max(len(row.cells) for row in sheet.rows) > limits.COLUMNS:
            raise too_large(options.source, "columns", limits.COLUMNS)
        if sheet.hidden:
            report.add("import-skipped/hidden", sheet.rows[0].span(), sheet=sheet.name, rows=sheet.size())
        else:
            report.extend(sheet.notes)
            tables += tables_in_sheet(sheet, report)
    return plan_tables(tables, destination, options, report)


def _plan_sheets(
    sheets: list[Sheet], destination: Destination, options: ImportOptions, track: Tracker, report: Report
) -> Plan:
    kind = _kind(destination, options)
    finder = kind and TargetFinder(kind, Names(destination.entries, destination.pack_id))
    mapped = set(map(fold, options.maps))

    def is_known(header: str) -> bool:
        if finder:
            return fold(header) in mapped or finder.target(header) is not None
        return (
            fold(header) in mapped
            or is_usual_header(header)
            or match_key(header) == match_key(options.kind_id)
        )

    table = find_table(sheets, is_known, options.columns, report)
    return plan_table(table, kind, destination, options, track, report)


def _plan_records(
    contents: Contents, destination: Destination, options: ImportOptions, track: Tracker, report: Report
) -> Plan:
    refuse_option("--columns", options.columns, options.source)
    refuse_option("--sheet", options.sheets and not contents.documents, options.source)
    likely = [options.kind.rpartition("/")[2]] if options.kind else [KIND, "sort"]
    records = contents.notes + [
        record
        for document in contents.documents
        for record in records_in(document, options.sheets, likely, report)
    ]
    if len(records) > limits.ROWS:
        raise too_large(options.source, "rows", limits.ROWS)
    if options.kind is None and not options.maps and fifth_edition.recognises(records):
        return fifth_edition.plan_spells(records, destination, options, track, report)
    kind = _kind(destination, options)
    return plan_table(as_table(records, has_kind=bool(kind)), kind, destination, options, track, report)


def _plan(
    files: Mapping[str, bytes],
    destination: Destination,
    options: ImportOptions,
    track: Tracker,
    report: Report,
) -> Plan:
    contents = read_files(files, options, report)
    if not (contents.documents or contents.notes):
        contents.sheets = choose_sheets(contents.sheets, options.sheets, next(iter(files), options.source))
    are_tables = [*map(is_sheet_of_tables, contents.sheets), *map(is_table_document, contents.documents)]
    is_plain = not (options.kind or options.maps or options.columns or contents.notes)
    if options.kind_id == "table" or (is_plain and all(are_tables)):
        return _plan_random_tables(contents, destination, options, report)
    if contents.sheets:
        return _plan_sheets(contents.sheets, destination, options, track, report)
    return _plan_records(contents, destination, options, track, report)


def plan_import(
    files: Mapping[str, bytes],
    destination: Destination,
    options: ImportOptions,
    track: Tracker,
    report: Report,
) -> Plan | None:
    """None when the report holds an error. A plan has been compiled, and gives a sound pack."""
    try:
        options = recalled(destination.history, options)
        plan = _plan(files, destination, options, track, report)
    except Stopped as stop:
        report.extend(stop.diagnostics)
        return None
    except RecursionError:
        # HTML may nest to any depth.
        report.extend(too_large(options.source, "levels", NESTING).diagnostics)
        return None
    if plan.texts:
        plan.history = history_after(destination.history, options, plan.texts)
    return None if report.has_errors() else plan
