"""From the paths that a user gives to compiled packs."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from sortilege import resources
from sortilege.compiling.compile import Compiled, compile_packs
from sortilege.compiling.read.manifest import Pack, Requirement, in_build_order, read_manifest
from sortilege.diagnostics import Report, Span, suggest
from sortilege.project.files import manifest_in, read_bytes, read_files, stays_inside
from sortilege.source.ids import ID


def default_paths() -> list[Path]:
    if manifest_in(Path()):
        return [Path()]
    return [Path("content") if Path("content").is_dir() else resources.CONTENT]


def _packs_under(folder: Path) -> list[Path]:
    try:
        return [it for it in sorted(folder.iterdir()) if not it.name.startswith(".") and manifest_in(it)]
    except OSError:
        return []


class _Finder:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.packs: dict[str, Pack] = {}
        self.folders: dict[str, Path] = {}
        self.opened: set[Path] = set()
        self.unreadable: set[str] = set()

    def open(self, folder: Path, *, named: bool) -> None:
        manifest = manifest_in(folder)
        if manifest is None or folder.resolve() in self.opened:
            return
        self.opened.add(folder.resolve())
        shown, pack = manifest.as_posix(), None
        if not stays_inside(manifest, folder) or not manifest.is_file():
            self.report.add("outside-pack", Span(shown))
        elif (data := read_bytes(manifest, shown, self.report)) is not None:
            pack = read_manifest(data, shown, folder.as_posix(), folder.resolve().name, self.report)
        if pack is None:
            self.unreadable.add(folder.resolve().name)
        elif first := self.packs.get(pack.id):
            place, other = ((it.node.get("id") or it.node).span for it in (pack, first))
            self.report.add("duplicate-id/pack", place, also=(other, "first-here"), name=pack.id)
        else:
            pack.named = named
            self.packs[pack.id], self.folders[pack.id] = pack, folder

    def find(self, wanted: Requirement, beside: Path) -> None:
        parent = beside.resolve().parent if beside.name in ("", "..") else beside.parent
        for folder in (parent, resources.CONTENT):
            if (
                wanted.pack not in self.packs
                and wanted.pack not in self.unreadable
                and ID.fullmatch(wanted.pack)
            ):
                self.open(folder / wanted.pack, named=False)
        if wanted.pack not in self.packs and wanted.pack not in self.unreadable:
            known = [*self.packs, *(it.name for it in _packs_under(parent) + _packs_under(resources.CONTENT))]
            nearest = suggest(wanted.pack, [it for it in known if it != wanted.pack])
            self.report.add("missing-pack", wanted.span, nearest=nearest, name=wanted.pack)


def find_packs(paths: Sequence[str | PathLike[str]], report: Report) -> list[Pack]:
    """The packs at these paths and those that they require, with their files, in build order."""
    finder = _Finder(report)
    for path in [Path(it) for it in paths] or default_paths():
        if path.is_file() and path == manifest_in(path.parent):
            path = path.parent
        folders = [path] if manifest_in(path) else _packs_under(path)
        if not folders:
            report.add("no-pack", Span(path.as_posix()))
        for folder in folders:
            finder.open(folder, named=True)
    done: set[str] = set()
    while waiting := sorted(finder.packs.keys() - done):
        done.add(waiting[0])
        for wanted in finder.packs[waiting[0]].requires:
            finder.find(wanted, finder.folders[waiting[0]])
    packs = in_build_order(finder.packs, report)
    for pack in packs:
        read_files(finder.folders[pack.id], pack, report)
    return packs


def compile_paths(paths: Sequence[str | PathLike[str]]) -> Compiled:
    report = Report()
    return compile_packs(find_packs(paths, report), report)
