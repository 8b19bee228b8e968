"""`check` and `build`."""

from __future__ import annotations

import gc
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import click

from sortilege.build.driver import Builder
from sortilege.build.output import OutputRefused
from sortilege.cli import common
from sortilege.cli.progress import progress
from sortilege.diagnostics import counted, message, tally

# Typst's name for each size of paper.
_PAPERS = {"a4": "a4", "letter": "us-letter"}
_strict_option = click.option("--strict", is_flag=True)
_cache_option = click.option("--no-cache", is_flag=True)


def _run(
    paths: tuple[Path, ...],
    output: Path | None,
    lang: str,
    *,
    strict: bool,
    cached: bool,
    as_json: bool = False,
    paper: str | None = None,
) -> None:
    common.require_paths(paths, lang)
    # The process ends with the build, so collecting garbage would be wasted time.
    gc.disable()
    on_wait = partial(common.tell, message("output.waiting", lang))
    try:
        with (
            closing(Builder(paths, output, paper=paper, cached=cached, on_wait=on_wait)) as builder,
            progress(message("output.working", lang)) as advance,
        ):
            result = builder.build(strict=strict, progress=advance)
    except OutputRefused as refusal:
        common.print_diagnostics([refusal.diagnostic], lang)
        raise click.exceptions.Exit(common.FAILED) from None
    common.print_diagnostics(result.diagnostics, lang, as_json=as_json)
    if not result.ok:
        if not as_json:
            common.tell(message("cli.failed", lang, **tally(result.diagnostics)))
        raise click.exceptions.Exit(common.FAILED)
    compiled = result.compiled
    if compiled.registry and not as_json:
        counts = {
            "packs": len(compiled.packs),
            "entries": len(compiled.registry["entries"]),
            "examples": compiled.examples_run,
        }
        common.say(message("cli.checked", lang, **tally(result.diagnostics), **counted(**counts)))


@click.command("check")
@common.paths_argument
@_strict_option
@_cache_option
@common.json_option
@common.lang_option
def check_command(paths: tuple[Path, ...], strict: bool, no_cache: bool, as_json: bool, lang: str) -> None:
    _run(paths, None, lang, strict=strict, cached=not no_cache, as_json=as_json)


@click.command("build")
@common.paths_argument
@click.option("-o", "--output", type=click.Path(path_type=Path), default="build")
@click.option("--pdf", is_flag=True)
@click.option("--paper", type=click.Choice(list(_PAPERS), case_sensitive=False))
@_strict_option
@_cache_option
@common.lang_option
def build_command(
    paths: tuple[Path, ...],
    output: Path,
    pdf: bool,
    paper: str | None,
    strict: bool,
    no_cache: bool,
    lang: str,
) -> None:
    wants_pdf = pdf or paper is not None
    if wants_pdf and find_spec("typst") is None:
        common.stop(message("output.no-typst", lang), lang)
    earlier_pdfs = list(output.glob("pdf/*/*.pdf"))
    _run(
        paths,
        output,
        lang,
        strict=strict,
        cached=not no_cache,
        paper=_PAPERS[paper or "a4"] if wants_pdf else None,
    )
    common.say(message("cli.built", lang, path=output / "html" / "index.html"))
    if wants_pdf:
        common.say(message("output.pdfs", lang, path=output / "pdf"))
    elif removed := sum(not path.exists() for path in earlier_pdfs):
        common.tell(message("output.pdfs-removed", lang, count=removed))
