"""Reads a term of dice: `4d6dl1`, `(n)d(s)`, `3d[-1, 0, 1]`, `4dF`, `5d10!!kh3`."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection

from sortilege.formula import nodes
from sortilege.formula.lexer import Cursor, Token, whole_number
from sortilege.formula.nodes import Node
from sortilege.formula.problem import Problem
from sortilege.model.operations import FUDGE_FACES

_KEEP = r"(?:(?P<keep>[kd][hl])(?P<kept>[0-9]*))"
_KEEP_ALONE = re.compile(_KEEP, re.IGNORECASE)
_DIE = re.compile(rf"(?P<count>[0-9]*)d(?P<sides>[0-9]+|[%f]){_KEEP}?", re.IGNORECASE)
# The bound on the name also bounds how deep names may be read as joined.
_NAME_THEN_DIE = re.compile(rf"(?P<count>.{{1,100}})d(?P<sides>[0-9]+|(?-i:(?<=d)F)){_KEEP}?", re.IGNORECASE)


def starts_die(cursor: Cursor, own: Collection[str] = (), *, after_count: bool = False) -> bool:
    """Whether a `d` comes next. Before any count, `dF` and `d[…]` may be the pack's `own` names."""
    token = cursor.next
    if token.type == "dice":
        return token.text[0] in "dD"
    if cursor.sees("d"):
        return cursor.sees("(", 1) or (cursor.sees("[", 1) and "d" not in own)
    is_fudge = token.type == "name" and token.text[:2].lower() == "df" and _DIE.fullmatch(token.text)
    return bool(is_fudge) and (cursor.touches if after_count else token.text.lower() not in own)


def read_dice(cursor: Cursor, count: Node | None, start: int, bracketed: Callable[[], Node]) -> nodes.Dice:
    """`bracketed` reads a figure or a list of faces, from its opening bracket."""
    token = cursor.take()
    spelled = _DIE.fullmatch(token.text)
    sides = _sides(spelled["sides"], token) if spelled else bracketed()
    count = count or _number(spelled["count"] if spelled else "", token)
    keep = _keep(cursor, spelled, token, bracketed) if spelled else None
    explodes = _explodes(cursor)
    # With no figure after it, `dl` is a unit: `1d4dl`.
    is_unit = (cursor.sees("dl") or cursor.sees("dh")) and not cursor.sees("(", 1)
    is_followed = not keep and cursor.touches and cursor.next.type == "name" and not is_unit
    if is_followed and (written := _KEEP_ALONE.fullmatch(cursor.next.text)):
        keep = _keep(cursor, written, cursor.take(), bracketed)
        explodes = explodes or _explodes(cursor)
    if keep and explodes == "!":
        raise Problem("formula-syntax/explode-keep", start, cursor.last_end)
    return nodes.Dice(start, cursor.last_end, count, sides, keep, explodes)


def joined_dice(name: nodes.Name) -> nodes.Dice | None:
    """The dice that an undeclared name such as `Bd6` spells."""
    spelled = _NAME_THEN_DIE.fullmatch(name.text)
    if not spelled:
        return None
    token = Token("name", name.text, name.start, name.end)
    count = nodes.Name(name.start, name.start + len(spelled["count"]), spelled["count"])
    keep = (spelled["keep"].lower(), _number(spelled["kept"], token)) if spelled["keep"] else None
    return nodes.Dice(name.start, name.end, count, _sides(spelled["sides"], token), keep)


def _number(digits: str, token: Token) -> Node:
    return nodes.Constant(token.start, token.end, whole_number(digits or "1", token.start, token.end))


def _sides(spelled: str, token: Token) -> Node:
    if spelled in "fF":
        faces = tuple(nodes.Constant(token.start, token.end, face) for face in FUDGE_FACES)
        return nodes.ListOf(token.start, token.end, faces)
    return _number("100" if spelled == "%" else spelled, token)


def _keep(
    cursor: Cursor, spelled: re.Match[str], token: Token, bracketed: Callable[[], Node]
) -> tuple[str, Node] | None:
    if not spelled["keep"]:
        return None
    in_brackets = not spelled["kept"] and cursor.touches and cursor.sees("(")
    return spelled["keep"].lower(), bracketed() if in_brackets else _number(spelled["kept"], token)


def _explodes(cursor: Cursor) -> str:
    if not (cursor.touches and (cursor.sees("!") or cursor.sees("!!"))):
        return ""
    mark = cursor.take()
    if cursor.touches and (cursor.next.type == "number" or cursor.next.text[:1] in tuple("<>=!")):
        raise Problem("formula-syntax/explode-on", mark.start, cursor.next.end)
    return mark.text
