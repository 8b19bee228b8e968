"""A formula's text, as tokens."""

from __future__ import annotations

import re
from typing import NamedTuple

from sortilege.formula.problem import Problem


class Token(NamedTuple):
    # "number", "dice", "name", "word" (in quotes), "sign" or "end".
    type: str
    text: str
    start: int
    end: int


DICE = re.compile(r"([0-9]*)d([0-9]+)(?:(k[hl])([0-9]*))?", re.IGNORECASE)
_TOKEN = re.compile(
    r"""(?P<dice>[0-9]*[dD][0-9]+(?:[kK][hHlL][0-9]*)?(?=[xX](?:[0-9]|\b)|\W|$|(?<=[0-9])[^\W\d_]++\s*+$))
      | (?P<number>[0-9]+(?:\.[0-9]+)?)
      | (?P<name>[^\W\d][\w]*)
      | (?P<word>"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’|«[^»]*»)
      | (?P<sign>[<>=!]=|<>|[-+*/×·⋅÷−–—‐‑<>=≤≥≠()\[\]{},.:])""",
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
