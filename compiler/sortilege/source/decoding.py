"""From a file's bytes to its text."""

from __future__ import annotations

import codecs
import unicodedata

from sortilege.diagnostics import Report, Span


def decode(data: bytes, path: str, report: Report) -> str | None:
    """Text with `\\n` line ends and composed accents, or None when the bytes are not text."""
    try:
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            text = data.decode("utf-16")
        else:
            try:
                text = data.decode("utf-8-sig")
            except UnicodeDecodeError:
                text = data.decode("cp1252")
                report.add("legacy-encoding", Span(path))
    except UnicodeDecodeError:
        report.add("not-text", Span(path))
        return None
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
