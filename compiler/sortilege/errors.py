"""The base of every error that the library raises, and the one error that is the compiler's."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sortilege.diagnostics import Diagnostic


class Error(Exception):
    """`code` is stable, and `message` is for people. A detail that does not apply is None or empty."""

    code: str
    # The name that was probably meant.
    nearest: str | None = None
    # The full ids that an ambiguous name could stand for.
    matches: tuple[str, ...] = ()
    # The inputs that still need a value.
    missing: tuple[str, ...] = ()
    # The limit that was passed.
    limit: int | None = None
    # The step that failed, after the id of its rule.
    step: str | None = None

    @property
    def message(self) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.message


class CompileError(Error):
    """The packs hold errors. `diagnostics` has all of them, and the warnings."""

    code = "compile-failed"

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    @property
    def message(self) -> str:
        return "\n".join(map(str, self.diagnostics))
