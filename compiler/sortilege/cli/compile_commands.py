"""`check` and `build`."""

from __future__ import annotations

from pathlib import Path

import click

from sortilege.cli import common
from sortilege.diagnostics import Diagnostic, Span, message
from sortilege.disk.output import OutputRefused
from sortilege.stages.pipeline import Compiled

_strict_option = click.option("--strict", is_flag=True, help="Fail on warnings too.")


def _report(compiled: Compiled, lang: str, *, strict: bool, as_json: bool = False) -> None:
    common.print_diagnostics(compiled.diagnostics, lang, as_json=as_json)
    warnings = sum(found.severity == "warning" for found in compiled.diagnostics)
    if compiled.registry is None or (strict and warnings):
        if not as_json:
            common.tell(
                message("cli.failed", lang, errors=len(compiled.diagnostics) - warnings, warnings=warnings)
            )
        raise click.exceptions.Exit(common.FAILED)
    if not as_json:
        entries = compiled.registry["entries"]
        examples = sum(len(entries[it]["examples"]) for it in entries if it.split("/")[1] == "rule")
        common.say(
            message(
                "cli.checked",
                lang,
                packs=len(compiled.packs),
                entries=len(entries),
                examples=examples,
                warnings=warnings,
            )
        )


@click.command("check", epilog="Example: sortilege check my-pack --strict")
@common.paths_argument
@_strict_option
@common.json_option
@common.lang_option
def check_command(paths: tuple[Path, ...], strict: bool, as_json: bool, lang: str) -> None:
    """Report every mistake in the packs, and run their examples."""
    _report(common.compile_given(paths, lang), lang, strict=strict, as_json=as_json)


@click.command("build", epilog="Example: sortilege build my-pack -o book")
@common.paths_argument
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    default="build",
    show_default=True,
    help="Folder to write.",
)
@_strict_option
@common.lang_option
def build_command(paths: tuple[Path, ...], output: Path, strict: bool, lang: str) -> None:
    """Check the packs, then write the registry and the rulebook."""
    from sortilege.disk.build import write_build

    compiled = common.compile_given(paths, lang)
    _report(compiled, lang, strict=strict)
    try:
        write_build(compiled, output)
    except OutputRefused as refusal:
        common.print_diagnostics(
            [Diagnostic(refusal.key, Span(str(refusal.path)), {"path": refusal.path})], lang
        )
        raise click.exceptions.Exit(common.FAILED) from None
    common.say(message("cli.built", lang, path=output / "html" / "index.html"))
