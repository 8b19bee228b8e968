"""What comes into a pack from a file, and what leaves it as a zip."""

from __future__ import annotations

import io
import json
import posixpath
import zipfile
from collections.abc import Iterable
from hashlib import sha256

from sortilege import limits
from sortilege.book.assets.offline import edition_files
from sortilege.book.book import all_files
from sortilege.compiling.read.manifest import IMAGE_TYPES
from sortilege.diagnostics import Report
from sortilege.project.zips import packs_in_zip
from sortilege.source.ids import slug
from sortilege.workshop.files import PackFiles, is_kept
from sortilege.workshop.refusal import Refusal
from sortilege.workshop.session import Session


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files:
            archive.writestr(name, data)
    return stream.getvalue()


def pack_zip(files: PackFiles) -> bytes:
    """It holds the folder itself, whose name is the id of a pack that gives none."""
    return _zipped((f"{files.folder.name}/{name}", files.read_bytes(name) or b"") for name in files.names())


def book_zip(session: Session) -> bytes:
    """The HTML book, with the registry for tools."""
    if session.outcome.errors or session.preview is None:
        raise Refusal("workshop.mend-first", *session.outcome.errors)
    registry = session.preview.registry
    files = dict(all_files(registry)) | session.preview.images()
    files |= edition_files({path: (sha256(data).digest(), len(data)) for path, data in files.items()})
    files["html/registry.json"] = json.dumps(registry, ensure_ascii=False, separators=(",", ":")).encode()
    return _zipped((path.removeprefix("html/"), files[path]) for path in files if path.startswith("html/"))


def read_pack_zip(data: bytes, path: str) -> tuple[str, dict[str, bytes]]:
    """The name of the one pack in a zip, and the files that the workshop keeps of it."""
    report = Report()
    folders = packs_in_zip(io.BytesIO(data), path, report)
    if len(folders) != 1:
        raise Refusal("workshop.one-pack", *report, name=posixpath.basename(path))
    return folders[0].name, {name: content for name, content in folders[0].contents.items() if is_kept(name)}


def add_image(files: PackFiles, name: str, data: bytes) -> str:
    """Gives the path by which prose names it."""
    stem, suffix = posixpath.splitext(name.lower())
    if suffix not in IMAGE_TYPES or len(data) > limits.IMAGE_BYTES:
        limit, types = limits.IMAGE_BYTES // 1_000_000, ", ".join(IMAGE_TYPES)
        raise Refusal("workshop.bad-image", name=name, types=types, limit=limit)
    path = files.unused_name(f"images/{slug(stem)[: limits.ID_LENGTH] or 'image'}", suffix)
    files.write_bytes(path, data)
    return path
