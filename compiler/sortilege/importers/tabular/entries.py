"""A table, as the files to add to a pack."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from pathlib import PurePosixPath

from sortilege.diagnostics import Phrase, Report
from sortilege.importers.destination import MANIFEST, Destination
from sortilege.importers.errors import Stopped
from sortilege.importers.plan import ImportOptions, Plan, Tracker
from sortilege.importers.table import Table
from sortilege.importers.tabular.columns import match_columns
from sortilege.importers.tabular.infer import column_languages, infer_kind, name_columns
from sortilege.importers.tabular.languages import choose_languages, text_languages
from sortilege.importers.tabular.names import Names
from sortilege.importers.tabular.rows import Languages, RowReader
from sortilege.importers.tabular.targets import Target, TargetFinder, split_markdown
from sortilege.importers.words import fold
from sortilege.importers.writing.entry_files import EntryFiles, assign_ids
from sortilege.importers.writing.new_yaml import document
from sortilege.model.declarations import is_required
from sortilege.model.entries import KindEntry
from sortilege.spreadsheet.cells import BLANKS
from sortilege.spreadsheet.headers import TEXT

_TOTALS = ("total", "totals", "totaux", "sum", "somme", "total general", "grand total")


def _drop_non_entries(
    table: Table, targets: dict[int, Target | None], report: Report, *, name_suffices: bool
) -> None:
    """A row of units under the header, a row of totals at the foot, and the headings between."""
    names = [at for at, target in targets.items() if target and target.field_path == ("name",)]
    if any(split_markdown(header)[1] for header in table.headers) or table.rows[0].line is not None:
        return
    kept = []
    has_full_rows = any(len(row.cells.keys() - {table.sheet_column}) > 1 for row in table.rows)
    for position, row in enumerate(table.rows):
        cells = {at: cell.text for at, cell in row.cells.items() if at != table.sheet_column}
        is_first = position == 0 or table.rows[position - 1].sheet != row.sheet
        is_last = position + 1 == len(table.rows) or table.rows[position + 1].sheet != row.sheet
        words = [text for text in cells.values() if any(letter.isalpha() for letter in text)]
        units = (
            is_first
            and not cells.keys() & names
            and all(
                len(text) < 10 and (text in BLANKS or not any(map(str.isdigit, text)))
                for text in cells.values()
            )
        )
        if (units or (is_last and len(words) == 1 and fold(words[0]) in _TOTALS)) and len(table.rows) > 1:
            report.add("import-skipped", row.span(), place=row.place(), text=row.summary())
            continue
        is_lone = has_full_rows and len(cells) == 1
        is_name = cells.keys() <= set(names)
        if is_lone and ((is_name and not name_suffices) or (not is_name and 0 in cells)):
            report.add("import-skipped/heading", row.span(), place=row.place(), text=row.summary())
            continue
        if is_lone and is_name and len(table.headers) > 2:
            report.add("import-guess/heading", row.span(), place=row.place(), text=row.summary())
        kept.append(row)
    table.rows = kept


def _new_kind(
    table: Table, entry_files: EntryFiles, options: ImportOptions, report: Report
) -> tuple[KindEntry, dict[int, Target | None], Languages]:
    destination, plan = entry_files.destination, entry_files.plan
    # The names come first, since a row of totals or of units would mislead the rest.
    names = name_columns(table, options)
    _drop_non_entries(table, dict.fromkeys(names, Target(("name",), TEXT)), report, name_suffices=True)
    named = column_languages(table, options.maps)
    languages = choose_languages(
        table, named if None in names.values() else [lang for lang in named if lang], destination, options
    )
    inference = infer_kind(table, options, languages.pack, report)
    for (core_kind, local_id), text in inference.definitions.items():
        entry_files.define(core_kind, local_id, text, lambda _: (table.spans[0], Phrase("import.at-header")))
    if not destination.existing:
        plan.files[MANIFEST] = destination.manifest(languages.pack)
    entry_files.drop_old_rules()
    kind = destination.kind_after(plan, options.kind_id, report)
    finder = TargetFinder(kind, Names(destination.entries, destination.pack_id))
    targets: dict[int, Target | None] = {}
    for at, field_path in inference.field_paths.items():
        # The author may have given the field another name since.
        target = (finder.target(field_path) or finder.target(table.headers[at])) if field_path else None
        targets[at] = target and replace(target, is_markdown=split_markdown(table.headers[at])[1])
        if field_path and not target:
            header = table.headers[at]
            report.add("import-skipped/column", table.spans[at], header=header, name=Phrase("import.field"))
    if options.kind is None:
        plan.summary.append(Phrase("import.as-spells"))
    return kind, targets, languages


def _kind_word(destination: Destination, kind: KindEntry) -> str:
    """As short as leaves no doubt."""
    name = kind["id"].rpartition("/")[2]
    namesakes = [
        full_id
        for full_id in destination.entries
        if full_id.endswith(f"/kind/{name}") and full_id != kind["id"]
    ]
    return f"{kind['pack']}/{name}" if namesakes and kind["pack"] != destination.pack_id else name


def _identify(
    table: Table, targets: dict[int, Target | None], kind: KindEntry, names: Names, report: Report
) -> list[str]:
    id_columns = [at for at, target in targets.items() if target and target.field_path == ("id",)]
    name_columns = [at for at, target in targets.items() if target and target.field_path == ("name",)]
    wanted, called = [], []
    for row in table.rows:
        called.append([row.cells[at].text for at in name_columns if at in row.cells])
        given = [row.cells[at].text for at in id_columns if at in row.cells]
        wanted.append((row, next(iter(given + called[-1]), f"row-{row.number}")))
    ids = assign_ids(wanted, kind["id"].rpartition("/")[2], report)
    names.add_imported(
        kind["id"], {local_id: [local_id, *words] for local_id, words in zip(ids, called, strict=True)}
    )
    prefix = kind["id"].rpartition("/")[2]
    for local_id, words in zip(ids, called, strict=True):
        names.links |= {key: f"{prefix}/{local_id}" for key in map(fold, words) if key not in names.links}
    # A link to a file names that file, whatever its entry is called.
    files = Counter(row.file for row in table.rows)
    for row, local_id in zip(table.rows, ids, strict=True):
        if files[row.file] == 1:
            names.links[fold(PurePosixPath(row.file).stem)] = f"{prefix}/{local_id}"
    return ids


def plan_table(
    table: Table,
    kind: KindEntry | None,
    destination: Destination,
    options: ImportOptions,
    track: Tracker,
    report: Report,
) -> Plan:
    """With no `kind`, the pack gets one of its own."""
    plan, names = Plan(), Names(destination.entries, destination.pack_id)
    entry_files = EntryFiles(destination, plan, options, report)
    if kind is None:
        kind, targets, languages = _new_kind(table, entry_files, options, report)
    else:
        targets = match_columns(table, kind, TargetFinder(kind, names), options.maps, report)
        if any(found.code == "import-column" for found in report):
            raise Stopped
        _drop_non_entries(
            table, targets, report, name_suffices=not any(map(is_required, kind["fields"].values()))
        )
        languages = choose_languages(table, text_languages(table, targets) or [None], destination, options)
        plan.requires = [kind["pack"]]
    for at, target in targets.items():
        if (
            target
            and table.headers[at] != str(target)
            and not any(split_markdown(header)[1] for header in table.headers)
        ):
            type_name = "id" if target.field_path == ("id",) else target.declared["type"]
            details = {"header": table.headers[at], "name": target, "type": type_name}
            plan.summary.append(Phrase("import.column", details))
    ids = _identify(table, targets, kind, names, report)
    reader = RowReader(table, targets, TargetFinder(kind, names).entry, names, languages, report)
    word, plural = _kind_word(destination, kind), kind.get("plural", {}).get("en", "")
    for row, local_id in track(list(zip(table.rows, ids, strict=True))):
        before = len(report)
        result = reader.read(row)
        if not report.has_errors(before):
            values = {"kind": word} | {key: value for key, value in result.values.items() if key != "id"}
            text = document(values, "\n".join(result.comments))
            entry_files.add(kind["id"].rpartition("/")[2], local_id, text, result.origin, plural)
    entry_files.finish()
    if entry_files.update and report.has_errors():
        # The entries that were not updated may not suit the kind, which would only hide the cause.
        raise Stopped
    _check_plan(plan, destination, languages, report)
    return plan


def _check_plan(plan: Plan, destination: Destination, languages: Languages, report: Report) -> None:
    """Compiles the plan. A new pack is made to require each pack whose entries it names."""
    while True:
        if not destination.existing:
            plan.files[MANIFEST] = destination.manifest(languages.pack, plan.requires)
        compiled = destination.compile_with(plan)
        named = {
            str(found.details["pack"])
            for found in compiled.diagnostics
            if found.key == "unknown-reference/not-required"
        }
        named -= {destination.pack_id, *plan.requires}
        if destination.existing or not named:
            break
        plan.requires += sorted(named)
    destination.report_at_source(compiled, plan, report)
