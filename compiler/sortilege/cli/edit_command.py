"""`edit`."""

from __future__ import annotations

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import click

from sortilege.cli import common
from sortilege.cli.ports import PORTS, opening_port
from sortilege.diagnostics import message

_USUAL_PORT = 8100
_NEW_FOLDER = "grimoire"


def _pack_folder(given: Path | None, lang: str) -> Path:
    """The folder to edit. A zip is unpacked beside itself, and a folder that holds no pack gets one."""
    from sortilege.project.files import manifest_in
    from sortilege.project.writing import obstacle_to_new_pack
    from sortilege.project.zips import is_zip
    from sortilege.runtime.display import humanize
    from sortilege.workshop.files import PackFiles
    from sortilege.workshop.games import new_manifest
    from sortilege.workshop.transfer import read_pack_zip

    folder = given or (Path() if manifest_in(Path()) else Path(_NEW_FOLDER))
    if folder == manifest_in(folder.parent):
        return folder.parent
    if manifest_in(folder):
        return folder
    if is_zip(folder):
        name, contents = read_pack_zip(folder.read_bytes(), folder.as_posix())
        folder = folder.parent / name
    else:
        contents = {"pack.yaml": new_manifest(humanize(folder.resolve().name), lang).encode()}
    if obstacle := obstacle_to_new_pack(folder, {name.lower() for name in contents}):
        common.stop(message("edit.in-the-way", lang, path=obstacle, folder=folder), lang)
    PackFiles(folder).write_all(contents)
    common.tell(message("edit.started", lang, path=folder))
    return folder


@click.command("edit")
@click.argument("pack", metavar="[PACK]", required=False, type=click.Path(path_type=Path))
@click.option("--port", type=PORTS, metavar="N", default=_USUAL_PORT, show_default=True)
@click.option("--no-open", is_flag=True)
@common.lang_option
def edit_command(pack: Path | None, port: int, no_open: bool, lang: str) -> None:
    from sortilege.workshop.refusal import Refusal
    from sortilege.workshop.server import Server

    try:
        folder = _pack_folder(pack, lang)
    except Refusal as refusal:
        common.print_diagnostics(refusal.diagnostics, lang)
        common.stop(refusal.in_language(lang), lang)
    with opening_port(port, _USUAL_PORT, lang):
        server = Server(port, folder, lang)
    # Ctrl+C is how this command is meant to end.
    with server, suppress(KeyboardInterrupt):
        common.say(message("edit.ready", lang, url=server.url))
        if not no_open:
            # Some browsers keep their caller waiting until they are closed.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever(0.1)
