"""What one compilation leaves for the next, and which of it still holds."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import orjson

from sortilege.diagnostics import Diagnostic
from sortilege.stages.assemble import Assembly
from sortilege.stages.heads import FileKey, Heads

_FULL_ID = re.compile(rb'"([a-z0-9_-]+/[a-z0-9_-]+/[a-z0-9_-]+)"')


def digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:16]


def ids_in(entry: bytes) -> tuple[str, ...]:
    return tuple(sorted(it.decode() for it in set(_FULL_ID.findall(entry))))


class Finished(NamedTuple):
    """One entry's result. `json` is empty when it has an error."""

    json: bytes
    diagnostics: list[Diagnostic]
    # The entries that its references stand for, and those whose values it needed.
    mentions: tuple[str, ...] = ()
    reads: tuple[str, ...] = ()


@dataclass
class Memory:
    # Each file's digest, and its heads.
    files: dict[FileKey, tuple[bytes, Heads]] = field(default_factory=dict)
    system: bytes = b""
    # For each entry: its kind and its aliases.
    names: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # For each entry of a pack's own kind: where it was written, with that file's digest, and its result.
    entries: dict[str, tuple[tuple[FileKey, bytes], Finished]] = field(default_factory=dict)


def system_digest(assembly: Assembly) -> bytes:
    """Of all that any entry's lowering may depend on, but for other entries. Chapters are not part of it."""
    packs = [
        (it.id, it.folder, it.languages, it.required, list(it.images)) for it in assembly.index.packs.values()
    ]
    core = [it for it in assembly.core.values() if it["kind"] in ("kind", "rule", "table", "patch")]
    # A patch's own text gives the places of its warnings.
    patches = [it.patch.node.file.text + it.patch.node.file.path for it in assembly.patches.values()]
    return digest(orjson.dumps([packs, assembly.system.units, core, patches]))


def _unsettled(before: dict[str, tuple[str, ...]], now: dict[str, tuple[str, ...]]) -> set[str]:
    """The entries that a reference may no longer stand for: one of their names has come, gone or moved."""

    def spellings(full_id: str, kind_and_aliases: tuple[str, ...]) -> Iterable[str]:
        return (full_id.rpartition("/")[2], *kind_and_aliases[1:])

    moved = {name for item in before.items() ^ now.items() for name in spellings(*item)}
    return {item[0] for item in before.items() if not moved.isdisjoint(spellings(*item))} if moved else set()


def still_true(
    memory: Memory, names: dict[str, tuple[str, ...]], origins: dict[str, tuple[FileKey, bytes]]
) -> dict[str, Finished]:
    """The remembered entries that would come out the same, given that the system has not changed."""
    unsettled = _unsettled(memory.names, names)
    same = {
        full_id: finished
        for full_id, (origin, finished) in memory.entries.items()
        if origins.get(full_id) == origin and unsettled.isdisjoint(finished.mentions)
    }
    return {full_id: it for full_id, it in same.items() if all(map(same.__contains__, it.reads))}
