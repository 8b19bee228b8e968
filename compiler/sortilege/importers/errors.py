"""How an import or an export gives up."""

from __future__ import annotations

from sortilege.diagnostics import Diagnostic, Phrase, Span


class Stopped(Exception):
    """The work cannot go on. `diagnostics` says why, unless the report already does."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics


def stopped(key: str, span: Span, /, *, nearest: str | None = None, **details: object) -> Stopped:
    return Stopped(Diagnostic(key, span, details, nearest))


def too_large(path: str, what: str, limit: int) -> Stopped:
    return stopped("import-too-large", Span(path), limit=limit, what=Phrase(f"import.{what}"))
