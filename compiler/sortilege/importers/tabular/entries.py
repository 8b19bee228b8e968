"""A table, as the files to add to a pack."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from sortilege.diagnostics import Phrase, Report, Span
from sortilege.importers.destination import MANIFEST, Destination
from sortilege.importers.errors import Stopped, stopped
from sortilege.importers.kinds import kinds_among
from sortilege.importers.plan import ImportOptions, Plan, Tracker
from sortilege.importers.table import Table
from sortilege.importers.tabular.columns import match_columns
from sortilege.importers.tabular.infer import KIND, column_languages, infer_kind
from sortilege.importers.tabular.names import Names
from sortilege.importers.tabular.rows import Languages, RowReader
from sortilege.importers.tabular.targets import Target, TargetFinder, split_markdown
from sortilege.importers.words import detect_language, fold
from sortilege.importers.writing.entry_files import EntryFiles, assign_ids
from sortilege.importers.writing.new_yaml import document
from sortilege.model.declarations import is_required
from sortilege.model.entries import KindEntry
from sortilege.spreadsheet.cells import BLANKS
from sortilege.spreadsheet.headers import TEXT

_TOTALS = ("total", "totals", "totaux", "sum", "somme", "total general", "grand total")


def _choose_languages(
    table: Table, named: Sequence[str | None], destination: Destination, options: ImportOptions
) -> Languages:
    """`named` has the language that each column of text names, or None."""
    own = destination.existing.languages if destination.existing else []
    cells = (cell.text for row in table.rows for cell in row.cells.values())
    detected = (
        None
        if options.lang_given
        else detect_language(
            [*table.headers * 3, *(text for text, _ in zip(cells, range(2000), strict=False))]
        )
    )
    guess = options.lang if options.lang_given else detected
    if own:
        return Languages(guess if guess and guess in own else own[0], own)
    suffixes = list(dict.fromkeys(lang for lang in named if lang))
    plain = guess or options.lang
    if None not in named:
        return Languages(suffixes[0], suffixes)
    if plain in suffixes and len(suffixes) == 1 and plain in ("en", "fr"):
        plain = "fr" if plain == "en" else "en"
    return Languages(plain, list(dict.fromkeys((plain, *suffixes))))


def _text_languages(table: Table, targets: dict[int, Target | None]) -> list[str | None]:
    """Unless two columns give the names, a column that names no language is in that of the names."""
    texts = {
        at: target
        for at, target in targets.items()
        if target and target.declared["type"] in ("text", "prose") and table.column(at)
    }
    named = [target.lang for target in texts.values()]
    paired = {target.field_path for target in texts.values() if target.lang} & {
        target.field_path for target in texts.values() if not target.lang
    }
    return named if paired or not any(named) else [lang for lang in named if lang]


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
    table: Table, destination: Destination, options: ImportOptions, plan: Plan, report: Report
) -> tuple[KindEntry, dict[int, Target | None], Languages]:
    # The roles come first, since a row of totals or of units would mislead the rest.
    sample = infer_kind(table, options.maps, [options.lang], Report())
    roles: dict[int, Target | None] = {
        at: Target(("name",), TEXT)
        for at, filled in sample.field_paths.items()
        if filled.partition(".")[0] == "name"
    }
    _drop_non_entries(table, roles, report, name_suffices=True)
    named = column_languages(table, options.maps)
    by_role = [
        filled.partition(".")[2] or None
        for filled in sample.field_paths.values()
        if filled.partition(".")[0] == "name"
    ]
    languages = _choose_languages(
        table, named if None in by_role else [lang for lang in named if lang], destination, options
    )
    inference = infer_kind(table, options.maps, languages.pack, report)
    for name in inference.files.keys() & (
        destination.existing.files.keys() if destination.existing else set()
    ):
        raise stopped("import-target/file", Span(f"{destination.folder}/{name}"))
    plan.files |= inference.files
    if not destination.existing:
        plan.files[MANIFEST] = destination.manifest(languages.pack)
    compiled = destination.compile_with(plan)
    if compiled.registry is None:
        raise Stopped(*compiled.diagnostics)
    kind = kinds_among(compiled.registry["entries"])[f"{destination.pack_id}/kind/{KIND}"]
    finder = TargetFinder(kind, Names({}, destination.pack_id))
    targets: dict[int, Target | None] = {}
    for at, field_path in inference.field_paths.items():
        target = finder.target(field_path)
        targets[at] = target and replace(target, is_markdown=split_markdown(table.headers[at])[1])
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
    if kind is None:
        kind, targets, languages = _new_kind(table, destination, options, plan, report)
    else:
        targets = match_columns(table, kind, TargetFinder(kind, names), options.maps, report)
        if any(found.code == "import-column" for found in report):
            raise Stopped
        _drop_non_entries(
            table, targets, report, name_suffices=not any(map(is_required, kind["fields"].values()))
        )
        languages = _choose_languages(table, _text_languages(table, targets) or [None], destination, options)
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
    entry_files, word = (
        EntryFiles(
            destination, plan, kind["id"].rpartition("/")[2], report, kind.get("plural", {}).get("en", "")
        ),
        _kind_word(destination, kind),
    )
    for row, local_id in track(list(zip(table.rows, ids, strict=True))):
        before = len(report)
        result = reader.read(row)
        if not report.has_errors(before):
            values = {"kind": word} | {key: value for key, value in result.values.items() if key != "id"}
            entry_files.add(row, local_id, document(values, "\n".join(result.comments)), result.origin)
    entry_files.summarise()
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
