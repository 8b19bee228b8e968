"""An author's text, read once for every format."""

from __future__ import annotations

from collections.abc import Callable

from sortilege.book.simple_text import spell_simple
from sortilege.book.spelled import filled
from sortilege.book.text import clean
from sortilege.runtime.values import Json


class Document:
    """`words` gives a mark's plain words; `chapter` gives the path of the chapter with an id, if any."""

    def __init__(
        self, version: Json, path: str, words: Callable[[Json], str], chapter: Callable[[str], str | None]
    ) -> None:
        self.marks: list[Json] = version.get("marks", [])
        self._words = words
        written, pieces, done, embeds = version["text"], [], 0, False
        for number, mark in enumerate(self.marks):
            pieces += [written[done : mark["at"][0]], f"\x0e{number}\x0f"]
            done = mark["at"][1]
            embeds |= "embed" in mark
        pieces.append(written[done:])
        if not written.replace("\n", "").isprintable():
            pieces[::2] = map(clean, pieces[::2])
        text = "".join(pieces)
        outcome = None if embeds else spell_simple(text)
        if outcome is None:
            # Rebuilding one simple entry takes less time than importing the library.
            from sortilege.book.prose.reader import Speller

            outcome = Speller(self.marks, path, self.fill_plain, chapter).spell(text)
        self.blocks, self.headings, self.lead = outcome

    def fill_plain(self, text: str) -> str:
        return " ".join(filled(text, self.marks, lambda _, mark: self._words(mark)).split())
