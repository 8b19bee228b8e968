"""Renders pages into the staging folder and records what each one read. Any process of a build can do it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

import orjson

from sortilege.book import Book
from sortilege.book.outlines import Outline
from sortilege.book.pdf import Volume
from sortilege.build.entry_texts import EntryTexts
from sortilege.build.output import Staging, WrittenFiles
from sortilege.build.staleness import Answers, Basis, digest
from sortilege.model.dependencies import Dependency, Recorder
from sortilege.model.entries import Entry, RegistryHead
from sortilege.runtime.store import Store
from sortilege.runtime.values import Value

# Every page depends on the packs and on all the entries of these kinds, so reading one is not noted.
_FRAME_KINDS = ("kind", "rule", "table")
FRAME: Dependency = ("frame",)


class Page(NamedTuple):
    """What was rendered for an entry, or for a group of files that belong to no one entry."""

    basis: Basis
    files: WrittenFiles
    # The digest of each fragment that an entry gives to those groups, by name.
    fragments: dict[str, bytes]


def _is_in_frame(full_id: str) -> bool:
    return full_id.partition("/")[2].partition("/")[0] in _FRAME_KINDS


def frame_digest(head: RegistryHead, texts: dict[str, bytes]) -> bytes:
    return digest(orjson.dumps(head) + b"".join(text for name, text in texts.items() if _is_in_frame(name)))


class _NotedEntries(EntryTexts):
    def __init__(self, texts: dict[str, bytes], recorder: Recorder) -> None:
        super().__init__(texts)
        self._recorder = recorder

    def __getitem__(self, full_id: str) -> Entry:
        if not _is_in_frame(full_id):
            self._recorder.note("entry", full_id)
        return super().__getitem__(full_id)

    def __contains__(self, full_id: object) -> bool:
        self._recorder.note("entry-exists", str(full_id))
        return super().__contains__(full_id)

    def __iter__(self) -> Iterator[str]:
        self._recorder.note("entry-ids")
        return super().__iter__()


class _NotedStore(Store):
    def field(self, full_id: str, name: str) -> Value:
        # The store remembers fields, and would otherwise read the entry for the first page only.
        self.entry(full_id)
        return super().field(full_id, name)


class PageRenderer:
    def __init__(
        self, head: RegistryHead, texts: dict[str, bytes], outlines: dict[str, Outline], staging: Staging
    ) -> None:
        self._head = head
        self._texts = texts
        self._outlines = outlines
        self._staging = staging
        self._recorder = Recorder()

    def __reduce__(self) -> tuple[object, ...]:
        """A worker opens a book of its own."""
        return PageRenderer, (self._head, self._texts, self._outlines, self._staging)

    @cached_property
    def book(self) -> Book:
        entries = _NotedEntries(self._texts, self._recorder)
        return Book(_NotedStore({**self._head, "entries": entries}), self._outlines, self._recorder)

    @cached_property
    def answers(self) -> Answers:
        return Answers(self._answer)

    def _answer(self, dependency: Dependency) -> bytes:
        match dependency:
            case ("frame",):
                return frame_digest(self._head, self._texts)
            case ("entry", full_id):
                return self._texts.get(full_id, b"")
            case ("entry-exists", full_id):
                return bytes([full_id in self._texts])
            case ("entry-ids",):
                return " ".join(self._texts).encode()
        return self.book.answer(dependency)

    def entry(self, order: tuple[str, WrittenFiles]) -> tuple[Page, dict[str, bytes]]:
        """`order` is an entry's id and its files that are intact. The result also holds its fragments."""
        full_id, intact = order
        with self._recorder.recording() as read:
            files, texts = self.book.render_entry(full_id)
        fragments = {name: text.encode() for name, text in texts.items()}
        digests = {name: digest(data) for name, data in fragments.items()}
        basis = self.answers.basis([FRAME, *read])
        return Page(basis, self._staging.write_changed(files, intact), digests), fragments

    def group(
        self, order: tuple[str, Mapping[str, bytes], WrittenFiles]
    ) -> tuple[set[Dependency], WrittenFiles]:
        """`order` is a group's key, the fragment of each of its members, and its files that are intact."""
        key, fragments, intact = order
        with self._recorder.recording() as read:
            files = self.book.render_shared(key, {name: data.decode() for name, data in fragments.items()})
        return read, self._staging.write_changed(files, intact)

    def volume(self, lang: str, pack: str, paper: str) -> tuple[set[Dependency], Volume]:
        with self._recorder.recording() as read:
            return read, self.book.volume(lang, pack, paper)
