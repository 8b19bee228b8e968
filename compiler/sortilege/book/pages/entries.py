"""An entry's own pages, and the fragments that it gives to shared files."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple
from urllib.parse import quote

from sortilege.book.addresses import base_of, last_part
from sortilege.book.assets.data import play_data
from sortilege.book.assets.search import search_records
from sortilege.book.index import Index
from sortilege.book.language import Language
from sortilege.book.pages.calculators import Calculator, Calculators
from sortilege.book.pages.page import FORMATS, Format, Page, Renderer, template
from sortilege.book.prose.tree import Block, Blocks, Heading, Inline, Nested, joined
from sortilege.book.shared import Files
from sortilege.book.text import clean
from sortilege.book.views.entries import entry_body, new_view, ruling_notes, screen_panel
from sortilege.book.views.view import View
from sortilege.book.writers import plain
from sortilege.book.writers.html import ANY_BASE, HtmlWriter, nested, with_base
from sortilege.model.dependencies import Dependency
from sortilege.model.entries import Entry, is_content, is_content_kind
from sortilege.model.parts import item_type

_FEWEST_OUTLINED_HEADINGS = 3
_NOT_IN_TAG = re.compile(r"[^\w/-]+")
# These mean something to us or to Obsidian, and YAML would read the last few as a yes or a no.
_OWN_PROPERTIES = {
    "title",
    "id",
    "kind",
    "pack",
    "aliases",
    "tags",
    "lang",
    "cssclasses",
    "null",
    "yes",
    "no",
    "on",
    "off",
}


class Rendered(NamedTuple):
    files: Files
    fragments: dict[str, str]
    read: set[Dependency]


class EntryPages:
    def __init__(self, index: Index, renderers: list[Renderer]) -> None:
        self._index = index
        self._renderers = renderers
        self._calculators = Calculators(index)

    def render(self, ids: Iterable[str]) -> list[Rendered]:
        works = [_Work(entry_id, self._renderers, self._calculators) for entry_id in ids]
        reads = self._index.recorder.in_stages(works, _STAGES)
        return [Rendered(work.files, work.fragments, read) for work, read in zip(works, reads, strict=True)]


class _Work:
    """One entry on its way to its pages. Each list has an item for each language."""

    def __init__(self, entry_id: str, renderers: list[Renderer], calculators: Calculators) -> None:
        self._id = entry_id
        self._renderers = renderers
        self._calculators = calculators
        self._views = [new_view(renderer.language) for renderer in renderers]
        self.files: Files = {}
        self.fragments: dict[str, str] = {}

    def read_entry(self) -> None:
        self._entry = entry = self._views[0].store.entry(self._id)
        self._offered = self._calculators.of(entry) if is_content(entry) else ()
        self.fragments["data"] = play_data(entry)

    def list_properties(self) -> None:
        self._front_matters = [_front_matter(renderer, self._entry) for renderer in self._renderers]

    def read_description(self) -> None:
        if description := self._entry.get("description"):
            for view in self._views:
                view.document(description, self._id)

    def lay_out(self) -> None:
        self._pages = [_entry_page(view, self._entry, self._offered) for view in self._views]
        for (page, _), front_matter in zip(self._pages, self._front_matters, strict=True):
            page.front_matter = front_matter

    def write_body(self) -> None:
        """The page and its fragment share this HTML."""
        writer, base = HtmlWriter(ANY_BASE), base_of(self._id)
        for view, (page, halves) in zip(self._views, self._pages, strict=True):
            written = [str(writer.blocks(half)) for half in halves]
            page.details = {**page.details, "html_halves": [with_base(half, base) for half in written]}
            self.fragments[f"body/{view.language.lang}"] = nested("\n".join(filter(None, written)))

    def write_pages(self, form: Format) -> None:
        for renderer, (page, _) in zip(self._renderers, self._pages, strict=True):
            self.files |= renderer.render(page, [form])

    def write_fragments(self) -> None:
        for renderer, view in zip(self._renderers, self._views, strict=True):
            self.files |= _forwarding_pages(renderer.language, self._entry)
            self.fragments |= _fragments(renderer, view, self._entry)


_STAGES: list[Callable[[_Work], None]] = [
    _Work.read_entry,
    _Work.list_properties,
    _Work.read_description,
    _Work.lay_out,
    _Work.write_body,
    *(partial(_Work.write_pages, form=form) for form in FORMATS),
    _Work.write_fragments,
]


def _entry_page(
    view: View, entry: Entry, calculators: tuple[Calculator, ...]
) -> tuple[Page, tuple[Blocks, Blocks]]:
    """The page, and the two halves of its body."""
    language, entry_id, kind = view.language, entry["id"], entry["kind"]
    name = language.name(entry_id)
    heading = view.own_text(entry["name"]) if entry.get("name") else name
    first, second = entry_body(view, entry)

    tags: list[Inline] = [*entry.get("tags", ())]
    if is_content(entry):
        tags = [language.list_link(kind, tag, f"?tag={quote(tag, safe='')}") for tag in entry.get("tags", ())]
    before, after = view.index.neighbours(entry_id, language.lang)
    page = Page(
        entry_id,
        name,
        heading,
        first,
        template="entry.j2",
        details={
            "lacks_translation": view.lacks_translation,
            "outline": _outline(view, entry) if kind == "page" else [],
            "is_rule": kind == "rule",
            "after_calculators": second,
            "users": _users(language, entry),
            "before": before and language.link(before),
            "after": after and language.link(after),
        },
        layout="wide" if kind == "grid" else "text",
        pack=entry["pack"],
        entry_id=entry_id,
        kind=kind,
        calculators=calculators,
        above_heading="" if kind == "page" else language.kind_name(kind),
        tags=tags,
    )
    return page, (first, second)


def _front_matter(renderer: Renderer, entry: Entry) -> dict[str, object]:
    """What Obsidian shows as a page's properties."""
    name = clean(renderer.language.name(entry["id"]))
    own: dict[str, object] = {
        "id": entry["id"],
        "kind": entry["kind"],
        "pack": entry["pack"],
        "aliases": [name],
    }
    if tags := entry.get("tags"):
        own["tags"] = [_NOT_IN_TAG.sub("-", tag).strip("-") or "-" for tag in tags]
    fields = renderer.rows(entry["kind"]).properties(entry) if is_content(entry) else {}
    # A field's name cannot hold a dash, so this prefix keeps the two apart.
    return own | {
        f"field-{key}" if key.lower() in _OWN_PROPERTIES else key: shown for key, shown in fields.items()
    }


