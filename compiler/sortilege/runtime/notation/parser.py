"""Dice and arithmetic, read to the very trees that the compiler gives for the same text."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Literal, NamedTuple

from sortilege.model.trees import Tree, literal_tree
from sortilege.runtime import limits
from sortilege.runtime.errors import RuleError, UnknownEntry
from sortilege.runtime.notation.mistakes import looks_like_dice, refuse_other_notations

# The same as for a pack's formulas.
LENGTH = 4_000
DEPTH = 64

_SIGNS = {"×": "*", "·": "*", "x": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "=": "=="}
# The signs of each level of arithmetic, from the loosest.
_LEVELS = (r"[-+]", r"[*/×·x÷]")
_DEFAULT_TIMES = {"explode": 9, "reroll": 1}
_ROUNDINGS = ("floor", "ceil", "round")


class Notation(NamedTuple):
    tree: Tree
    type: Literal["integer", "number", "boolean"]


class _Dice(NamedTuple):
    """Dice of one kind. `keep` is empty, or holds kh, kl, dh or dl and a number."""

    how_many: Tree
    die: Tree
    keep: tuple[Tree, ...]

    @property
    def tree(self) -> Tree:
        is_plain_keep = not self.keep or (self.keep[0] in ("kh", "kl") and isinstance(self.keep[1], int))
        if self.die[0] == "die" and is_plain_keep:
            return ["dice", self.how_many, self.die[1], *self.keep]
        return ["throw", self.how_many, self.die, *self.keep]

    @property
    def sides(self) -> int | None:
        return self.die[1] if self.die[0] == "die" and isinstance(self.die[1], int) else None


def parse_notation(written: str) -> Notation | None:
    """None for a text that may be a name. Dice that cannot be read raise an `UnknownEntry`."""
    text = re.sub("[−–]", "-", written.strip().lower())
    if not looks_like_dice(text):
        return None
    if len(text) > LENGTH:
        raise RuleError("notation-too-long", limit=LENGTH, depth=DEPTH)
    refuse_other_notations(text)
    return _Parser(text).whole()


def _is_whole(tree: Tree) -> bool:
    if not isinstance(tree, list) or tree[0] in ("dice", "throw", *_ROUNDINGS):
        return True
    return tree[0] not in ("/", "decimal") and all(map(_is_whole, tree[1:]))


def _whole_number(digits: str) -> int:
    if len(digits) > 40 or int(digits) > limits.NUMBER:
        raise RuleError("number-too-large")
    return int(digits)


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.depth = 0
        # The latest dice that were read, with where they start and end.
        self.latest: tuple[_Dice, int, int] | None = None

    def sees(self, pattern: str) -> str:
        """What matches here, with no space before it. An empty text means that nothing does."""
        found = re.compile(pattern).match(self.text, self.at)
        return found[0] if found else ""

    def touching(self, pattern: str) -> str:
        found = self.sees(pattern)
        self.at += len(found)
        return found

    def take(self, pattern: str) -> str:
        return self.touching(rf"\s*(?:{pattern})").lstrip()

    def expect(self, pattern: str) -> str:
        if taken := self.take(pattern):
            return taken
        raise self.unreadable(self.at)

    def unreadable(self, start: int) -> UnknownEntry:
        rest = self.text[start:].lstrip()
        return UnknownEntry("bad-notation" if rest else "unfinished-notation", name=self.text, rest=rest)

    def deeper(self) -> None:
        self.depth += 1
        if self.depth > DEPTH:
            raise RuleError("notation-too-long", limit=LENGTH, depth=DEPTH)

    def whole(self) -> Notation:
        tree = self.arithmetic()
        comparison = self.comparison(tree)
        if self.at < len(self.text):
            raise self.unreadable(self.at)
        if comparison:
            return Notation(comparison, "boolean")
        return Notation(tree, "integer" if _is_whole(tree) else "number")

    def comparison(self, left: Tree) -> Tree:
        """Other rollers read `6d6>=5` as the number of dice that show 5 or more, so it is refused."""
        latest, sign = self.latest, self.take(r"[<>=!]=|[<>=≤≥≠]")
        if not sign:
            return None
        sign_start, right, target = self.at - len(sign), self.text[self.at :], self.arithmetic()
        if latest and latest[2] == sign_start and sign not in ("!=", "≠"):
            dice, written = latest[0], self.text[latest[1] : sign_start]
            is_one_die = dice.how_many == 1 or dice.keep in (("kh", 1), ("kl", 1))
            is_past_faces = dice.sides is not None and isinstance(target, int) and target > dice.sides
            if not (is_one_die or is_past_faces):
                spelling = f"{written} {sign} {right.lstrip()}"
                raise UnknownEntry("counting-notation", found=written + sign + right, spelling=spelling)
        return [_SIGNS.get(sign, sign), left, target]

    def arithmetic(self, level: int = 0) -> Tree:
        if level == len(_LEVELS):
            return self.signed()
        depth, tree = self.depth, self.arithmetic(level + 1)
        while sign := self.take(_LEVELS[level]):
            self.deeper()
            tree = [_SIGNS.get(sign, sign), tree, self.arithmetic(level + 1)]
        self.depth = depth
        return tree

    def signed(self) -> Tree:
        self.deeper()
        sign = self.take("[-+]")
        term = self.signed() if sign else self.term()
        tree = term.tree if isinstance(term, _Dice) else term
        self.depth -= 1
        if sign != "-":
            return tree
        return -tree if isinstance(tree, int) else ["negate", tree]

    def term(self) -> Tree | _Dice:
        self.touching(r"\s+")
        start = self.at
        if name := self.touching(r"(?:explode|reroll)(?=\s*\()"):
            dice = self.thrown_again(name)
        elif name := self.touching(r"(?:floor|ceil|round|abs|min|max)(?=\s*\()"):
            return self.function(name)
        else:
            count = 1 if self.sees("d") else self.figure()
            if not self.touching(r"d|\s+d(?=[0-9])"):
                return count
            if not _is_whole(count):
                raise self.unreadable(start)
            dice = self.dice(count, start)
        self.latest = (dice, start, self.at)
        return dice

    def figure(self) -> Tree:
        """A number, or a calculation in brackets."""
        if self.take(r"\("):
            inner = self.arithmetic()
            self.expect(r"\)")
            return inner
        if found := self.take(r"[0-9]+,[0-9]+(?![0-9]*d[0-9(])"):
            first, second = found.replace(",", "."), found.replace(",", ", ")
            raise UnknownEntry("ambiguous-notation", found=found, first=first, second=second)
        whole, _, part = self.expect(r"[0-9]+(?:\.[0-9]+)?").partition(".")
        number = Fraction(_whole_number(whole + part), _whole_number("1" + "0" * len(part)))
        return int(number) if number.denominator == 1 else literal_tree(number)

    def whole_figure(self) -> Tree:
        start, tree = self.at, self.figure()
        if not _is_whole(tree):
            raise self.unreadable(start)
        return tree

    def function(self, name: str) -> Tree:
        self.expect(r"\(")
        operands = [self.arithmetic()]
        if name in ("min", "max"):
            self.expect(",")
            operands.append(self.arithmetic())
            while self.take(","):
                operands.append(self.arithmetic())
        self.expect(r"\)")
        return [name, *operands]

    def dice(self, count: Tree, start: int) -> _Dice:
        """What follows the `d`."""
        die = self.die()
        explodes = self.touching("!!?(?!=)")
        keep: tuple[Tree, ...] = ()
        if mode := self.touching(r"k[hl]|d[hl](?=[0-9(])"):
            keep = (mode, self.size() if self.sees("[0-9(]") else 1)
            explodes = explodes or self.touching("!!?(?!=)")
        if keep and explodes == "!":
            found = self.text[start : self.at]
            raise UnknownEntry("foreign-notation", found=found, spelling=found.replace("!", "!!"))
        if explodes and self.sees("[<>=!]"):
            raise self.unreadable(self.at)
        return _Dice(count, ["explode", die, None, _DEFAULT_TIMES["explode"]] if explodes else die, keep)

    def die(self) -> Tree:
        if self.touching("%"):
            return ["die", 100]
        if self.touching("f"):
            return ["faces", ["list", -1, 0, 1]]
        if self.touching(r"\["):
            return ["faces", self.listed_faces()]
        if self.sees("66(?![0-9])"):
            raise UnknownEntry("ambiguous-notation", found="d66", first="10 * 1d6 + 1d6", second="d(66)")
        return ["die", self.size()]

    def size(self) -> Tree:
        """The sides of a die, or how many dice are kept: digits, or a calculation in brackets."""
        if digits := self.touching("[0-9]+"):
            return _whole_number(digits)
        if not self.sees(r"\("):
            raise self.unreadable(self.at)
        return self.whole_figure()

    def face(self, sides: int | None = None) -> int:
        start, sign, size = self.at, self.take("[-+]"), self.figure()
        if not isinstance(size, int):
            raise self.unreadable(start)
        face = -size if sign == "-" else size
        if sides is not None and not 1 <= face <= sides:
            raise self.unreadable(start)
        return face

    def listed_faces(self, sides: int | None = None) -> Tree:
        """What follows the opening bracket. With `sides`, each must be a face of such a die."""
        faces = ["list", self.face(sides)]
        while self.take(","):
            faces.append(self.face(sides))
        self.expect(r"\]")
        return faces

    def faces_named(self, sides: int | None) -> Tree:
        if self.take(r"\["):
            return self.listed_faces(sides)
        if not self.take(r"range\s*\("):
            return ["list", self.face(sides)]
        low = self.face()
        self.expect(",")
        high = self.face()
        self.expect(r"\)")
        return ["range", low, high]

    def thrown_again(self, name: str) -> _Dice:
        self.expect(r"\(")
        self.deeper()
        start, dice = self.at, self.term()
        if not isinstance(dice, _Dice):
            raise self.unreadable(start)
        given: dict[str, Tree] = {}
        while self.take(","):
            start, key = self.at, self.expect("on|times")
            if key in given:
                raise self.unreadable(start)
            self.expect("=")
            given[key] = self.faces_named(dice.sides) if key == "on" else self.whole_figure()
        if name == "reroll" and "on" not in given:
            raise self.unreadable(self.at)
        self.expect(r"\)")
        self.depth -= 1
        return dice._replace(die=[name, dice.die, given.get("on"), given.get("times", _DEFAULT_TIMES[name])])
