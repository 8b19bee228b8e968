"""Reads a pack's folder on disk, and nothing outside it."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from sortilege.compiling.read.manifest import IMAGE_TYPES, holds_entries
from sortilege.diagnostics import Report, Span
from sortilege.project.folders import (
    MANIFEST_NAMES,
    SOURCE_TYPES,
    PackFile,
    is_hidden,
    read_source,
    shown_path,
)

# The list of the files that builds wrote, at the top of an output folder.
OUTPUT_LIST = ".sortilege-output.json"
# A folder that holds one of these is an output or a virtual environment.
_NOT_OURS = {OUTPUT_LIST, "pyvenv.cfg"}


def manifest_in(folder: Path) -> Path | None:
    try:
        return min((path for path in folder.iterdir() if path.name.lower() in MANIFEST_NAMES), default=None)
    except OSError:
        return None


def stays_inside(path: str | Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123 - a Path for each of 10,000 files is slow
        return file.readall()


def pack_file(name: str, path: str) -> PackFile:
    return PackFile(name, os.path.getsize(path), partial(_read, path))  # noqa: PTH202 - as above


def _readable(name: str) -> str:
    """A file's name with composed accents. An old archive may have left it in a Windows encoding."""
    try:
        return unicodedata.normalize("NFC", name.encode().decode())
    except UnicodeEncodeError:
        return os.fsencode(name).decode("cp1252", "replace")


class DiskFolder:
    def __init__(self, place: Path) -> None:
        self.place = place
        self.path = place.as_posix()
        self.name = place.resolve().name
        # Whether any of its files is a symbolic link, and so may change under another name.
        self.has_links = False

    def manifest(self, report: Report) -> PackFile | None:
        path = manifest_in(self.place)
        if path and stays_inside(path, self.place) and path.is_file():
            return pack_file(path.name, str(path))
        report.add("outside-pack", Span((path or self.place).as_posix()))
        return None

    def files(self, report: Report) -> Iterator[PackFile]:
        """Links to folders are not followed."""
        waiting = [(str(self.place), "")]
        while waiting:
            path, prefix = waiting.pop()
            try:
                children = list(os.scandir(path))
                if prefix and self._is_not_ours(prefix, children, report):
                    continue
                for child in (child for child in children if not is_hidden(child.name)):
                    name = prefix + _readable(child.name)
                    if child.is_dir(follow_symlinks=False):
                        waiting.append((child.path, f"{name}/"))
                    elif (
                        not child.is_symlink() or self._follows(child.path, name, report)
                    ) and child.is_file():
                        yield pack_file(name, child.path)
            except OSError as error:
                report.add("unreadable-file", Span(shown_path(self, prefix)), why=error.strerror)

    def _is_not_ours(self, prefix: str, children: list[os.DirEntry[str]], report: Report) -> bool:
        """Whether a subfolder is no part of this pack. If it is another pack, the author is told."""
        if any(child.name.lower() in _NOT_OURS for child in children):
            return True
        for child in children:
            if child.name.lower() in MANIFEST_NAMES:
                shown = shown_path(self, prefix + child.name)
                is_readable = child.is_file() and stays_inside(child.path, self.place)
                data = is_readable and read_source(pack_file(child.name, child.path), shown, Report())
                if not (data and holds_entries(data)):
                    report.add("nested-pack", Span(shown), name=prefix.rstrip("/"))
                    return True
        return False

    def _follows(self, link: str, name: str, report: Report) -> bool:
        """Whether a symbolic link leads to something inside the pack."""
        span = Span(shown_path(self, name))
        if not stays_inside(link, self.place):
            if os.path.isdir(link) or name.lower().endswith(SOURCE_TYPES + IMAGE_TYPES):  # noqa: PTH112
                report.add("outside-pack", span)
            return False
        if not os.path.exists(link):  # noqa: PTH110 - Path raises on some broken links
            if name.lower().endswith(SOURCE_TYPES):
                report.add("unreadable-file/link", span)
            return False
        self.has_links = True
        return True
