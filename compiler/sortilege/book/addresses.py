"""Where things are in the book. A page's path starts in its language's folder, and has no suffix."""

from __future__ import annotations

from urllib.parse import quote

# No pack, kind or language has a dot in its id, so this name cannot collide with theirs.
FILES = "book.files"


def pack_of(entry_id: str) -> str:
    return entry_id.partition("/")[0]


def last_part(full_id: str) -> str:
    return full_id.rpartition("/")[2]


def list_path(kind_id: str) -> str:
    """The list of `essence/kind/spell` is at `essence/spell/index`."""
    return f"{pack_of(kind_id)}/{last_part(kind_id)}/index"


def numbered(path: str, position: int) -> str:
    """The path of one part of a long page. The first part keeps the plain path."""
    return f"{path}.{position + 1}" if position else path


def base_of(path: str) -> str:
    """The way from a page back up to its language's folder."""
    return "../" * path.count("/")


def image_path(image: str) -> str:
    return f"{FILES}/images/{image}"


def image_address(base: str, image: str) -> str:
    return f"{base}../{quote(image_path(image))}"
