"""From a file's bytes to its text."""

from __future__ import annotations

import re
import unicodedata
from math import inf

from charset_normalizer import from_bytes

from sortilege.diagnostics import Report, Span
from sortilege.source.nodes import SourceFile

# Mac Roman is left out, since it would be taken for some files that are in Windows-1252.
_ENCODINGS = ["utf_8", "cp1252"]
# Almost any bytes pass for Chinese in these, but a real file has a zero byte in each line end.
_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_CONTROL = r"\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff"
CONTROL = re.compile(f"[{_CONTROL}]")
_UNUSUAL = re.compile(rf"[{_CONTROL}\u2028\u2029\u200b\u2060\ufeff]")
# A word processor's line and page breaks. An editor does not count them as lines, and YAML would.
_SOFT_BREAKS = re.compile(r"[\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"[\u200b\u2060\ufeff]")
# Composing takes quadratic time on a long pile of accents, so it is done a piece at a time.
_PIECE = re.compile(r"(?s).{1,1000}[^\x00-\u02ff]{0,100}")
_OTHER_FORMATS = (b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")


def decode(data: bytes, path: str, report: Report) -> str | None:
    """Text with `\\n` line ends and composed accents, or None when the bytes are not text."""
    text = None if data.startswith(_OTHER_FORMATS) else _letters(data, path, report)
    if text is None:
        report.add("not-text", Span(path))
        return None
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if _UNUSUAL.search(text):
        # DOS ends a file with Ctrl-Z, and a crash may pad one with zeros.
        text = _INVISIBLE.sub("", text.rstrip("\x1a\x00") or text)
        text = _SOFT_BREAKS.sub(" " if "\n" in text.strip() else "\n", text)
        if found := CONTROL.search(text):
            place = SourceFile(path, CONTROL.sub("?", text)).span_at(found.start())
            report.add("not-text/character", place, code=f"U+{ord(found[0]):04X}")
            return None
    return (
        text
        if text.isascii()
        else "".join(unicodedata.normalize("NFC", piece) for piece in _PIECE.findall(text))
    )


def _letters(data: bytes, path: str, report: Report) -> str | None:
    encodings = _ENCODINGS + (_WIDE_ENCODINGS if b"\0" in data else ["ascii"])
    # The first line or so is enough to rank them, and reading more would slow a large build.
    matches = from_bytes(data, 1, 48, cp_isolation=encodings, threshold=inf, preemptive_behaviour=False)
    # The library ranks by how usual a text looks, but sound UTF-8 is never Windows-1252, however odd it is.
    found = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if found and found.encoding == "cp1252":
        report.add("legacy-encoding", Span(path))
    return None if found is None else str(found)
