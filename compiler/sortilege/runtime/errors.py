"""What running a rule can raise. Each error words itself in the language that was asked for."""

from __future__ import annotations

from typing import Self

from sortilege.errors import Error
from sortilege.runtime.languages import language_meant
from sortilege.runtime.phrases import phrase


def _listed(names: object) -> tuple[str, ...]:
    return tuple(str(names).split(", ")) if names else ()


class WordedError(Error):
    """`code` names a phrase, and `details` fill it in."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
        self.lang = "en"
        self.nearest = str(nearest) if (nearest := details.get("nearest")) else None
        self.matches = _listed(details.get("matches"))
        self.missing = _listed(details.get("names") if code == "missing-input" else None)
        self.limit = limit if isinstance(limit := details.get("limit"), int) else None

    def in_language(self, lang: str) -> Self:
        self.lang = lang
        return self

    @property
    def message(self) -> str:
        text = phrase(self.code, self.lang, **self.details)
        if self.nearest:
            text = phrase("with-nearest", self.lang, text=text, nearest=self.nearest)
        return phrase("in-step", self.lang, step=self.step, text=text) if self.step else text


class Refused(WordedError):
    """The rule does not apply to these inputs, or one of them is out of its stated range."""

    @property
    def id(self) -> str:
        return str(self.details.get("id", "out-of-range"))


class RuleError(WordedError):
    """The rule cannot give an answer: a division by zero, a missed lookup, a limit, wrong forced dice."""


class InputError(WordedError, ValueError):
    """An input is unknown, missing or of the wrong type."""


class UnknownEntry(WordedError, KeyError):
    """A name matches no entry or several, or dice cannot be read."""


class RegistryError(WordedError, ValueError):
    """The file is not a registry that this version can read."""


# What running a rule raises by design.
EXPECTED_ERRORS = (WordedError, RecursionError)
# Those, and what a value of the wrong type raises: a fault of ours, unless a formula was edited by hand.
CAUGHT_ERRORS = (*EXPECTED_ERRORS, TypeError, AttributeError, LookupError, ValueError)


def worded(error: WordedError | RecursionError, lang: str | None) -> WordedError:
    """The error that a caller gets."""
    known = error if isinstance(error, WordedError) else RuleError("too-deep")
    # The steps of a table's roll and of typed dice are ours, and mean nothing to the caller.
    if known.step and "/rule/" not in known.step:
        known.step = None
    return known.in_language(language_meant(lang or "en"))
