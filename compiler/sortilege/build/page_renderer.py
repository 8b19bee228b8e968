"""Renders pages into the staging folder and records what each one read. Any process of a build can do it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from sortilege.book.book import Book
from sortilege.book.pdf import Volume
from sortilege.book.questions import QUESTION
from sortilege.build.entry_texts import unpacked
from sortilege.build.noted_store import FRAME, NotedStore
from sortilege.build.output import Staging, WrittenFiles
from sortilege.build.staleness import Answers, Basis, digest
from sortilege.model.dependencies import Dependency
from sortilege.model.entries import RegistryHead


class Page(NamedTuple):
    """What was rendered for an entry, or for a group of files that belong to no one entry."""

    basis: Basis
    # The questions to the index stand apart, since none need be asked again while no outline changes.
    questions: Basis
    files: WrittenFiles
    # The digest of each fragment that an entry gives to those groups, by name.
    fragments: dict[str, bytes]


def page_of(
    answers: Answers,
    read: Collection[Dependency],
    files: WrittenFiles,
    fragments: dict[str, bytes] | None = None,
) -> Page:
    others = answers.basis([asked for asked in read if asked[0] != QUESTION])
    questions = answers.basis([asked for asked in read if asked[0] == QUESTION])
    return Page(others, questions, files, fragments or {})


class PageRenderer:
    def __init__(
        self, head: RegistryHead, texts: dict[str, bytes], outlines: dict[str, bytes], staging: Staging
    ) -> None:
        self._head = head
        self._texts = texts
        self._outlines = outlines
        self._staging = staging
        self._store = NotedStore(head, texts)
        self._recorder = self._store.recorder

    def __reduce__(self) -> tuple[object, ...]:
        """A worker opens a book of its own."""
        return PageRenderer, (self._head, self._texts, self._outlines, self._staging)

    @cached_property
    def book(self) -> Book:
        outlines = {full_id: unpacked(outline) for full_id, outline in self._outlines.items()}
        return Book(self._store, outlines, self._recorder)

    @cached_property
    def answers(self) -> Answers:
        return Answers(self._answer)

    def _answer(self, dependency: Dependency) -> bytes:
        return (self.book if dependency[0] == QUESTION else self._store).answer(dependency)

    def entries(self, orders: Sequence[tuple[str, WrittenFiles]]) -> list[tuple[Page, dict[str, bytes]]]:
        """An order is an entry's id and its files that are intact. A result also holds its fragments."""
        rendered = self.book.render_entries([full_id for full_id, _ in orders])
        written = [
            self._staging.write_changed(files, intact)
            for (_, intact), (files, _, _) in zip(orders, rendered, strict=True)
        ]
        results = []
        for (_, texts, read), files in zip(rendered, written, strict=True):
            fragments = {name: text.encode() for name, text in texts.items()}
            digests = {name: digest(data) for name, data in fragments.items()}
            results.append((page_of(self.answers, [FRAME, *read], files, digests), fragments))
        return results

    def groups(
        self, orders: Sequence[tuple[str, Mapping[str, bytes], WrittenFiles]]
    ) -> list[tuple[set[Dependency], WrittenFiles]]:
        """An order is a group's key, the fragment of each of its members, and its files that are intact."""
        results = []
        for key, fragments, intact in orders:
            with self._recorder.recording() as read:
                files = self.book.render_shared(
                    key, {name: data.decode() for name, data in fragments.items()}
                )
            results.append((read, self._staging.write_changed(files, intact)))
        return results

    def volume(self, lang: str, pack: str, paper: str) -> tuple[set[Dependency], Volume]:
        with self._recorder.recording() as read:
            return read, self.book.volume(lang, pack, paper)
