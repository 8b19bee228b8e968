"""What `import` and `export` read and write. Neither replaces a file that it was not asked to."""

from __future__ import annotations

import hashlib
import os
import re
import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from sortilege import resources
from sortilege.compiling.read.manifest import Pack
from sortilege.diagnostics import Report, Span
from sortilege.importers import limits
from sortilege.importers.destination import Destination
from sortilege.importers.errors import Stopped, stopped, too_large
from sortilege.importers.history import HISTORY_FILE, read_history
from sortilege.importers.plan import PastImport, Plan, Tracker
from sortilege.importers.readers.files import SUFFIXES
from sortilege.project.files import manifest_in, stays_inside
from sortilege.project.find import find_packs
from sortilege.project.folders import is_hidden
from sortilege.project.user_cache import cache_folder
from sortilege.project.writing import Undo, is_visible, with_retries
from sortilege.source.ids import ID

_ABOUT_THE_FOLDER = re.compile(
    r"(?i)(?:readme|index|licen[cs]e|changelog)\.md|_config\.ya?ml|package(?:-lock)?\.json"
)


@contextmanager
def _failing_as(key: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise stopped(key, Span(path.as_posix()), why=error.strerror or error) from None


def _files_in(folder: Path, into: Path, report: Report) -> Iterator[Path]:
    """Links are not followed, and the pack that is being written is no part of its own source."""
    with _failing_as("import-file", folder):
        children = sorted(folder.iterdir())
    for path in children:
        if is_hidden(path.name):
            continue
        if path.is_dir() and not path.is_symlink():
            if path.resolve() != into.resolve():
                yield from _files_in(path, into, report)
        elif (
            path.suffix.lower() in SUFFIXES
            and path.is_file()
            and not path.is_symlink()
            and not _ABOUT_THE_FOLDER.fullmatch(path.name)
        ):
            yield path
        else:
            report.add("import-skipped/file", Span(path.as_posix()))


def read_inputs(paths: Sequence[Path], into: Path, report: Report) -> dict[str, bytes]:
    """The files given, and those in the folders given. The limit on bytes holds for all of them together."""
    found = (file for path in paths for file in (_files_in(path, into, report) if path.is_dir() else [path]))
    files = list(islice(found, limits.FILES + 1))
    if len(files) > limits.FILES:
        raise too_large(paths[0].as_posix(), "files", limits.FILES)
    if not files:
        raise stopped("import-file/format", Span(paths[0].as_posix()))
    contents, room = {}, limits.FILE_BYTES
    for path in files:
        with _failing_as("import-file", path), path.open("rb") as file:
            contents[path.as_posix()] = data = file.read(room + 1)
        room -= len(data)
        if room < 0:
            raise too_large(path.as_posix(), "megabytes", limits.FILE_BYTES // 1_000_000)
    return contents


def _history(into: Path) -> list[PastImport]:
    path = into / HISTORY_FILE
    with _failing_as("import-file", path):
        return read_history(path.read_bytes(), path.as_posix()) if path.is_file() else []


def _packs(paths: Sequence[Path]) -> list[Pack]:
    report = Report()
    packs = find_packs(paths, report) if paths else []
    if report.has_errors():
        raise Stopped(*report)
    return packs


def _refuse_if_taken(into: Path, sources: Sequence[Path]) -> None:
    """A new pack needs a folder that holds nothing but the files being imported."""
    imported = {source.resolve() for source in sources}
    with _failing_as("import-target/write", into):
        is_taken = into.exists() and (
            not into.is_dir()
            or any(is_visible(path.name) and path.resolve() not in imported for path in into.iterdir())
        )
    if is_taken:
        raise stopped("import-target", Span(into.as_posix()))


def _homes_of_kind(kind: str, into: Path, packs: Sequence[Pack], *, try_bundled: bool) -> list[Path]:
    """The further packs to open, so that `--kind` can be found."""
    owner, held = kind.rpartition("/")[0].removesuffix("/kind"), {pack.id for pack in packs}
    if kind == "table" or owner in held:
        return []
    for parent in (into.resolve().parent, Path(), resources.CONTENT) if ID.fullmatch(owner) else ():
        if manifest_in(parent / owner):
            return [parent / owner]
    bundled = sorted(resources.CONTENT.iterdir()) if try_bundled else []
    return [folder for folder in bundled if manifest_in(folder) and folder.name not in held]


def open_destination(
    into: Path, sources: Sequence[Path], given: Sequence[Path], kind: str | None
) -> Destination:
    """The pack at `into`, those of `--pack`, and the one that `kind` belongs to."""
    is_pack = manifest_in(into) is not None
    if not is_pack:
        _refuse_if_taken(into, sources)
    paths = [into, *given] if is_pack else given
    packs = _packs(paths)
    if kind and (homes := _homes_of_kind(kind.lower(), into, packs, try_bundled=not given)):
        packs = _packs([*paths, *homes])
    existing = next((pack for pack in packs if Path(pack.folder).resolve() == into.resolve()), None)
    return Destination(
        packs, existing, into.as_posix(), into.resolve().name, _history(into) if is_pack else ()
    )


def packs_out_of_reach(destination: Destination, requires: Sequence[str]) -> list[str]:
    """The folders that `build` must be given too, since they are neither bundled nor beside the pack."""
    homes = (Path(destination.folder).resolve().parent, resources.CONTENT.resolve())
    needed = {name for pack in destination.packs if pack.id in requires for name in (pack.id, *pack.required)}
    return [
        pack.folder
        for pack in destination.packs
        if pack.id in needed and Path(pack.folder).resolve() not in [home / pack.id for home in homes]
    ]


def write_plan(plan: Plan, into: Path, track: Tracker) -> None:
    """Every file is first written in a hidden folder, which packs ignore. A failure undoes what was moved."""
    is_new = not into.exists()
    stage = (into.parent if is_new else into) / f".import-{secrets.token_hex(4)}"
    texts = plan.files | plan.edits | ({HISTORY_FILE: plan.history} if plan.history else {})
    for name in (*texts, *plan.removals):
        if not stays_inside(into / name, into) or (name in plan.files and os.path.lexists(into / name)):
            raise stopped("import-target/file", Span((into / name).as_posix()))
    with _failing_as("import-target/write", into), Undo() as undo:
        undo.make_folder(stage.parent)
        try:
            for name, text in track(list(texts.items())):
                (stage / name).parent.mkdir(parents=True, exist_ok=True)
                (stage / name).write_bytes(text.encode("utf-8"))
            if is_new:
                with_retries(stage.rename, into)
            else:
                for name in texts:
                    is_there = name not in plan.files and (into / name).exists()
                    _move_in(stage / name, into / name, undo, replacing=is_there)
                for path in (into / name for name in plan.removals):
                    undo.add(path.write_bytes, path.read_bytes())
                    with_retries(path.unlink)
        finally:
            shutil.rmtree(stage, ignore_errors=True)
        undo.pop_all()


def _move_in(staged: Path, path: Path, undo: Undo, *, replacing: bool) -> None:
    if replacing:
        before = path.read_bytes()
        if b"\r\n" in before:
            staged.write_bytes(staged.read_bytes().replace(b"\n", b"\r\n"))
        with_retries(staged.replace, path)
        undo.add(path.write_bytes, before)
        return
    undo.make_folder(path.parent)
    # Claiming the name fails if it has been taken since, where a rename would overwrite.
    path.touch(exist_ok=False)
    undo.add(path.unlink)
    with_retries(staged.replace, path)


def _receipt(path: Path) -> Path:
    return cache_folder() / "exports" / hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:32]


def _is_our_export(path: Path, data: bytes) -> bool:
    """An export that has been edited since is the user's work."""
    with suppress(OSError), path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").digest()
        return digest == hashlib.sha256(data).digest() or digest == _receipt(path).read_bytes()
    return False


def write_export(data: bytes, path: Path, *, force: bool) -> None:
    with _failing_as("export-target/write", path):
        if os.path.lexists(path) and not (path.is_file() and (force or _is_our_export(path, data))):
            raise stopped("export-target", Span(path.as_posix()))
        path.parent.mkdir(parents=True, exist_ok=True)
        staged = path.with_name(f".export-{secrets.token_hex(4)}")
        try:
            staged.write_bytes(data)
            with_retries(staged.replace, path)
        finally:
            staged.unlink(missing_ok=True)
    with suppress(OSError):
        _receipt(path).parent.mkdir(parents=True, exist_ok=True)
        _receipt(path).write_bytes(hashlib.sha256(data).digest())
