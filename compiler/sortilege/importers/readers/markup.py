"""The formatted text of other tools, as Markdown: simple HTML, and nested blocks."""

from __future__ import annotations

import re
from collections.abc import Container
from typing import Any

from sortilege import limits
from sortilege.importers.readers.tags import without_tags
from sortilege.importers.words import SUPERSCRIPTS
from sortilege.runtime.display import humanize

_HTML = re.compile(
    r"(?i)</(?:p|b|i|u|a|em|strong|[uo]l|li|h[1-6]|table|div|span|blockquote|su[bp])>|<[bh]r ?/?>"
)
_MARKDOWN = re.compile(
    r"(?m)\*\*\S[^*\n]{0,500}\*\*|(?<![\w*])([*_])[^\W_][^*_\n]{0,200}(?<=\S)\1(?![\w*])"
    r"|\]\([^()\s]{1,2000}\)|\[\[[^\[\]\n]{1,300}\]\]|^#{1,6} |^[ |:]*-{3,}[ :]*\|[ |:-]*$|^[-*] .*\n[-*] "
)
_CODE = re.compile(r"(```(?s:.*?)```|`[^`\n]{1,500}+`)")
# These say where a thing is filed, or how it is drawn, and nothing of the thing.
_FILING_KEYS = ("source", "url", "index", "page")


def is_markup(text: str) -> bool:
    return bool(_MARKDOWN.search(text) or _HTML.search(text))


def without_html(text: str) -> str:
    """Markdown around the HTML stays as it is. A text that no pack could hold is left for the compiler."""
    if len(text) > 4 * limits.TEXT_LENGTH or not _HTML.search(text):
        return text
    # Few files hold HTML, and the library is slow to import.
    from markdownify import markdownify

    is_mixed = bool(_MARKDOWN.search(text)) or not text.lstrip().startswith("<")
    kept: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        kept.append(found[0])
        return f"\ue000{len(kept) - 1}\ue001"

    text = re.sub("(?i)<sup>([0-9]+)</sup>", lambda found: found[1].translate(SUPERSCRIPTS), text)
    if is_mixed:
        # HTML would take code for tags, and fold the blank lines and the indents that Markdown needs.
        text = re.sub(rf"{_CODE.pattern}|<https?:[^<>\s]++>|(?<! ) *+\n\s*+(?!<)|\n\n", set_aside, text)
    converted: str = markdownify(
        text,
        heading_style="atx",
        bullets="-",
        table_infer_header=True,
        escape_asterisks=not is_mixed,
        escape_underscores=not is_mixed,
    )
    if kept:
        converted = re.sub("\ue000([0-9]+)\ue001", lambda found: kept[int(found[1]) % len(kept)], converted)
    return re.sub(r"\n{3,}", "\n\n", converted).strip()


def name_of(value: Any) -> str | None:
    """The name of a record that only points to something else."""
    if isinstance(value, dict) and value.keys() - _FILING_KEYS == {"name"} and isinstance(value["name"], str):
        return value["name"]
    return None


def _bullets(texts: list[str]) -> str:
    return "\n".join("- " + text.replace("\n", "\n  ") for text in texts if text)


class Blocks:
    """Writes nested values as Markdown. `linked` holds the folded names of the entries being imported."""

    def __init__(self, linked: Container[str] = ()) -> None:
        self.linked = linked

    def text(self, value: Any) -> str:
        if isinstance(value, list):
            texts = list(filter(None, map(self.text, value)))
            are_lines = all(isinstance(item, dict) for item in value) and "\n" not in "".join(texts)
            return _bullets(texts) if are_lines and len(texts) > 1 else "\n\n".join(texts)
        if isinstance(value, dict):
            return self._record(value)
        return without_html(without_tags(value or "", self.linked)).strip()

    def _line(self, value: Any) -> str:
        if isinstance(value, list):
            return ", ".join(filter(None, map(self._line, value)))
        return " ".join(self.text(value).split())

    def _table(self, block: dict[str, Any]) -> str:
        written = [block.get("colLabels") or [], *block["rows"]]
        rows = [row.get("row", row) if isinstance(row, dict) else row for row in written]
        cells = [
            [self._line(cell).replace("|", "\\|") for cell in (row if isinstance(row, list) else [row])]
            for row in rows
        ]
        width = max(map(len, cells))
        lines = [cells[0] + [""] * (width - len(cells[0])), ["---"] * width, *cells[1:]]
        caption = f"**{self._line(block['caption'])}**\n\n" if block.get("caption") else ""
        table = caption + "\n".join(f"| {' | '.join(line)} |" for line in lines)
        return f"{table}\n\n{self.text(block.get('footnotes'))}".strip()

    def _record(self, block: dict[str, Any]) -> str:
        roll = block.get("roll")
        match block.get("type"):
            case "table" if isinstance(block.get("rows"), list):
                return self._table(block)
            case "list" if isinstance(block.get("items"), list):
                return _bullets(list(map(self.text, block["items"])))
            case "cell" if isinstance(roll, dict):
                ends = roll.get("exact") or f"{roll.get('min')}–{roll.get('max')}"
                return self._line(block.get("entry") or ends)
            case "statblock":
                return self.text(f"{{@{block.get('tag', 'item')} {block.get('name', '')}}}")
        body = next((key for key in ("entries", "entry", "desc", "description", "text") if key in block), "")
        is_block = body in ("entries", "entry")
        hidden = ("name", body, *_FILING_KEYS, *(("type", "id", "style") if is_block else ()))
        details = "; ".join(
            f"{humanize(key)}: {text}"
            for key, part in block.items()
            if key not in hidden and (text := self._line(part))
        )
        title, text = self._line(block.get("name")), self.text(block.get(body))
        if not (text or details):
            return title
        head = " ".join(
            filter(
                None, (title and f"**{title.rstrip('.:')}.**", details and f"{details}." if text else details)
            )
        )
        starts_block = text.startswith(("- ", "|", "#"))
        return (head + ("\n\n" if starts_block else " ") + text).strip()
