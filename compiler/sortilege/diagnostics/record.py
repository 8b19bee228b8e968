"""A diagnostic, and the place that it points at."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from sortilege.diagnostics.catalogue import Phrase, catalogue, counted, message, worded

_DETAIL_LENGTH = 600
_NAMES_SHOWN = 40


@dataclass(frozen=True, order=True)
class Span:
    """Lines and columns count from 1. `excerpt` is the whole line, for showing."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 1
    excerpt: str = ""


@dataclass(frozen=True)
class Diagnostic:
    key: str
    span: Span
    details: Mapping[str, object] = field(default_factory=dict)
    nearest: str | None = None
    # Other places that matter, each with the key of its phrase: "first defined here".
    others: tuple[tuple[Span, str], ...] = ()
    lang: str = "en"

    @property
    def code(self) -> str:
        return self.key.partition("/")[0]

    @property
    def severity(self) -> str:
        return str(catalogue()[self.key]["severity"])

    @property
    def file(self) -> str:
        return self.span.file

    @property
    def line(self) -> int:
        return self.span.line

    @property
    def column(self) -> int:
        return self.span.column

    @property
    def message(self) -> str:
        return message(self.key, self.lang, **self.details)

    @property
    def hint(self) -> str | None:
        if self.nearest is not None:
            return message("did-you-mean", self.lang, nearest=self.nearest)
        hint = catalogue()[self.key].get("hint")
        return worded(hint, self.lang, self.details) if hint else None

    def in_language(self, lang: str) -> Diagnostic:
        return replace(self, lang=lang)

    def to_json(self) -> dict[str, Any]:
        names = ("severity", "code", "file", "line", "column", "message", "hint")
        related = [
            {"file": span.file, "line": span.line, "column": span.column, "message": message(key, self.lang)}
            for span, key in self.others
        ]
        return {name: getattr(self, name) for name in names} | ({"related": related} if related else {})

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}[{self.code}]: {self.message}"


def listed(names: Iterable[str]) -> str:
    """The first of some names, for a hint."""
    first = list(islice(names, _NAMES_SHOWN + 1))
    return ", ".join(first if len(first) <= _NAMES_SHOWN else [*first[:-1], "…"])


def clipped(details: Mapping[str, object]) -> dict[str, object]:
    """Details short enough to read, be they an author's long text or a list of a thousand choices."""
    return {
        name: f"{text[:_DETAIL_LENGTH]}…" if isinstance(text, str) and len(text) > _DETAIL_LENGTH else text
        for name, text in details.items()
    }


def tally(diagnostics: Iterable[Diagnostic]) -> dict[str, Phrase]:
    """The details `errors` and `warnings` of a summary. The second also tells of any notes."""
    counts = Counter(found.severity for found in diagnostics)
    details = counted(errors=counts["error"], warnings=counts["warning"])
    if counts["note"]:
        both = counted(warnings=counts["warning"], notes=counts["note"])
        details["warnings"] = Phrase("warnings-and-notes", both)
    return details


class Report(list[Diagnostic]):
    """The diagnostics that a stage gathers."""

    def add(
        self,
        key: str,
        span: Span,
        /,
        *,
        nearest: str | None = None,
        also: tuple[Span, str] | None = None,
        **details: object,
    ) -> None:
        self.append(Diagnostic(key, span, clipped(details), nearest, (also,) if also else ()))

    def has_errors(self, since: int = 0) -> bool:
        return len(self) > since and any(found.severity == "error" for found in self[since:])

    def in_order(self) -> list[Diagnostic]:
        """By place, and each only once: an anchor or a second pass may meet the same fault again."""
        distinct = {(found.span, found.key, found.message): found for found in self}
        return sorted(distinct.values(), key=lambda found: found.span)
