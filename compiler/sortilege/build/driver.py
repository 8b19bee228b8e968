"""A build from end to end, doing again only what has changed since the last one."""

from __future__ import annotations

import gc
import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sortilege.build.cache import Cache, CacheDamaged
from sortilege.build.cached_dict import Shelf
from sortilege.build.output import claim
from sortilege.compiling.compile import Compiled, compile_packs
from sortilege.compiling.crew import WORTH_SHARING, Crew, Progress, default_size
from sortilege.compiling.memory import Memory
from sortilege.compiling.read.manifest import Pack
from sortilege.diagnostics import Diagnostic, Report
from sortilege.project.files import read_again
from sortilege.project.find import default_paths, find_packs

if TYPE_CHECKING:
    from sortilege.book import Book


@dataclass(frozen=True)
class Result:
    """`ok` means that the packs passed and, given an output folder, that it holds their build."""

    ok: bool
    compiled: Compiled
    # The folders that the packs were looked for in, or found in.
    folders: list[Path]

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return self.compiled.diagnostics


@contextmanager
def collector_paused() -> Iterator[None]:
    """A build makes millions of small values and few cycles; looking for them took a third of its time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


class Builder:
    """Builds the same paths into the same folder as often as it is asked. With no folder, it only checks."""

    def __init__(
        self,
        paths: Sequence[Path],
        output: Path | None,
        *,
        cached: bool = True,
        processes: int | None = None,
        worth_sharing: int = WORTH_SHARING,
    ) -> None:
        self.paths = [Path(it) for it in paths] or default_paths()
        self.output = output
        self._crew_settings = (processes or default_size(), worth_sharing)
        project = repr([os.path.realpath(it) for it in (*self.paths, output or os.devnull)])
        self._cache = Cache(project if cached else None)
        self._shelves = {
            name: Shelf(self._cache, name) for name in ("files", "names", "entries", "made", "rest")
        }
        self._packs: list[Pack] = []
        # What reading them gave.
        self._found = Report()
        self._memory = Memory()
        self._book: Book | None = None
        self._made: dict[str, Any] = {}
        # Tells whether the cache is still as this builder left it.
        self._token: bytes | None = None

    def build(
        self,
        *,
        strict: bool = False,
        progress: Progress | None = None,
        trust_output: bool = False,
        edited: Collection[str] = (),
    ) -> Result:
        """`trust_output` skips looking at each file of the output, for a folder that nothing else touches.

        `edited`, if it is given, has the real path of every file that changed since the last build.
        """
        size, worth_sharing = self._crew_settings
        with collector_paused(), Crew(size, progress, worth_sharing) as crew:
            self._read(edited)
            try:
                return self._attempt(crew, strict, trust_output)
            except CacheDamaged:
                self._cache.abandon()
                return self._attempt(crew, strict, trust_output=False)

    def close(self) -> None:
        self._cache.close()

    def _read(self, edited: Collection[str]) -> None:
        if not self._found.has_errors() and (packs := read_again(self._packs, edited)):
            self._packs = packs
        else:
            self._found = Report()
            self._packs = find_packs(self.paths, self._found)

    def _attempt(self, crew: Crew, strict: bool, trust_output: bool) -> Result:
        packs, report = self._packs, Report(self._found)
        with self._cache.transaction():
            warm = self._recall()
            compiled = compile_packs(packs, report, self._memory, crew)
            ok = compiled.ok and not (strict and compiled.diagnostics)
            if ok and self.output:
                self._write(compiled, self.output, crew, trust_output and warm)
            token = self._remember()
        self._token = token
        return Result(ok, compiled, list(dict.fromkeys([*self.paths, *(Path(it.folder) for it in packs)])))

    def _write(self, compiled: Compiled, folder: Path, crew: Crew, trust: bool) -> None:
        # Imported here so that `check` never pays for templates and Markdown.
        from sortilege.build.render import Render

        with claim(folder) as output:
            render = Render(compiled, output, self._cache, self._made, trust=trust and bool(output.owned))
            self._book = render.run(crew, self._book)
        self._made = render.made

    def _recall(self) -> bool:
        """Load what the cache holds, unless this builder has it at hand already."""
        token, self._token = self._token, None
        if token is not None and self._cache.get("token") == token:
            return True
        files, names, entries, self._made, rest = (shelf.load() for shelf in self._shelves.values())
        self._memory = Memory(files, rest.get("system", b""), names, entries, rest.get("core"))
        return False

    def _remember(self) -> bytes:
        memory, token = self._memory, os.urandom(16)
        kept: tuple[dict[Any, Any], ...] = (
            memory.files,
            memory.names,
            memory.entries,
            self._made,
            {"system": memory.system, "core": memory.core},
        )
        for shelf, items in zip(self._shelves.values(), kept, strict=True):
            shelf.save(items)
        self._cache.put([("token", token)])
        return token
