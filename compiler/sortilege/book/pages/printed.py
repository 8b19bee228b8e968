"""Each pack, and the whole book, on one page for printing. What is too long for that comes in volumes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from sortilege.book.addresses import base_of, numbered, pack_of
from sortilege.book.index import ONE_VOLUME
from sortilege.book.language import Language
from sortilege.book.pages.accent import pack_accent
from sortilege.book.pages.front import pack_credit
from sortilege.book.pages.page import HTML, Page, Renderer
from sortilege.book.prose.tree import Block, Link, Nested
from sortilege.book.shared import Files, Fragments, Group, Ids, Shared
from sortilege.book.views.entries import new_view
from sortilege.book.writers.html import ANY_BASE, HtmlWriter, relink
from sortilege.model.entries import is_content_kind


class _Article(NamedTuple):
    id: str
    name: str
    body: Markup


class _Section(NamedTuple):
    """A pack's entries of one kind."""

    style: str
    anchor: str
    title: str
    articles: list[_Article]


class _Part(NamedTuple):
    """What a volume holds of one pack."""

    id: str
    name: str
    accent: str
    logo: str | None
    description: Markup
    credit: list[Block]
    sections: list[_Section]


class _Volume:
    def __init__(self, language: Language, path: str, bodies: Mapping[str, str]) -> None:
        self._language = language
        self._base = base_of(path)
        self._bodies = bodies

    def _address(self, address: str) -> str:
        """A link to an entry of this volume stays within the page."""
        path = address.partition(".html")[0]
        return f"#{path}" if path in self._bodies else self._base + address

    def _sections(self, pack: str, ids: Iterable[str]) -> Iterator[_Section]:
        language = self._language
        for kind, members in groupby(filter(None, map(language.index.named, ids)), lambda named: named.kind):
            articles = [
                _Article(
                    member.id, language.text(member.names), relink(self._bodies[member.id], self._address)
                )
                for member in members
            ]
            style = "entries" if is_content_kind(kind) else kind
            yield _Section(style, f"{pack}.{kind}", language.plural(kind), articles)

    def part(self, pack_id: str, ids: Iterable[str]) -> _Part:
        language, packs = self._language, self._language.index.packs
        description = new_view(language).prose(packs[pack_id].get("description"), f"{pack_id}/index")
        return _Part(
            pack_id,
            language.pack_name(pack_id),
            pack_accent(packs, pack_id),
            packs[pack_id].get("logo"),
            relink(HtmlWriter(ANY_BASE).blocks([Nested(description)]), self._address),
            pack_credit(language, packs[pack_id]),
            list(self._sections(pack_id, ids)),
        )


def _volume_links(language: Language, packs: Iterable[str]) -> Iterator[Link]:
    for pack in packs:
        count = language.index.volume_count(pack, language.lang)
        for position in range(count):
            number = f" ({position + 1}/{count})" if count > 1 else ""
            yield Link(numbered(f"{pack}/print", position), language.pack_name(pack) + number)


def _print_page(renderer: Renderer, path: str, pack: str, ids: Ids, bodies: Fragments) -> Files:
    """`pack` is empty for the whole book."""
    language, packs = renderer.language, renderer.language.index.packs
    links = list(_volume_links(language, [pack] if pack else packs))
    if len(links) == 1 and ids:
        links = []
    if pack and len(packs) > 1:
        links.append(Link("print", language.words["whole-book"]))
    volume = _Volume(language, path, bodies)
    details = {"volumes": links, "parts": [volume.part(*members) for members in groupby(ids, pack_of)]}
    title = language.pack_name(pack) if pack else renderer.book_title
    page = Page(path, title, title, template="print.j2", details=details, layout="print", pack=pack)
    return renderer.render(page, [HTML])


def print_groups(renderer: Renderer) -> Iterator[Group]:
    index, lang = renderer.language.index, renderer.language.lang

    def group(path: str, pack: str, ids: Ids) -> Group:
        return Group(
            f"{lang}/{path}", Shared(f"body/{lang}", ids), partial(_print_page, renderer, path, pack, ids)
        )

    everything: list[str] = []
    for pack in index.packs:
        for position, ids in enumerate(index.volumes(pack, lang)):
            everything += ids
            yield group(numbered(f"{pack}/print", position), pack, ids)
    # A longer book has a page that only leads to its volumes.
    yield group("print", "", tuple(everything) if len(everything) <= ONE_VOLUME else ())
