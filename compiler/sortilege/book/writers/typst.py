"""The document tree as data for Typst. An author's text is only ever a string in it, and never markup.

A string is text, a list is its parts end to end, and a map names in `is` the function of
`templates/pdf/nodes.typ` that sets it.
"""

from __future__ import annotations

import re
from collections.abc import Container, Mapping, Sequence
from typing import TypeAlias, assert_never

from sortilege.book.prose import tree
from sortilege.book.text import clean
from sortilege.book.writers import plain

Node: TypeAlias = str | int | Sequence["Node"] | Mapping[str, "Node"] | None

# About as many letters as a table can have on a line of one column, and of the whole page.
_COLUMN_LETTERS, _PAGE_LETTERS = 64, 135
# A longer cell wraps, so it asks for no more room than this.
_WRAPPING_LETTERS = 18
# A wide table with more rows than this may not fit on one page, and so cannot float.
_MOST_FLOATING_ROWS = 24
_SPACE_BEFORE_SIGN = re.compile(r" (?=[;:!?»%])|(?<=«) ")


class TypstWriter:
    """`printed` holds the entries of this book, which are those that a link can give a page for."""

    def __init__(self, lang: str, printed: Container[str]) -> None:
        self.images: list[str] = []
        self._is_french = lang.partition("-")[0] == "fr"
        self._printed = printed
        self._cited: set[str] = set()
        self._in_box = False

    def start_entry(self, entry_id: str) -> None:
        """Within an entry, only the first link to each other one gives its page."""
        self._cited = {entry_id}

    def text(self, text: str) -> str:
        text = clean(text).replace("\n", " ")
        return _SPACE_BEFORE_SIGN.sub("\u00a0", text).replace("'", "’") if self._is_french else text

    def image(self, image: str) -> str:
        """The name of the file that Typst will find it in."""
        if image not in self.images:
            self.images.append(image)
        return f"{self.images.index(image)}.{image.rpartition('.')[2].lower()}"

    def inline(self, inline: tree.Inline, *, cites: bool = True) -> Node:
        """Without `cites`, links give no page: a table or a stat block has no room for them."""
        match inline:
            case str():
                return self.text(inline)
            case tuple():
                return [self.inline(part, cites=cites) for part in inline]
            case tree.Link():
                return self._link(inline, cites)
            case tree.LiveFormula():
                return self.text(inline.text)
            case tree.Styled():
                return {
                    "is": inline.style,
                    "inner": self.inline(inline.inner, cites=cites and inline.style != "sup"),
                }
            case tree.Foreign():
                return {
                    "is": "foreign",
                    "lang": inline.lang[:3].rstrip("-"),
                    "inner": self.inline(inline.inner, cites=cites),
                }
            case tree.Code():
                return {"is": "code", "text": clean(inline.text)}
            case tree.LineBreak():
                return {"is": "break"}
            case tree.WebLink():
                return {"is": "web", "address": inline.address, "inner": self.inline(inline.inner)}
            case tree.Image():
                return {"is": "image", "file": self.image(inline.image), "label": clean(inline.label)}
            case tree.Explained():
                inner, explanation = (self.inline(part, cites=cites) for part in (inline.inner, inline.help))
                return {"is": "explained", "inner": inner, "help": explanation}
            case tree.Shaded():
                return self.inline(inline.inner, cites=cites)
            case _:
                assert_never(inline)

    def _link(self, link: tree.Link, cites: bool) -> Node:
        inner = self.inline(link.inner, cites=False)
        if link.path not in self._printed:
            return inner
        gives_page = cites and link.path not in self._cited
        if gives_page:
            self._cited.add(link.path)
        return {"is": "link", "to": link.path, "inner": inner, "page": gives_page}

    def blocks(self, blocks: tree.Blocks) -> list[Node]:
        return [self._block(block) for block in blocks]

    def _boxed(self, blocks: tree.Blocks) -> list[Node]:
        """Nothing in a box can leave its column."""
        was_in_box, self._in_box = self._in_box, True
        written = self.blocks(blocks)
        self._in_box = was_in_box
        return written

    def _block(self, block: tree.Block) -> Node:
        inline = self.inline
        match block:
            case tree.Paragraph():
                return {"is": "paragraph", "inner": inline(block.inner), "style": block.style}
            case tree.BareLine():
                return inline(block.inner)
            case tree.Heading():
                return {"is": "heading", "inner": inline(block.inner, cites=False), "level": block.level}
            case tree.TextList():
                return {
                    "is": "list",
                    "items": [self._boxed(item) for item in block.items],
                    "start": block.start,
                }
            case tree.TextTable():
                return self._table(block.rows, block.sides)
            case tree.Quotation():
                return {"is": "quotation", "blocks": self._boxed(block.blocks)}
            case tree.CodeBlock():
                return {"is": "listing", "text": clean(block.text)}
            case tree.Divider():
                return {"is": "divider"}
            case tree.Nested() | tree.ForeignBlocks():
                return self.blocks(block.blocks)
            case tree.Labelled():
                label: Node = {"is": "strong", "inner": inline(block.label)}
                return {"is": "paragraph", "inner": [label, " ", inline(block.inner)], "style": block.style}
            case tree.Items(style="chips"):
                return self._block(tree.Paragraph(tree.joined(" · ", block.lines)))
            case tree.Items():
                return {"is": "list", "items": [inline(line) for line in block.lines], "start": None}
            case tree.Stats():
                lines: list[Node] = [
                    [inline(stat.label, cites=False), inline(stat.value, cites=False), stat.is_wide]
                    for stat in block.lines
                ]
                return {"is": "stats", "lines": lines}
            case tree.Table():
                sides = ["right" if column.is_numeric else "left" for column in block.columns]
                return self._table([[column.label for column in block.columns], *block.rows], sides)
            case tree.Steps():
                steps = [
                    inline((tree.Styled("strong", name), " = ", text) if name else text)
                    for name, text in block.lines
                ]
                return {"is": "steps", "lines": steps}
            case tree.Trace():
                return {
                    "is": "trace",
                    "lines": [[*map(self.text, line[:2]), line.depth] for line in block.lines],
                }
            case tree.Note():
                title = inline(block.title)
                return {
                    "is": "note",
                    "style": block.style,
                    "title": title,
                    "blocks": self._boxed(block.blocks),
                }
            case tree.Anchored():
                return self._block(block.block)
            case tree.Embed():
                return {"is": "embed", "title": inline(block.title), "blocks": self.blocks(block.blocks)}
            case tree.Digest():
                return {"is": "digest", "lines": [self._digest_line(line) for line in block.lines]}
            case _:
                assert_never(block)

    def _digest_line(self, line: tree.DigestLine) -> Node:
        figures = self.inline(tree.joined(" · ", line.figures), cites=False)
        return [self.inline(line.name), self.inline(line.lead), figures if line.figures else None]

    def _table(self, rows: Sequence[Sequence[tree.Inline]], sides: Sequence[str]) -> Node:
        """A table that is too wide for a column floats over both, or takes pages of its own."""
        widths = [_width([plain.words(cell) for cell in column]) for column in zip(*rows, strict=True)]
        needed = sum(min(width, _WRAPPING_LETTERS) + 2 for width in widths)
        room = "column"
        if needed > _COLUMN_LETTERS and not self._in_box:
            room = "float" if len(rows) <= _MOST_FLOATING_ROWS else "pages"
        letters = _COLUMN_LETTERS if room == "column" else _PAGE_LETTERS
        return {
            "is": "table",
            "room": room,
            # The size of its letters, in hundredths of the usual size.
            "size": max(50, min(100, 100 * letters // needed)),
            "shares": [
                min(width, 2 * _WRAPPING_LETTERS) if width > _WRAPPING_LETTERS else None for width in widths
            ],
            "sides": list(sides),
            "rows": [[self.inline(cell, cites=False) for cell in row] for row in rows],
        }


def _width(column: list[str]) -> int:
    """A head may wrap between its words."""
    return max(map(len, [*column[0].split(), *column[1:]]), default=0)
