"""The book's title, and the menu beside each page."""

from __future__ import annotations

from sortilege.book.language import Language
from sortilege.book.prose.tree import Link


def book_title(language: Language) -> str:
    """The name of the pack that all the others serve, or else that of their one game."""
    packs = language.index.packs
    unrequired = packs.keys() - {name for pack in packs.values() for name in pack["requires"]}
    games = {name for name, pack in packs.items() if not pack["requires"]}
    alone = next((names for names in (unrequired, games) if len(names) == 1), None)
    return language.pack_name(alone.pop()) if alone else language.words["book"]


def tool_links(language: Language, rules_pack: str | None, screen_pack: str | None) -> list[Link]:
    links = []
    if rules_pack:
        links.append(Link(f"{rules_pack}/index", language.words["calculators"], "#all.rule"))
    if screen_pack:
        links.append(Link(f"{screen_pack}/screen", language.words["screen"]))
    return links


def menu_groups(language: Language, pack: str) -> dict[str, list[Link]]:
    """The links under each title. `pack` is empty for the pages of the whole book."""
    words, menu = language.words, language.index.menu(pack, language.lang)
    tools = tool_links(language, menu.rules_pack, menu.screen_pack)
    if menu.has_sheets:
        tools += [Link(path, words[path]) for path in ("table", "characters")]
    groups = {
        "many-page": [Link(chapter.id, language.tagged(chapter.names)) for chapter in menu.chapters],
        "lists": [language.list_link(kind) for kind in menu.kinds],
        "packs": [language.pack_link(name) for name in menu.packs],
        "at-table": [*tools, Link("cards", words["cards"])],
        "this-book": [
            Link("index", words["home"]),
            Link("rulings", words["rulings"]),
            Link("credits", words["credits"]),
            Link(f"{pack}/print" if pack else "print", words["print"]),
        ],
    }
    return {words[key]: links for key, links in groups.items() if links}
