"""Spells any Markdown, by way of the library's tree, in HTML, in tidy Markdown and as plain words."""

from __future__ import annotations

import html
import re
from collections.abc import Callable
from urllib.parse import quote
from xml.etree.ElementTree import Element

import nh3

from sortilege.book.prose.markup import parse
from sortilege.book.spelled import SLOT, Heading, Outcome, Spelled
from sortilege.book.text import ROOT, clean, escape_markdown, guard_line
from sortilege.runtime.values import Json

_ESCAPED = re.compile("\x02([0-9]+)\x03")
_ENTITY = re.compile(r"&#?\w{1,30};")
_LEFT_OVER = re.compile("\x02[^\x02\x03]*\x03")
_SAFE_ADDRESS = re.compile(r"(?:https?://|mailto:|tel:)[^\x00-\x20]+", re.IGNORECASE)
_CHAPTER_FILE = re.compile(r"(?:[^:#]*/)?([a-z0-9_-]+)(?:\.[a-zA-Z-]+)?\.md(?:#.*)?")
_NOT_IN_ANCHOR = re.compile(r"[^\w\- ]")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_INLINE = {"em": "*", "strong": "**", "code": "", "a": "", "br": ""}
_GUARD = nh3.Cleaner(
    tags={*_INLINE},
    attributes={"a": {"href"}},
    url_schemes={"http", "https", "mailto", "tel"},
    link_rel="noreferrer",
)


def _restore(text: str) -> str:
    """The characters that the library set aside, and those written as entities."""
    if "&" in text:
        text = _ENTITY.sub(lambda found: clean(html.unescape(found[0])), text)
    if "\x02" in text:
        text = _LEFT_OVER.sub("", _ESCAPED.sub(lambda found: chr(int(found[1])), text))
    return text


def _plain_slots(text: str) -> str:
    return SLOT.sub("\x0ep\\2\x0f", text)


def _indent(text: str, first: str, rest: str) -> str:
    return first + "\n".join(
        line if not place else (rest + line).rstrip() for place, line in enumerate(text.split("\n"))
    )


