"""A page, and its rendering by Jinja in each format."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Literal, NamedTuple, TypeAlias

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from sortilege import resources
from sortilege.book.addresses import FILES, base_of, image_address
from sortilege.book.assets.rows import Rows
from sortilege.book.language import Language
from sortilege.book.pages.accent import pack_accent
from sortilege.book.pages.calculators import Calculator
from sortilege.book.pages.menu import book_title, menu_groups
from sortilege.book.prose.tree import Blocks, Inline, Link, Paragraph, joined
from sortilege.book.shared import Files
from sortilege.book.text import as_json, clean
from sortilege.book.writers.html import HtmlWriter
from sortilege.book.writers.markdown import MarkdownWriter
from sortilege.model.dependencies import Memo
from sortilege.model.entries import is_content_kind

_LANGUAGE_NAMES = {
    "ca": "Català", "da": "Dansk", "de": "Deutsch", "en": "English", "es": "Español", "fi": "Suomi",
    "fr": "Français", "it": "Italiano", "ja": "日本語", "nl": "Nederlands", "pl": "Polski",
    "pt": "Português", "ru": "Русский", "sv": "Svenska", "uk": "Українська", "zh": "中文",
}  # fmt: skip


class Format(NamedTuple):
    # Its folder in the output, and under `templates/`.
    folder: str
    suffix: str
    # The file that a reader opens first.
    front_file: str
    writer: Callable[[str], HtmlWriter | MarkdownWriter]
    # The templates that thousands of pages share. Each is rendered once, and given to them by its name.
    frame_parts: tuple[str, ...]


HTML = Format("html", ".html", "index.html", HtmlWriter, ("head", "bar", "menu", "trail", "calculators"))
MARKDOWN = Format("markdown", ".md", "README.md", MarkdownWriter, ("trail", "calculators"))
FORMATS = (HTML, MARKDOWN)
Layout: TypeAlias = Literal["text", "wide", "home", "contents", "screen", "rulings", "print"]


@dataclass(slots=True)
class Page:
    path: str
    # In plain words, for the browser's tab and the front matter.
    title: str
    heading: Inline
    body: Blocks = ()
    # Its name in each format's folder, and what it shows besides the body.
    template: str = "page.j2"
    details: Mapping[str, object] = field(default_factory=dict)
    layout: Layout = "text"
    pack: str = ""
    entry_id: str = ""
    # For an entry's page, the kind that ends its breadcrumbs.
    kind: str = ""
    calculators: tuple[Calculator, ...] = ()
    above_heading: Inline = ""
    tags: Sequence[Inline] = ()
    logo: str | None = None
    front_matter: Mapping[str, object] = field(default_factory=dict)


@cache
def _environment(form: Format) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(resources.TEMPLATES / form.folder),
        # Jinja can only escape for HTML. Markdown templates pass every text through their writer.
        autoescape=form is HTML,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    # Jinja copies its globals for each page, and calls a filter much faster than a function.
    environment.globals.clear()
    writer = cache(form.writer)
    environment.filters.update(
        inline=lambda inline, base: writer(base).inline(inline),
        blocks=lambda blocks, base: writer(base).blocks(blocks),
        image_address=lambda image, base: image_address(base, image),
        joined=lambda parts, separator: joined(separator, parts),
        paragraph=Paragraph,
        clean=clean,
        json=as_json,
    )
    return environment


@cache
def template(form: Format, name: str) -> Template:
    found = _environment(form).get_template(name)
    # Jinja would go through this chain of empty maps for each page.
    found.globals = {}
    return found


class _Place(NamedTuple):
    """All that a page's frame depends on."""

    form: Format
    layout: Layout
    pack: str
    kind: str
    calculators: tuple[Calculator, ...]
    # They lead from the page to its language's folder, and to its format's.
    base: str
    root: str


class Renderer:
    """Renders the pages of one language."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.rows = Memo(language.index.recorder, partial(Rows, language))
        self.book_title = book_title(language)
        self._other_languages = [
            (lang, _LANGUAGE_NAMES.get(lang, lang.upper()))
            for lang in language.index.languages
            if lang != language.lang
        ]
        # Thousands of pages have the same frame.
        self._frame = Memo(language.index.recorder, self._render_frame)

    def render(self, page: Page, formats: Iterable[Format] = FORMATS) -> Files:
        base, lang = base_of(page.path), self.language.lang
        return {
            f"{form.folder}/{lang}/{page.path}{form.suffix}": self._render(page, form, base, f"{base}../")
            for form in formats
        }

    def render_at_front(self, page: Page) -> Files:
        """The page at the top of each format's folder, outside those of the languages."""
        base = f"{self.language.lang}/"
        return {f"{form.folder}/{form.front_file}": self._render(page, form, base, "./") for form in FORMATS}

    def _render(self, page: Page, form: Format, base: str, root: str) -> bytes:
        variables = {
            **page.details,
            **self._frame(_Place(form, page.layout, page.pack, page.kind, page.calculators, base, root)),
            "page": page,
            # Languages may cut a long list in different places, so the switch leads to its first part.
            "translated_path": page.path.partition(".")[0],
        }
        return template(form, page.template).render(variables).encode()

    def _trail(self, place: _Place) -> Iterator[Link]:
        language = self.language
        if place.layout != "home":
            yield Link("index", language.words["home"])
        if place.pack and place.layout != "contents":
            yield language.pack_link(place.pack)
        if is_content_kind(place.kind):
            yield language.list_link(place.kind)
        elif place.kind:
            yield Link(f"{place.pack}/index", language.plural(place.kind), f"#all.{place.kind}")

    def _render_frame(self, place: _Place) -> dict[str, object]:
        """What the templates are given for every page of one place."""
        pack, language = place.pack, self.language
        frame: dict[str, object] = {
            "language": language,
            "words": language.words,
            "base": place.base,
            "root": place.root,
            "book_title": self.book_title,
            "pack_name": language.pack_name(pack) if pack else "",
            "accent": pack_accent(language.index.packs, pack) if pack else "",
            "other_languages": self._other_languages,
        }
        details = {
            "files": place.root + FILES,
            "pack": language.index.packs.get(pack),
            "groups": menu_groups(language, pack),
            "trail": list(self._trail(place)),
            "calculators": [(calculator, language.link(calculator.rule)) for calculator in place.calculators],
        }
        return frame | {
            name: Markup(template(place.form, f"{name}.j2").render(frame | details))
            for name in place.form.frame_parts
        }
