"""The files that belong to no one entry, in groups that are each rendered whole."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias
from zlib import crc32

# The bytes of each file, by its path in the output.
Files: TypeAlias = dict[str, bytes]
# One fragment of each member of a group, by the member's id.
Fragments: TypeAlias = Mapping[str, str]
Ids: TypeAlias = tuple[str, ...]


class Shared(NamedTuple):
    """The entries that a group is joined from, and the name of the fragment that it takes from each."""

    fragment: str | None = None
    members: Ids = ()


class Group(NamedTuple):
    """`render` may rely on the key and the members. It asks the index for anything else, when it runs."""

    key: str
    shared: Shared
    render: Callable[[Fragments], Files]


def split_into_parts(ids: Ids, most_in_one: int, usual: int) -> tuple[Ids, ...]:
    """The ids themselves decide the cuts, so that one more entry changes few of the parts."""
    if len(ids) <= most_in_one:
        return (ids,)
    parts: list[list[str]] = [[]]
    for entry_id in ids:
        size = len(parts[-1])
        if size >= 2 * usual or (size >= usual // 2 and crc32(entry_id.encode()) % (usual // 2) == 0):
            parts.append([])
        parts[-1].append(entry_id)
    return tuple(map(tuple, parts))
