"""What surrounds a page's body. It is rendered once for each part of the book, and then only filled in."""

from __future__ import annotations

from typing import NamedTuple
from urllib.parse import quote

from sortilege.book.pages.accent import accent_style
from sortilege.book.text import FILES, ROOT, as_html, as_json, clean
from sortilege.book.writer import Writer, environment, image_path

_SLOT = "\x04"
_LONGEST_MENU = 40
_LANGUAGE_NAMES = {
    "ca": "Català", "da": "Dansk", "de": "Deutsch", "en": "English", "es": "Español", "fi": "Suomi",
    "fr": "Français", "it": "Italiano", "ja": "日本語", "nl": "Nederlands", "pl": "Polski",
    "pt": "Português", "ru": "Русский", "sv": "Svenska", "uk": "Українська", "zh": "中文",
}  # fmt: skip


class Place(NamedTuple):
    """Where a page stands: its pack, the last link of its breadcrumbs, and its class for the styles."""

    pack: str = ""
    section: str = ""
    layout: str = "text"


def logo_address(pack: dict[str, str]) -> str:
    return f"{ROOT}../{quote(image_path(pack['logo']))}" if pack.get("logo") else ""


class Frames:
    def __init__(self, writer: Writer) -> None:
        self.writer = writer
        self._pieces: dict[tuple[Place, str], tuple[list[bytes], list[str]]] = {}

    def book_title(self) -> str:
        """The name of the pack that all the others serve, or else that of their one game."""
        edition, packs = self.writer.edition, self.writer.atlas.packs
        last = packs.keys() - {name for it in packs.values() for name in it["requires"]}
        games = {name for name, it in packs.items() if not it["requires"]}
        named = next((it for it in (last, games) if len(it) == 1), None)
        return edition.pack_name(named.pop()) if named else edition.words["book"]

    def _menu(self, pack: str) -> list[tuple[str, list[str]]]:
        writer, atlas, words, lang = self.writer, self.writer.atlas, self.writer.words, self.writer.lang
        groups, tools = [], []
        if pack:
            packs = [pack, *atlas.packs[pack]["requires"]]
            chapters = next((found for it in packs if (found := atlas.in_pack(it, "page", lang))), [])
            groups.append((words["many-page"], [writer.link(it) for it in chapters[:_LONGEST_MENU]]))
            lists = [writer.list_link(it) for it in atlas.kinds_seen_by(pack, lang)[:_LONGEST_MENU]]
            groups.append((words["lists"], lists))
            if ruled := next((it for it in packs if atlas.in_pack(it, "rule", lang)), None):
                tools.append(writer.anchor(f"{ruled}/index", words["calculators"], "#all.rule"))
            if screened := next((it for it in packs if it in atlas.screens), None):
                tools.append(writer.anchor(f"{screened}/screen", words["screen"]))
        else:
            groups.append(
                (words["packs"], [writer.pack_link(it) for it in list(atlas.packs)[:_LONGEST_MENU]])
            )
        if "sheet" in atlas.by_kind:
            tools.append(writer.anchor("characters", words["characters"]))
        tools.append(writer.anchor("cards", words["cards"]))
        about = [writer.anchor("index", words["home"])]
        about += [writer.anchor(it, words[it]) for it in ("rulings", "credits")]
        about.append(writer.anchor(f"{pack}/print" if pack else "print", words["print"]))
        groups += [(words["at-table"], tools), (words["this-book"], about)]
        return [it for it in groups if it[1]]

    def _render(self, place: Place, up: str, root: str) -> tuple[list[bytes], list[str]]:
        """The pieces of the page, and the names of the slots at their odd places."""
        writer, edition = self.writer, self.writer.edition
        pack = writer.atlas.packs.get(place.pack, {})
        trail = [] if place.layout == "home" else [writer.anchor("index", writer.words["home"])]
        if pack and place.layout != "contents":
            trail.append(writer.pack_link(place.pack))
        is_html = writer.folder == "html"
        page = (
            environment(writer.folder)
            .get_template("page.j2")
            .render(
                slot={it: f"{_SLOT}{it}{_SLOT}" for it in ("title", "path", "entry", "body", "matter")},
                lang=writer.lang,
                chrome_lang=edition.chrome_lang,
                words=edition.words,
                root=root,
                files=f"{root}{FILES}",
                place=place,
                book=clean(self.book_title()),
                pack_name=clean(edition.pack_name(place.pack)) if pack else "",
                home=f"{ROOT}index.html",
                contents=f"{ROOT}{place.pack}/index.html",
                logo=logo_address(pack),
                accent=accent_style(writer.atlas.accent(place.pack)) if pack else "",
                trail=[*trail, place.section] if place.section else trail,
                menu=self._menu(place.pack) if is_html else [],
                languages=[(it, _LANGUAGE_NAMES.get(it, it.upper())) for it in writer.atlas.languages],
            )
        )
        pieces = (page.replace(ROOT, up) + "\n").split(_SLOT)
        return [it.encode() for it in pieces], pieces[1::2]

    def page(
        self,
        path: str,
        title: str,
        body: str,
        place: Place,
        *,
        entry: str = "",
        matter: dict[str, object] | None = None,
        front: bool = False,
    ) -> dict[str, bytes]:
        """`path` is within the language's folder. The `front` page stands outside it, at the top."""
        writer = self.writer
        up = f"{writer.lang}/" if front else "../" * path.count("/")
        if (place, up) not in self._pieces:
            self._pieces[place, up] = self._render(place, up, "./" if front else f"{up}../")
        # Languages may cut a long list in different places, so the switch leads to its first part.
        slots = {"path": path.partition(".")[0], "entry": entry, "body": body.replace(ROOT, up)}
        if writer.folder == "html":
            slots["title"] = as_html(title)
        else:
            written = {"title": clean(title), **(matter or {}), "lang": writer.lang}
            slots["matter"] = "\n".join([f"{key}: {as_json(it)}" for key, it in written.items()])
        frame, names = self._pieces[place, up]
        pieces = frame.copy()
        pieces[1::2] = [slots[it].encode() for it in names]
        name = f"{writer.lang}/{path}" if not front else "index" if writer.folder == "html" else "README"
        return {f"{writer.folder}/{name}{writer.suffix}": b"".join(pieces)}
