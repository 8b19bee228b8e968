"""A pack's files, wherever they are kept."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Protocol

from sortilege import limits
from sortilege.compiling.read.manifest import IMAGE_TYPES, Pack
from sortilege.diagnostics import Report, Span
from sortilege.source.svg import svg_fault

MANIFEST_NAMES = ("pack.yaml", "pack.yml")
SOURCE_TYPES = (".yaml", ".yml", ".md")
# Notepad and Word add an ending of their own, which Windows then hides.
DISGUISED_TYPES = (".yaml.txt", ".yml.txt", ".yaml.docx", ".yaml.rtf")


class PackFile(NamedTuple):
    # Its path in the pack.
    name: str
    size: int
    read: Callable[[], bytes]


class Folder(Protocol):
    @property
    def path(self) -> str:
        """Where messages say that it is."""

    @property
    def name(self) -> str:
        """Its own name, which is the id of a pack that gives none."""

    def manifest(self, report: Report) -> PackFile | None: ...

    def files(self, report: Report) -> Iterable[PackFile]: ...


@dataclass(frozen=True)
class MemoryFolder:
    path: str
    # Each file's bytes, by its path in the pack.
    contents: Mapping[str, bytes]
    # For one whose path does not end with its name, such as a zip.
    own_name: str = ""

    @property
    def name(self) -> str:
        return self.own_name or self.path.rpartition("/")[2]

    def manifest(self, report: Report) -> PackFile | None:
        found = next((file for file in self.files(report) if file.name.lower() in MANIFEST_NAMES), None)
        if found is None:
            report.add("no-pack", Span(self.path))
        return found

    def files(self, report: Report) -> Iterable[PackFile]:
        return [
            PackFile(name, len(data), partial(bytes, data))
            for name, data in self.contents.items()
            if not any(map(is_hidden, name.split("/")))
        ]


def is_hidden(name: str) -> bool:
    """Whether a file or a folder belongs to some tool, and not to the pack."""
    return name.startswith((".", "~$")) or name == "node_modules"


def shown_path(folder: Folder, name: str) -> str:
    return name if folder.path == "." else f"{folder.path}/{name}"


def read_source(file: PackFile, shown: str, report: Report, limit: int = limits.FILE_BYTES) -> bytes | None:
    if file.size > limit:
        report.add("limit/file", Span(shown), limit=limit // 1_000_000)
        return None
    try:
        return file.read()
    except OSError as error:
        report.add("unreadable-file", Span(shown), why=error.strerror)
        return None


def read_files(folder: Folder, pack: Pack, report: Report) -> None:
    """Give a pack its sources and its images."""
    sources, images, refused = {}, {}, {}
    previous = None
    for file in sorted(folder.files(report), key=lambda file: file.name):
        lowered, shown = file.name.lower(), pack.path_of(file.name)
        if file.name == previous and lowered.endswith(SOURCE_TYPES + IMAGE_TYPES):
            report.add("duplicate-id/file", Span(shown))
        elif lowered.endswith(IMAGE_TYPES):
            if faults := _image_faults(file, shown):
                refused[file.name] = faults[0]
            else:
                images[file.name] = file.read
        elif lowered.endswith(SOURCE_TYPES) and lowered not in MANIFEST_NAMES:
            if (data := read_source(file, shown, report)) is not None:
                sources[file.name] = data
        elif lowered.endswith(DISGUISED_TYPES):
            report.add("ignored-file", Span(shown), name=file.name.rpartition("/")[2].rpartition(".")[0])
        previous = file.name
    pack.files, pack.images, pack.refused_images = sources, images, refused


def _image_faults(file: PackFile, shown: str) -> Report:
    faults = Report()
    data = read_source(file, shown, faults, limits.IMAGE_BYTES)
    if data is not None and shown.lower().endswith(".svg") and (fault := svg_fault(data, shown)):
        faults.append(fault)
    return faults
