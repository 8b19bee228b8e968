"""The parts of rendering that any process of a crew can take."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeAlias

import orjson

from sortilege.book import Book, outline
from sortilege.build.output import Staging, Stamp
from sortilege.build.staleness import digest
from sortilege.compiling.crew import Desk, Job
from sortilege.runtime.store import Store
from sortilege.runtime.values import Json

# By path in the output: the digest of the file's bytes, and its stamp.
Files: TypeAlias = dict[str, tuple[bytes, Stamp]]
# What some files will be, and which of them had to be written.
Staged: TypeAlias = tuple[Files, list[str]]
_MOST_PARSED = 500


class _Parsed(Mapping[str, Json]):
    """Entries parsed on demand. Only the latest are kept, which bounds the memory of a large build."""

    def __init__(self, texts: dict[str, bytes]) -> None:
        self._texts = texts
        self._recent: dict[str, Json] = {}

    def __getitem__(self, full_id: str) -> Json:
        if full_id not in self._recent:
            if len(self._recent) > _MOST_PARSED:
                self._recent = {name: it for name, it in self._recent.items() if "values" not in it}
            self._recent[full_id] = orjson.loads(self._texts[full_id])
        return self._recent[full_id]

    def __contains__(self, full_id: object) -> bool:
        return full_id in self._texts

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)


def open_book(head: Json, entries: dict[str, bytes], outlines: dict[str, Any]) -> Book:
    return Book(Store(head | {"entries": _Parsed(entries)}), outlines)


def stage(staging: Staging, files: Mapping[str, bytes], intact: Files) -> Staged:
    result, staged = {}, []
    for name, data in files.items():
        found = digest(data)
        if name in intact and intact[name][0] == found:
            result[name] = intact[name]
        else:
            result[name] = (found, staging.write(name, [data]))
            staged.append(name)
    return result, staged


def outliner(_desk: Desk, _head: Json, entries: dict[str, bytes]) -> Job[str, Any]:
    """It takes the head as the other jobs do, so that a worker is sent the entries only once."""
    return lambda batch: [outline(orjson.loads(entries[it])) for it in batch]


def _book_on(desk: Desk, head: Json, entries: dict[str, bytes], outlines: dict[str, Any]) -> Book:
    if "book" not in desk:
        desk["book"] = open_book(head, entries, outlines)
    book: Book = desk["book"]
    return book


def entry_renderer(
    desk: Desk, head: Json, entries: dict[str, bytes], outlines: dict[str, Any], staging: Staging
) -> Job[tuple[str, Files], tuple[Staged, dict[str, bytes]]]:
    book = _book_on(desk, head, entries, outlines)

    def render(batch: Sequence[tuple[str, Files]]) -> Iterator[tuple[Staged, dict[str, bytes]]]:
        for (files, fragments), intact in [(book.render_entry(name), it) for name, it in batch]:
            yield stage(staging, files, intact), {name: text.encode() for name, text in fragments.items()}

    return render


def group_renderer(
    desk: Desk, head: Json, entries: dict[str, bytes], outlines: dict[str, Any], staging: Staging
) -> Job[tuple[str, dict[str, bytes], Files], Staged]:
    book = _book_on(desk, head, entries, outlines)

    def render(item: tuple[str, dict[str, bytes], Files]) -> Staged:
        key, fragments, intact = item
        return stage(
            staging, book.render_shared(key, {name: it.decode() for name, it in fragments.items()}), intact
        )

    return partial(map, render)
