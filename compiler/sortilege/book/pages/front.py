"""The home page, each pack's contents and GM screen, rulings, credits, and the pages that scripts fill."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from sortilege.book.addresses import pack_of
from sortilege.book.index import MOST_SOURCES
from sortilege.book.language import Language
from sortilege.book.pages.accent import pack_accent
from sortilege.book.pages.menu import tool_links
from sortilege.book.pages.page import FORMATS, HTML, Format, Page, Renderer
from sortilege.book.prose.tree import (
    Block,
    Column,
    Heading,
    Inline,
    Items,
    Labelled,
    Link,
    Paragraph,
    Table,
    joined,
)
from sortilege.book.shared import Files, Fragments, Group, Ids, Shared
from sortilege.book.views.entries import new_view
from sortilege.model.entries import PackInfo

_CORE_KINDS_IN_CONTENTS = ("rule", "table", "grid", "patch", "sheet", "kind")


class _Card(NamedTuple):
    """A pack on the home page."""

    title: Link
    accent: str
    logo: str | None
    lead: Inline
    note: Inline
    links: list[Link]


def _pack_links(language: Language, pack: str) -> list[Link]:
    index, links = language.index, []
    for kind, held in index.content_of(pack, language.lang).items():
        query = "" if pack_of(kind) == pack else f"?pack={pack}"
        links.append(language.list_link(kind, f"{language.plural(kind)} ({held.total})", query))
    has_rules, has_screen = index.in_pack(pack, "rule", language.lang), index.screen(pack)
    return links + tool_links(language, pack if has_rules else None, pack if has_screen else None)


def _builds_on(language: Language, pack: PackInfo) -> Inline:
    links = joined(", ", map(language.pack_link, pack["requires"]))
    return language.say("builds-on", packs=links) if links else ""


def _card(language: Language, pack: PackInfo) -> _Card:
    return _Card(
        language.pack_link(pack["id"]),
        pack_accent(language.index.packs, pack["id"]),
        pack.get("logo"),
        new_view(language).lead(pack.get("description"), f"{pack['id']}/index"),
        _builds_on(language, pack),
        _pack_links(language, pack["id"]),
    )


def _home(renderer: Renderer, _: Fragments) -> Files:
    language, packs = renderer.language, renderer.language.index.packs.values()
    games = [_card(language, pack) for pack in packs if not pack["requires"]]
    details = {
        "notice": language.phrase("unrelated", count=len(games)) if len(games) > 1 else "",
        "games": games,
        "supplements": [_card(language, pack) for pack in packs if pack["requires"]],
    }
    body = [Items([Link(path, language.words[path]) for path in ("rulings", "credits")], "chips")]
    page = Page("index", renderer.book_title, renderer.book_title, body, "home.j2", details, layout="home")
    is_first_language = language.lang == language.index.languages[0]
    return renderer.render(page) | (renderer.render_at_front(page) if is_first_language else {})


def _listed_entries(language: Language, pack: str) -> Iterator[Block]:
    index, lang = language.index, language.lang
    if chapters := index.in_pack(pack, "page", lang):
        yield Heading(language.plural("page"), anchor="all.page")
        yield Items([language.link(chapter) for chapter in chapters], "chapters")
    for kind, (ids, total) in index.content_of(pack, lang).items():
        links = [language.link(entry_id) for entry_id in ids]
        if total > len(ids):
            links.append(language.list_link(kind, language.phrase("see-all", count=total), f"?pack={pack}"))
        yield Heading(language.list_link(kind))
        yield Items(links, "columns")
    for kind in _CORE_KINDS_IN_CONTENTS:
        if ids := index.in_pack(pack, kind, lang):
            yield Heading(language.plural(kind), anchor=f"all.{kind}")
            yield Items([language.link(entry_id) for entry_id in ids], "columns")


def _contents(renderer: Renderer, pack: PackInfo, _: Fragments) -> Files:
    language, view, path = renderer.language, new_view(renderer.language), f"{pack['id']}/index"
    heading, body = view.own_text(pack["name"]), view.prose(pack.get("description"), path)
    if view.lacks_translation:
        body.insert(0, Paragraph(language.words["untranslated"], "notice"))
    if pack["requires"]:
        body.append(Paragraph(_builds_on(language, pack), "aside"))
    if links := _pack_links(language, pack["id"]):
        body.append(Items(links, "chips"))
    page = Page(
        path,
        language.pack_name(pack["id"]),
        heading,
        [*body, *_listed_entries(language, pack["id"])],
        layout="contents",
        pack=pack["id"],
        above_heading=language.phrase("version", version=pack["version"]),
        logo=pack.get("logo"),
    )
    return renderer.render(page)


def _screen(renderer: Renderer, form: Format, pack: PackInfo, ids: Ids, fragments: Fragments) -> Files:
    title = renderer.language.words["screen"]
    page = Page(
        f"{pack['id']}/screen",
        title,
        title,
        template="screen.j2",
        details={"panels": [Markup(fragments[entry_id]) for entry_id in ids]},
        layout="screen",
        pack=pack["id"],
        above_heading=renderer.language.tagged(pack["name"]),
    )
    return renderer.render(page, [form])


def _rulings(renderer: Renderer, form: Format, ids: Ids, fragments: Fragments) -> Files:
    language, words = renderer.language, renderer.language.words
    packs = [
        (language.pack_link(pack), [Markup(fragments[entry_id]) for entry_id in members])
        for pack, members in groupby(ids, pack_of)
    ]
    body = [Paragraph(words["rulings-intro" if ids else "no-rulings"])]
    page = Page(
        "rulings", words["rulings"], words["rulings"], body, "rulings.j2", {"packs": packs}, layout="rulings"
    )
    return renderer.render(page, [form])


def pack_credit(language: Language, pack: PackInfo) -> list[Block]:
    lines = {
        "authors": joined(", ", pack.get("authors", ())),
        "source": language.tagged(pack.get("source", {})),
        "license": language.tagged(pack.get("license", {})),
        "version-label": pack["version"],
    }
    return [Labelled(language.words[key], line) for key, line in lines.items() if line]


def entry_sources(language: Language, pack: str) -> Iterator[Block]:
    sources = language.index.sources(language.lang).get(pack, [])
    rows = []
    for source, (ids, total) in sources[:MOST_SOURCES]:
        more = [language.phrase("more", count=total - len(ids))] if total > len(ids) else []
        rows.append([source, joined(", ", [*map(language.link, ids), *more])])
    if rows:
        yield Table([Column(language.words["source"]), Column(language.words["entries"])], rows)
    if len(sources) > MOST_SOURCES:
        yield Paragraph(language.words["more-sources"], "aside")


def _credits(renderer: Renderer, _: Fragments) -> Files:
    language, title = renderer.language, renderer.language.words["credits"]
    body: list[Block] = []
    for name, pack in language.index.packs.items():
        body += [
            Heading(language.pack_link(name)),
            *pack_credit(language, pack),
            *entry_sources(language, name),
        ]
    return renderer.render(Page("credits", title, title, body))


def _tool(renderer: Renderer, path: str, _: Fragments) -> Files:
    title = renderer.language.words[path]
    return renderer.render(Page(path, title, title, template="tool.j2", layout="wide"), [HTML])


def front_groups(renderer: Renderer) -> Iterator[Group]:
    index, lang = renderer.language.index, renderer.language.lang
    yield Group(f"{lang}/index", Shared(), partial(_home, renderer))
    yield Group(f"{lang}/credits", Shared(), partial(_credits, renderer))
    for path in ("table", "characters", "cards"):
        yield Group(f"{lang}/{path}", Shared(), partial(_tool, renderer, path))
    for name, pack in index.packs.items():
        yield Group(f"{lang}/{name}/index", Shared(), partial(_contents, renderer, pack))
    for form in FORMATS:
        where, ids = f"{lang}/{form.folder}", index.with_rulings(lang)
        yield Group(
            f"{where}:rulings", Shared(f"rulings/{where}", ids), partial(_rulings, renderer, form, ids)
        )
        for name, pack in index.packs.items():
            if ids := index.screen(name):
                render = partial(_screen, renderer, form, pack, ids)
                yield Group(f"{where}:{name}/screen", Shared(f"screen/{where}", ids), render)
