"""Tells dice from the name of an entry, and from what other dice rollers would read in another way."""

from __future__ import annotations

import re

from sortilege.runtime.errors import UnknownEntry

_WORD = re.compile(r"[^\W\d_]+")
# Our own words, then those that other rollers put after a die.
_DICE_WORD = re.compile(
    r"x?(?:d|df(?:[kd][hl])?|floor|ceil|round|abs|min|max|explode|reroll)|[kd][hl]|x|range|on|times"
    r"|r[or]?|c[sf]|[kbwesfpt]"
)
_OTHER_ROLLERS = re.compile(
    r"(?<![0-9])([0-9]{0,4}d([0-9]{1,4}))(r[or]?|[kdbwe]|x(?![\s0-9(d.])|!!?(?=[<>0-9]))([<>]?=?)([0-9]{0,4})"
    r"(?![a-z0-9])"
)
_RANGE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_KEEPS = {"k": "kh", "b": "kh", "w": "kl", "d": "dl"}
_MOST_FACES_LISTED = 4


def looks_like_dice(text: str) -> bool:
    """Whether a text in lower case has a figure or a die, and no word that could be a name."""
    return bool(re.search(r"[0-9]|d[%f]", text)) and all(map(_DICE_WORD.fullmatch, _WORD.findall(text)))


def refuse_other_notations(text: str) -> None:
    if found := _OTHER_ROLLERS.search(text):
        raise UnknownEntry("foreign-notation", found=found[0], spelling=_our_spelling(*found.groups()))
    if (found := _RANGE.fullmatch(text)) and (low := int(found[1])) < (high := int(found[2])):
        dice = f"1d{high - low + 1}" + {0: " - 1", 1: ""}.get(low, f" + {low - 1}")
        raise UnknownEntry("ambiguous-notation", found=text, first=dice, second=f"{low} - {high}")


def _our_spelling(dice: str, sides: str, word: str, sign: str, digits: str) -> str:
    """Rollers differ on whether `<3` takes in 3, so the faces are spelled out."""
    if word in _KEEPS:
        return f"{dice}{_KEEPS[word]}{digits or 1}"
    top, rerolls = int(sides), word.startswith("r")
    face = int(digits) if digits else 1 if rerolls else top
    ends = {"<": (1, face - 1), "<=": (1, face), ">": (face + 1, top), ">=": (face, top)}
    low, high = ends.get(sign, (face, face))
    faces = str(list(range(low, high + 1))) if high - low < _MOST_FACES_LISTED else f"range({low}, {high})"
    if not rerolls:
        return f"explode({dice}, on={faces})"
    return f"reroll({dice}, on={faces}, times={1 if word == 'ro' else 9})"
