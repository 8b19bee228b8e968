"""A kind's list, as pages that read without scripts. The browser adds filters and sorting."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from sortilege.book.addresses import list_path, numbered, pack_of
from sortilege.book.assets.rows import Row
from sortilege.book.language import Language
from sortilege.book.pages.page import Page, Renderer
from sortilege.book.prose.tree import Block, Column, Inline, Items, Link, Paragraph, Styled, Table
from sortilege.book.shared import Files, Fragments, Group, Ids, Shared
from sortilege.book.views.entries import new_view
from sortilege.book.views.values import NOTHING, column_of

_LETTERS_OF_A_START = 10


def _table(renderer: Renderer, kind_id: str, rows: list[Row]) -> Table:
    language, of_kind = renderer.language, renderer.rows(kind_id)
    columns = [Column(language.words["name"])]
    columns += [column_of(language, name, declared) for name, declared in of_kind.columns.items()]
    cells: list[list[Inline]] = [
        [Link(row.id, row.name), *[cell.words or NOTHING for cell in row.cells]] for row in rows
    ]
    if any(row.blurb for row in rows):
        columns.append(Column(language.words["description"]))
        cells = [[*line, row.blurb] for line, row in zip(cells, rows, strict=True)]
    return Table(columns, cells)


def _other_parts(language: Language, kind_id: str, position: int) -> list[Block]:
    """Links to the other pages of a long list, each called by the name that it starts with."""
    starts = language.index.list_starts(kind_id, language.lang)
    links: list[Inline] = []
    for number, start in enumerate(starts):
        label = language.name(start)[:_LETTERS_OF_A_START].strip() + "…"
        links.append(
            Styled("strong", label)
            if number == position
            else Link(numbered(list_path(kind_id), number), label)
        )
    return [Items(links, "chips")] if len(links) > 1 else []


def _list_page(renderer: Renderer, kind_id: str, position: int, ids: Ids, fragments: Fragments) -> Files:
    language, title = renderer.language, renderer.language.plural(kind_id)
    rows = [Row.from_json(fragments[entry_id]) for entry_id in ids]
    table = _table(renderer, kind_id, rows) if rows else Paragraph(language.words["empty-list"], "aside")
    page = Page(
        numbered(list_path(kind_id), position),
        title,
        title,
        new_view(language).prose(language.store.kind(kind_id).get("description"), kind_id),
        template="list.j2",
        details={
            "settings": renderer.rows(kind_id).settings(),
            "listed": [table, *_other_parts(language, kind_id, position)],
            "kind_link": Link(kind_id, language.words["about-fields"]),
        },
        layout="wide",
        pack=pack_of(kind_id),
    )
    return renderer.render(page)


def list_groups(renderer: Renderer) -> Iterator[Group]:
    index, lang = renderer.language.index, renderer.language.lang
    for kind_id in index.ids_of("kind"):
        for position, ids in enumerate(index.list_parts(kind_id, lang)):
            key = f"{lang}/{numbered(list_path(kind_id), position)}"
            yield Group(
                key, Shared(f"row/{lang}", ids), partial(_list_page, renderer, kind_id, position, ids)
            )
