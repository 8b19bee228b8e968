"""Diagnostics as text for a person, with the line at fault and a mark under the place."""

from __future__ import annotations

import unicodedata

from sortilege.diagnostics.catalogue import message
from sortilege.diagnostics.record import Diagnostic, Span

_WIDTH = 100
_STEERS_TERMINAL = {
    *range(9),
    *range(11, 32),
    *range(127, 160),
    *range(0x202A, 0x202F),
    *range(0x2066, 0x206A),
}
_HARMLESS = dict.fromkeys(_STEERS_TERMINAL, "?")


def printable(text: str) -> str:
    """An author's text with nothing that a terminal would obey."""
    return text.translate(_HARMLESS)


def _columns(text: str) -> int:
    return sum(
        0 if unicodedata.combining(letter) else 1 + (unicodedata.east_asian_width(letter) in "WF")
        for letter in text
    )


def _snippet(span: Span, sign: str, note: str | None, margin: int) -> list[str]:
    lines = [f"{' ' * margin}--> {span.file}:{span.line}:{span.column}"]
    if not span.excerpt:
        return lines + ([f"{' ' * margin} = {note}"] if note else [])
    skipped = max(0, span.column - 1 - _WIDTH // 2) if len(span.excerpt) > _WIDTH else 0
    shown = span.excerpt[skipped : skipped + _WIDTH].replace("\t", " ")
    start = span.column - 1 - skipped
    marker = " " * _columns(shown[:start]) + sign * max(1, _columns(shown[start : start + span.length]))
    gutter = f"{' ' * margin} |"
    lines += [gutter, f"{span.line:>{margin}} | {shown}"]
    if note and len(marker) + len(note) > _WIDTH:
        return [*lines, f"{gutter} {marker}", f"{' ' * margin} = {note}"]
    return [*lines, f"{gutter} {marker} {note or ''}".rstrip()]


def render(found: Diagnostic) -> str:
    margin = 1 + max(len(str(span.line)) for span in (found.span, *(span for span, _ in found.others)))
    lines = [f"{message(found.severity, found.lang)}[{found.code}]: {found.message}"]
    lines += _snippet(found.span, "^", found.hint, margin)
    for span, key in found.others:
        lines += _snippet(span, "-", message(key, found.lang), margin)
    return printable("\n".join(lines))
