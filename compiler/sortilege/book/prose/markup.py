"""Sets up the `markdown` library to read a text as its author meant it. Raw HTML is never recognised."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor, HashHeaderProcessor
from markdown.extensions.tables import TableProcessor
from markdown.inlinepatterns import InlineProcessor
from markdown.util import AtomicString

# While a text is parsed, each of its marks is a number between these signs, which no author's text holds.
MARK_START, MARK_END = "\x0e", "\x0f"

_DEEPEST = 8
_ITEM = re.compile(r"( *)(?:[-*+•]|(\d{1,9})[.)]) +(?=\S)")
_RULE = re.compile(r" *([-*_])(?: *\1){2,} *")
_FENCE = re.compile(r" {0,3}(```|~~~)")
_OPENING = r"(?: *+(?:>|[-*+] |\d+\. ))"
_TOO_DEEP = re.compile(rf"^({_OPENING}{{{_DEEPEST}}}){_OPENING}+")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[ |:-]+")
_STARTS_OF_BLOCKS = re.compile(r"^(?:[-*+•_>|:`~ ]|\d+[.)])", re.MULTILINE)
_INLINE_SIGN = re.compile(r"[*_`\\\[<]")
# The library takes time that grows faster than a paragraph's signs; no real one has this many.
_MOST_SIGNS = 400
_UNUSED_INLINES = ("image_link", "image_reference", "short_image_ref", "automail", "html", "entity")


class _Heading(HashHeaderProcessor):
    """`#3` is not a heading."""

    RE = re.compile(r"(?:^|\n)(?P<level>#{1,6}) +(?P<header>[^\n]*?)(?: #+)?(?:\n|$)")


# The library's two base classes disagree on `handleMatch`, so no override can satisfy the type checker.
class _Link(InlineProcessor):
    """A link of bounded length. The library's own pattern takes quadratic time on many brackets."""

    PATTERN = (
        r"!?\[([^\[\]]{0,500}+)\]\( ?(?:<([^<>\n]{0,2000}+)>|((?:[^()\s]|\([^()\s]{0,200}+\)){0,2000}+))"
        r"""(?: +(?:"[^"\n]{0,300}+"|'[^'\n]{0,300}+'))? ?\)"""
    )

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        link = Element("a", href=self.unescape(m[2] or m[3] or ""))
        link.text = m[1]
        return link, m.start(), m.end()


class _Literal(InlineProcessor):
    """The signs of `2*3*4` are not emphasis."""

    PATTERN = rf"\*(?<=[^\W_]\*|[){MARK_END}]\*)(?=[^\W_]|[({MARK_START}])"

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        return "*", m.start(), m.end()


