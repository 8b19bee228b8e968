"""The files that belong to no one entry, in groups that are each rendered whole."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias
from zlib import crc32

from sortilege.book.press import Press
from sortilege.runtime.values import Json


class Shared(NamedTuple):
    """A group changes only with its members, their fragments, its facts, or the packs' core entries."""

    fragment: str | None
    members: list[str]
    facts: Json


Files: TypeAlias = dict[str, bytes]
Fragments: TypeAlias = Mapping[str, str]


class Group(NamedTuple):
    key: str
    shared: Shared
    render: Callable[[Fragments], Files]


def split_run(ids: list[str], whole: int, usual: int) -> list[list[str]]:
    """One part if there are `whole` ids at most. Ids decide the cuts, so one more entry moves few of them."""
    if len(ids) <= whole:
        return [ids]
    parts: list[list[str]] = [[]]
    for entry_id in ids:
        size = len(parts[-1])
        if size >= 2 * usual or (size >= usual // 2 and crc32(entry_id.encode()) % (usual // 2) == 0):
            parts.append([])
        parts[-1].append(entry_id)
    return parts


def numbered(path: str, place: int) -> str:
    return f"{path}.{place + 1}" if place else path


def quoted_facts(press: Press, prose: Json, owner: str) -> str:
    """What a description shows of content entries, through its marks."""
    if not prose or not any("marks" in it for it in prose.values()):
        return ""
    return press.html.writer.prose(prose, owner)
