"""The document tree as HTML."""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import assert_never

from markupsafe import Markup

from sortilege.book.addresses import image_address
from sortilege.book.prose import tree
from sortilege.book.text import clean

# The base of HTML that pages at several depths show. No text holds it, and site/shared/data.js knows it.
ANY_BASE = "\x01"
_INNER_ADDRESS = re.compile(f'{ANY_BASE}([^"]*)')
# A "<" in an author's text is always escaped, so these find only the tags that we wrote.
_HEADING = re.compile(r"(</?h)([1-5])")
_ID = re.compile(r'(<(?:h[1-6]|div)(?: class="[^"]*")?) id="[^"]*"')


# Labels and names come back on every page.
@lru_cache(maxsize=4096)
def _text(text: str) -> str:
    return html.escape(clean(text), quote=False)


def _attribute(name: str, value: str) -> str:
    """Nothing for an empty value."""
    return f' {name}="{html.escape(clean(value))}"' if value else ""


def relink(written: str, change: Callable[[str], str]) -> Markup:
    """HTML from a writer with `ANY_BASE`, fit for one page. `change` gives each inner address anew."""
    return Markup(_INNER_ADDRESS.sub(lambda found: change(found[1]), written))


def with_base(written: str, base: str) -> Markup:
    """HTML from a writer with `ANY_BASE`, for a page with this one."""
    return Markup(written.replace(ANY_BASE, base))


def nested(written: str) -> str:
    """HTML to go under another text's heading. It loses its ids, since it may be on a page twice."""
    lowered = _HEADING.sub(lambda found: f"{found[1]}{int(found[2]) + 1}", written)
    return _ID.sub(r"\1", lowered) if ' id="' in lowered else lowered


