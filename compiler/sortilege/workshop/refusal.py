"""How the workshop turns a request down."""

from __future__ import annotations

from sortilege.diagnostics import Diagnostic, message
from sortilege.importers.writing.values import Written


class Refusal(Exception):
    """Nothing was changed. `key` names the phrase that says why, and `diagnostics` may say more."""

    def __init__(self, key: str, /, *diagnostics: Diagnostic, **details: object) -> None:
        super().__init__(key)
        self.key = key
        self.diagnostics = diagnostics
        self.details = details

    def in_language(self, lang: str) -> str:
        return message(self.key, lang, **self.details)


class Conflict(Exception):
    """Someone else has changed the very same thing since the editor last saw it."""

    def __init__(self, file: str, theirs: Written) -> None:
        super().__init__(file)
        self.file = file
        self.theirs = theirs
