"""Mistakes that come from books, spreadsheets and other languages, and what to write in their place."""

from __future__ import annotations

import re
from contextlib import suppress

from sortilege.formula.nodes import Name
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.scope import Scope

_SPELLINGS = {"si": "if", "alors": "then", "sinon": "else", "et": "and", "ou": "or", "non": "not"}
_SPELLINGS |= {"dans": "in", "pour": "for", "elif": "else if", "fois": "×", "times": "×"}
_SPELLINGS |= {"&&": "and", "&": "and", "||": "or", "|": "or", "=>": ">=", "=<": "<=", ";": ",", "d%": "d100"}
_WORDS = "|".join(word for word in _SPELLINGS if word.isalpha())
_SIGNS = "|".join(re.escape(sign) for sign in _SPELLINGS if not sign.isalpha())
_PER = re.compile(r"\b(?:par|per)\b", re.IGNORECASE)
# Each habit, with the key of its message. The first that touches the fault explains it.
_HABITS = [
    (re.compile(pattern, re.IGNORECASE), key)
    for pattern, key in (
        (r"\b(?:if|si)\s*+\([^()]{0,200}?[,;]|\?", "formula-syntax/if"),
        (rf"\b(?:{_WORDS})\b|{_SIGNS}", "formula-syntax/spelling"),
        (r"\b[0-9]{1,3}(?:\s[0-9]{3}){1,5}\b|\b[0-9]{1,9}\s?d\s[0-9]+\b", "formula-syntax/spaces"),
        (_PER.pattern, "formula-syntax/per"),
        (r"\^|\*\*", "formula-syntax/power"),
        (r"%", "formula-syntax/percent"),
        (r"(?<=[0-9])!(?!=)", "formula-syntax/exploding"),
    )
]
_RANGE = re.compile(r"\s*+([0-9]{1,9})[-–—]([0-9]{1,9})(?:\s*+[^\W\d]{1,30}\.?)?\s*+")


def explained(text: str, problem: Problem) -> Problem:
    """A fault of syntax, put down to the habit behind it if there is one."""
    if not problem.key.startswith("formula-syntax"):
        return problem
    if problem.details.get("wanted") in ("then", "else") and problem.start >= len(text.rstrip()):
        return Problem("formula-syntax/if", problem.start, problem.end)
    for pattern, key in _HABITS:
        for found in pattern.finditer(text):
            # The parser takes `si` for a name, and stumbles only on what follows it.
            if found.start() <= problem.start and not text[found.end() : problem.start].strip():
                mend = _SPELLINGS.get(found[0].lower()) or "".join(found[0].split())
                return Problem(key, *found.span(), found=found[0], mend=mend)
    return problem


def misplaced_factor(unit: Name) -> Problem | None:
    """In `10 m par niveau`, what follows the amount is no unit."""
    found = _PER.search(unit.text)
    return Problem("formula-syntax/per", unit.start, unit.end, found=found[0]) if found else None


def misused_id(name: Name, scope: Scope) -> Problem | None:
    """A rule or a table that is used by its bare name, as in `pool(ess)` or `wounds[harm]`."""
    for kind, usage in (("rule", 'call("{}", …)'), ("table", 'lookup("{}", …)')):
        with suppress(Problem, AlreadyReported):
            found = scope.world.entry(name.text.replace("_", "-"), kind).tree.rpartition("/")[2]
            return Problem("needs-quotes", name.start, name.end, usage=usage.format(found))
    return None


def refuse_range(text: str) -> None:
    """`2-12` and `5-10 m` would be read as subtractions, which nobody means."""
    found = _RANGE.fullmatch(text)
    if found and int(found[1]) < int(found[2]):
        low, high = int(found[1]), int(found[2])
        dice = f"1d{high - low + 1}" + {0: " - 1", 1: ""}.get(low, f" + {low - 1}")
        raise Problem("formula-syntax/range", found.start(1), found.end(2), low=low, high=high, dice=dice)
