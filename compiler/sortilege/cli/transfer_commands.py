"""`import` and `export`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

import click

from sortilege.cli import common
from sortilege.cli.progress import track
from sortilege.diagnostics import Diagnostic, Report, message

_SHOWN_OF_A_SORT = 100
_OTHER_FORMATS = (".xlsx", ".xls", ".ods", ".json", ".yaml", ".yml", ".tsv")


def _print(diagnostics: Iterable[Diagnostic], lang: str) -> None:
    counts: Counter[str] = Counter()
    for found in Report(diagnostics).in_order():
        counts[found.code] += 1
        if counts[found.code] <= _SHOWN_OF_A_SORT:
            common.print_diagnostics([found], lang)
    for code, count in counts.items():
        if count > _SHOWN_OF_A_SORT:
            common.tell(message("import.more", lang, count=count - _SHOWN_OF_A_SORT, code=code))


def _fail(diagnostics: Sequence[Diagnostic], lang: str) -> NoReturn:
    _print(diagnostics, lang)
    common.tell(message("import.failed", lang, count=sum(it.severity == "error" for it in diagnostics)))
    raise click.exceptions.Exit(common.FAILED)


def _maps(written: Sequence[str], lang: str) -> dict[str, str]:
    pairs = [[part.strip() for part in text.rsplit("=", 1)] for text in written]
    for text, pair in zip(written, pairs, strict=True):
        if len(pair) != 2 or not all(pair):
            common.stop(message("import.bad-map", lang, text=text), lang, common.WRONG_USAGE)
    return {pair[0]: pair[1] for pair in pairs}


def _names_language() -> bool:
    context = click.get_current_context()
    sources = (it.get_parameter_source("lang") for it in (context, context.parent) if it)
    return click.core.ParameterSource.COMMANDLINE in sources


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--into", required=True, metavar="DIR", type=click.Path(path_type=Path))
@click.option("--kind", metavar="KIND")
@click.option("--map", "maps", multiple=True, metavar="HEADER=FIELD")
@click.option("--columns", metavar="A,B")
@click.option("--sheet", "sheets", multiple=True, metavar="NAME")
@click.option("--pack", "packs", multiple=True, metavar="PATH", type=click.Path(path_type=Path))
@common.lang_option
def import_command(
    file: Path,
    into: Path,
    kind: str | None,
    maps: tuple[str, ...],
    columns: str | None,
    sheets: tuple[str, ...],
    packs: tuple[Path, ...],
    lang: str,
) -> None:
    from sortilege.importers.pipeline import plan_import
    from sortilege.importers.table import Stopped
    from sortilege.importers.tabular.entries import Wishes
    from sortilege.project import transfer

    common.require_paths([file, *packs], lang)
    named = [it.strip() or "-" for it in re.split("[,;]", columns)] if columns else []
    wishes = Wishes(lang, _names_language(), kind, _maps(maps, lang), named, sheets)
    report, tracker = Report(), partial(track, description=message("import.working", lang))
    try:
        data = transfer.read_input(file)
        ground = transfer.open_ground(into, file, packs, kind)
        plan = plan_import(data, file.as_posix(), ground, wishes, tracker, report)
        if plan is None:
            _fail(report, lang)
        transfer.write_plan(plan, into, tracker)
    except Stopped as stop:
        _fail([*report, *stop.diagnostics], lang)
    _print(report, lang)
    for line in plan.summary:
        common.say(message(line.key, lang, **line.details))
    paths = [ground.folder, *transfer.packs_out_of_reach(ground, plan.requires)]
    common.say(message("import.next", lang, paths=" ".join(f'"{it}"' if " " in it else it for it in paths)))


@click.command("export")
@click.argument("kind")
@click.option("-o", "--output", required=True, metavar="FILE.csv", type=click.Path(path_type=Path))
@click.option("--force", is_flag=True)
@common.source_options
@common.lang_option
def export_command(
    kind: str, output: Path, force: bool, packs: tuple[Path, ...], registry: Path | None, lang: str
) -> None:
    from sortilege.exporters.csv import entries_to_export, to_csv
    from sortilege.importers.destination import find_kind
    from sortilege.importers.table import Stopped
    from sortilege.project.transfer import write_export

    if output.suffix.lower() in _OTHER_FORMATS:
        common.stop(message("import.not-csv", lang, name=output.name), lang, common.WRONG_USAGE)
    named: list[str] = []
    if registry:
        data = common.open_registry(packs, registry, lang)
    else:
        compiled = common.compile_given(packs, lang)
        if compiled.registry is None:
            _fail([it for it in compiled.diagnostics if it.severity == "error"], lang)
        data, named = compiled.registry, [it.id for it in compiled.packs if it.named]
    try:
        with common.reading_registry(lang, as_json=False, from_file=registry is not None):
            found = find_kind(data["entries"], kind, named)
            entries = entries_to_export(data, found, named)
            table = to_csv(data, found, entries, lang)
        write_export(table, output, force=force)
    except Stopped as stop:
        _fail(stop.diagnostics, lang)
    common.say(message("import.exported", lang, count=len(entries), path=output))
