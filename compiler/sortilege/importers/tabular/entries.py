"""A table, as the files to add to a pack."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sortilege.diagnostics import Phrase, Report, Span
from sortilege.importers.destination import MANIFEST, Ground, Plan, Tracker
from sortilege.importers.table import Stopped, Table, stopped
from sortilege.importers.tabular.cells import BLANKS
from sortilege.importers.tabular.columns import is_required, match_columns
from sortilege.importers.tabular.infer import KIND, column_languages, infer_kind
from sortilege.importers.tabular.names import Names
from sortilege.importers.tabular.rows import Arrival, RowReader, Tongues
from sortilege.importers.tabular.targets import Router, Target, split_marked
from sortilege.importers.words import detect_language, fold
from sortilege.importers.writing.entry_files import Filer, settle_ids
from sortilege.importers.writing.new_yaml import document
from sortilege.runtime.values import Json

_TOTALS = ("total", "totals", "totaux", "sum", "somme", "total general", "grand total")


@dataclass(frozen=True)
class Wishes:
    """`lang` is the user's own language, and `insists` says that they named it."""

    lang: str
    insists: bool = False
    kind: str | None = None
    maps: dict[str, str] = field(default_factory=dict)
    columns: Sequence[str] = ()
    sheets: Sequence[str] = ()


def _tongues(table: Table, named: Sequence[str | None], ground: Ground, wishes: Wishes) -> Tongues:
    """`named` has the language that each column of text names, or None."""
    own = ground.target.languages if ground.target else []
    cells = (cell.text for row in table.rows for cell in row.cells.values())
    detected = (
        None
        if wishes.insists
        else detect_language([*table.headers * 3, *(it for it, _ in zip(cells, range(2000), strict=False))])
    )
    guess = wishes.lang if wishes.insists else detected
    if own:
        return Tongues(guess if guess and guess in own else own[0], own)
    suffixes = list(dict.fromkeys(it for it in named if it))
    plain = guess or wishes.lang
    if None not in named:
        return Tongues(suffixes[0], suffixes)
    if plain in suffixes and len(suffixes) == 1 and plain in ("en", "fr"):
        plain = "fr" if plain == "en" else "en"
    return Tongues(plain, list(dict.fromkeys((plain, *suffixes))))


def _text_languages(table: Table, targets: dict[int, Target | None]) -> list[str | None]:
    """Unless two columns give the names, a column that names no language is in that of the names."""
    texts = {
        at: it
        for at, it in targets.items()
        if it and it.declared["type"] in ("text", "prose") and table.column(at)
    }
    named = [it.lang for it in texts.values()]
    paired = {it.route for it in texts.values() if it.lang} & {
        it.route for it in texts.values() if not it.lang
    }
    return named if paired or not any(named) else [it for it in named if it]


def _drop_trimmings(
    table: Table, targets: dict[int, Target | None], report: Report, *, name_suffices: bool
) -> None:
    """A row of units under the header, a row of totals at the foot, and the headings between."""
    names = [at for at, it in targets.items() if it and it.route == ("name",)]
    if any(split_marked(it)[1] for it in table.headers) or table.rows[0].line is not None:
        return
    kept = []
    has_full_rows = any(len(row.cells.keys() - {table.sheet_column}) > 1 for row in table.rows)
    for position, row in enumerate(table.rows):
        cells = {at: it.text for at, it in row.cells.items() if at != table.sheet_column}
        is_first = position == 0 or table.rows[position - 1].sheet != row.sheet
        is_last = position + 1 == len(table.rows) or table.rows[position + 1].sheet != row.sheet
        words = [text for text in cells.values() if any(letter.isalpha() for letter in text)]
        units = (
            is_first
            and not cells.keys() & names
            and all(len(it) < 10 and (it in BLANKS or not any(map(str.isdigit, it))) for it in cells.values())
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
    table: Table, ground: Ground, wishes: Wishes, plan: Plan, report: Report
) -> tuple[Json, dict[int, Target | None], Tongues]:
    # The roles come first, since a row of totals or of units would mislead the rest.
    sample = infer_kind(table, wishes.maps, [wishes.lang], Report())
    roles: dict[int, Target | None] = {
        at: Target(("name",), {}) for at, it in sample.routes.items() if it.partition(".")[0] == "name"
    }
    _drop_trimmings(table, roles, report, name_suffices=True)
    named = column_languages(table, wishes.maps)
    by_role = [
        it.partition(".")[2] or None for it in sample.routes.values() if it.partition(".")[0] == "name"
    ]
    tongues = _tongues(table, named if None in by_role else [it for it in named if it], ground, wishes)
    inference = infer_kind(table, wishes.maps, tongues.pack, report)
    for name in inference.files.keys() & (ground.target.files.keys() if ground.target else set()):
        raise stopped("import-target/file", Span(f"{ground.folder}/{name}"))
    plan.files |= inference.files
    if not ground.target:
        plan.files[MANIFEST] = ground.manifest(tongues.pack)
    compiled = ground.trial(plan)
    if compiled.registry is None:
        raise Stopped(*compiled.diagnostics)
    kind = compiled.registry["entries"][f"{ground.pack_id}/kind/{KIND}"]
    router = Router(kind, Names({}, ground.pack_id))
    targets: dict[int, Target | None] = {}
    for at, route in inference.routes.items():
        target = router.target(route)
        targets[at] = target and replace(target, marked=split_marked(table.headers[at])[1])
    return kind, targets, tongues


