"""From the paths that a user gives to packs, with those that they require."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from sortilege import resources
from sortilege.compiling.compile import compile_packs
from sortilege.compiling.read.manifest import Pack, Requirement, in_build_order, read_manifest
from sortilege.compiling.result import Compiled
from sortilege.diagnostics import Report, Span, suggest
from sortilege.project.files import DiskFolder, manifest_in, pack_file
from sortilege.project.folders import (
    MANIFEST_NAMES,
    Folder,
    MemoryFolder,
    read_files,
    read_source,
    shown_path,
)
from sortilege.project.zips import is_zip, packs_in_zip
from sortilege.source.ids import ID

# A pack, or a folder or a zip of packs.
Location: TypeAlias = str | PathLike[str] | MemoryFolder
_FEW_FILES = 20


def default_paths() -> list[Path]:
    if manifest_in(Path()):
        return [Path()]
    return [Path("content") if Path("content").is_dir() else resources.CONTENT]


def _packs_under(folder: Path) -> list[Path]:
    try:
        return [
            path for path in sorted(folder.iterdir()) if not path.name.startswith(".") and manifest_in(path)
        ]
    except OSError:
        return []


class _Finder:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.packs: dict[str, Pack] = {}
        self.folders: dict[str, Folder] = {}
        self.places: list[Path] = []
        self._opened: set[Path] = set()
        self._unreadable: set[str] = set()
        # The folder that holds each pack on disk, or its zip, by the pack's path.
        self._homes: dict[str, Path] = {}

    def add(self, location: Location) -> None:
        if isinstance(location, MemoryFolder):
            self._open(location, named=True)
            return
        path = Path(location)
        if is_zip(path):
            self._open_zip(path, named=True)
            return
        if path.is_file() and path == manifest_in(path.parent):
            path = path.parent
        places = [path] if manifest_in(path) else _packs_under(path)
        if not places:
            self.report.add("no-pack", Span(path.as_posix()))
        for place in places:
            self._open_on_disk(place, named=True)

    def add_required(self) -> None:
        done: set[str] = set()
        while waiting := sorted(self.packs.keys() - done):
            done.add(waiting[0])
            for wanted in self.packs[waiting[0]].requires:
                self._look_for(wanted, self.folders[waiting[0]])

    def _open_on_disk(self, place: Path, *, named: bool) -> None:
        self.places.append(place)
        if manifest_in(place) and place.resolve() not in self._opened:
            self._opened.add(place.resolve())
            self._homes[place.as_posix()] = (
                place.resolve().parent if place.name in ("", "..") else place.parent
            )
            self._open(DiskFolder(place), named=named)

    def _open_zip(self, path: Path, *, named: bool) -> None:
        self.places.append(path)
        if path.resolve() not in self._opened:
            self._opened.add(path.resolve())
            for folder in packs_in_zip(path, path.as_posix(), self.report):
                self._homes[folder.path] = path.parent
                self._open(folder, named=named)

    def _open(self, folder: Folder, *, named: bool) -> None:
        pack = None
        if manifest := folder.manifest(self.report):
            shown = shown_path(folder, manifest.name)
            if (data := read_source(manifest, shown, self.report)) is not None:
                pack = read_manifest(data, shown, folder.path, folder.name, self.report)
        if pack is None:
            self._unreadable.add(folder.name)
        elif first := self.packs.get(pack.id):
            span, other = ((twin.node.get("id") or twin.node).span for twin in (pack, first))
            self.report.add("duplicate-id/pack", span, also=(other, "first-here"), name=pack.id)
        else:
            pack.named = named
            self.packs[pack.id], self.folders[pack.id] = pack, folder

    def _look_for(self, wanted: Requirement, user: Folder) -> None:
        """A required pack is a folder or a zip beside the one that requires it, or else a bundled pack."""
        parents = [resources.CONTENT]
        if user.path in self._homes:
            parents.insert(0, self._homes[user.path])
        for parent in parents:
            if self._lacks(wanted.pack) and ID.fullmatch(wanted.pack):
                self._open_on_disk(parent / wanted.pack, named=False)
                if self._lacks(wanted.pack) and is_zip(zipped := parent / f"{wanted.pack}.zip"):
                    self._open_zip(zipped, named=False)
        if self._lacks(wanted.pack):
            known = [*self.packs, *(place.name for parent in parents for place in _packs_under(parent))]
            nearest = suggest(wanted.pack, [name for name in known if name != wanted.pack])
            self.report.add("missing-pack", wanted.span, nearest=nearest, name=wanted.pack)

    def _lacks(self, pack_id: str) -> bool:
        return pack_id not in self.packs and pack_id not in self._unreadable


@dataclass(frozen=True)
class FoundPacks:
    # With their files, in build order.
    packs: list[Pack]
    folders: dict[str, Folder]
    # Each folder on disk where a pack was looked for, whether or not one was there.
    places: list[Path]
    report: Report

    @classmethod
    def at(cls, locations: Sequence[Location]) -> FoundPacks:
        finder = _Finder(Report())
        for location in locations or default_paths():
            finder.add(location)
        finder.add_required()
        packs = in_build_order(finder.packs, finder.report)
        for pack in packs:
            read_files(finder.folders[pack.id], pack, finder.report)
        return cls(packs, finder.folders, finder.places, finder.report)

    def after_saving(self, edited: Collection[str]) -> FoundPacks | None:
        """The packs with these files read again. None if more than the text of sources may have changed."""
        if not 0 < len(edited) <= _FEW_FILES or self.report.has_errors():
            return None
        if any(not isinstance(folder, DiskFolder) or folder.has_links for folder in self.folders.values()):
            return None
        packs = {Path(pack.folder).resolve(): replace(pack) for pack in self.packs}
        for path in map(Path, edited):
            home = next((parent for parent in path.parents if parent in packs), None)
            if home is None or path.is_symlink() or not path.is_file() or path.name.lower() in MANIFEST_NAMES:
                return None
            pack, name = packs[home], path.relative_to(home).as_posix()
            if (
                name not in pack.files
                or (data := read_source(pack_file(name, str(path)), name, Report())) is None
            ):
                return None
            pack.files = {**pack.files, name: data}
        return replace(self, packs=list(packs.values()))


def find_packs(locations: Sequence[Location], report: Report) -> list[Pack]:
    found = FoundPacks.at(locations)
    report.extend(found.report)
    return found.packs


def compile_paths(locations: Sequence[Location]) -> Compiled:
    found = FoundPacks.at(locations)
    return compile_packs(found.packs, found.report)
