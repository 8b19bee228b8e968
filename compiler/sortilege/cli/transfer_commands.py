"""`import` and `export`."""

from __future__ import annotations

import os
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
    common.tell(message("import.failed", lang, count=sum(found.severity == "error" for found in diagnostics)))
    raise click.exceptions.Exit(common.FAILED)


def _maps(written: Sequence[str], lang: str) -> dict[str, str]:
    pairs = [[part.strip() for part in text.rsplit("=", 1)] for text in written]
    for text, pair in zip(written, pairs, strict=True):
        if len(pair) != 2 or not all(pair):
            common.stop(message("import.bad-map", lang, text=text), lang, common.WRONG_USAGE)
    return {pair[0]: pair[1] for pair in pairs}


def _is_language_given() -> bool:
    context = click.get_current_context()
    sources = (level.get_parameter_source("lang") for level in (context, context.parent) if level)
    return click.core.ParameterSource.COMMANDLINE in sources


@click.command("import")
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=click.Path(path_type=Path))
@click.option("--into", required=True, metavar="DIR", type=click.Path(path_type=Path))
@click.option("--kind", metavar="KIND")
@click.option("--map", "maps", multiple=True, metavar="HEADER=FIELD")
@click.option("--columns", metavar="A,B")
@click.option("--sheet", "sheets", multiple=True, metavar="NAME")
@click.option("--pack", "packs", multiple=True, metavar="PATH", type=click.Path(path_type=Path))
@click.option("--encoding", metavar="NAME")
@click.option("--update", is_flag=True)
@click.option("--prune", is_flag=True)
@click.option("--dry-run", is_flag=True)
@common.lang_option
def import_command(
    files: tuple[Path, ...],
    into: Path,
    kind: str | None,
    maps: tuple[str, ...],
    columns: str | None,
    sheets: tuple[str, ...],
    packs: tuple[Path, ...],
    encoding: str | None,
    update: bool,
    prune: bool,
    dry_run: bool,
    lang: str,
) -> None:
    from sortilege.importers.errors import Stopped
    from sortilege.importers.pipeline import plan_import
    from sortilege.importers.plan import ImportOptions
    from sortilege.project import transfer

    common.require_paths([*files, *packs], lang)
    if prune and not update:
        common.stop(message("import.prune-alone", lang), lang, common.WRONG_USAGE)
    try:
        "a".encode(encoding or "utf-8")
    except (LookupError, UnicodeError):
        common.stop(message("import.bad-encoding", lang, name=encoding), lang, common.WRONG_USAGE)
    source = ", ".join(sorted(os.fsencode(path.resolve().name).decode(errors="replace") for path in files))
    named = [name.strip() or "-" for name in re.split("[,;]", columns)] if columns else []
    options = ImportOptions(
        source, lang, _is_language_given(), kind, _maps(maps, lang), named, sheets, encoding, update, prune
    )
    report, tracker = Report(), partial(track, description=message("import.working", lang))
    try:
        contents = transfer.read_inputs(files, into, report)
        destination = transfer.open_destination(into, files, packs, kind)
        plan = plan_import(contents, destination, options, tracker, report)
        if plan is None:
            _fail(report, lang)
        if not dry_run:
            transfer.write_plan(plan, into, tracker)
    except Stopped as stop:
        _fail([*report, *stop.diagnostics], lang)
    _print(report, lang)
    shown = plan.changes if update or dry_run else []
    for line in [*shown, *(plan.summary[:-1] if dry_run else plan.summary)]:
        common.say(message(line.key, lang, **line.details))
    if dry_run:
        common.say(message("import.dry-run", lang))
        return
    paths = [destination.folder, *transfer.packs_out_of_reach(destination, plan.requires)]
    common.say(message("import.next", lang, paths=" ".join(map(common.quoted, paths))))


@click.command("export")
@click.argument("kind")
@click.option("-o", "--output", required=True, metavar="FILE.csv", type=click.Path(path_type=Path))
@click.option("--force", is_flag=True)
@common.source_options
@common.lang_option
def export_command(
    kind: str, output: Path, force: bool, packs: tuple[Path, ...], registry: Path | None, lang: str
) -> None:
    from sortilege.exporters import EXPORTERS
    from sortilege.exporters.protocol import ExportRequest
    from sortilege.importers.errors import Stopped
    from sortilege.importers.kinds import find_kind
    from sortilege.project.transfer import write_export

    suffix = output.suffix.lower()
    if suffix in _OTHER_FORMATS and suffix not in EXPORTERS:
        common.stop(message("import.not-csv", lang, name=output.name), lang, common.WRONG_USAGE)
    named: list[str] = []
    if registry:
        data = common.open_registry(packs, registry, lang)
    else:
        compiled = common.compile_given(packs, lang)
        if compiled.registry is None:
            _fail([found for found in compiled.diagnostics if found.severity == "error"], lang)
        data, named = compiled.registry, [pack.id for pack in compiled.packs if pack.named]
    try:
        with common.reading_registry(lang, as_json=False, suspects=[data]):
            request = ExportRequest(find_kind(data["entries"], kind, named), named, lang, output.name)
            files = EXPORTERS.get(suffix, EXPORTERS[".csv"])(data, request)
        for name, content in files.items():
            write_export(content, output.parent / name, force=force)
    except Stopped as stop:
        _fail(stop.diagnostics, lang)
    common.say(message("import.exported", lang, count=len(request.entries(data)), path=output))
