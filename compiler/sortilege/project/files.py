"""Reads a pack's folder, and nothing outside it."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from sortilege import limits
from sortilege.compiling.read.manifest import IMAGE_TYPES, Pack
from sortilege.diagnostics import Diagnostic, Report, Span
from sortilege.source.svg import svg_fault

# The list of the files that builds wrote, at the top of an output folder.
OUTPUT_LIST = ".sortilege-output.json"
_FOR_READING = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_USUAL_BYTES = 16_384
_FEW_FILES = 20
_MANIFEST_NAMES = ("pack.yaml", "pack.yml")
_SOURCES = (".yaml", ".yml", ".md")
# Notepad and Word add an ending of their own, which Windows then hides.
_DISGUISED = (".yaml.txt", ".yml.txt", ".yaml.docx", ".yaml.rtf")
# A folder that holds one of these is an output, a virtual environment or another pack.
_NOT_OURS = {OUTPUT_LIST, "pyvenv.cfg", *_MANIFEST_NAMES}


def manifest_in(folder: Path) -> Path | None:
    try:
        return min((it for it in folder.iterdir() if it.name.lower() in _MANIFEST_NAMES), default=None)
    except OSError:
        return None


def read_bytes(path: str | Path, shown: str, report: Report, limit: int = limits.FILE_BYTES) -> bytes | None:
    try:
        # A file object would make twice as many calls to the system, for each of 10,000 files.
        file = os.open(path, _FOR_READING)
        try:
            data = os.read(file, _USUAL_BYTES)
            while len(data) <= limit and (more := os.read(file, len(data))):
                data += more
        finally:
            os.close(file)
        if len(data) <= limit:
            return data
    except OSError as error:
        report.add("unreadable-file", Span(shown), why=error.strerror)
        return None
    report.add("limit/file", Span(shown), limit=limit // 1_000_000)
    return None


def stays_inside(path: str | Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _readable(name: str) -> str:
    """A file's name with composed accents. An old archive may have left it in a Windows encoding."""
    if name.isascii():
        return name
    try:
        return unicodedata.normalize("NFC", name.encode().decode())
    except UnicodeEncodeError:
        return os.fsencode(name).decode("cp1252", "replace")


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
            name = prefix + _readable(child.name)
            if child.name.startswith((".", "~$")) or child.name == "node_modules":
                continue
            if child.is_symlink() and not stays_inside(child.path, folder):
                if os.path.isdir(child.path) or name.lower().endswith(_SOURCES + IMAGE_TYPES):  # noqa: PTH112
                    report.add("outside-pack", Span(pack.path_of(name)))
            elif child.is_dir(follow_symlinks=False):
                waiting.append((child.path, f"{name}/"))
            elif child.is_symlink() and not os.path.exists(child.path):  # noqa: PTH110 - Path raises on some
                if name.lower().endswith(_SOURCES):
                    report.add("unreadable-file/link", Span(pack.path_of(name)))
            elif child.is_file():
                pack.has_links |= child.is_symlink()
                yield name, child.path


def _image_fault(path: str, shown: str) -> Diagnostic | None:
    found = Report()
    if shown.lower().endswith(".svg"):
        data = read_bytes(path, shown, found, limits.IMAGE_BYTES)
        return found[0] if data is None else svg_fault(data, shown)
    try:
        with Path(path).open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > limits.IMAGE_BYTES
    except OSError as error:
        return Diagnostic("unreadable-file", Span(shown), {"why": error.strerror})
    return (
        Diagnostic("limit/file", Span(shown), {"limit": limits.IMAGE_BYTES // 1_000_000})
        if too_large
        else None
    )


def read_files(folder: Path, pack: Pack, report: Report) -> None:
    files, images, refused = {}, {}, {}
    previous = None
    for name, path in sorted(_walk(folder, pack, report)):
        lowered, shown = name.lower(), pack.path_of(name)
        if name == previous and lowered.endswith(_SOURCES + IMAGE_TYPES):
            report.add("duplicate-id/file", Span(shown))
        elif lowered.endswith(IMAGE_TYPES):
            if fault := _image_fault(path, shown):
                refused[name] = fault
            else:
                images[name] = path
        elif lowered.endswith(_SOURCES) and lowered not in _MANIFEST_NAMES:
            if (data := read_bytes(path, shown, report)) is not None:
                files[name] = data
        elif lowered.endswith(_DISGUISED):
            report.add("ignored-file", Span(shown), name=name.rpartition("/")[2].rpartition(".")[0])
        previous = name
    pack.files, pack.images, pack.refused_images = files, images, refused


def read_again(packs: list[Pack], edited: Collection[str]) -> list[Pack] | None:
    """The packs after a save of these files. None if that may have changed more than the text of sources."""
    if not 0 < len(edited) <= _FEW_FILES or any(it.has_links for it in packs):
        return None
    fresh = {Path(it.folder).resolve(): replace(it) for it in packs}
    for path in map(Path, edited):
        home = next((it for it in path.parents if it in fresh), None)
        if home is None or path.is_symlink() or not path.is_file():
            return None
        pack, name = fresh[home], path.relative_to(home).as_posix()
        if name not in pack.files or (data := read_bytes(path, name, Report())) is None:
            return None
        pack.files = {**pack.files, name: data}
    return list(fresh.values())
