"""The output folder. A build is staged inside it, then moved into place, touching only what builds wrote."""

from __future__ import annotations

import errno
import os
import shutil
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import TypeAlias

import orjson

from sortilege.build.locks import locked
from sortilege.build.staleness import digest
from sortilege.diagnostics import Diagnostic, Span
from sortilege.project.files import OUTPUT_LIST
from sortilege.project.writing import is_visible, with_retries

_LOCK = ".sortilege-lock"
_STAGING = ".sortilege-staging"
_FOR_WRITING = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)
# A file's size and time of change: while they hold, it is as a build left it.
Stamp: TypeAlias = tuple[int, int]
# By path in the output: the digest of a file's bytes, and its stamp.
WrittenFiles: TypeAlias = dict[str, tuple[bytes, Stamp]]


class OutputRefused(Exception):
    """`key` names the message that says why."""

    def __init__(self, key: str, path: Path | str, why: str | None = "") -> None:
        super().__init__(key, path, why)
        self.diagnostic = Diagnostic(key, Span(str(path)), {"path": path, "why": why})


def stamp_of(path: str) -> Stamp | None:
    try:
        found = os.lstat(path)
    except OSError:
        return None
    return found.st_size, found.st_mtime_ns


def _is_inside(name: object) -> bool:
    return (
        isinstance(name, str)
        and not {"", ".", ".."} & set(name.split("/"))
        and not {"\\", ":", "\0"} & set(name)
    )


class Staging:
    """Where files wait. It is cheap to send to a worker. Paths are strings, since there may be 40,000."""

    def __init__(self, folder: Path) -> None:
        self.root = str(folder / _STAGING)
        self._folders: set[str] = set()

    def write(self, name: str, pieces: Iterable[bytes]) -> Stamp:
        folder = name.rpartition("/")[0]
        if folder not in self._folders:
            Path(self.root, folder).mkdir(parents=True, exist_ok=True)
            self._folders.add(folder)
        path = f"{self.root}/{name}"
        # A buffered file would make twice as many calls to the system.
        file = os.open(path, _FOR_WRITING, 0o666)
        try:
            for piece in pieces:
                while piece:
                    piece = piece[os.write(file, piece) :]
        finally:
            os.close(file)
        return stamp_of(path) or (0, 0)

    def write_changed(self, files: Mapping[str, bytes], intact: WrittenFiles) -> WrittenFiles:
        """A file that is already in the output with the same bytes is not written again."""
        written = {}
        for name, data in files.items():
            found, last = digest(data), intact.get(name)
            written[name] = last if last and last[0] == found else (found, self.write(name, [data]))
        return written


