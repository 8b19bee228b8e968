"""Mistakes that come from books, spreadsheets and other languages, and what to write in their place."""

from __future__ import annotations

import re
from contextlib import suppress

from sortilege.formula.nodes import Name
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.scope import Scope

_SPELLINGS = {"si": "if", "alors": "then", "sinon": "else", "et": "and", "ou": "or", "non": "not"}
_SPELLINGS |= {"dans": "in", "pour": "for", "elif": "else if", "fois": "×", "times": "×"}
_SPELLINGS |= {"&&": "and", "&": "and", "||": "or", "|": "or", "=>": ">=", "=<": "<=", ";": ","}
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
        (r"(?<![\w)\]%!])!(?!=)", "formula-syntax/negation"),
    )
]
_OTHER_ROLLERS = re.compile(
    r"""\b(?P<dice>(?P<count>[0-9]{0,4})d(?P<sides>[0-9]{1,4}))
    (?P<word>r[or]?|[kdbwex]|c?s)(?P<sign>[<>]?=?)(?P<number>[0-9]{0,4})(?!\w)""",
    re.IGNORECASE | re.VERBOSE,
)
_RANGE = re.compile(r"\s*+([0-9]{1,9})[-–—]([0-9]{1,9})(?:\s*+[^\W\d]{1,30}\.?)?\s*+")


def explained(text: str, problem: Problem) -> Problem:
    """A fault of syntax, put down to the habit behind it if there is one."""
    if not problem.key.startswith("formula-syntax"):
        return problem
    for found in _OTHER_ROLLERS.finditer(text):
        if found.start() <= problem.start <= found.end() and (mend := _our_notation(found)):
            return Problem("formula-syntax/notation", *found.span(), found=found[0], mend=mend)
    if problem.details.get("wanted") in ("then", "else") and problem.start >= len(text.rstrip()):
        return Problem("formula-syntax/if", problem.start, problem.end)
    for pattern, key in _HABITS:
        for found in pattern.finditer(text):
            # The parser takes `si` for a name, and stumbles only on what follows it.
            if found.start() <= problem.start and not text[found.end() : problem.start].strip():
                mend = _SPELLINGS.get(found[0].lower()) or "".join(found[0].split())
                return Problem(key, *found.span(), found=found[0], mend=mend)
    return problem


def _our_notation(found: re.Match[str]) -> str | None:
    """Our spelling of it. Rollers differ on whether `<3` takes in 3, so the faces are listed."""
    dice, word, sign, sides = found["dice"], found["word"].lower(), found["sign"], int(found["sides"])
    number = int(found["number"] or (1 if word[0] in "rkdbw" else sides))
    if word in ("k", "d", "b", "w"):
        return f"{dice}{ {'d': 'dl', 'w': 'kl'}.get(word, 'kh') }{number}"
    if word in ("cs", "s"):
        return f"count({found['count'] or 1}, 1d{sides} {sign or '>='} {number})" if found["number"] else None
    ends = {"<": (1, number - 1), "<=": (1, number), ">": (number + 1, sides), ">=": (number, sides)}
    low, high = ends.get(sign, (number, number))
    faces = str(list(range(low, high + 1))) if high - low < 4 else f"range({low}, {high})"
    if word[0] != "r":
        return f"explode({dice}, on={faces})"
    return f"reroll({dice}, on={faces}, times={1 if word == 'ro' else 9})"


def misplaced_factor(unit: Name) -> Problem | None:
    """In `10 m par niveau`, what follows the amount is no unit."""
    found = _PER.search(unit.text)
    return Problem("formula-syntax/per", unit.start, unit.end, found=found[0]) if found else None


def misused_id(name: Name, scope: Scope) -> Problem | None:
    """A rule or a table that is used by its bare name, as in `mana_pool(ess)` or `wounds[harm]`."""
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
