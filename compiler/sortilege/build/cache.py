"""What a build keeps for the next, in the user's cache folder. Losing it costs time and nothing else."""

from __future__ import annotations

import hashlib
import os
import sqlite3
import sys
import sysconfig
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

from sortilege import resources
from sortilege.build.locks import locked
from sortilege.build.staleness import digest
from sortilege.project.user_cache import cache_folder

_KEPT_DAYS = 30
_KEPT_PROJECTS = 20


class CacheDamaged(Exception):
    pass


@cache
def program_stamp() -> bytes:
    """Changes with Sortilège's own files, and when a library is installed beside it."""
    folders = [str(path) for path in (Path(resources.__file__).parent, resources.TEMPLATES, resources.SITE)]
    stamps = [sys.version]
    with suppress(OSError):
        stamps.append(str(Path(sysconfig.get_path("purelib")).stat().st_mtime_ns))
    while folders:
        for child in os.scandir(folders.pop()):
            if child.is_file():
                stamps.append(f"{child.path} {child.stat().st_size} {child.stat().st_mtime_ns}")
            elif child.name not in ("__pycache__", "_data"):
                folders.append(child.path)
    return hashlib.sha256(repr(sorted(stamps)).encode()).digest()


class Cache:
    """Bytes by name. Each value carries a checksum, since SQLite does not check what it stores."""

    def __init__(self, project: str | None) -> None:
        """With no project, or no folder to write in, it lasts only as long as this object."""
        name = hashlib.sha256(os.fsencode(project or "")).hexdigest()[:24]
        self._path = cache_folder() / f"{name}.sqlite" if project else None
        self._database: sqlite3.Connection | None = None

    @contextmanager
    def reserved(self, on_wait: Callable[[], None]) -> Iterator[None]:
        """Another build of the same project waits its turn."""
        with ExitStack() as held:
            if self._path:
                try:
                    if not self._path.exists():
                        self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                        _evict(self._path.parent)
                    self._path.touch()
                    held.enter_context(locked(self._path.with_suffix(".lock"), on_wait))
                except OSError:
                    self._path = None
            yield

    def _connect(self) -> sqlite3.Connection:
        database = sqlite3.connect(self._path or ":memory:", isolation_level=None, check_same_thread=False)
        self._database = database
        database.execute("PRAGMA synchronous = OFF")
        database.execute("PRAGMA page_size = 16384")
        return database

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is stored inside is kept, or none of it."""
        with _checked():
            database = self._database or self._connect()
            database.execute("BEGIN IMMEDIATE")
            database.execute(
                "CREATE TABLE IF NOT EXISTS kept (name TEXT PRIMARY KEY, checksum BLOB, value BLOB)"
            )
        try:
            if self.get("program") != program_stamp():
                self._run("DELETE FROM kept", [()])
                self.put([("program", program_stamp())])
            yield
        except BaseException:
            with suppress(sqlite3.Error):
                database.rollback()
            raise
        with _checked():
            database.commit()

    def _run(self, statement: str, rows: Iterable[tuple[object, ...]]) -> None:
        assert self._database
        with _checked():
            self._database.executemany(statement, rows)

    def get(self, name: str) -> bytes | None:
        assert self._database
        with _checked():
            row = self._database.execute(
                "SELECT checksum, value FROM kept WHERE name = ?", (name,)
            ).fetchone()
        return row and _verified(name, *row)

    def need(self, name: str) -> bytes:
        value = self.get(name)
        if value is None:
            raise CacheDamaged
        return value

    def put(self, values: Iterable[tuple[str, bytes]]) -> None:
        rows = ((name, _checksum(name, value), value) for name, value in values)
        self._run("INSERT OR REPLACE INTO kept VALUES (?, ?, ?)", rows)

    def remove(self, names: Iterable[str]) -> None:
        self._run("DELETE FROM kept WHERE name = ?", ((name,) for name in names))

    def close(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    def abandon(self) -> None:
        """Throw a damaged file away, and go on in memory: the disk may be what is at fault."""
        self.close()
        if self._path:
            with suppress(OSError):
                self._path.unlink()
        self._path = None


def _checksum(name: str, value: bytes) -> bytes:
    return digest(name.encode() + digest(value))


def _verified(name: str, checksum: object, value: object) -> bytes:
    if not isinstance(value, bytes) or checksum != _checksum(name, value):
        raise CacheDamaged
    return value


@contextmanager
def _checked() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise CacheDamaged from error


def _evict(folder: Path) -> None:
    with suppress(OSError):
        newest_first = sorted(
            ((file.stat().st_mtime, file) for file in folder.glob("*.sqlite")), reverse=True
        )
        for rank, (used, path) in enumerate(newest_first):
            if rank >= _KEPT_PROJECTS or time.time() - used > _KEPT_DAYS * 24 * 3600:
                path.unlink()
                path.with_suffix(".lock").unlink(missing_ok=True)
