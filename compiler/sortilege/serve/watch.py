"""Builds again whenever a pack changes."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import closing, suppress
from math import inf
from pathlib import Path

from watchfiles import Change, watch

from sortilege.compiling.read.manifest import IMAGE_TYPES
from sortilege.project.folders import DISGUISED_TYPES, SOURCE_TYPES, is_hidden

_READ_BY_A_BUILD = SOURCE_TYPES + IMAGE_TYPES + DISGUISED_TYPES + (".zip",)
# An editor saves in several steps. A build starts after this much quiet, or this long in any case.
_QUIET_MS, _LONGEST_MS = 25, 400
_TICK_MS = 250
# A file's time comes from a coarser clock than ours.
_CLOCK_SLACK = 0.02
# Polling, as on WSL, compares whole seconds, and so misses a second save within one.
_SECOND_LOOK_SECONDS = 1.2


def _roots(folders: Sequence[Path]) -> list[Path]:
    """The folders that exist, less those that another covers."""
    found = {(path.parent if path.is_file() else path).resolve() for path in folders if path.exists()}
    return sorted(path for path in found if found.isdisjoint(path.parents))


def _changed_since(roots: list[Path], moment: float) -> bool:
    waiting = [str(root) for root in roots]
    while waiting:
        with suppress(OSError):
            folder = waiting.pop()
            for child in os.scandir(folder):
                if is_hidden(child.name):
                    continue
                if child.is_dir(follow_symlinks=False):
                    waiting.append(child.path)
                elif child.name.lower().endswith(_READ_BY_A_BUILD) and child.stat().st_mtime >= moment:
                    return True
            # A folder that was moved into place keeps its time of writing.
            if max(Path(folder).stat().st_mtime, Path(folder).stat().st_ctime) >= moment:
                return True
    return False


class Watcher:
    """`build` takes the files that changed, if they are known, and returns the folders that it read."""

    def __init__(self, build: Callable[[Collection[str]], Sequence[Path]], output: Path) -> None:
        self._run_build = build
        self._output = output.resolve()
        self._folders: list[Path] = []
        self._began = 0.0
        self._polling: bool | None = None

    def build(self, edited: Collection[str] = ()) -> None:
        self._began = time.time() - _CLOCK_SLACK
        # A pack that fails to load drops out of the result, and must still be watched for its mend.
        self._folders = list(dict.fromkeys([*self._folders, *self._run_build(edited)]))

    def run(self) -> None:
        """Never returns."""
        roots: list[Path] = []
        while True:
            # A folder that has gone leaves no file whose time would show the change.
            if not all(root.exists() for root in roots):
                self.build()
            roots = _roots(self._folders)
            try:
                self._follow(roots)
            except FileNotFoundError:
                time.sleep(_TICK_MS / 1000)
            except (OSError, RuntimeError):
                # The system may have run out of watches.
                if self._polling:
                    raise
                self._polling = True

    def _matters(self, roots: list[Path], change: Change, name: str) -> bool:
        path = Path(name)
        root = next((folder for folder in roots if path.is_relative_to(folder)), None)
        if root is None or path.is_relative_to(self._output):
            return False
        if any(map(is_hidden, path.relative_to(root).parts)):
            return False
        is_folder = change == Change.deleted or (change == Change.added and path.is_dir())
        return is_folder or name.lower().endswith(_READ_BY_A_BUILD)

    def _follow(self, roots: list[Path]) -> None:
        """Returns when the folders to watch are no longer these."""
        if not roots:
            raise FileNotFoundError
        batches = watch(
            *roots,
            watch_filter=lambda change, name: self._matters(roots, change, name),
            step=_QUIET_MS,
            debounce=_LONGEST_MS,
            rust_timeout=_TICK_MS,
            yield_on_timeout=True,
            force_polling=self._polling,
            ignore_permission_denied=True,
        )
        with closing(batches):
            # Some saves give no event: one before the watch began and, when polling, one soon after
            # another. So the files' times are read at the start, and once things are quiet after a build.
            is_start, second_look_at = True, inf
            for changes in batches:
                missed = False
                if is_start or (not changes and time.monotonic() >= second_look_at):
                    is_start, second_look_at = False, inf
                    missed = _changed_since(roots, self._began)
                if missed or changes:
                    self.build(() if missed else {name for _, name in changes})
                    second_look_at = time.monotonic() + _SECOND_LOOK_SECONDS
                # A folder that was replaced has lost its watch.
                if _roots(self._folders) != roots or any(Path(name) in roots for _, name in changes):
                    return
