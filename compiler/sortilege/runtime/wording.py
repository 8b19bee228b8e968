"""The words for one operation, from the words for its operands."""

from __future__ import annotations

from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from sortilege.runtime import limits
from sortilege.runtime.dice import kept_faces
from sortilege.runtime.display import ATOM, BINDING, LOOSE, SIGNS, Display, bracket
from sortilege.runtime.phrases import phrase
from sortilege.runtime.values import Declaration, Formula, Json, Record, Value


class Told(NamedTuple):
    value: Value
    text: str
    binding: int = ATOM
    # A calculation, which wants "= value" after it.
    worked: bool = False
    # What decides a yes or a no.
    fact: bool = False
    # The text shows faces.
    dice: bool = False
    # The text is only the value, and `reason` may say why an `if` chose it.
    bare: bool = False
    reason: str = ""
    # The step that a passed-on value comes from; for a call, those of its outputs.
    source: Any = None

    @property
    def rolled(self) -> bool:
        """Whether it shows dice, or quotes a line that does."""
        return self.dice or (hasattr(self.source, "told") and self.source.told.dice)

    def within(self, needed: int) -> str:
        return bracket(self.text, self.binding, needed)


def is_number(value: Value) -> bool:
    return type(value) is int or type(value) is Fraction


class Wording(Display):
    _room = limits.TRACE_LETTERS

    def value(self, value: Value, declared: Declaration) -> str:
        if self._room < 0 and isinstance(value, tuple | dict | str | Formula):
            return "…"
        shown = super().value(value, declared)
        self._room -= 4 + len(shown)
        return shown

    def say(self, key: str, **details: object) -> str:
        return phrase(key, self.lang, **details)

    def bare(self, value: Value, declared: Declaration) -> Told:
        return Told(value, self.value(value, declared), bare=True)

    def named(self, value: Value, declared: Declaration, label: str) -> Told:
        shown = self.value(value, declared)
        if isinstance(value, bool):
            return Told(value, self.say("part", label=label, value=shown))
        return Told(value, f"{label} {shown}" if is_number(value) else shown)

    def settled(self, told: Told, declared: Declaration) -> str:
        """A calculation with its result."""
        if told.worked and told.text != (shown := self.value(told.value, declared)):
            return f"{told.text} = {shown}"
        return told.text

    def arithmetic(self, sign: str, value: Value, left: Told, right: Told) -> Told:
        # Modifiers that do not apply would bury those that do. Dice always show.
        if not right.rolled and right.value == (0 if sign in "+-" else 1):
            return left._replace(reason="")
        if sign == "+" and not left.rolled and left.value == 0:
            return right._replace(reason="")
        binding = BINDING[sign]
        text = f"{left.within(binding)} {SIGNS.get(sign, sign)} {right.within(binding + 1)}"
        return Told(value, text, binding, worked=True, dice=left.dice or right.dice)

    def comparison(self, sign: str, value: bool, left: Told, right: Told) -> Told:
        holds, key = (not value, "==") if sign == "!=" else (value, "among" if sign == "in" else sign)
        first = left.text
        if left.worked:
            first = self.say("which", left=first, value=self.value(left.value, {}))
        text = self.say(key if holds else f"not {key}", left=first, right=self.settled(right, {}))
        return Told(value, text, LOOSE, fact=True, dice=left.dice or right.dice)

    def logic(self, word: str, first: Told, second: Told | None) -> Told:
        """Only the facts that decide it, and those that show dice. `second` is None if it was not reached."""
        decides = second is not None and second.value == (word == "or")
        facts = [
            it for it in (first, second) if it and (it.dice or not (it.bare or (decides and it is first)))
        ]
        value = (second or first).value
        if not facts:
            return self.bare(value, {})
        text = f" {self.say('and')} ".join(it.text for it in facts)
        return Told(value, text, LOOSE, fact=True, dice=any(it.dice for it in facts))

    def applied(self, name: str, value: Value, operands: list[Told], declared: Declaration) -> Told:
        first, dice = operands[0], any(it.dice for it in operands)
        if name == "measure":
            if first.value is None or first.bare:
                return self.bare(value, declared)
            text = f"{first.within(BINDING['*'])} {self.unit(value['unit'], first.value)}"
            return Told(value, text, LOOSE, worked=first.worked or dice, dice=dice)
        if name == "negate":
            return Told(value, f"-{first.within(ATOM)}", BINDING["*"], worked=True, dice=dice)
        # A rounding or a bound that changes nothing goes unsaid.
        varying = [it for it in operands if not it.bare] if name in ("min", "max") else operands
        if len(varying) == 1 and varying[0].value == value:
            return varying[0]._replace(reason="")
        if name in ("floor", "ceil", "round"):
            return Told(value, self.say(name, value=first.text), LOOSE, worked=True, dice=dice)
        return Told(value, f"{name}({', '.join(it.within(1) for it in operands)})", worked=True, dice=dice)

    def pool(self, faces: list[int], count: int, sides: int, mode: str = "", kept: int = 0) -> Told:
        if not faces:
            return Told(0, f"{count}d{sides} (0)")
        text = f"{count}d{sides}{mode}{kept if mode else ''} ({', '.join(map(str, faces))})"
        total = sum(kept_faces(faces, mode, kept) if mode else faces)
        return Told(total, text, worked=len(faces) > 1, dice=True)

    def counted(self, tries: list[tuple[Value, list[tuple[int, int]]]]) -> Told:
        """`tries` holds, for each one, whether it succeeded and the dice that it threw."""
        count = sum(success for success, _ in tries)
        faces = [(success, "+".join(str(face) for _, face in dice)) for success, dice in tries if dice]
        shown = ", ".join(f"[{text}]" if success else text for success, text in faces)
        text = self.say("counted", count=count, tries=len(tries))
        return Told(count, f"{text} ({shown})" if shown else text, fact=True, dice=bool(shown))

    def thrown(self, dice: list[tuple[int, int]]) -> str:
        """Dice of one size in a row go together: `3d6: 1, 4, 4`."""
        runs = [(sides, [str(face) for _, face in run]) for sides, run in groupby(dice, lambda die: die[0])]
        return "; ".join(
            self.say("part", label=f"{len(it)}d{sides}", value=", ".join(it)) for sides, it in runs
        )

    def row(self, table: Json, row: Record | None, key: Told) -> str:
        """Which row of a table was read."""
        if row is None:
            found = self.say("no-row")
        elif table["by"] == "key":
            found = self.say("row", row=self.value(row["key"], table["columns"]["key"]))
        elif table["by"] == "roll":
            found = self.say("row", row="–".join(map(str, dict.fromkeys(row["roll"].values()))))
        elif row["up_to"] is None:
            found = self.say("last-row")
        else:
            found = self.say("up-to", top=self.number(row["up_to"]))
        value = f"{self.settled(key, {})}, {found}" if key.dice or key.worked else found
        return self.say("part", label=self.text(table["name"]), value=value)
