"""A formula's text, as tokens."""

from __future__ import annotations

import re
from typing import NamedTuple

from sortilege import limits
from sortilege.formula.problem import Problem


class Token(NamedTuple):
    # "number", "dice", "name", "word" (in quotes), "sign" or "end".
    type: str
    text: str
    start: int
    end: int


# The dice that cannot be names.
DICE = re.compile(r"([0-9]*)d([0-9]+)(?:(k[hl])([0-9]*))?", re.IGNORECASE)
# `dl` needs a number after it, since `1d4dl` is a measure in decilitres.
_TOKEN = re.compile(
    r"""(?P<dice>[0-9]*[dD](?:[0-9]+|%)(?:[kK][hHlL][0-9]*|[dD][hHlL](?:[0-9]+|(?=\()))?
            (?=[xX](?:[0-9]|\b)|\W|$|(?<=[0-9%])[^\W\d_]++\s*+$))
      | (?P<number>[0-9]+(?:\.[0-9]+)?)
      | (?P<name>[^\W\d][\w]*)
      | (?P<word>"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’|«[^»]*»)
      | (?P<sign>[<>=!]=|<>|!!(?!=)|[-!+*/×·⋅÷−–—‐‑<>=≤≥≠()\[\]{},.:])""",
    re.VERBOSE,
)
_DECIMAL_COMMA = re.compile(r"([0-9]+),([0-9]+)(?![0-9]*[dD][0-9(])")
_SAME_SIGN = {"×": "*", "·": "*", "⋅": "*", "÷": "/", "−": "-", "–": "-", "—": "-", "‐": "-", "‑": "-"}
_SAME_SIGN |= {"≤": "<=", "≥": ">=", "≠": "!=", "<>": "!="}


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    at = depth = 0
    while True:
        while at < len(text) and text[at].isspace():
            at += 1
        if at == len(text):
            return [*tokens, Token("end", "", at, at)]
        token = _decimal_comma(text, at, depth) or _next_token(text, at)
        if token.type == "sign":
            depth += (token.text in "([{") - (token.text in ")]}")
        tokens.append(token)
        at = token.end


def _decimal_comma(text: str, at: int, depth: int) -> Token | None:
    found = _DECIMAL_COMMA.match(text, at)
    if not found:
        return None
    whole, part = found.groups()
    if depth > 0:
        raise Problem("ambiguous-comma", at, found.end(), whole=whole, part=part)
    if len(part) == 3 and whole.strip("0"):
        raise Problem("ambiguous-comma/thousands", at, found.end(), whole=whole, part=part)
    return Token("number", f"{whole}.{part}", at, found.end())


def _next_token(text: str, at: int) -> Token:
    found = _TOKEN.match(text, at)
    if not found or not found.lastgroup:
        key = "formula-syntax/quote" if text[at] in "\"'“‘«" else "formula-syntax/character"
        raise Problem(key, at, at + 1, found=text[at])
    spelled = found[0][1:-1].strip() if found.lastgroup == "word" else _SAME_SIGN.get(found[0], found[0])
    return Token(found.lastgroup, spelled, at, found.end())


def whole_number(digits: str, start: int, end: int) -> int:
    if len(digits) > 40 or int(digits) > limits.NUMBER:
        raise Problem("limit/number", start, end)
    return int(digits)


class Cursor:
    """A place in the tokens of a formula."""

    def __init__(self, text: str) -> None:
        self.tokens = tokenize(text)
        self.at = 0

    @property
    def next(self) -> Token:
        return self.tokens[self.at]

    @property
    def last_end(self) -> int:
        return self.tokens[self.at - 1].end

    @property
    def touches(self) -> bool:
        """Whether another token follows the last one with no space between them."""
        return self.next.type != "end" and self.next.start == self.last_end

    def rest(self) -> list[Token]:
        return self.tokens[self.at :]

    def take(self) -> Token:
        self.at += 1
        return self.tokens[self.at - 1]

    def sees(self, text: str, ahead: int = 0) -> bool:
        token = self.tokens[min(self.at + ahead, len(self.tokens) - 1)]
        return token.text.lower() == text and token.type in ("sign", "name")

    def accept(self, text: str) -> bool:
        seen = self.sees(text)
        self.at += seen
        return seen

    def expect(self, text: str) -> Token:
        if not self.sees(text):
            raise Problem("formula-syntax/expected", self.next.start, self.next.end, wanted=text)
        return self.take()

    def unexpected(self, key: str) -> Problem:
        if self.next.type == "end":
            return Problem("formula-syntax/end", self.next.start, self.next.end)
        return Problem(key, self.next.start, self.next.end, found=self.next.text)
