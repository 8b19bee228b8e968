"""`new` and `schemas`."""

from __future__ import annotations

from pathlib import Path

import click

from sortilege.cli import common
from sortilege.diagnostics import message


def _equip_editor(folder: Path, lang: str) -> None:
    from sortilege.project.starter import InTheWay, write_editor_files

    compiled = common.compile_given([folder], lang)
    if compiled.registry is None:
        common.print_diagnostics([found for found in compiled.diagnostics if found.severity == "error"], lang)
        common.stop(message("schemas.failed", lang), lang)
    pack = next(pack for pack in compiled.packs if pack.named)
    try:
        # The files are shared with the pack, so they follow its language and not the system's.
        wired = write_editor_files(folder, compiled.registry, pack.id, _editor_language(pack.languages, lang))
    except InTheWay as obstacle:
        common.stop(message("schemas.link", lang, path=obstacle.path), lang)
    if not wired:
        common.tell(message("schemas.not-wired", lang))


def _editor_language(languages: list[str], lang: str) -> str:
    return lang if lang in languages else "fr" if languages[0] == "fr" else "en"


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@common.lang_option
def new_command(folder: Path, lang: str) -> None:
    from sortilege.project.starter import InTheWay, write_starter

    try:
        kept = write_starter(folder, lang)
    except InTheWay as obstacle:
        common.stop(message("new.in-the-way", lang, path=obstacle.path), lang)
    for name in kept:
        common.tell(message("new.kept", lang, path=folder / name))
    _equip_editor(folder, lang)
    common.say(message("new.done", lang, path=folder, typed=common.quoted(folder)))


@click.command("schemas")
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(path_type=Path))
@common.lang_option
def schemas_command(folder: Path, lang: str) -> None:
    from sortilege.project.files import manifest_in
    from sortilege.project.starter import SCHEMA_FOLDER

    common.require_paths([folder], lang)
    if manifest_in(folder) is None:
        common.stop(message("schemas.no-pack", lang, path=folder), lang, common.WRONG_USAGE)
    _equip_editor(folder, lang)
    common.say(message("schemas.done", lang, path=folder / SCHEMA_FOLDER))
