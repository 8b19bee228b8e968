"""Turns the elements that `markdown` finds in an author's text into the document tree."""

from __future__ import annotations

import html
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import quote
from xml.etree.ElementTree import Element

from sortilege.book.prose import tree
from sortilege.book.prose.markup import MARK_END, MARK_START, parse
from sortilege.book.text import clean
from sortilege.book.writers import plain
from sortilege.model.prose import EmbedMark, Mark, ProseVersion

_MARK = re.compile(f"{MARK_START}([0-9]+){MARK_END}")
# The library sets a character aside as its number between these two signs.
_SET_ASIDE = re.compile("\x02([^\x02\x03]*)\x03")
_ENTITY = re.compile(r"&#?\w{1,30};")
_SAFE_ADDRESS = re.compile(r"(?:https?://|mailto:|tel:)[^\x00-\x20]+", re.IGNORECASE | re.ASCII)
_CHAPTER_FILE = re.compile(r"(?:[^:#]*/)?([a-z0-9_-]+)(?:\.[a-zA-Z-]+)?\.md(?:#.*)?")
_NOT_IN_ANCHOR = re.compile(r"[^\w\- ]")
_HEADING_TAGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_INLINE_TAGS = {"em", "strong", "code", "a", "br", "sup"}
_SIDES: dict[str, tree.Side] = {"text-align: center;": "center", "text-align: right;": "right"}


@dataclass(slots=True)
class EmbedPlace:
    """Where a text embeds an entry. `link` stands for it wherever there is no room for a block."""

    mark: EmbedMark
    link: tree.Inline


@dataclass(slots=True)
class Document:
    parts: list[tree.TextBlock | EmbedPlace]

    def blocks(self) -> list[tree.TextBlock]:
        """The author's own blocks, without what they embed."""
        return [part for part in self.parts if not isinstance(part, EmbedPlace)]

    def lead(self) -> tree.Inline:
        """The words of the first paragraph."""
        return next((part.inner for part in self.parts if isinstance(part, tree.Paragraph)), "")

    def run_together(self) -> tree.Inline:
        """All of it, for a place where blocks cannot go."""
        blocks = (tree.BareLine(part.link) if isinstance(part, EmbedPlace) else part for part in self.parts)
        return tree.joined(" ", plain.lines(blocks))


def read(
    version: ProseVersion,
    path: str,
    show_mark: Callable[[Mark], tree.Inline],
    find_chapter: Callable[[str], str | None],
) -> Document:
    """`path` is the page that the text belongs to. `find_chapter` gives the path of a chapter with an id."""
    marks, pieces, done = version.get("marks", []), [], 0
    for number, mark in enumerate(marks):
        pieces += [clean(version["text"][done : mark["at"][0]]), f"{MARK_START}{number}{MARK_END}"]
        done = mark["at"][1]
    text = "".join([*pieces, clean(version["text"][done:])])
    reader = _Reader(marks, [show_mark(mark) for mark in marks], path, find_chapter)
    try:
        return reader.document(parse(text))
    except RecursionError:
        # Signs that nest too deeply for the library are shown as they were typed.
        return Document([tree.Paragraph(tuple(reader.runs(text)))])


def _restore(text: str) -> str:
    """With the characters that the library set aside, and those written as entities."""
    if "&" in text:
        text = _ENTITY.sub(lambda found: clean(html.unescape(found[0])), text)
    if "\x02" in text:
        text = _SET_ASIDE.sub(lambda found: chr(int(found[1])) if found[1].isdecimal() else "", text)
    return text


def _trimmed(runs: list[tree.Inline]) -> tree.Inline:
    """Without spaces at either end, and so false if there is nothing else."""
    if runs and isinstance(runs[0], str):
        runs[0] = runs[0].lstrip()
    if runs and isinstance(runs[-1], str):
        runs[-1] = runs[-1].rstrip()
    return runs[0] if len(runs) == 1 else tuple(filter(None, runs))


def _unlinked(label: tree.Inline) -> tree.Inline:
    """A link's label keeps its emphasis. A mark in it is only words, since links cannot nest."""
    match label:
        case tuple():
            return tuple(map(_unlinked, label))
        case tree.Styled():
            return tree.Styled(label.style, _unlinked(label.inner))
        case tree.Code():
            return label
    return plain.words(label)