class Speller:
    """`fill_plain` gives slots their words; `chapter` gives the path of the chapter with an id, if any."""

    def __init__(
        self,
        marks: list[Json],
        path: str,
        fill_plain: Callable[[str], str],
        chapter: Callable[[str], str | None],
    ) -> None:
        self.marks = marks
        self._path, self.fill_plain, self._chapter = path, fill_plain, chapter
        self._titles: dict[Element, Heading] = {}
        self.lead: Spelled | None = None

    def spell(self, text: str) -> Outcome:
        try:
            return self._spell_tree(parse(text))
        except RecursionError:
            self.lead = self._text(text)
            return Outcome([self._paragraph(self.lead)], [], self.lead)

    def _paragraph(self, inside: Spelled) -> Spelled:
        return Spelled(f"<p>{inside.html}</p>", guard_line(inside.markdown.strip()), inside.plain)

    def _spell_tree(self, root: Element) -> Outcome:
        self._titles = self._name_headings(root)
        headings: list[Heading] = []
        blocks: list[Spelled] = []
        for element in root:
            if element in self._titles:
                headings.append(self._titles[element]._replace(block=len(blocks)))
            blocks += self._paragraphs(element) if element.tag == "p" else [self._block(element)]
        return Outcome(blocks, headings, self.lead)

    def _name_headings(self, root: Element) -> dict[Element, Heading]:
        """Anchors are those that GitHub gives, and the highest heading comes just under the page's title."""
        found = [it for it in root.iter() if it.tag in _HEADINGS]
        levels = sorted({it.tag for it in found})
        titles, counts = {}, dict[str, int]()
        for element in found:
            plain = self.fill_plain(_restore("".join(element.itertext())))
            stem = _NOT_IN_ANCHOR.sub("", plain.lower()).replace(" ", "-") or "-"
            counts[stem] = counts.get(stem, -1) + 1
            anchor = f"{stem}-{counts[stem]}" if counts[stem] else stem
            titles[element] = Heading(0, min(levels.index(element.tag) + 2, 6), anchor, plain)
        return titles

    def _paragraphs(self, element: Element) -> list[Spelled]:
        """An embed is a block, and cuts its paragraph in two."""
        parts = [self._inline(element)]
        for number in [int(it[2]) for it in SLOT.finditer(element.text or "") if not it[1]]:
            if "embed" in self.marks[number]:
                cut = [it.partition(f"\x0e{number}\x0f") for it in parts.pop()]
                slot = f"\x0eb{number}\x0f"
                parts += [Spelled(*(it[0] for it in cut)), Spelled(slot, slot, "")]
                parts.append(Spelled(*(it[2] for it in cut)))
        blocks = []
        for part in parts:
            if part.html.startswith("\x0eb"):
                blocks.append(part)
            elif part.plain.strip():
                inside = Spelled(part.html.strip(), guard_line(part.markdown.strip()), part.plain)
                self.lead = self.lead or inside
                blocks.append(Spelled(f"<p>{inside.html}</p>", inside.markdown, part.plain))
        return blocks

    def _text(self, text: str | None) -> Spelled:
        text = _restore(text or "")
        return Spelled(html.escape(text, quote=False), escape_markdown(text), text)

    def _inline(self, element: Element, children: list[Element] | None = None) -> Spelled:
        if not len(element):
            return self._text(element.text)
        parts = [self._text(element.text)]
        for child in element if children is None else children:
            span = self._span(child)
            if span.markdown.startswith("[") and parts[-1].markdown.endswith("!"):
                # Together they would be an image.
                span = span._replace(markdown=f" {span.markdown}")
            parts += [span, self._text(child.tail)]
        return Spelled(*map("".join, zip(*parts, strict=True)))

    def _span(self, element: Element) -> Spelled:
        if element.tag == "br":
            return Spelled("<br>", "<br>", " ")
        if element.tag == "code":
            code = _plain_slots(html.unescape(element.text or "")).replace("\n", " ")
            # In a table's cell a bar would end the code, and leave the rest of it live.
            simple = code.strip() and not re.search(r"[`|\x0e]", code)
            written = f"`{code}`" if simple else escape_markdown(code)
            return Spelled(f"<code>{html.escape(code, quote=False)}</code>", written, code)
        inner = self._inline(element)
        if element.tag == "a":
            return self._link(_restore(element.get("href", "")), inner)
        if not (sign := _INLINE.get(element.tag)):
            return inner
        return Spelled(
            f"<{element.tag}>{inner.html}</{element.tag}>", f"{sign}{inner.markdown}{sign}", inner.plain
        )

    def _link(self, address: str, inner: Spelled) -> Spelled:
        """A link that is unsafe, or leads nowhere, is only its words."""
        label = Spelled(*map(_plain_slots, inner if inner.plain.strip() else self._text(address)))
        if _SAFE_ADDRESS.fullmatch(address):
            address = quote(address, safe="%/:?#@!$&+,;=~")
            opening = _GUARD.clean(f'<a href="{html.escape(address)}"></a>').removesuffix("</a>")
            return Spelled(f"{opening}{label.html}</a>", f"[{label.markdown}]({address})", label.plain)
        path, anchor = None, ""
        if address[:1] == "#" and any(it.anchor == address[1:] for it in self._titles.values()):
            path, anchor = self._path, address
        elif found := _CHAPTER_FILE.fullmatch(address):
            path = self._chapter(found[1])
        if not path:
            return label
        return Spelled(
            f'<a href="{ROOT}{path}.html{anchor}">{label.html}</a>',
            f"[{label.markdown}]({ROOT}{path}.md{anchor})",
            label.plain,
        )

    def _children(self, element: Element, gap: str = "\n\n") -> Spelled:
        """The inside of a list's item or of a quotation: words, then blocks."""
        first = self._inline(element, [it for it in element if it.tag in _INLINE])
        parts = [first._replace(markdown=guard_line(first.markdown.strip()))] if first.plain.strip() else []
        for child in element:
            if child.tag not in _INLINE:
                parts.append(self._block(child))
                if (child.tail or "").strip():
                    parts.append(self._text(child.tail))
        return Spelled(
            "".join(it.html for it in parts),
            gap.join(it.markdown for it in parts),
            " ".join(it.plain for it in parts),
        )

    def _block(self, element: Element) -> Spelled:
        match element.tag:
            case "ul" | "ol":
                return self._list(element)
            case "table":
                return self._table(element)
            case "hr":
                return Spelled("<hr>", "***", "")
            case "pre":
                code = _plain_slots(element.text or "")
                fence = "`" * max(3, 1 + max(map(len, re.findall("`+", code)), default=0))
                shown = f'<pre tabindex="0"><code>{html.escape(code, quote=False)}</code></pre>'
                return Spelled(shown, f"{fence}\n{code}\n{fence}", code)
            case "blockquote":
                inner = self._children(element)
                quoted = _indent(inner.markdown, "> ", "> ")
                return Spelled(f"<blockquote>{inner.html}</blockquote>", quoted, inner.plain)
        inner = self._inline(element)
        if title := self._titles.get(element):
            shown = f'<h{title.level} id="{title.anchor}">{inner.html}</h{title.level}>'
            return Spelled(shown, f"{'#' * title.level} {inner.markdown}", inner.plain)
        return self._paragraph(inner)

    def _list(self, element: Element) -> Spelled:
        start = int(element.get("start", "1"))
        tight = all(it.tag in ("ul", "ol", *_INLINE) for item in element for it in item)
        items = [self._children(item, "\n" if tight else "\n\n") for item in element]
        lines = []
        for number, item in enumerate(items, start):
            marker = "- " if element.tag == "ul" else f"{number}. "
            lines.append(_indent(item.markdown, marker, " " * len(marker)))
        opening = element.tag if start == 1 else f'ol start="{start}"'
        return Spelled(
            f"<{opening}>{''.join(f'<li>{it.html}</li>' for it in items)}</{element.tag}>",
            "\n".join(lines),
            " ".join(it.plain for it in items),
        )

    def _table(self, element: Element) -> Spelled:
        shown, words = [], []
        lines: list[str] = []
        for row in element.iter("tr"):
            cells = [self._inline(cell) for cell in row]
            sides = [cell.get("style", "left").strip(";").rpartition(" ")[2] for cell in row]
            tag = "td" if lines else "th"
            tagged = (
                f'<{tag} class="{side}">{it.html}</{tag}>' for it, side in zip(cells, sides, strict=True)
            )
            shown.append(f"<tr>{''.join(tagged)}</tr>")
            lines.append(f"| {' | '.join(it.markdown for it in cells)} |")
            if tag == "th":
                lines.append(
                    "|" + "".join({"right": "--:|", "center": ":-:|"}.get(it, "---|") for it in sides)
                )
            words += [it.plain for it in cells]
        table = f"<table><thead>{shown[0]}</thead><tbody>{''.join(shown[1:])}</tbody></table>"
        return Spelled(f'<div class="scroll" tabindex="0">{table}</div>', "\n".join(lines), " ".join(words))
