"""What one compilation leaves for the next, and which of it still holds."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

import orjson
from xxhash import xxh3_128_digest

from sortilege.compiling.assemble import Assembly
from sortilege.compiling.read.heads import FileKey, Files, Heads
from sortilege.compiling.read.manifest import Pack
from sortilege.diagnostics import Diagnostic, Span

# Where an entry was written, and that file's digest.
Origin: TypeAlias = tuple[FileKey, bytes]
_END_OF_ID = re.compile(rb'/[a-z0-9_-]++/([a-z0-9_-]++)"')


def digest(data: bytes) -> bytes:
    return xxh3_128_digest(data)


def names_mentioned(entry: bytes) -> tuple[bytes, ...]:
    """The last part of each id in an entry's JSON."""
    return tuple(sorted(set(_END_OF_ID.findall(entry))))


class Finished(NamedTuple):
    """One entry's result. `json` is empty when it has an error."""

    json: bytes
    diagnostics: list[Diagnostic]
    # The names of the entries that its references stand for, and the ids of those whose values it needed.
    mentions: tuple[bytes, ...] = ()
    reads: tuple[str, ...] = ()


class Core(NamedTuple):
    """A compilation without its content entries. It holds while `layout` and what it `reads` do."""

    layout: bytes
    reads: set[str]
    files: dict[str, FileKey]
    head: bytes
    # Every entry, in order. Only the core ones have their JSON here.
    entries: dict[str, bytes]
    hidden: dict[str, Span]
    diagnostics: list[Diagnostic]
    examples_run: int


@dataclass
class Memory:
    # Each file's digest, and its heads.
    files: dict[FileKey, tuple[bytes, Heads | None]] = field(default_factory=dict)
    system: bytes = b""
    # For each entry: its kind and its aliases.
    names: dict[str, tuple[str, ...]] = field(default_factory=dict)
    entries: dict[str, tuple[Origin, Finished]] = field(default_factory=dict)
    core: Core | None = None
    # What `core` was made from. It cannot be saved, and serves only a process that compiles again.
    at_hand: tuple[Files, Assembly] | None = None


def layout_digest(packs: list[Pack], known: Container[FileKey]) -> bytes:
    """Of all that was read, but for the files that hold only content entries."""
    parts = []
    for pack in packs:
        parts.append(
            ascii(
                (pack.folder, pack.named, pack.node.file.text, list(pack.images), pack.refused_images)
            ).encode()
        )
        for name, data in pack.files.items():
            if (pack.id, name) not in known:
                parts += (ascii(name).encode(), digest(data))
    return digest(b"".join(parts))


def system_digest(assembly: Assembly) -> bytes:
    """Of all that any entry's lowering may depend on, but for other entries. Chapters are not part of it."""
    packs = [
        (it.id, it.folder, it.languages, it.required, list(it.images)) for it in assembly.index.packs.values()
    ]
    core = [it for it in assembly.core.values() if it["kind"] in ("kind", "rule", "table", "patch")]
    # A patch's own text gives the places of its warnings.
    patches = [it.patch.node.file.text + it.patch.node.file.path for it in assembly.patches.values()]
    return digest(orjson.dumps([packs, assembly.system.units, core, patches]))


def _unsettled(before: dict[str, tuple[str, ...]], now: dict[str, tuple[str, ...]]) -> set[bytes]:
    """The entries that a reference may no longer stand for: one of their names has come, gone or moved."""

    def spellings(full_id: str, kind_and_aliases: tuple[str, ...]) -> Iterable[str]:
        return (full_id.rpartition("/")[2], *kind_and_aliases[1:])

    moved = {name for item in before.items() ^ now.items() for name in spellings(*item)}
    touched = (item[0] for item in before.items() if moved and not moved.isdisjoint(spellings(*item)))
    return {it.rpartition("/")[2].encode() for it in touched}


def still_true(
    memory: Memory, names: dict[str, tuple[str, ...]], origins: dict[str, Origin]
) -> dict[str, Finished]:
    """The remembered entries that would come out the same, given that the system has not changed."""
    unsettled = set() if names is memory.names else _unsettled(memory.names, names)
    same = {
        full_id: finished
        for full_id, (origin, finished) in memory.entries.items()
        if origins.get(full_id) == origin and unsettled.isdisjoint(finished.mentions)
    }
    return {name: it for name, it in same.items() if not it.reads or all(map(same.__contains__, it.reads))}