def _kind_word(ground: Ground, kind: Json) -> str:
    """As short as leaves no doubt."""
    name = kind["id"].rpartition("/")[2]
    namesakes = [it for it in ground.entries if it.endswith(f"/kind/{name}") and it != kind["id"]]
    return f"{kind['pack']}/{name}" if namesakes and kind["pack"] != ground.pack_id else name


def _identify(
    table: Table, targets: dict[int, Target | None], kind: Json, names: Names, report: Report
) -> list[str]:
    id_columns = [at for at, it in targets.items() if it and it.route == ("id",)]
    name_columns = [at for at, it in targets.items() if it and it.route == ("name",)]
    wanted, called = [], []
    for row in table.rows:
        called.append([row.cells[at].text for at in name_columns if at in row.cells])
        given = [row.cells[at].text for at in id_columns if at in row.cells]
        wanted.append((row, next(iter(given + called[-1]), f"row-{row.number}")))
    ids = settle_ids(wanted, kind["id"].rpartition("/")[2], report)
    names.expect(kind["id"], {it: [it, *words] for it, words in zip(ids, called, strict=True)})
    return ids


def plan_table(
    table: Table, kind: Json | None, ground: Ground, wishes: Wishes, track: Tracker, report: Report
) -> Plan:
    """With no `kind`, the pack gets one of its own."""
    plan, names = Plan(), Names(ground.entries, ground.pack_id)
    if kind is None:
        kind, targets, tongues = _new_kind(table, ground, wishes, plan, report)
    else:
        targets = match_columns(table, kind, Router(kind, names), wishes.maps, report)
        if any(it.code == "import-column" for it in report):
            raise Stopped
        _drop_trimmings(
            table, targets, report, name_suffices=not any(map(is_required, kind["fields"].values()))
        )
        tongues = _tongues(table, _text_languages(table, targets) or [None], ground, wishes)
        plan.requires = [kind["pack"]]
    for at, target in targets.items():
        if (
            target
            and table.headers[at] != str(target)
            and not any(split_marked(it)[1] for it in table.headers)
        ):
            details = {"header": table.headers[at], "name": target, "type": target.declared["type"]}
            plan.summary.append(Phrase("import.column", details))
    ids = _identify(table, targets, kind, names, report)
    reader = RowReader(table, targets, Router(kind, names).entry, names, tongues, report)
    filer, word = Filer(ground, plan, kind, report), _kind_word(ground, kind)
    for row, local_id in track(list(zip(table.rows, ids, strict=True))):
        before = len(report)
        arrival: Arrival = reader.read(row)
        if not report.has_errors(before):
            values = {"kind": word} | {key: it for key, it in arrival.values.items() if key != "id"}
            filer.add(row, local_id, document(values, "\n".join(arrival.remarks)), arrival.origin)
    filer.sum_up()
    _try_out(plan, ground, tongues, report)
    return plan


def _try_out(plan: Plan, ground: Ground, tongues: Tongues, report: Report) -> None:
    """A new pack also requires those whose entries it names."""
    while True:
        if not ground.target:
            plan.files[MANIFEST] = ground.manifest(tongues.pack, plan.requires)
        compiled = ground.trial(plan)
        named = {
            str(it.details["pack"])
            for it in compiled.diagnostics
            if it.key == "unknown-reference/not-required"
        }
        named -= {ground.pack_id, *plan.requires}
        if ground.target or not named:
            break
        plan.requires += sorted(named)
    ground.relocated(compiled, plan, report)
