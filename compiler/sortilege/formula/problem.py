"""A fault at a place in a formula's text. The compiler turns it into a located diagnostic."""

from __future__ import annotations

from sortilege.diagnostics import Diagnostic, Span
from sortilege.diagnostics.record import clipped


class Problem(Exception):
    def __init__(
        self, key: str, start: int = 0, end: int = 0, /, nearest: str | None = None, **details: object
    ) -> None:
        super().__init__(key)
        self.key = key
        self.start = start
        self.end = end
        self.nearest = nearest
        self.details = clipped(details)

    def at(self, span: Span) -> Diagnostic:
        return Diagnostic(self.key, span, self.details, self.nearest)


class AlreadyReported(Exception):
    """The formula depends on something that has an error of its own."""
