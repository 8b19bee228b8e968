"""From a file's bytes to its text."""

from __future__ import annotations

import codecs
import re
import unicodedata

from sortilege.diagnostics import Report, Span
from sortilege.source.nodes import SourceFile

# UTF-32 goes first, since its mark starts like that of UTF-16.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_CONTROL = r"\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff"
CONTROL = re.compile(f"[{_CONTROL}]")
_UNUSUAL = re.compile(rf"[{_CONTROL}\u2028\u2029\u200b\u2060\ufeff]")
# A word processor's line and page breaks. An editor does not count them as lines, and YAML would.
_SOFT_BREAKS = re.compile(r"[\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"[\u200b\u2060\ufeff]")
_STRAY_BYTE = re.compile(r"[\udc80-\udcff]")
# Composing takes quadratic time on a long pile of accents, so it is done a piece at a time.
_PIECE = re.compile(r"(?s).{1,1000}[^\x00-\u02ff]{0,100}")
_OTHER_FORMATS = (b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")


def decode(data: bytes, path: str, report: Report) -> str | None:
    """Text with `\\n` line ends and composed accents, or None when the bytes are not text."""
    text = _letters(data, path, report)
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
        text if text.isascii() else "".join(unicodedata.normalize("NFC", it) for it in _PIECE.findall(text))
    )


def _letters(data: bytes, path: str, report: Report) -> str | None:
    if data.startswith(_OTHER_FORMATS):
        return None
    try:
        return data.decode(_encoding(data))
    except UnicodeDecodeError:
        if b"\0" in data:
            return None
    mixed = data.decode("utf-8-sig", "surrogateescape")
    stray = len(_STRAY_BYTE.findall(mixed))
    try:
        # A few bytes pasted into UTF-8 must not spoil the accents that are right.
        if len(mixed) - len(mixed.encode("ascii", "ignore")) >= 2 * stray:
            text = _STRAY_BYTE.sub(lambda it: bytes([ord(it[0]) & 0xFF]).decode("cp1252"), mixed)
        else:
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252")
    except UnicodeDecodeError:
        return None
    report.add("legacy-encoding", Span(path))
    return text


def _encoding(data: bytes) -> str:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return encoding
    if b"\0" in data[:200]:
        # In UTF-16 with no mark, every other byte of Latin text is zero.
        even, odd = data[:200:2], data[1:200:2]
        if odd.count(0) * 2 > len(odd) > even.count(0) * 2:
            return "utf-16-le"
        if even.count(0) * 2 > len(even) > odd.count(0) * 2:
            return "utf-16-be"
    return "utf-8-sig"
