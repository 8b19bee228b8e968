"""The document tree. An author's Markdown is read into it, views build it, and each format writes it.

A string in it is always plain text: only a writer escapes, and only a writer knows a format.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

Side: TypeAlias = Literal["left", "center", "right"]


@dataclass(slots=True)
class Styled:
    """`var` is a name in a formula, `ins` what a patch has put in, and `sup` the call of a note."""

    style: Literal["em", "strong", "var", "ins", "sup"]
    inner: Inline


@dataclass(slots=True)
class Code:
    text: str


@dataclass(slots=True)
class LineBreak:
    pass


@dataclass(slots=True)
class Link:
    """A link to a page of the book."""

    path: str
    inner: Inline
    # A query or an anchor that only the HTML book has.
    html_tail: str = ""
    # The anchor of an author's heading, which every format has.
    heading: str = ""
    # What it leads to, where its words are too short to say.
    title: str = ""


@dataclass(slots=True)
class WebLink:
    """`address` has a safe scheme, and is percent-encoded."""

    address: str
    inner: Inline


@dataclass(slots=True)
class Image:
    image: str
    label: str


@dataclass(slots=True)
class LiveFormula:
    """A formula that the browser can roll or work out, from the JSON in `data`."""

    text: str
    data: str


@dataclass(slots=True)
class Foreign:
    """Words in another language than the page's."""

    lang: str
    inner: Inline


@dataclass(slots=True)
class Explained:
    inner: Inline
    help: Inline


@dataclass(slots=True)
class Shaded:
    inner: Inline
    shade: int


# A tuple is its parts, end to end.
Inline: TypeAlias = (
    str
    | tuple["Inline", ...]
    | Link
    | LiveFormula
    | Styled
    | Foreign
    | Code
    | LineBreak
    | WebLink
    | Image
    | Explained
    | Shaded
)


def joined(separator: str, parts: Iterable[Inline]) -> Inline:
    """Empty, and so false, if there are no parts."""
    return tuple([piece for part in parts for piece in (separator, part)][1:])


@dataclass(slots=True)
class Paragraph:
    inner: Inline
    style: Literal["", "aside", "notice"] = ""


@dataclass(slots=True)
class BareLine:
    """The words of a list's item that has no paragraphs."""

    inner: Inline


@dataclass(slots=True)
class Heading:
    inner: Inline
    level: int = 2
    anchor: str = ""


@dataclass(slots=True)
class TextList:
    """`start` is the first number, or None for bullets."""

    items: Sequence[Sequence[TextBlock]]
    start: int | None


@dataclass(slots=True)
class TextTable:
    """The first row is the head."""

    rows: Sequence[Sequence[Inline]]
    sides: Sequence[Side]


@dataclass(slots=True)
class Quotation:
    blocks: Sequence[TextBlock]


@dataclass(slots=True)
class CodeBlock:
    text: str


@dataclass(slots=True)
class Divider:
    pass


# What an author can write.
TextBlock: TypeAlias = Paragraph | BareLine | Heading | TextList | TextTable | Quotation | CodeBlock | Divider


@dataclass(slots=True)
class Nested:
    """Blocks that stand under a heading of another text: their headings go down a level, and lose anchors."""

    blocks: Blocks


@dataclass(slots=True)
class ForeignBlocks:
    lang: str
    blocks: Blocks


@dataclass(slots=True)
class Labelled:
    label: Inline
    inner: Inline
    style: Literal["", "aside"] = ""


@dataclass(slots=True)
class Items:
    """`chips` run on in one line, and `chapters` are numbered."""

    lines: Sequence[Inline]
    style: Literal["", "chips", "columns", "chapters"] = ""


class Stat(NamedTuple):
    label: Inline
    value: Inline
    is_wide: bool
    field: str = ""
    """Only a number names its field, so that a card can put its owner's figure in its place."""


@dataclass(slots=True)
class Stats:
    lines: Sequence[Stat]


class Column(NamedTuple):
    label: Inline
    is_numeric: bool = False


@dataclass(slots=True)
class Table:
    """A table of data. The first cell of each row names it."""

    columns: Sequence[Column]
    rows: Sequence[Sequence[Inline]]
    style: Literal["", "grid"] = ""


@dataclass(slots=True)
class Steps:
    """Each step's label, which may be empty, and its formula."""

    lines: Sequence[tuple[Inline, Inline]]


class TraceLine(NamedTuple):
    label: str
    text: str
    depth: int


@dataclass(slots=True)
class Trace:
    lines: Sequence[TraceLine]


@dataclass(slots=True)
class Note:
    style: Literal["ruling", "example", "patch"]
    title: Inline
    blocks: Blocks
    anchor: str = ""


@dataclass(slots=True)
class Anchored:
    """A second address for a block."""

    anchor: str
    block: Block


@dataclass(slots=True)
class Embed:
    """An entry inside another page. `kind` is its core kind, or `entry`."""

    kind: str
    title: Inline
    blocks: Blocks


class DigestLine(NamedTuple):
    name: Inline
    lead: Inline
    figures: Sequence[Inline]


@dataclass(slots=True)
class Digest:
    """A few entries, each with its first words."""

    lines: Sequence[DigestLine]


Block: TypeAlias = (
    TextBlock
    | Nested
    | ForeignBlocks
    | Labelled
    | Items
    | Stats
    | Table
    | Steps
    | Trace
    | Note
    | Anchored
    | Embed
    | Digest
)
Blocks: TypeAlias = Sequence[Block]