class _Reader:
    def __init__(
        self,
        marks: list[Mark],
        shown: list[tree.Inline],
        path: str,
        find_chapter: Callable[[str], str | None],
    ) -> None:
        self._marks = marks
        self._shown = shown
        self._path = path
        self._find_chapter = find_chapter
        self._levels: dict[str, int] = {}
        self._anchors: dict[Element, str] = {}
        self._footnotes: dict[str, int] = {}

    def document(self, root: Element) -> Document:
        if headings := [element for element in root.iter() if element.tag in _HEADING_TAGS]:
            self._name_headings(headings)
        footnotes = self._take_footnotes(root)
        parts: list[tree.TextBlock | EmbedPlace] = []
        for element in root:
            parts += self._paragraphs(element) if element.tag == "p" else [self._block(element)]
        if footnotes:
            notes = [[tree.BareLine(_trimmed(self._inside(note)))] for note in footnotes]
            parts += [tree.Divider(), tree.TextList(notes, 1)]
        return Document(parts)

    def _take_footnotes(self, root: Element) -> list[Element]:
        """They leave the text, and are numbered in the order that they are written."""
        footnotes = root.findall("footnote")
        for number, note in enumerate(footnotes, 1):
            root.remove(note)
            self._footnotes.setdefault(note.attrib["name"], number)
        return footnotes

    def _name_headings(self, headings: list[Element]) -> None:
        """Anchors are those that GitHub gives, and the highest heading comes just under the page's title."""
        tags = sorted({heading.tag for heading in headings})
        self._levels = {tag: min(level, 6) for level, tag in enumerate(tags, 2)}
        seen = Counter[str]()
        for heading in headings:
            title = plain.one_line(tuple(self.runs("".join(heading.itertext()))))
            stem = _NOT_IN_ANCHOR.sub("", title.lower()).replace(" ", "-") or "-"
            self._anchors[heading] = f"{stem}-{seen[stem]}" if seen[stem] else stem
            seen[stem] += 1

    def _pieces(self, text: str | None) -> list[str | int]:
        """A text's runs of words, and between them the numbers of its marks."""
        pieces = _MARK.split(_restore(text or ""))
        return [int(piece) if position % 2 else piece for position, piece in enumerate(pieces) if piece]

    def runs(self, text: str | None) -> list[tree.Inline]:
        return [self._shown[piece] if isinstance(piece, int) else piece for piece in self._pieces(text)]

    def _paragraphs(self, element: Element) -> Iterator[tree.Paragraph | EmbedPlace]:
        """An embed is a block, and cuts its paragraph in two."""
        pieces: list[tree.Inline | int] = [*self._pieces(element.text)]
        for child in element:
            pieces += [self._span(child), *self._pieces(child.tail)]
        runs: list[tree.Inline] = []
        for piece in pieces:
            if not isinstance(piece, int):
                runs.append(piece)
                continue
            mark = self._marks[piece]
            if "embed" in mark:
                if before := _trimmed(runs):
                    yield tree.Paragraph(before)
                yield EmbedPlace(mark, self._shown[piece])
                runs = []
            else:
                runs.append(self._shown[piece])
        if rest := _trimmed(runs):
            yield tree.Paragraph(rest)

    def _inside(self, element: Element) -> list[tree.Inline]:
        runs = self.runs(element.text)
        for child in element:
            runs += [self._span(child), *self.runs(child.tail)]
        return runs

    def _without_marks(self, text: str) -> str:
        return _MARK.sub(lambda found: plain.words(self._shown[int(found[1])]), text)

    def _span(self, element: Element) -> tree.Inline:
        match element.tag:
            case "br":
                return tree.LineBreak()
            case "code":
                return tree.Code(self._without_marks(html.unescape(element.text or "")).replace("\n", " "))
            case "a":
                return self._link(element)
            case "sup":
                name = element.attrib["name"]
                if name in self._footnotes:
                    return tree.Styled("sup", str(self._footnotes[name]))
                return tuple(self.runs(f"[^{name}]"))
            case "em":
                return tree.Styled("em", tuple(self._inside(element)))
            case "strong":
                return tree.Styled("strong", tuple(self._inside(element)))
        return tuple(self._inside(element))

    def _link(self, element: Element) -> tree.Inline:
        """A link that is unsafe, or leads nowhere, is only its words."""
        address = _restore(element.get("href", ""))
        label = _unlinked(_trimmed(self._inside(element))) or self._without_marks(address)
        if _SAFE_ADDRESS.fullmatch(address):
            return tree.WebLink(quote(address, safe="%/:?#@!$&+,;=~"), label)
        if address[:1] == "#" and address[1:] in self._anchors.values():
            return tree.Link(self._path, label, heading=address[1:])
        found = _CHAPTER_FILE.fullmatch(address)
        chapter = self._find_chapter(found[1]) if found else None
        return tree.Link(chapter, label) if chapter else label

    def _children(self, element: Element) -> list[tree.TextBlock]:
        """The inside of a list's item or of a quotation, where words and blocks may alternate."""
        blocks: list[tree.TextBlock] = []
        runs = self.runs(element.text)
        for child in element:
            if child.tag in _INLINE_TAGS:
                runs += [self._span(child), *self.runs(child.tail)]
                continue
            if words := _trimmed(runs):
                blocks.append(tree.BareLine(words))
            blocks.append(self._block(child))
            runs = self.runs(child.tail)
        return [*blocks, tree.BareLine(words)] if (words := _trimmed(runs)) else blocks

    def _block(self, element: Element) -> tree.TextBlock:
        match element.tag:
            case "ul" | "ol":
                start = int(element.get("start", "1")) if element.tag == "ol" else None
                return tree.TextList([self._children(item) for item in element], start)
            case "table":
                rows = [[_trimmed(self._inside(cell)) for cell in row] for row in element.iter("tr")]
                return tree.TextTable(
                    rows, [_SIDES.get(cell.get("style", ""), "left") for cell in element.iter("th")]
                )
            case "hr":
                return tree.Divider()
            case "pre":
                return tree.CodeBlock(self._without_marks(element.text or ""))
            case "blockquote":
                return tree.Quotation(self._children(element))
        inner = _trimmed(self._inside(element))
        if element in self._anchors:
            return tree.Heading(inner, self._levels[element.tag], self._anchors[element])
        return tree.Paragraph(inner)
