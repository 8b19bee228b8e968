"""A build holds its entries as JSON text, which takes far less room, and parses those that are read."""

from __future__ import annotations

import marshal
from collections.abc import Iterator, Mapping

import orjson

from sortilege.book.outlines import Outline
from sortilege.book.text import as_key
from sortilege.model.entries import Entry, RegistryHead, is_content

# Keeping only a few lets the next entry reuse memory that is still in the processor's cache.
_MOST_PARSED = 30
_ENTRIES_A_PIECE = 100


def as_text(entry: Entry) -> bytes:
    # orjson keeps spare room in what it returns, and a copy is half the size.
    return bytes(memoryview(orjson.dumps(entry)))


def packed(outline: Outline) -> bytes:
    """Equal outlines give equal bytes, so a build can tell from these that its index has not changed."""
    return as_key(tuple(outline))


def unpacked(outline: bytes) -> Outline:
    return Outline._make(marshal.loads(outline))


class EntryTexts(Mapping[str, Entry]):
    def __init__(self, texts: dict[str, bytes]) -> None:
        self.texts = texts
        self._core: dict[str, Entry] = {}
        self._recent: dict[str, Entry] = {}

    def __getitem__(self, full_id: str) -> Entry:
        entry = self._core.get(full_id) or self._recent.get(full_id)
        if entry is None:
            if len(self._recent) > _MOST_PARSED:
                self._recent.clear()
            entry = orjson.loads(self.texts[full_id])
            (self._recent if is_content(entry) else self._core)[full_id] = entry
        return entry

    def __contains__(self, full_id: object) -> bool:
        return full_id in self.texts

    def __iter__(self) -> Iterator[str]:
        return iter(self.texts)

    def __len__(self) -> int:
        return len(self.texts)


def registry_text(head: RegistryHead, texts: dict[str, bytes]) -> Iterator[bytes]:
    """`registry.json`, in pieces. An entry to a line keeps it readable by `diff` and `grep`."""
    yield orjson.dumps(head)[:-1] + b',"entries":{'
    entries = list(texts.items())
    for start in range(0, len(entries), _ENTRIES_A_PIECE):
        lines = [
            b'\n"%s":%s' % (name.encode(), text) for name, text in entries[start : start + _ENTRIES_A_PIECE]
        ]
        yield b"," * bool(start) + b",".join(lines)
    yield b"\n}}\n"