def _outline(view: View, chapter: Entry) -> list[tuple[str, str]]:
    """The anchor and the words of each of a chapter's main headings."""
    blocks = (
        view.document(chapter["description"], chapter["id"]).blocks() if chapter.get("description") else []
    )
    headings = [block for block in blocks if isinstance(block, Heading) and block.level == 2]
    if len(headings) < _FEWEST_OUTLINED_HEADINGS:
        return []
    return [(heading.anchor, plain.one_line(heading.inner)) for heading in headings]


def _filter_on(language: Language, kind: str, entry: Entry) -> str:
    """The query that keeps, in a kind's list, those that name this entry. It is empty if no filter can."""
    for name, declared in language.store.kind(kind)["fields"].items() if is_content_kind(kind) else ():
        item = item_type(declared) or declared
        if declared.get("filter") and item["type"] == "ref" and item["to"] == entry["kind"]:
            return f"?f.{quote(name)}={entry['id']}"
    return ""


def _users(language: Language, entry: Entry) -> list[tuple[Inline, Inline]]:
    """Each kind that uses the entry, and links to its entries that do."""
    lines: list[tuple[Inline, Inline]] = []
    for kind, (ids, total) in language.index.users(entry["id"], language.lang).items():
        links, query = [language.link(user) for user in ids], _filter_on(language, kind, entry)
        if total > len(ids):
            more = language.phrase("more", count=total - len(ids))
            links.append(language.list_link(kind, more, query) if query else more)
        lines.append(
            (language.list_link(kind, "", query) if query else language.plural(kind), joined(" · ", links))
        )
    return lines


def _forwarding_pages(language: Language, entry: Entry) -> Files:
    """A page at each former id, so that bookmarks outlive a renaming."""
    files: Files = {}
    for alias in entry.get("aliases", ()):
        path = f"{entry['id'].rpartition('/')[0]}/{alias}"
        if alias != "index" and not language.index.named(path):
            for form in FORMATS:
                address = last_part(entry["id"]) + form.suffix
                page = template(form, "moved.j2").render(
                    lang=language.lang, name=language.name(entry["id"]), address=address
                )
                files[f"{form.folder}/{language.lang}/{path}{form.suffix}"] = page.encode()
    return files


def _fragments(renderer: Renderer, view: View, entry: Entry) -> dict[str, str]:
    lang, figures = view.language.lang, []
    fragments: dict[str, str] = {}
    if is_content(entry):
        rows = renderer.rows(entry["kind"])
        row = rows.row(view, entry)
        fragments[f"row/{lang}"], figures = row.to_json(), rows.figures(row)
    fragments[f"search/{lang}"] = search_records(view, entry, figures)
    if "rulings" in entry:
        blocks: list[Block] = [Heading(view.language.link(entry["id"]), 3), Nested(ruling_notes(view, entry))]
        fragments |= {f"rulings/{lang}/{form.folder}": form.writer("").blocks(blocks) for form in FORMATS}
    if view.index.is_on_a_screen(entry["id"]):
        panel = screen_panel(view, entry)
        # A screen is in its pack's folder.
        fragments |= {f"screen/{lang}/{form.folder}": form.writer("../").blocks([panel]) for form in FORMATS}
    return {name: str(fragment) for name, fragment in fragments.items()}
