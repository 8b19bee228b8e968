"""Everything that writes the book in one language."""

from __future__ import annotations

from functools import cached_property

from sortilege.book.formats import HtmlWriter, MarkdownWriter
from sortilege.book.index import Atlas
from sortilege.book.language import Edition
from sortilege.book.pages.page import Frames
from sortilege.book.views.columns import Rows
from sortilege.book.views.entries import embed


class Press:
    def __init__(self, atlas: Atlas, lang: str) -> None:
        self.atlas = atlas
        self.lang = lang
        self.edition = Edition(atlas, lang)
        self._rows: dict[str, Rows] = {}

    @cached_property
    def html(self) -> Frames:
        return Frames(HtmlWriter(self.edition, embed))

    @cached_property
    def markdown(self) -> Frames:
        return Frames(MarkdownWriter(self.edition, embed))

    @property
    def formats(self) -> tuple[Frames, Frames]:
        return self.html, self.markdown

    def rows(self, kind_id: str) -> Rows:
        if kind_id not in self._rows:
            self._rows[kind_id] = Rows(self.edition, kind_id)
        return self._rows[kind_id]
