"""Packs in a zip. It is read into memory and never unpacked, so no name in it can lead anywhere."""

from __future__ import annotations

import stat
import unicodedata
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import IO

from sortilege.compiling.read.manifest import IMAGE_TYPES, holds_entries
from sortilege.diagnostics import Report, Span
from sortilege.importers.history import HISTORY_FILE
from sortilege.project.folders import DISGUISED_TYPES, MANIFEST_NAMES, SOURCE_TYPES, MemoryFolder, is_hidden

MOST_FILES = 20_000
# Of its sources and images, once they are unpacked.
MOST_BYTES = 100_000_000
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
# Python puts no bound on what one read of the other methods may give.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def packs_in_zip(source: Path | IO[bytes], path: str, report: Report) -> list[MemoryFolder]:
    """The pack at the top of a zip, or else the outermost packs in its folders."""
    try:
        with zipfile.ZipFile(source) as archive:
            files = _read(archive, path, report)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError):
        report.add("unreadable-file/zip", Span(path))
        return []
    if files is None:
        return []
    homes = {
        name.parent
        for name, data in files.items()
        if name.name.lower() in MANIFEST_NAMES and not holds_entries(data)
    }
    contents: dict[PurePosixPath, dict[str, bytes]] = {
        home: {} for home in sorted(homes) if homes.isdisjoint(home.parents)
    }
    for inner in sorted(homes - contents.keys()):
        report.add("nested-pack", Span(f"{path}/{inner}/pack.yaml"), name=str(inner))
    for name, data in files.items():
        # As on disk, a pack inside another is no part of it.
        home = next((parent for parent in name.parents if parent in homes), None)
        if home in contents:
            contents[home][name.relative_to(home).as_posix()] = data
    if not contents:
        report.add("no-pack", Span(path))
    return [
        MemoryFolder((path / home).as_posix(), held, home.name or PurePosixPath(path).stem)
        for home, held in contents.items()
    ]


def _name(member: zipfile.ZipInfo) -> PurePosixPath:
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        # A Mac writes UTF-8 without saying so, and a French Windows its own DOS code page.
        written, name = name.encode("cp437"), name.encode("cp437").decode("cp850")
        with suppress(UnicodeDecodeError):
            name = written.decode()
    return PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/"))


def _read(archive: zipfile.ZipFile, path: str, report: Report) -> dict[PurePosixPath, bytes] | None:
    if len(archive.infolist()) > MOST_FILES:
        report.add("limit/zip-files", Span(path), limit=MOST_FILES)
        return None
    wanted: dict[PurePosixPath, zipfile.ZipInfo] = {}
    for member in archive.infolist():
        if not member.filename:
            raise zipfile.BadZipFile
        name = _name(member)
        span = Span(f"{path}/{name}")
        if name.is_absolute() or ".." in name.parts:
            report.add("outside-pack/zip", Span(path), name=str(name))
            return None
        is_content = name.name.lower().endswith(SOURCE_TYPES + IMAGE_TYPES + DISGUISED_TYPES)
        is_ours = (is_content and not is_hidden(name.name)) or name.name == HISTORY_FILE
        if member.is_dir() or not is_ours or any(map(is_hidden, name.parent.parts)):
            continue
        if stat.S_ISLNK(member.external_attr >> 16):
            report.add("outside-pack/zip", Span(path), name=str(name))
        elif member.flag_bits & _ENCRYPTED or member.compress_type not in _METHODS:
            report.add("unreadable-file/zip", span)
        elif wanted.setdefault(name, member) is not member:
            report.add("duplicate-id/file", span)
        else:
            continue
        return None
    if sum(member.file_size for member in wanted.values()) > MOST_BYTES:
        report.add("limit/zip-size", Span(path), limit=MOST_BYTES // 1_000_000)
        return None
    files = {}
    for name, member in wanted.items():
        with archive.open(member) as file:
            # Asking for no more than the stated size keeps a false one from filling the memory.
            files[name] = file.read(member.file_size + 1)
    return files
