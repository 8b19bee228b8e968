"""A build from end to end, doing again only what has changed since the last one."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from sortilege.build.cache import Cache, CacheDamaged
from sortilege.build.cached_dict import CachedDict
from sortilege.build.compilation import Compiler, CoreResult, EntryResult, Memory, TextRegistry
from sortilege.build.output import claim
from sortilege.build.processes import LARGE_BUILD, Processes, Progress, default_count
from sortilege.build.queries import Verdict
from sortilege.build.sources import FileKey, Summary
from sortilege.compiling.result import Compiled
from sortilege.diagnostics import Diagnostic, Report
from sortilege.project.find import FoundPacks, default_paths

if TYPE_CHECKING:
    from sortilege.build.page_renderer import Page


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
    """A build makes millions of small values and few cycles, so looking for cycles is wasted time."""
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
        paper: str | None = None,
        cached: bool = True,
        processes: int | None = None,
        large: int = LARGE_BUILD,
        on_wait: Callable[[], None] = lambda: None,
    ) -> None:
        self.paths = [Path(path) for path in paths] or default_paths()
        self.output = output
        self._process_count = processes or default_count()
        self._paper = paper
        self._large = large
        self._on_wait = on_wait
        self._found: FoundPacks | None = None
        self._compiler = Compiler()
        self._pages: dict[str, Page] = {}

        project = repr([os.path.realpath(path) for path in (*self.paths, output or os.devnull)])
        cache = self._cache = Cache(project if cached else None)
        self._saved_summaries: CachedDict[FileKey, tuple[bytes, Summary]] = CachedDict(cache, "summaries")
        self._saved_core: CachedDict[str, CoreResult | None] = CachedDict(cache, "core")
        self._saved_entries: CachedDict[str, EntryResult] = CachedDict(cache, "entries")
        self._saved_verdicts: CachedDict[tuple[bytes, str], Verdict] = CachedDict(cache, "verdicts")
        self._saved_pages: CachedDict[str, Page] = CachedDict(cache, "pages")
        # Random bytes that are saved with the rest. They tell whether another build has used the cache since.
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
        with collector_paused(), self._cache.reserved(self._on_wait):
            found = self._found = (self._found and self._found.after_saving(edited)) or FoundPacks.at(
                self.paths
            )
            processes = Processes(self._process_count, progress, self._large)
            try:
                return self._attempt(found, processes, strict, trust_output)
            except CacheDamaged:
                self._cache.abandon()
                return self._attempt(found, processes, strict, trust_output=False)

    def close(self) -> None:
        self._cache.close()

    def _attempt(self, found: FoundPacks, processes: Processes, strict: bool, trust_output: bool) -> Result:
        with processes, self._cache.transaction():
            unchanged = self._load()
            compiled, registry = self._compiler.compile(found.packs, Report(found.report), processes)
            has_warning = any(fault.severity == "warning" for fault in compiled.diagnostics)
            ok = compiled.ok and not (strict and has_warning)
            if ok and self.output:
                self._write(found, registry, self.output, processes, trust=trust_output and unchanged)
            token = self._save()
        self._token = token
        return Result(ok, compiled, list(dict.fromkeys([*self.paths, *found.places])))

    def _write(
        self, found: FoundPacks, registry: TextRegistry, folder: Path, processes: Processes, *, trust: bool
    ) -> None:
        # Imported here so that `check` never pays for templates and Markdown.
        from sortilege.build.pages import Pages

        # Workers stop before the folder is let go, even after an error.
        with claim(folder, self._on_wait) as output, processes:
            trust = trust and bool(output.owned)
            pages = Pages(found.packs, registry, output, self._cache, processes, self._pages, trust=trust)
            self._pages = pages.write(self._paper)

    def _load(self) -> bool:
        """Load what the cache holds. True if there was no need, since this builder was the last to save."""
        token, self._token = self._token, None
        if token is not None and self._cache.get("token") == token:
            return True
        core = self._saved_core.load().get("core")
        self._compiler = Compiler(
            Memory(
                self._saved_summaries.load(), core, self._saved_entries.load(), self._saved_verdicts.load()
            )
        )
        self._pages = self._saved_pages.load()
        return False

    def _save(self) -> bytes:
        memory, token = self._compiler.memory, os.urandom(16)
        self._saved_summaries.save(memory.summaries)
        self._saved_core.save({"core": memory.core})
        self._saved_entries.save(memory.entries)
        self._saved_verdicts.save(memory.verdicts)
        self._saved_pages.save(self._pages)
        self._cache.put([("token", token)])
        return token
