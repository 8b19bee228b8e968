"""What a pack's printed book holds, and in what order."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from sortilege.book.addresses import pack_of
from sortilege.book.language import Language
from sortilege.book.pages.accent import printed_accent
from sortilege.book.pages.front import entry_sources, pack_credit
from sortilege.book.prose.tree import Block, Heading
from sortilege.book.shared import Ids
from sortilege.book.text import sort_key
from sortilege.book.views.entries import entry_body, new_view, ruling_notes
from sortilege.book.writers import plain
from sortilege.book.writers.typst import Node, TypstWriter
from sortilege.model.declarations import Declaration
from sortilege.model.entries import SheetEntry, is_content, is_content_kind
from sortilege.model.parts import options_of

# The core kinds that follow the chapters and the pack's own kinds.
_REFERENCE = ("table", "grid", "rule", "patch", "sheet")
# A choice with more options than this gets a line to write on, rather than boxes to tick.
_MOST_BOXES = 8
_LINES_FOR_A_LIST = 5


class Volume(NamedTuple):
    data: Node
    # The `pack/name` of each image, by the name that `data` gives its file.
    images: dict[str, str]


class _Part(NamedTuple):
    kind: str
    ids: Ids


def _parts(language: Language, pack: str) -> list[_Part]:
    index, lang = language.index, language.lang
    kinds = ["page", *index.kinds_seen_by(pack, lang), *_REFERENCE]
    return [_Part(kind, ids) for kind in kinds if (ids := index.in_pack(pack, kind, lang))]


class _Printer:
    def __init__(self, language: Language, pack: str) -> None:
        self.language = language
        self.pack = pack
        self.parts = _parts(language, pack)
        self.writer = TypstWriter(language.lang, {entry_id for part in self.parts for entry_id in part.ids})

    def part(self, part: _Part) -> Node:
        language, introduction = self.language, list[Block]()
        if is_content_kind(part.kind) and pack_of(part.kind) == self.pack:
            view, kind = new_view(language), language.store.kind(part.kind)
            with view.inside(part.kind):
                introduction = view.prose(kind.get("description"), part.kind) + ruling_notes(view, kind)
        self.writer.start_entry(part.kind)
        return {
            "title": self.writer.text(language.plural(part.kind)),
            "is_chapters": part.kind == "page",
            "introduction": self.writer.blocks(introduction),
            "entries": [self._entry(entry_id) for entry_id in part.ids],
        }

    def _entry(self, entry_id: str) -> Node:
        language, view = self.language, new_view(self.language)
        entry = language.store.entry(entry_id)
        first, second = entry_body(view, entry)
        self.writer.start_entry(entry_id)
        return {
            "id": entry_id,
            "title": self.writer.text(language.name(entry_id)),
            "blocks": self.writer.blocks(first + second),
        }

    def blank_sheets(self) -> Iterator[Node]:
        for sheet in map(
            self.language.store.entry, self.language.index.in_pack(self.pack, "sheet", self.language.lang)
        ):
            if not is_content(sheet) and sheet["kind"] == "sheet":
                yield self._blank_sheet(sheet)

    def _blank_sheet(self, sheet: SheetEntry) -> Node:
        fields = [
            self._blank(name, declared)
            for name, declared in sheet["fields"].items()
            if not declared.get("quiet")
        ]
        return {"title": self.writer.text(self.language.name(sheet["id"])), "fields": fields}

    def _blank(self, name: str, declared: Declaration) -> Node:
        """A field's label, with boxes to tick or else a number of lines to write on."""
        language, options = self.language, options_of(declared) if declared["type"] == "choice" else []
        boxes = [plain.words(language.label(option, option["id"])) for option in options]
        return {
            "label": self.writer.inline(language.label(declared, name)),
            "boxes": [""] if declared["type"] == "boolean" else boxes if len(boxes) <= _MOST_BOXES else [],
            "lines": _LINES_FOR_A_LIST if declared["type"] in ("list", "map", "record", "prose") else 1,
        }

    def credits(self) -> Node:
        language, blocks = self.language, list[Block]()
        for name in language.index.with_required(self.pack):
            blocks += [Heading(language.pack_name(name)), *pack_credit(language, language.index.packs[name])]
            blocks += entry_sources(language, name) if name == self.pack else ()
        self.writer.start_entry("")
        return self.writer.blocks(blocks)

    def index(self) -> Node:
        """Each entry's initial, name, kind and id, in dictionary order."""
        language = self.language
        named = [
            (language.name(entry_id), part.kind, entry_id) for part in self.parts for entry_id in part.ids
        ]
        named.sort(key=lambda line: (sort_key(line[0]), line[2]))
        return [
            [_initial(name), self.writer.text(name), language.kind_name(kind), entry_id]
            for name, kind, entry_id in named
        ]


def _initial(name: str) -> str:
    letter = sort_key(name)[:1]
    return letter.upper() if letter.isalpha() else "#"


def volume(language: Language, pack_id: str, paper: str) -> Volume:
    """`paper` is one of Typst's names for a size of paper."""
    printer, pack, words = _Printer(language, pack_id), language.index.packs[pack_id], language.words
    writer = printer.writer
    data: Node = {
        "paper": paper,
        "lang": language.lang[:3].rstrip("-"),
        "title": writer.text(language.pack_name(pack_id)),
        "authors": [writer.text(author) for author in pack.get("authors", ())],
        "version": language.phrase("version", version=pack["version"]),
        "accent": printed_accent(language.index.packs, pack_id),
        "logo": writer.image(pack["logo"]) if "logo" in pack else None,
        "lead": writer.inline(
            new_view(language).lead(pack.get("description"), f"{pack_id}/index"), cites=False
        ),
        "words": {key: words[key] for key in ("contents", "credits", "index", "name", "blank-sheet")},
        "parts": [printer.part(part) for part in printer.parts],
        "sheets": list(printer.blank_sheets()),
        "credits": printer.credits(),
        "index": printer.index(),
    }
    return Volume(data, {writer.image(image): image for image in writer.images})
