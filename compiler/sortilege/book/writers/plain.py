"""An author's text as plain words, for the search and for lists."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import assert_never

from sortilege.book.prose import tree


def words(inline: tree.Inline) -> str:
    match inline:
        case str():
            return inline
        case tuple():
            return "".join([words(part) for part in inline])
        case tree.LiveFormula() | tree.Code():
            return inline.text
        case tree.Styled(style="sup"):
            return ""
        case tree.Link() | tree.Styled() | tree.Foreign() | tree.WebLink() | tree.Shaded():
            return words(inline.inner)
        case tree.Explained():
            return f"{words(inline.inner)} {words(inline.help)}"
        case tree.Image():
            return inline.label
        case tree.LineBreak():
            return " "
        case _:
            assert_never(inline)


def lines(blocks: Iterable[tree.TextBlock]) -> Iterator[tree.Inline]:
    """Each run of words in these blocks, in reading order."""
    for block in blocks:
        match block:
            case tree.Paragraph() | tree.BareLine() | tree.Heading():
                yield block.inner
            case tree.TextList():
                for item in block.items:
                    yield from lines(item)
            case tree.TextTable():
                for row in block.rows:
                    yield from row
            case tree.Quotation():
                yield from lines(block.blocks)
            case tree.CodeBlock():
                yield block.text
            case tree.Divider():
                pass
            case _:
                assert_never(block)


def one_line(*inlines: tree.Inline) -> str:
    """With one space wherever there is any."""
    return " ".join(" ".join(map(words, inlines)).split())
