"""An entry's own pages, and the fragments that it gives to shared files."""

from __future__ import annotations

from typing import NamedTuple
from urllib.parse import quote

from sortilege.book.assets.search import search_documents
from sortilege.book.pages.calculators import Playable, Use
from sortilege.book.pages.page import Frames, Place
from sortilege.book.press import Press
from sortilege.book.text import as_json, clean
from sortilege.book.views.entries import body, panel, ruling_notes
from sortilege.book.writer import Writer, environment
from sortilege.runtime.values import Json

# Parts a fragment that holds several things.
BETWEEN = "\x05"
# Calculators are rendered once for a set of rules, with this in place of the entry.
_ANY_ENTRY = "ANY/ENTRY/ID"
_MOST_USERS = 30
_MOST_STARTS = 3
_NOT_FOR_PLAY = ("description", "examples", "rulings", "source", "checks", "changes", "reason", "waive")


class Rendered(NamedTuple):
    files: dict[str, bytes]
    fragments: dict[str, str]


def _for_play(entry: Json) -> Json:
    lean = {key: part for key, part in entry.items() if key not in _NOT_FOR_PLAY}
    # A calculator starts from an example's inputs.
    if starts := [{"given": it["given"]} for it in entry.get("examples", ()) if "refused" not in it]:
        lean["examples"] = starts[:_MOST_STARTS]
    return lean


def _used_by(writer: Writer, entry: Json) -> str:
    atlas, lines = writer.atlas, []
    for kind, users in atlas.users_by_kind(entry["id"], writer.lang):
        links = [writer.link(it) for it in users[:_MOST_USERS]]
        field = atlas.filter_field(kind, entry["kind"])
        query = f"?f.{quote(field)}={entry['id']}" if field else ""
        if len(users) > _MOST_USERS:
            more = writer.say("more", count=len(users) - _MOST_USERS)
            links.append(writer.list_link(kind, more, query) if query else more)
        lines.append((writer.list_link(kind, "", query) if query else writer.plural(kind), links))
    return str(writer.blocks.used_by(writer.words["used-by"], lines)) if lines else ""


def _forwarding(press: Press, entry_id: str, alias: str) -> dict[str, bytes]:
    """A page at a former id, so that bookmarks outlive a renaming."""
    folder, _, name = entry_id.rpartition("/")
    if f"{folder}/{alias}" in press.atlas.outlines or alias == "index":
        return {}
    template = environment("html").get_template("moved.j2")
    page = template.render(lang=press.lang, name=clean(press.edition.name(entry_id)), address=f"{name}.html")
    return {f"html/{press.lang}/{folder}/{alias}.html": f"{page}\n".encode()}


class EntryPages:
    def __init__(self, presses: list[Press]) -> None:
        self.presses = presses
        self._playable = Playable(presses[0].atlas)
        self._blocks: dict[tuple[tuple[Use, ...], str, str], str] = {}

    def render(self, entry: Json) -> Rendered:
        rendered = Rendered({}, {"data": as_json(_for_play(entry))})
        rules = self._playable.uses(entry)
        for press in self.presses:
            press.edition.forget()
            for frames in press.formats:
                self._write(frames, entry, rules, rendered)
            figures = []
            if "values" in entry:
                rows = press.rows(entry["kind"])
                row = rows.row(entry)
                rendered.fragments[f"row/{press.lang}"] = as_json(row)
                figures = rows.figures(row)
            rendered.fragments[f"search/{press.lang}"] = search_documents(press.edition, entry, figures)
            for alias in entry.get("aliases", ()):
                rendered.files.update(_forwarding(press, entry["id"], alias))
        return rendered

    def _calculators_block(self, writer: Writer, entry: Json, rules: tuple[Use, ...]) -> str:
        if entry["kind"] == "rule":
            return str(writer.blocks.calculator(entry["id"]))
        if not rules:
            return ""
        key = (rules, writer.lang, writer.folder)
        if key not in self._blocks:
            named = [
                (*it, writer.link(it[0]), writer.local(writer.atlas.outlines[it[0]]["names"])) for it in rules
            ]
            self._blocks[key] = str(writer.blocks.calculators(_ANY_ENTRY, named, writer.words["with-rules"]))
        return self._blocks[key].replace(_ANY_ENTRY, entry["id"])

    def _write(self, frames: Frames, entry: Json, rules: tuple[Use, ...], rendered: Rendered) -> None:
        writer, edition = frames.writer, frames.writer.edition
        entry_id, kind, blocks, words = entry["id"], entry["kind"], writer.blocks, writer.words
        names = writer.atlas.outlines[entry_id]["names"]
        writer.fell_back = False
        title = writer.own(names)
        first, second = body(writer, entry)
        credit = (
            blocks.labelled(words["source"], writer.local(entry["source"]), "aside")
            if "source" in entry
            else ""
        )
        tags = entry.get("tags", ())
        if "values" in entry:
            section = writer.list_link(kind)
            tags = [writer.list_link(kind, writer.text(it), f"?tag={quote(it, safe='')}") for it in tags]
        else:
            tags = [writer.text(it) for it in tags]
            section = writer.anchor(f"{entry['pack']}/index", words[f"many-{kind}"], f"#all.{kind}")
        before, after = writer.atlas.neighbours(entry_id, writer.lang)
        parts = [
            blocks.title(title, writer.kind_name(kind) if kind != "page" else "", tags),
            blocks.paragraph(words["untranslated"], "notice") if writer.fell_back else "",
            self._outline(writer, entry) if kind == "page" else "",
            first,
            self._calculators_block(writer, entry, rules),
            second,
            credit,
            _used_by(writer, entry),
        ]
        if before or after:
            parts.append(blocks.turn(before and writer.link(before), after and writer.link(after), words))
        name = edition.text(names)
        matter = {"id": entry_id, "kind": kind, "pack": entry["pack"], "aliases": [clean(name)]}
        if tags:
            matter["tags"] = [clean(it) for it in entry["tags"]]
        place = Place(entry["pack"], section, "wide" if kind == "grid" else "text")
        rendered.files.update(
            frames.page(entry_id, name, writer.join(parts), place, entry=entry_id, matter=matter)
        )

        where = f"{writer.lang}/{writer.folder}"
        if writer.folder == "html":
            whole = writer.nested(writer.join([first, second, credit]))
            rendered.fragments[f"body/{writer.lang}"] = f"{clean(name)}{BETWEEN}{whole}"
        if "rulings" in entry:
            notes = writer.nested(writer.join(ruling_notes(writer, entry)))
            rendered.fragments[f"rulings/{where}"] = writer.join(
                [blocks.heading(writer.link(entry_id), 3), notes]
            )
        if entry_id in writer.atlas.on_a_screen:
            rendered.fragments[f"screen/{where}"] = panel(writer, entry)

    def _outline(self, writer: Writer, chapter: Json) -> str:
        if not chapter.get("description"):
            return ""
        headings = writer.edition.document(chapter["description"], chapter["id"]).headings
        links = [(it.anchor, writer.text(it.plain)) for it in headings if it.level == 2]
        return str(writer.blocks.outline(writer.words["on-this-page"], links)) if len(links) > 2 else ""
