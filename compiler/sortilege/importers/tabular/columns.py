"""Which field each column fills."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from sortilege.diagnostics import Phrase, Report, Span, suggest
from sortilege.importers.errors import stopped
from sortilege.importers.table import Table
from sortilege.importers.tabular.targets import SYNONYMS, Target, TargetFinder, split_markdown
from sortilege.importers.words import fold, match_key
from sortilege.model.declarations import is_required
from sortilege.model.entries import KindEntry

LEFT_OUT = "-"
_PAIR = re.compile(r"[^:=.]{1,40}[:=]|\{\}$|-$")


def mapped_columns(table: Table, maps: Mapping[str, str]) -> dict[int, str]:
    """What `--map` says of each column that it names, by header or by letter."""
    chosen = {at: LEFT_OUT for at, header in enumerate(table.headers) if header == LEFT_OUT}
    for written, name in maps.items():
        found = [at for at, header in enumerate(table.headers) if header == written]
        found = found or [at for at, header in enumerate(table.headers) if fold(header) == fold(written)]
        found = found or [at for at in range(len(table.headers)) if table.letter(at) == written]
        if not found:
            nearest, names = suggest(written, table.headers), ", ".join(table.headers[:40])
            raise stopped("import-column/header", table.spans[0], nearest=nearest, name=written, names=names)
        chosen |= dict.fromkeys(found, name)
    return chosen


def match_columns(
    table: Table, kind: KindEntry, finder: TargetFinder, maps: Mapping[str, str], report: Report
) -> dict[int, Target | None]:
    """A column with None is kept as comments. One that is missing is left out."""
    chosen = mapped_columns(table, maps)
    targets: dict[int, Target | None] = {}
    for at, name in chosen.items():
        if name != LEFT_OUT:
            target = finder.target(name)
            if target is None:
                known = finder.all_paths()
                raise stopped(
                    "import-column/field",
                    table.spans[at],
                    nearest=suggest(name, known),
                    name=name,
                    names=", ".join(known),
                )
            targets[at] = replace(
                target, is_markdown=target.is_markdown or split_markdown(table.headers[at])[1]
            )
    settled = {str(target) for target in targets.values()}
    for at, header in enumerate(table.headers):
        if at in chosen or (fold(header) == "kind" and _names_kind(table, at, kind)):
            continue
        target = finder.target(header)
        targets[at] = None if str(target) in settled else target
    _find_description(table, targets, chosen, finder)
    _report_clashes(table, targets, report)
    _report_gaps(table, targets, finder, report)
    return dict(sorted(targets.items()))


def _find_description(
    table: Table, targets: dict[int, Target | None], chosen: Mapping[int, str], finder: TargetFinder
) -> None:
    """Sentences under `Effet` describe the entry, though its kind may have a map of `effects`."""
    if any(target and target.field_path == ("description",) for target in targets.values()):
        return
    synonyms = set(map(match_key, SYNONYMS["description"]))
    for at, target in targets.items():
        if at in chosen or not target or target.declared["type"] != "map":
            continue
        cells = table.column(at)
        pairs = sum(bool(_PAIR.match(cell.text)) for cell in cells)
        if match_key(table.headers[at]) in synonyms and 2 * pairs < len(cells):
            targets[at] = finder.target("description")
            return


def _names_kind(table: Table, at: int, kind: KindEntry) -> bool:
    names = {kind["id"].rpartition("/")[2], *map(fold, kind["name"].values())}
    return all(cell.text.rpartition("/")[2].lower() in names for cell in table.column(at))


def _report_clashes(table: Table, targets: dict[int, Target | None], report: Report) -> None:
    """Several columns may fill a list, and sheets may name one column differently. Nothing else may clash."""
    first: dict[str, int] = {}
    for at, target in sorted(targets.items()):
        if target is None or first.setdefault(str(target), at) == at or target.declared["type"] == "list":
            continue
        other = first[str(target)]
        if any(at in row.cells and other in row.cells for row in table.rows):
            report.add(
                "import-column/twice",
                table.spans[at],
                name=str(target),
                header=table.headers[at],
                other=table.headers[other],
                letter=table.letter(at) or table.headers[at],
            )


def _resembles(header: str, label: str) -> bool:
    """`Coût en mana` holds its label, and `Diff` starts it."""
    return any(len(word) > 2 and fold(label).startswith(word) for word in fold(header).split())


def _report_gaps(
    table: Table, targets: dict[int, Target | None], finder: TargetFinder, report: Report
) -> None:
    known = finder.known_headers()
    filled = {target.field_path[0] for target in targets.values() if target}
    unmatched = [
        at
        for at, target in targets.items()
        if target is None and at != table.sheet_column and table.column(at)
    ]
    for at in unmatched:
        words = match_key(table.headers[at])
        close = (
            suggest(words, known)
            or next((word for word in words.split() if word in known), "")
            or next((spelling for spelling in known if len(words) > 2 and spelling.startswith(words)), "")
        )
        report.add(
            "import-skipped/column",
            table.spans[at],
            header=table.headers[at],
            name=known.get(close) or Phrase("import.field"),
        )
    for name, declared in finder.entry["fields"].items():
        if name not in filled and is_required(declared):
            headers = [table.headers[at] for at in unmatched]
            labels = list(declared.get("label", {}).values()) or [name]
            close = next(filter(None, (suggest(label, headers) for label in labels)), "")
            close = close or next(
                (header for header in headers if any(_resembles(header, label) for label in labels)), ""
            )
            report.add(
                "import-column",
                Span(table.file, table.spans[0].line),
                name=name,
                label=declared.get("label", name),
                header=close or Phrase("import.header"),
            )
