"""The mend that a message shows for a text that needs quotes."""

from __future__ import annotations

import re

from sortilege.diagnostics import Report
from sortilege.source.nodes import SourceFile

_SHOWN = 60
_LOOKED_AT = 2_000
# Between braces, a text runs to the next key, or to the brace that closes them.
_IN_BRACES = re.compile(r"(?:\{\{.*?\}\}|\[\[.*?\]\]|\([^()]*+\)|(?!,\s*[\w-]+:\s)[^\]}])*+")


def in_quotes(text: str) -> str:
    """The text as YAML wants it, with the middle of a long one left out."""
    text = " ".join(text.split())
    if len(text) > _SHOWN:
        text = f"{text[: _SHOWN - 20].rstrip()} … {text[-15:].lstrip()}"
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def text_from(file: SourceFile, offset: int, *, in_braces: bool) -> str:
    """What the author probably meant as one text, from there on."""
    text = file.text[offset : offset + _LOOKED_AT].partition("\n")[0]
    found = _IN_BRACES.match(text) if in_braces else None
    return (found[0] if found else text).strip()


def report_sign(file: SourceFile, offset: int, report: Report, *, in_braces: bool) -> None:
    """A text starts with a sign that YAML keeps for itself."""
    text = text_from(file, offset, in_braces=in_braces) or file.text[offset : offset + 1]
    sign = next((opening for opening in ("![[", "[[", "{{", "**") if text.startswith(opening)), text[:1])
    report.add("unquoted-text/sign", file.span_at(offset, len(sign)), sign=sign, mend=in_quotes(text))


def report_curly(file: SourceFile, offset: int, text: str, report: Report) -> None:
    report.add("curly-quotes", file.span_at(offset), mend=in_quotes(text.strip("“”‘’«» \u00a0\u202f")))
