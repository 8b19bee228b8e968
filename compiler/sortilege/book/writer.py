"""Spells the parts of a page in one format. Whatever a writer returns is safe to put in that format."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from types import SimpleNamespace
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Macro

from sortilege import resources
from sortilege.book.document import Document
from sortilege.book.index import list_path
from sortilege.book.language import Edition, Printed
from sortilege.book.spelled import SLOT, Spelled, filled
from sortilege.book.text import FILES
from sortilege.book.views.stat_block import StatBlock, shown_fields
from sortilege.runtime.values import Declaration, Json

_MOST_FORMULAS = 5000


@cache
def environment(folder: str) -> Environment:
    return Environment(
        loader=FileSystemLoader(resources.TEMPLATES / folder),
        # Markdown templates are given nothing but what their writer has escaped.
        autoescape=folder == "html",
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


@cache
def _blocks(folder: str) -> Any:
    """The macros of `blocks.j2`, giving plain strings: Jinja's own would escape whatever is added to them."""

    def plain(macro: Macro) -> Callable[..., str]:
        return lambda *arguments: str.__str__(macro(*arguments))

    macros = vars(environment(folder).get_template("blocks.j2").module)
    return SimpleNamespace(**{name: plain(it) for name, it in macros.items() if isinstance(it, Macro)})


def image_path(image: str) -> str:
    return f"{FILES}/images/{image}"


