"""`diff`."""

from __future__ import annotations

from pathlib import Path

import click

from sortilege.cli import common
from sortilege.diagnostics import message


@click.command("diff")
@click.argument("old", type=click.Path(path_type=Path))
@click.argument("new", type=click.Path(path_type=Path))
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown", "json"], case_sensitive=False),
    default="text",
    show_default=True,
)
@common.json_option
@common.lang_option
def diff_command(old: Path, new: Path, form: str, as_json: bool, lang: str) -> None:
    from sortilege.diff.compare import compare
    from sortilege.diff.report import as_markdown, as_text

    as_json |= form == "json"
    common.require_paths([old, new], lang)
    versions = [common.open_version(path, lang, as_json=as_json) for path in (old, new)]
    with common.reading_registry(lang, as_json=as_json, suspects=versions):
        found = compare(versions[0], versions[1], lang)
        if as_json:
            common.print_json(found)
            return
        common.say((as_markdown if form == "markdown" else as_text)(found, lang))
    for warning in found["warnings"]:
        common.tell(message("diff.warning", lang, code=warning["code"], text=warning["message"]))