class HtmlWriter:
    """`base` leads from the page to its language's folder."""

    def __init__(self, base: str) -> None:
        self.base = base

    def inline(self, inline: tree.Inline) -> Markup:
        return Markup(self._inline(inline))

    def blocks(self, blocks: tree.Blocks) -> Markup:
        return Markup(self._blocks(blocks))

    def _inline(self, inline: tree.Inline) -> str:
        match inline:
            case str():
                return _text(inline)
            case tuple():
                return "".join([self._inline(part) for part in inline])
            case tree.Link():
                # Paths are made of ids, and tails are percent-encoded, so neither needs escaping.
                tail = f"#{inline.heading}" if inline.heading else inline.html_tail
                title = (
                    _attribute("title", inline.title) + _attribute("aria-label", inline.title)
                    if inline.title
                    else ""
                )
                return (
                    f'<a href="{self.base}{inline.path}.html{tail}"{title}>{self._inline(inline.inner)}</a>'
                )
            case tree.LiveFormula():
                # Between single quotes, JSON keeps its own quotes, and a page stays small.
                data = _text(inline.data).replace("'", "&#39;")
                return f"<span data-formula='{data}'>{_text(inline.text)}</span>"
            case tree.Styled():
                return f"<{inline.style}>{self._inline(inline.inner)}</{inline.style}>"
            case tree.Foreign():
                return f"<span{_attribute('lang', inline.lang)}>{self._inline(inline.inner)}</span>"
            case tree.Code():
                return f"<code>{_text(inline.text)}</code>"
            case tree.LineBreak():
                return "<br>"
            case tree.WebLink():
                address = _attribute("href", inline.address)
                return f'<a{address} rel="noreferrer">{self._inline(inline.inner)}</a>'
            case tree.Image():
                address = image_address(self.base, inline.image)
                return f'<img src="{address}" alt="{html.escape(clean(inline.label))}">'
            case tree.Explained():
                return f"{self._inline(inline.inner)} <small>{self._inline(inline.help)}</small>"
            case tree.Shaded():
                return f'<span class="shade" data-shade="{inline.shade}">{self._inline(inline.inner)}</span>'
            case _:
                assert_never(inline)

    def _blocks(self, blocks: tree.Blocks, between: str = "\n") -> str:
        return between.join(filter(None, map(self._block, blocks)))

    def _block(self, block: tree.Block) -> str:
        inline = self._inline
        match block:
            case tree.Paragraph():
                return f"<p{_attribute('class', block.style)}>{inline(block.inner)}</p>"
            case tree.Stats():
                return f'<dl class="stats">{"".join(map(self._stat, block.lines))}</dl>'
            case tree.Nested():
                return nested(self._blocks(block.blocks))
            case tree.BareLine():
                return inline(block.inner)
            case tree.Heading():
                level = min(block.level, 6)
                return f"<h{level}{_attribute('id', block.anchor)}>{inline(block.inner)}</h{level}>"
            case tree.TextList():
                start = "" if block.start in (None, 1) else f' start="{block.start}"'
                items = (self._blocks(item, "") for item in block.items)
                return _list("ul" if block.start is None else "ol", start, items)
            case tree.TextTable():
                return self._text_table(block)
            case tree.Quotation():
                return f"<blockquote>{self._blocks(block.blocks, '')}</blockquote>"
            case tree.CodeBlock():
                return f'<pre tabindex="0"><code>{_text(block.text)}</code></pre>'
            case tree.Divider():
                return "<hr>"
            case tree.ForeignBlocks():
                return f"<div{_attribute('lang', block.lang)}>{self._blocks(block.blocks)}</div>"
            case tree.Labelled():
                words = f"<b>{inline(block.label)}</b> {inline(block.inner)}"
                return f'<p class="labelled {block.style}">{words}</p>'
            case tree.Items():
                tag = "ol" if block.style == "chapters" else "ul"
                return _list(tag, _attribute("class", block.style), map(inline, block.lines))
            case tree.Table():
                return self._table(block)
            case tree.Steps():
                steps = (
                    (f"<b>{inline(label)}</b> " if label else "") + f"<span>{inline(text)}</span>"
                    for label, text in block.lines
                )
                return _list("ol", ' class="steps"', steps)
            case tree.Trace():
                return f'<ul class="worked">{"".join(map(_trace_line, block.lines))}</ul>'
            case tree.Note():
                return (
                    f'<div class="note {block.style}"{_attribute("id", block.anchor)} role="note">'
                    f'<p class="note-title">{inline(block.title)}</p>\n{self._blocks(block.blocks)}</div>'
                )
            case tree.Anchored():
                return f"<div{_attribute('id', block.anchor)}>{self._block(block.block)}</div>"
            case tree.Embed():
                return (
                    f'<div class="embed of-{block.kind}">'
                    f'<p class="embed-title">{inline(block.title)}</p>\n{self._blocks(block.blocks)}</div>'
                )
            case tree.Digest():
                return f'<dl class="digest">\n{"".join(map(self._digest_line, block.lines))}</dl>'
            case _:
                assert_never(block)

    def _stat(self, stat: tree.Stat) -> str:
        opening = '<div class="wide">' if stat.is_wide else "<div>"
        field = _attribute("data-field", stat.field)
        return f"{opening}<dt>{self._inline(stat.label)}</dt><dd{field}>{self._inline(stat.value)}</dd></div>"

    def _digest_line(self, line: tree.DigestLine) -> str:
        figures = "".join(f" <small>{self._inline(figure)}</small>" for figure in line.figures)
        return f"<div><dt>{self._inline(line.name)}</dt><dd>{self._inline(line.lead)}{figures}</dd></div>\n"

    def _cells(self, tag: str, attributes: Iterable[str], cells: Iterable[tree.Inline]) -> str:
        pairs = zip(attributes, cells, strict=True)
        return "".join([f"<{tag}{attribute}>{self._inline(cell)}</{tag}>" for attribute, cell in pairs])

    def _text_table(self, table: tree.TextTable) -> str:
        sides = [f' class="{side}"' for side in table.sides]
        head = self._cells("th", sides, table.rows[0])
        body = "".join(f"<tr>{self._cells('td', sides, row)}</tr>" for row in table.rows[1:])
        return (
            '<div class="scroll" tabindex="0">'
            f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
        )

    def _table(self, table: tree.Table) -> str:
        sides = [' class="right"' if column.is_numeric else "" for column in table.columns]
        labels = [column.label for column in table.columns]
        head = self._cells("th", [f' scope="col"{side}' for side in sides], labels)
        body = "".join(
            f'<tr><th scope="row">{self._inline(name)}</th>{self._cells("td", sides[1:], cells)}</tr>\n'
            for name, *cells in table.rows
        )
        return (
            f'<div class="scroll {table.style}" tabindex="0"><table>\n'
            f"<thead><tr>{head}</tr></thead>\n<tbody>\n{body}</tbody></table></div>"
        )


def _list(tag: str, attributes: str, items: Iterable[str]) -> str:
    return f"<{tag}{attributes}>{''.join(f'<li>{item}</li>' for item in items)}</{tag}>"


def _trace_line(line: tree.TraceLine) -> str:
    opening = '<li class="inner">' if line.depth else "<li>"
    return f"{opening}<b>{_text(line.label)}</b> <span>{_text(line.text)}</span></li>"
