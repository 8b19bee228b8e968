"""Reads and writes the files of the pack that is being edited, and no others."""

from __future__ import annotations

import codecs
import os
import re
import secrets
import shutil
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypedDict

from sortilege import limits
from sortilege.compiling.read.manifest import IMAGE_TYPES
from sortilege.diagnostics import Report
from sortilege.importers.history import HISTORY_FILE
from sortilege.project.files import DiskFolder, stays_inside
from sortilege.project.folders import SOURCE_TYPES, is_hidden
from sortilege.source.decoding import CONTROL, decode
from sortilege.workshop.refusal import Refusal

# What Windows does not allow in the name of a file, or keeps for a device.
_NOT_PORTABLE = re.compile(r'[\\:*?"<>|\x00-\x1f]|[. ]$|^$|^(?i:con|prn|aux|nul|com[0-9]|lpt[0-9])(?:\.|$)')


class Change(TypedDict):
    """A file's text before and after. None stands for no file."""

    file: str
    before: str | None
    after: str | None


def is_kept(name: str) -> bool:
    """Whether a file is a source, an image or the record of imports. The workshop touches no other."""
    is_visible = not any(map(is_hidden, name.split("/")))
    return name == HISTORY_FILE or (is_visible and name.lower().endswith(SOURCE_TYPES + IMAGE_TYPES))


def _is_too_large(name: str, data: bytes) -> bool:
    # The record holds the text of every imported file.
    return name != HISTORY_FILE and len(data) > limits.FILE_BYTES


@contextmanager
def _refusing_failure(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal("workshop.file-failed", name=name, why=error.strerror) from None


class PackFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # The files written or removed so far. A browser empties it as it copies them to its own storage.
        self.touched: set[str] = set()

    def names(self) -> list[str]:
        names = {file.name for file in DiskFolder(self.folder).files(Report())}
        # A folder's listing passes over hidden files.
        names |= {HISTORY_FILE} if (self.folder / HISTORY_FILE).is_file() else set()
        return sorted(filter(is_kept, names))

    def _path(self, name: str) -> Path:
        parts = name.split("/")
        if not is_kept(name) or any(map(_NOT_PORTABLE.search, parts)):
            raise Refusal("workshop.bad-file-name", name=name)
        path = self.folder
        for part in parts:
            # A name from a Mac may have its accents apart from their letters.
            decomposed = path / unicodedata.normalize("NFD", part)
            path = decomposed if os.path.lexists(decomposed) else path / part
        if not stays_inside(path, self.folder):
            raise Refusal("workshop.bad-file-name", name=name)
        return Path(os.path.realpath(path))

    def read_bytes(self, name: str) -> bytes | None:
        with _refusing_failure(name), suppress(FileNotFoundError):
            return self._path(name).read_bytes()
        return None

    def read(self, name: str) -> str | None:
        """The text as the compiler sees it, or None if there is no such file."""
        data = self.read_bytes(name)
        if data is None:
            return None
        if _is_too_large(name, data) or (text := decode(data, name, Report())) is None:
            raise Refusal("workshop.not-text", name=name)
        return text

    def unused_name(self, stem: str, suffix: str) -> str:
        name, number = stem + suffix, 1
        while self._path(name).exists():
            number += 1
            name = f"{stem}-{number}{suffix}"
        return name

    def write_bytes(self, name: str, data: bytes) -> None:
        """Whatever happens, the file is either whole and old, or whole and new."""
        path = self._path(name)
        # Packs ignore hidden files, so one that a crash leaves behind does no harm.
        staged = path.with_name(f".workshop-{secrets.token_hex(4)}")
        with _refusing_failure(name):
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                with staged.open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                if path.exists():
                    shutil.copymode(path, staged)
                staged.replace(path)
            finally:
                staged.unlink(missing_ok=True)
        self.touched.add(name)

    def write_all(self, contents: Mapping[str, bytes]) -> None:
        """Nothing is written if one of the names is refused."""
        for name in contents:
            self._path(name)
        for name, data in contents.items():
            self.write_bytes(name, data)

    def save(self, texts: Mapping[str, str | None]) -> list[Change]:
        """None removes a file. Removals come last, so that a failure in a move loses nothing."""
        changes: list[Change] = [
            {"file": name, "before": before, "after": after}
            for name, after in sorted(texts.items(), key=lambda pair: pair[1] is None)
            if (before := self.read(name)) != after
        ]
        encoded = {name: self._encoded(name, text) for name, text in texts.items() if text is not None}
        for name in (change["file"] for change in changes):
            if name in encoded:
                self.write_bytes(name, encoded[name])
            else:
                with _refusing_failure(name):
                    self._path(name).unlink()
                self.touched.add(name)
        return changes

    def _encoded(self, name: str, text: str) -> bytes:
        """In UTF-8, with the line ends and the mark that the file had."""
        old = self.read_bytes(name) or b""
        if CONTROL.search(text) or _is_too_large(name, text.encode()):
            raise Refusal("workshop.not-text", name=name)
        text = text.replace("\n", "\r\n") if b"\r" in old else text
        return text.encode("utf-8-sig" if old.startswith(codecs.BOM_UTF8) else "utf-8")
