"""`serve`."""

from __future__ import annotations

import threading
import time
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sortilege.cli import common
from sortilege.cli.ports import PORTS, opening_port
from sortilege.cli.progress import progress
from sortilege.diagnostics import Diagnostic, message, tally

if TYPE_CHECKING:
    from sortilege.build.driver import Builder
    from sortilege.serve.status import Status

_USUAL_PORT = 8000


class _Rebuild:
    """One build, told to the open pages and to the terminal. It returns the folders to watch."""

    def __init__(self, builder: Builder, status: Status) -> None:
        self.builder = builder
        self.status = status
        self.told: set[str] = set()
        self.has_built = False

    def __call__(self, edited: Collection[str]) -> list[Path]:
        from sortilege.build.driver import collector_paused

        # The browser is told before Python spends time on collecting garbage.
        with collector_paused():
            return self._build(edited)

    def _build(self, edited: Collection[str]) -> list[Path]:
        from sortilege.build.output import OutputRefused

        lang, began = self.status.lang, time.monotonic()
        try:
            with progress(message("output.working", lang)) as advance:
                # Before the first build, anything may have tidied the cache's folder.
                result = self.builder.build(progress=advance, trust_output=self.has_built, edited=edited)
            built, diagnostics, folders = result.ok, result.diagnostics, result.folders
        except OutputRefused as refusal:
            built, diagnostics, folders = False, [refusal.diagnostic], self.builder.paths
        self.has_built |= built
        self.status.post(diagnostics, built=built)
        self._tell(diagnostics, built, round(1000 * (time.monotonic() - began)))
        return folders

    def _tell(self, diagnostics: list[Diagnostic], built: bool, milliseconds: int) -> None:
        """A warning or a note is printed once, so that old ones do not push a new one off the screen."""
        lang = self.status.lang
        fresh = [found for found in diagnostics if found.severity == "error" or str(found) not in self.told]
        self.told = set(map(str, diagnostics))
        common.print_diagnostics(fresh, lang)
        counts = tally(diagnostics)
        summary = message("serve.built" if built else "cli.failed", lang, milliseconds=milliseconds, **counts)
        common.tell(f"{time.strftime('%H:%M:%S')} {summary}")


@click.command("serve")
@common.paths_argument
@click.option("--port", type=PORTS, metavar="N", default=_USUAL_PORT, show_default=True)
@common.lang_option
def serve_command(paths: tuple[Path, ...], port: int, lang: str) -> None:
    from sortilege.build.driver import Builder
    from sortilege.project.find import default_paths
    from sortilege.serve.folder import book_folder
    from sortilege.serve.server import Server
    from sortilege.serve.status import Status
    from sortilege.serve.watch import Watcher

    common.require_paths(paths, lang)
    status = Status(lang)
    with book_folder(paths or default_paths()) as output, closing(Builder(paths, output)) as builder:
        with opening_port(port, _USUAL_PORT, lang):
            server = Server(port, output, status)
        watcher = Watcher(_Rebuild(builder, status), output)
        # Ctrl+C is how this command is meant to end.
        with server, suppress(KeyboardInterrupt):
            watcher.build()
            threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
            try:
                common.say(message("serve.ready", lang, url=server.url))
                watcher.run()
            finally:
                server.shutdown()
