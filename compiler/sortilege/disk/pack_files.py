"""Reads a pack's folder, and nothing outside it."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from sortilege import limits
from sortilege.diagnostics import Report, Span
from sortilege.disk.output import MANIFEST
from sortilege.stages.manifest import Pack

_MANIFEST_NAMES = ("pack.yaml", "pack.yml")
_SOURCES = (".yaml", ".yml", ".md")
_IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
# A folder that holds one of these is an output, a virtual environment or another pack.
_NOT_OURS = {MANIFEST, "pyvenv.cfg", *_MANIFEST_NAMES}


def manifest_in(folder: Path) -> Path | None:
    try:
        return min((it for it in folder.iterdir() if it.name.lower() in _MANIFEST_NAMES), default=None)
    except OSError:
        return None


def read_bytes(path: str | Path, shown: str, report: Report, limit: int = limits.FILE_BYTES) -> bytes | None:
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123 - a Path for each of 10,000 files adds up
            if os.fstat(file.fileno()).st_size <= limit:
                return file.readall()
    except OSError as error:
        report.add("unreadable-file", Span(shown), why=error.strerror)
        return None
    report.add("limit/file", Span(shown), limit=limit // 1_000_000)
    return None


def stays_inside(path: str | Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _walk(folder: Path, pack: Pack, report: Report) -> Iterator[tuple[str, str]]:
    """Each file's name in the pack, and its path. Links to folders are not followed."""
    waiting = [(str(folder), "")]
    while waiting:
        path, prefix = waiting.pop()
        try:
            children = list(os.scandir(path))
        except OSError as error:
            report.add("unreadable-file", Span(pack.path_of(prefix)), why=error.strerror)
            continue
        if prefix and any(child.name.lower() in _NOT_OURS for child in children):
            continue
        for child in children:
            name = prefix + unicodedata.normalize("NFC", child.name)
            if child.name.startswith((".", "~$", "#")) or child.name == "node_modules":
                continue
            if child.is_symlink() and not stays_inside(child.path, folder):
                if child.is_dir() or name.lower().endswith(_SOURCES + _IMAGES):
                    report.add("outside-pack", Span(pack.path_of(name)))
            elif child.is_dir(follow_symlinks=False):
                waiting.append((child.path, f"{name}/"))
            elif child.is_file():
                yield name, child.path


def read_files(folder: Path, pack: Pack, report: Report) -> None:
    files, images = {}, {}
    for name, path in sorted(_walk(folder, pack, report)):
        if name.lower().endswith(_IMAGES):
            images[name] = path
        elif name.lower().endswith(_SOURCES) and name.lower() not in _MANIFEST_NAMES:
            data = read_bytes(path, pack.path_of(name), report)
            if data is not None:
                files[name] = data
    pack.files, pack.images = files, images
