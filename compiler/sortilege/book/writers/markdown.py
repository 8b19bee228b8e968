"""The document tree as Markdown that GitHub and Obsidian read alike."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import assert_never

from sortilege.book.addresses import image_address
from sortilege.book.prose import tree
from sortilege.book.text import CONTROLS, clean

_ANY_SIGN = re.compile(rf"[\\`*_\[\]|~$#<&=%\t{CONTROLS}]")
# `$`, `#`, `==` and `%%` mean something to Obsidian.
_ACTIVE_SIGN = re.compile(r"[\\`*_\[\]|~$#]|&(?=#?\w+;)|=(?==)|%(?=%)")
_BLOCK_START = re.compile(r"(?:\d{1,9}(?=[.)](?: |\Z))|(?=[-+](?:[ -]|\Z)|>))")
_ENDS_ON_PUNCTUATION = re.compile(r"(?:[^\w*\\]|_|\\[*\\])\*+\Z")
_STYLE_SIGNS = {"em": "*", "var": "*", "strong": "**", "ins": "**"}
_COLUMN_RULES = {"left": "---", "center": ":-:", "right": "--:"}


# Labels and names come back on every page.
@lru_cache(maxsize=4096)
def _text(text: str) -> str:
    if _ANY_SIGN.search(text):
        text = _ACTIVE_SIGN.sub(r"\\\g<0>", clean(text)).replace("<", "&lt;").replace("\t", " ")
    return text.replace("\n", " ")


def _indented(text: str, first: str, rest: str) -> str:
    head, *lines = text.split("\n")
    return "\n".join([first + head, *((rest + line).rstrip() for line in lines)])


def _bullets(items: Iterable[str]) -> str:
    return "\n".join([f"- {item}" for item in items])


def _numbered(items: Iterable[str], start: int = 1) -> str:
    markers = ((f"{number}. ", item) for number, item in enumerate(items, start))
    return "\n".join(_indented(item, marker, " " * len(marker)) for marker, item in markers)


class MarkdownWriter:
    """`base` leads from the page to its language's folder. `depth` counts the `Nested` blocks around."""

    def __init__(self, base: str, depth: int = 0) -> None:
        self.base = base
        self._depth = depth

    def inline(self, inline: tree.Inline) -> str:
        return self._inline(inline).strip()

    def _line(self, inline: tree.Inline) -> str:
        """Words that start a line, where they must not be taken for a list, a quotation or a rule."""
        written = self.inline(inline)
        found = _BLOCK_START.match(written)
        return f"{found[0]}\\{written[found.end() :]}" if found else written

    def blocks(self, blocks: tree.Blocks, between: str = "\n\n") -> str:
        return between.join(filter(None, map(self._block, blocks)))

    def _inline(self, inline: tree.Inline) -> str:
        match inline:
            case str():
                return _text(inline)
            case tuple():
                return self._run(inline)
            case tree.Link():
                anchor = f"#{inline.heading}" if inline.heading else ""
                return f"[{self.inline(inline.inner)}]({self.base}{inline.path}.md{anchor})"
            case tree.LiveFormula():
                return _text(inline.text)
            case tree.Styled(style="sup"):
                return f"<sup>{self.inline(inline.inner)}</sup>"
            case tree.Styled():
                sign, inner = _STYLE_SIGNS[inline.style], self.inline(inline.inner)
                return f"{sign}{inner}{sign}" if inner else ""
            case tree.Foreign() | tree.Shaded():
                return self._inline(inline.inner)
            case tree.Code():
                # In a table's cell a bar would end the code, and leave the rest of it live.
                is_safe = inline.text.strip() and not re.search("[`|\n]", inline.text)
                return f"`{clean(inline.text)}`" if is_safe else _text(inline.text)
            case tree.LineBreak():
                return "<br>"
            case tree.WebLink():
                return f"[{self.inline(inline.inner)}]({inline.address})"
            case tree.Image():
                return f"![{self.inline(inline.label)}]({image_address(self.base, inline.image)})"
            case tree.Explained():
                return f"{self.inline(inline.inner)} — {self.inline(inline.help)}"
            case _:
                assert_never(inline)

    def _run(self, parts: Iterable[tree.Inline]) -> str:
        written = ""
        for inline in parts:
            part = self._inline(inline)
            first, last = part[:1], written[-1:]
            # A "!" just before a link would make it an image.
            if first == "[" and last == "!":
                written = written[:-1] + "\\!"
            # Stars between punctuation and a letter are not read as emphasis, unless the letter is an entity.
            elif last == "*" and first.isalnum() and _ENDS_ON_PUNCTUATION.search(written[-5:]):
                part = f"&#{ord(first)};{part[1:]}"
            elif first == "*" and last.isalnum() and not part.lstrip("*")[:1].isalnum():
                written = f"{written[:-1]}&#{ord(last)};"
            written += part
        return written

    def _block(self, block: tree.Block) -> str:
        inline = self.inline
        match block:
            case tree.Paragraph():
                return ("> " if block.style == "notice" else "") + self._line(block.inner)
            case tree.Stats():
                return _bullets([f"**{inline(stat.label)}** — {inline(stat.value)}" for stat in block.lines])
            case tree.Nested():
                return MarkdownWriter(self.base, self._depth + 1).blocks(block.blocks)
            case tree.BareLine():
                return self._line(block.inner)
            case tree.Heading():
                return f"{'#' * min(block.level + self._depth, 6)} {inline(block.inner)}"
            case tree.TextList():
                return self._text_list(block)
            case tree.TextTable():
                return self._table(block.rows[0], block.sides, block.rows[1:])
            case tree.Quotation():
                return _indented(self.blocks(block.blocks), "> ", "> ")
            case tree.CodeBlock():
                fence = "`" * max(3, 1 + max(map(len, re.findall("`+", block.text)), default=0))
                return f"{fence}\n{clean(block.text)}\n{fence}"
            case tree.Divider():
                return "***"
            case tree.ForeignBlocks():
                return self.blocks(block.blocks)
            case tree.Labelled():
                return " — ".join(filter(None, [f"**{inline(block.label)}**", inline(block.inner)]))
            case tree.Items():
                if block.style == "chips":
                    return self._line(tree.joined(" · ", block.lines))
                return (_numbered if block.style == "chapters" else _bullets)(map(self._line, block.lines))
            case tree.Table():
                sides = ["right" if column.is_numeric else "left" for column in block.columns]
                return self._table([column.label for column in block.columns], sides, block.rows)
            case tree.Steps():
                return _numbered(
                    (f"**{inline(label)}** = " if label else "") + self._line(text)
                    for label, text in block.lines
                )
            case tree.Trace():
                return _bullets(
                    self._line((label, " — ", text) if text else tree.Styled("strong", label))
                    for label, text, _ in block.lines
                )
            case tree.Note():
                return _indented(self._titled(block), "> ", "> ")
            case tree.Anchored():
                return self._block(block.block)
            case tree.Embed():
                titled = self._titled(block)
                return _indented(titled, "> ", "> ") if block.kind in ("entry", "rule") else titled
            case tree.Digest():
                return _bullets(map(self._digest_line, block.lines))
            case _:
                assert_never(block)

    def _titled(self, block: tree.Note | tree.Embed) -> str:
        return f"**{self.inline(block.title)}**\n\n{self.blocks(block.blocks)}"

    def _digest_line(self, line: tree.DigestLine) -> str:
        lead = f" — {self.inline(line.lead)}" if line.lead else ""
        figures = "".join(f"\n  - {self._line(figure)}" for figure in line.figures)
        return f"**{self.inline(line.name)}**{lead}{figures}"

    def _text_list(self, block: tree.TextList) -> str:
        is_tight = all(
            isinstance(part, tree.BareLine | tree.TextList) for item in block.items for part in item
        )
        items = [self.blocks(item, "\n" if is_tight else "\n\n") for item in block.items]
        if block.start is None:
            return "\n".join(_indented(item, "- ", "  ") for item in items)
        return _numbered(items, block.start)

    def _table(
        self, head: Sequence[tree.Inline], sides: Iterable[str], rows: Iterable[Sequence[tree.Inline]]
    ) -> str:
        first, *others = (f"| {' | '.join(map(self.inline, row))} |" for row in (head, *rows))
        return "\n".join([first, f"|{'|'.join(_COLUMN_RULES[side] for side in sides)}|", *others])
