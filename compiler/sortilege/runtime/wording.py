"""The words for one operation in a trace, from the words for its operands."""

from __future__ import annotations

from itertools import groupby

from sortilege.model.declarations import Declaration
from sortilege.model.entries import TableEntry
from sortilege.model.operations import LOOSE, OPERATIONS, PRODUCT
from sortilege.model.parts import part_type
from sortilege.runtime import limits
from sortilege.runtime.display import Display
from sortilege.runtime.explanation import Explanation
from sortilege.runtime.phrases import phrase
from sortilege.runtime.pieces import in_form, text_of
from sortilege.runtime.values import Formula, Record, Value, is_number


class Wording(Display):
    _letters_left = limits.TRACE_LETTERS

    def value(self, value: Value, declared: Declaration | None = None) -> str:
        if self._letters_left < 0 and isinstance(value, tuple | dict | str | Formula):
            return "…"
        shown = super().value(value, declared)
        self._letters_left -= 4 + len(shown)
        return shown

    def say(self, key: str, **details: object) -> str:
        return phrase(key, self.lang, **details)

    def bare(self, value: Value, declared: Declaration | None = None) -> Explanation:
        return Explanation(value, self.value(value, declared), bare=True)

    def named(self, value: Value, declared: Declaration | None, label: str) -> Explanation:
        shown = self.value(value, declared)
        if isinstance(value, bool):
            return Explanation(value, self.say("part", label=label, value=shown))
        return Explanation(value, f"{label} {self.number(value)}" if is_number(value) else shown)

    def with_result(self, result: Explanation, declared: Declaration | None = None) -> str:
        """A calculation, then what it comes to."""
        if result.worked and result.text != (shown := self.value(result.value, declared)):
            return f"{result.text} = {shown}"
        return result.text

    def calculation(self, operation: str, value: Value, operands: list[Explanation]) -> Explanation:
        # A rounding or a bound that changes nothing goes unsaid.
        varying = operands if len(operands) == 1 else [operand for operand in operands if not operand.bare]
        if OPERATIONS[operation].get("trace") == "if-changed" and [part.value for part in varying] == [value]:
            return varying[0]._replace(reason="")
        pieces, binding = in_form(operation, [operand.printed for operand in operands], self.lang, brief=True)
        dice = any(operand.dice for operand in operands)
        return Explanation(value, text_of(pieces), binding, worked=True, dice=dice)

    def arithmetic(self, sign: str, value: Value, left: Explanation, right: Explanation) -> Explanation:
        # Modifiers that do not apply would bury those that do. Dice always show.
        if not right.rolled and right.value == (0 if sign in "+-" else 1):
            return left._replace(reason="")
        if sign == "+" and not left.rolled and left.value == 0:
            return right._replace(reason="")
        return self.calculation(sign, value, [left, right])

    def comparison(self, sign: str, value: bool, left: Explanation, right: Explanation) -> Explanation:
        holds, key = (not value, "==") if sign == "!=" else (value, "among" if sign == "in" else sign)
        first = self.say("which", left=left.text, value=self.value(left.value)) if left.worked else left.text
        text = self.say(key if holds else f"not {key}", left=first, right=self.with_result(right))
        return Explanation(value, text, LOOSE, fact=True, dice=left.dice or right.dice)

    def logic(self, word: str, first: Explanation, second: Explanation | None) -> Explanation:
        """Only the facts that decide it, and those that show dice. `second` is None if it was not reached."""
        second_decides = second is not None and second.value == (word == "or")
        facts = [
            side
            for side in (first, second)
            if side and (side.dice or not (side.bare or (second_decides and side is first)))
        ]
        value = (second or first).value
        if not facts:
            return self.bare(value)
        text = f" {self.say('and')} ".join(fact.text for fact in facts)
        return Explanation(value, text, LOOSE, fact=True, dice=any(fact.dice for fact in facts))

    def measure(self, value: Record, amount: Explanation, declared: Declaration | None) -> Explanation:
        if amount.value is None or amount.bare:
            return self.bare(value, declared)
        text = f"{text_of(amount.printed.within(PRODUCT))} {self.unit(value['unit'], amount.value)}"
        return Explanation(value, text, LOOSE, worked=amount.worked or amount.dice, dice=amount.dice)

    def kept_and_dropped(self, kept: list[str], dropped: list[str]) -> str:
        if not dropped:
            return ", ".join(kept) or self.say("none")
        groups = (("kept", kept), ("dropped", dropped))
        return self.say("semicolon").join(
            self.say(key, faces=", ".join(faces)) for key, faces in groups if faces
        )

    def worked_record(
        self, parts: dict[str, Explanation], declared: Declaration | None, formulas: Value = None
    ) -> Explanation:
        """Each part with its working. `formulas` is the map that they come from, whose labels win."""
        texts = (
            self.say(
                "part",
                label=self.part_label(declared, name, formulas and formulas[name]),
                value=self.with_result(part, part_type(declared, name)),
            )
            for name, part in parts.items()
        )
        values = Record({name: part.value for name, part in parts.items()})
        return Explanation(
            values,
            self.say("semicolon").join(texts),
            fact=True,
            dice=any(part.dice for part in parts.values()),
        )

    def counted(self, tries: list[tuple[Value, list[tuple[int, str]]]]) -> Explanation:
        """`tries` holds, for each one, whether it succeeded and the dice that it threw."""
        count = sum(success for success, _ in tries)
        faces = [(success, "+".join(face for _, face in dice)) for success, dice in tries if dice]
        shown = ", ".join(f"[{text}]" if success else text for success, text in faces)
        text = self.say("counted", count=count, tries=len(tries))
        return Explanation(count, f"{text} ({shown})" if shown else text, fact=True, dice=bool(shown))

    def thrown(self, dice: list[tuple[int, str]]) -> str:
        """Dice of one size in a row go together: `3d6: 1, 4, 4`."""
        runs = [(sides, [face for _, face in run]) for sides, run in groupby(dice, lambda die: die[0])]
        return self.say("semicolon").join(
            self.say("part", label=f"{len(faces)}d{sides}", value=", ".join(faces)) for sides, faces in runs
        )

    def row(self, table: TableEntry, row: Record | None, key: Explanation) -> str:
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
        value = f"{self.with_result(key)}, {found}" if key.dice or key.worked else found
        return self.say("part", label=self.text(table["name"]), value=value)