class Writer(ABC):
    folder: str
    suffix: str
    gap: str
    text: Callable[[str], str]

    def __init__(self, edition: Edition, embed: Callable[[Writer, Json], str]) -> None:
        self.edition = edition
        self.atlas = edition.atlas
        self.store = edition.store
        self.lang = edition.lang
        self.blocks = _blocks(self.folder)
        self.words = {key: self.text(it) for key, it in edition.words.items()}
        # The entries being written, outermost first, and whether one of their texts was not translated.
        self.within: list[str] = []
        self.fell_back = False
        self.inner_embeds = 0
        self._embed = embed
        self._links: dict[str, str] = {}
        # Thousands of pages ask these for the same few kinds and formulas.
        self.stat_block = cache(self._stat_block)
        self.list_link = cache(self._list_link)
        self.kind_name = cache(lambda kind: self.text(edition.kind_name(kind)))
        self.plural = cache(lambda kind: self.text(edition.plural(kind)))
        self.formula = lru_cache(_MOST_FORMULAS)(self._formula)

    @abstractmethod
    def anchor(self, path: str, inner: str, tail: str = "") -> str:
        """A link to a page, named by its path in the language's folder. `tail` is for the browser."""

    @abstractmethod
    def image(self, image: str, label: str) -> str: ...

    @abstractmethod
    def _formula(self, printed: Printed) -> str: ...

    @abstractmethod
    def styled(self, style: str, inner: str) -> str:
        """`style` is `strong`, `var`, `small`, `del` or `ins`."""

    @abstractmethod
    def foreign(self, inner: str, lang: str, tag: str = "span") -> str: ...

    @abstractmethod
    def nested(self, body: str) -> str:
        """A body fit to stand under a heading in another page."""

    @abstractmethod
    def _pick(self, spelled: Spelled) -> str: ...

    def say(self, key: str, **details: object) -> str:
        """One of the book's own phrases, around parts that are already written."""
        return self.words[key].format_map(details)

    def join(self, blocks: Iterable[str]) -> str:
        return self.gap.join(filter(None, blocks))

    def local(self, text: dict[str, str]) -> str:
        if self.lang in text:
            return self.text(text[self.lang])
        lang, words = next(iter(text.items()), (self.lang, ""))
        return self.foreign(self.text(words), lang)

    def own(self, text: dict[str, str]) -> str:
        """A text of the entry at hand: if it is not translated, the page says so."""
        self.fell_back |= self.lang not in text
        return self.local(text)

    def label(self, declared: Declaration, name: str) -> str:
        if "label" in declared:
            return self.local(declared["label"])
        return self.text(self.edition.display.label(declared, name))

    def link(self, entry_id: str) -> str:
        if entry_id not in self._links:
            outline = self.atlas.outlines.get(entry_id)
            self._links[entry_id] = (
                self.anchor(entry_id, self.local(outline["names"]))
                if outline
                else self.text(self.edition.name(entry_id))
            )
        return self._links[entry_id]

    def _stat_block(self, kind: str) -> StatBlock:
        return StatBlock(self, shown_fields(self.store.entry(kind)), stressed=True)

    def _list_link(self, kind: str, inner: str = "", query: str = "") -> str:
        return self.anchor(list_path(kind), inner or self.plural(kind), query)

    def pack_link(self, pack: str) -> str:
        return self.anchor(f"{pack}/index", self.local(self.atlas.packs[pack]["name"]))

    def prose(self, prose: Json, owner: str) -> str:
        if not prose:
            return ""
        document = self.edition.document(prose, owner)
        body = self._fill(self.gap.join(map(self._pick, document.blocks)), document)
        return self._in_language(body, prose, "div")

    def lead(self, prose: Json, owner: str) -> str:
        """The first paragraph, as a run of words."""
        document = self.edition.document(prose, owner) if prose else None
        if not document or not document.lead:
            return ""
        return self._in_language(self._fill(self._pick(document.lead), document), prose, "span")

    def phrase(self, prose: Json, owner: str, formula: Callable[[Json], str] | None = None) -> str:
        """All of a text where blocks cannot go, such as a table's cell."""
        document = self.edition.document(prose, owner)
        if document.lead and len(document.blocks) == 1:
            written = self._pick(document.lead)
        else:
            written = self._run_together(document)
        return self._in_language(
            self._fill(written.replace("\x0eb", "\x0e"), document, formula), prose, "span"
        )

    def _run_together(self, document: Document) -> str:
        pieces = SLOT.split(
            " ".join(it.plain or it.html * it.html.startswith("\x0e") for it in document.blocks)
        )
        pieces[0::3] = [f" {self.text(it)} " if it.strip() else " " for it in pieces[0::3]]
        pieces[1::3] = ["\x0e"] * len(pieces[1::3])
        pieces[2::3] = [f"{it}\x0f" for it in pieces[2::3]]
        return re.sub(r" +([.,])| ( )+", lambda found: found[1] or " ", "".join(pieces)).strip()

    def _in_language(self, written: str, prose: Json, tag: str) -> str:
        if self.lang in prose:
            return written
        self.fell_back = True
        return self.foreign(written, next(iter(prose)), tag)

    def _fill(self, written: str, document: Document, formula: Callable[[Json], str] | None = None) -> str:
        def fill(sort: str, mark: Json) -> str:
            if sort == "p":
                return self.text(self.edition.mark_words(mark))
            if formula and "tree" in mark:
                return formula(mark["tree"])
            return self._embed(self, mark) if sort else self.mark(mark)

        return filled(written, document.marks, fill)

    def mark(self, mark: Json) -> str:
        if "tree" in mark:
            return self.formula(self.edition.printed_mark(mark))
        if "image" in mark:
            return self.image(mark["image"], mark["label"])
        target = mark.get("link") or mark.get("embed") or mark.get("value")
        if not isinstance(target, str) or target not in self.atlas.outlines:
            return self.text(self.edition.mark_words(mark))
        if self.atlas.outlines[target]["kind"] == "kind":
            return self.list_link(target, self.text(self.edition.mark_words(mark)))
        if "example" in mark and any(
            it.get("id") == mark["example"] for it in self.store.entry(target).get("examples", ())
        ):
            return self.anchor(
                target, self.text(self.edition.mark_words(mark)), f"#example.{mark['example']}"
            )
        return self.anchor(target, self.text(mark["label"])) if "label" in mark else self.link(target)