class Output:
    """A folder that this build alone may write, until it lets go."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.staging = Staging(folder)
        self.owned = self._read_list()

    def _read_list(self) -> set[str]:
        manifest = self.folder / OUTPUT_LIST
        if not manifest.exists():
            self._write_list(())
        try:
            names = orjson.loads(manifest.read_bytes())["files"]
            if isinstance(names, list):
                return set(names)
        except (ValueError, LookupError, TypeError):
            pass
        raise OutputRefused("output-not-ours/manifest", manifest)

    def _write_list(self, names: Iterable[str]) -> None:
        text = orjson.dumps({"format": 1, "files": sorted(names)}, option=orjson.OPT_INDENT_2)
        Staging(self.folder).write(OUTPUT_LIST, [text])
        with_retries(os.replace, Path(self.staging.root, OUTPUT_LIST), self.folder / OUTPUT_LIST)

    def intact(self, files: WrittenFiles) -> WrittenFiles:
        """Those of an earlier build's files that are still here, untouched."""
        root = str(self.folder)
        return {
            name: written
            for name, written in files.items()
            if name in self.owned and stamp_of(f"{root}/{name}") == written[1]
        }

    def commit(self, names: Collection[str], staged: Collection[str]) -> None:
        """`names` is the whole build, and `staged` the part of it that is new or changed."""
        stale = self.owned - set(names)
        if not all(map(_is_inside, stale)):
            raise OutputRefused("output-not-ours/manifest", self.folder / OUTPUT_LIST)
        recased = self._recased(staged, stale)
        self._refuse_to_overwrite([name for name in staged if name not in recased], stale)
        # A file is listed before it exists and until it is gone, so a killed build strands nothing.
        if not self.owned.issuperset(staged):
            self._write_list(self.owned | set(staged))
        for name in recased.values():
            self._remove(self.folder / name)
        _move_into(Path(self.staging.root), self.folder)
        for name in stale.difference(recased.values()):
            self._remove(self.folder / name)
        if stale:
            self._write_list(names)

    def _recased(self, staged: Collection[str], stale: Collection[str]) -> dict[str, str]:
        """The old name of each new file that differs from it by case alone, where the system ignores case."""
        old_names = {name.casefold(): name for name in stale}
        found = {}
        for name in staged if stale else ():
            with suppress(OSError):
                if (old := old_names.get(name.casefold())) and (self.folder / old).samefile(
                    self.folder / name
                ):
                    found[name] = old
        return found

    def _refuse_to_overwrite(self, staged: Collection[str], stale: Collection[str]) -> None:
        """Raise if a file that no build wrote, or a link, stands where this build would write or remove."""
        parents = map(PurePosixPath, {name.rpartition("/")[0] for name in (*staged, *stale)})
        folders = {str(folder) for parent in parents for folder in (parent, *parent.parents)} - {"."}
        existing = {""}
        for name in sorted(folders):
            path = self.folder / name
            if path.is_symlink() or (path.exists() and not path.is_dir()):
                raise OutputRefused("output-not-ours/file", path)
            if path.exists():
                # Found later, this would leave the build half applied.
                if not os.access(path, os.W_OK):
                    raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
                existing.add(name)
        for name in staged:
            if name.rpartition("/")[0] in existing:
                path = self.folder / name
                if path.is_dir() or (name not in self.owned and os.path.lexists(path)):
                    raise OutputRefused("output-not-ours/file", path)

    def _remove(self, path: Path) -> None:
        if not path.is_dir():
            with_retries(partial(path.unlink, missing_ok=True))
        with suppress(OSError):
            while (path := path.parent) != self.folder:
                path.rmdir()


def _move_into(source: Path, target: Path) -> None:
    """Each file is replaced in one step, so a reader sees the old page or the new, never half of one."""
    # Folders go first: what a page links to is then there before the home page and the registry change.
    for child in sorted(os.scandir(source), key=lambda child: not child.is_dir()):
        if child.is_dir() and (target / child.name).exists():
            _move_into(Path(child.path), target / child.name)
        else:
            with_retries(os.replace, child.path, f"{target}/{child.name}")


def _refuse_if_foreign(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise OutputRefused("output-not-ours/file", folder)
    has_files = folder.exists() and any(is_visible(child.name) for child in folder.iterdir())
    # Another build may be starting here. It writes the list first, so the list is looked for last.
    if has_files and not (folder / OUTPUT_LIST).exists():
        raise OutputRefused("output-not-ours", folder)
    for name in (OUTPUT_LIST, _LOCK, _STAGING):
        if (folder / name).is_symlink():
            raise OutputRefused("output-not-ours/file", folder / name)


@contextmanager
def claim(folder: Path, on_wait: Callable[[], None]) -> Iterator[Output]:
    """Wait for any other build of this folder to end, then hold it."""
    try:
        _refuse_if_foreign(folder)
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder / _LOCK, on_wait):
            shutil.rmtree(folder / _STAGING, ignore_errors=True)
            (folder / _STAGING).mkdir()
            try:
                yield Output(folder)
            finally:
                shutil.rmtree(folder / _STAGING, ignore_errors=True)
    except OSError as error:
        # Jinja's missing template is an OSError too, and is no fault of the folder.
        if error.errno is None:
            raise
        raise OutputRefused(
            "output-failed", error.filename2 or error.filename or folder, error.strerror
        ) from None