class _Footnote(BlockProcessor):
    """`[^1]: text`. The library's extension for it gives HTML with ids, which a page may hold only once."""

    START = re.compile(r"^\[\^([^\]\s]{1,100})\]: *", re.MULTILINE)

    def test(self, parent: Element, block: str) -> bool:
        return bool(self.START.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        before, *notes = self.START.split(blocks.pop(0))
        self.parser.parseBlocks(parent, [before.rstrip("\n")])
        for name, text in zip(notes[::2], notes[1::2], strict=True):
            SubElement(parent, "footnote", name=name).text = text.strip()


class _FootnoteCall(InlineProcessor):
    PATTERN = r"\[\^([^\]\s]{1,100})\]"

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        return Element("sup", name=m[1]), m.start(), m.end()


class _Table(TableProcessor):
    """The library would drop the cells of a row that go past those of its head."""

    def _build_row(self, row: str, parent: Element, align: Sequence[str | None]) -> None:
        cells = [cell.strip(" ") for cell in self._split_row(row)]  # type: ignore[attr-defined]
        super()._build_row(row, parent, align)  # type: ignore[misc]
        parent[-1][-1].text = " · ".join(filter(None, cells[len(align) - 1 :]))


# The library tries all its patterns on every paragraph, so it is spared those whose sign a text lacks.
_BLOCKS_BY_SIGN = {
    "#": ["hashheader"],
    r"\|": ["table"],
    ">": ["quote"],
    r"\[": ["footnote", "reference"],
    r"[-=*_] *(?:\n|$)": ["setextheader", "hr"],
}
_INLINES_BY_SIGN = {
    "`": ["backtick"],
    r"\\": ["escape"],
    r"\[": ["footnote", "reference", "link", "short_reference"],
    "<": ["autolink"],
    "  \n": ["linebreak"],
    _Literal.PATTERN: ["literal"],
}
_SIGNS = {sign: re.compile(sign) for sign in _BLOCKS_BY_SIGN | _INLINES_BY_SIGN}


@cache
def _library(signs: frozenset[str]) -> Markdown:
    """The library for the texts that hold these signs. Making it takes longer than reading most texts."""
    markdown = Markdown(extensions=["tables", "sane_lists"])
    blocks, inlines = markdown.parser.blockprocessors, markdown.inlinePatterns
    blocks.deregister("code")
    blocks.register(_Heading(markdown.parser), "hashheader", 70)
    blocks.register(_Table(markdown.parser, {"use_align_attribute": False}), "table", 75)
    blocks.register(_Footnote(markdown.parser), "footnote", 17)
    inlines.register(_FootnoteCall(_FootnoteCall.PATTERN, markdown), "footnote", 175)
    for name in _UNUSED_INLINES:
        inlines.deregister(name)
    inlines.register(_Link(_Link.PATTERN, markdown), "link", 160)
    inlines.register(_Literal(_Literal.PATTERN, markdown), "literal", 75)
    for sign in _BLOCKS_BY_SIGN.keys() - signs:
        for name in _BLOCKS_BY_SIGN[sign]:
            blocks.deregister(name)
    for sign in _INLINES_BY_SIGN.keys() - signs:
        for name in _INLINES_BY_SIGN[sign]:
            inlines.deregister(name)
    markdown.ESCAPED_CHARS = list("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~")
    return markdown


def _tidy(lines: list[str]) -> list[str]:
    """Lists and tables as the library wants them: after a blank line, and nested by four spaces."""
    tidied: list[str] = []
    indents: list[int] = []
    ordered = in_later_paragraph = False
    for written in lines:
        line = _TOO_DEEP.sub(itemgetter(1), written)
        after_text = bool(tidied and tidied[-1])
        item = None if _RULE.fullmatch(line) else _ITEM.match(line)
        # A wrapped line that starts with "10." carries on its sentence.
        if item and (indents or not after_text or item[2] in (None, "1") or tidied[-1][0] == "#"):
            indent, was_in_list = len(item[1]), bool(indents)
            while indents and indent < indents[-1] - 1:
                indents.pop()
            if not indents or (indent > indents[-1] + 1 and len(indents) < _DEEPEST):
                indents.append(indent)
            if len(indents) == 1:
                if after_text and (not was_in_list or ordered != bool(item[2])):
                    tidied.append("")
                ordered = bool(item[2])
            if in_later_paragraph and tidied[-1]:
                tidied.append("")
            in_later_paragraph = False
            marker = f"{item[2]}." if item[2] else "-"
            tidied.append(f"{'    ' * (len(indents) - 1)}{marker} {line[item.end() :]}")
        elif not (bare := line.lstrip(" ")):
            tidied.append("")
        elif indents and not after_text and len(line) - len(bare) > indents[0]:
            indents = [outer for outer in indents if outer < len(line) - len(bare)]
            tidied.append("    " * len(indents) + bare)
            in_later_paragraph = True
        else:
            if not after_text or bare[0] == "#":
                indents = []
            if len(tidied) > 1 and after_text and tidied[-2] and _TABLE_RULE.fullmatch(bare):
                tidied.insert(-1, "")
            tidied.append(bare)
    return tidied


def _parse_blocks(parser: BlockParser, root: Element, text: str) -> None:
    """Fenced code is taken out here, because the library's extension for it gives HTML and no elements."""
    if not _STARTS_OF_BLOCKS.search(text):
        parser.parseChunk(root, text)
        return
    lines: list[str] = []
    fence = ""
    for line in text.split("\n"):
        found = _FENCE.match(line)
        if found and not fence and "`" not in line[found.end() :].lstrip("`"):
            parser.parseChunk(root, "\n".join(_tidy(lines)))
            lines, fence = [], found[1]
        elif found and found[1] == fence:
            SubElement(root, "pre").text = AtomicString("\n".join(lines))
            lines, fence = [], ""
        else:
            lines.append(line)
    if fence:
        SubElement(root, "pre").text = AtomicString("\n".join(lines))
    else:
        parser.parseChunk(root, "\n".join(_tidy(lines)))


def _count_inline_signs(text: str) -> int:
    return len(_INLINE_SIGN.findall(text)) + text.count("  \n")


def parse(text: str) -> Element:
    """The library's own tree of a text, from before it would be written as HTML."""
    text = text.expandtabs(4).strip("\n")
    markdown, root = (
        _library(frozenset([sign for sign, pattern in _SIGNS.items() if pattern.search(text)])),
        Element("div"),
    )
    markdown.references.clear()
    markdown.parser.state.clear()
    _parse_blocks(markdown.parser, root, text)
    has_inlines = False
    for element in root.iter():
        if element.text and 0 < _count_inline_signs(element.text) <= _MOST_SIGNS:
            has_inlines = True
        elif element.text:
            # The library passes over these, and its inline patterns are most of its cost.
            element.text = AtomicString(element.text)
    if has_inlines:
        markdown.treeprocessors["inline"].run(root)
    return root
