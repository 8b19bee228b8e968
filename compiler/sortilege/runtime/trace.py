"""The lines of a trace. A step that passes a value on gets none, and bare dice go where they are used."""

from __future__ import annotations

from typing import NamedTuple

from sortilege.runtime.display import ATOM
from sortilege.runtime.roll import TraceLine
from sortilege.runtime.values import Declaration, public
from sortilege.runtime.wording import Told, Wording, is_number


class Note(NamedTuple):
    """A remark for the end of a line: the row that was read, or dice that the calculation does not show."""

    text: str
    dice: bool


class Step:
    """A step's line, and what later steps need in order to quote it."""

    def __init__(self, line: TraceLine, told: Told, symbol: str) -> None:
        self.line = line
        self.told = told
        self.symbol = symbol
        self.shown = True
        self.movable = False
        # The table row behind a quiet step is told by the first step that reads it.
        self.notes: list[Note] = []


class Trace:
    def __init__(self, words: Wording) -> None:
        self.words = words
        self.steps: list[Step] = []

    @property
    def lines(self) -> list[TraceLine]:
        lines = (step.line for step in self.steps if step.shown)
        return [line._replace(value=public(line.value, self.words.lang)) for line in lines]

    def _sentence(self, told: Told, notes: list[Note], declared: Declaration) -> str:
        is_fact = isinstance(told.value, bool) and told.fact
        if not is_fact and (told.worked or told.dice or told.fact):
            text = self.words.settled(told, declared)
        else:
            text = self.words.value(told.value, declared)
        remarks = [it for it in (told.text if is_fact else "", told.reason, *(it.text for it in notes)) if it]
        return f"{text} ({'; '.join(remarks)})" if remarks else text

    def add(
        self, path: str, depth: int, told: Told, notes: list[Note], declared: Declaration, *, output: bool
    ) -> object:
        """Keep a step's line if it says something, and give the source that its readers will quote."""
        words, name, quiet = self.words, path.rpartition(".")[2], bool(declared.get("quiet"))
        label = words.label(declared, name)
        repeats = isinstance(told.source, Step) and told.source.shown and told.source.line.label == label
        kept = output and told.value is not None and not quiet and not repeats
        dice = told.dice or any(note.dice for note in notes)
        # Why a whole record was chosen is not worth the length of its line.
        reasoned = told.reason and told.value is not None and declared.get("type") not in ("record", "map")
        if not (dice or kept or told.worked or told.fact or notes or reasoned):
            return told.source
        line = TraceLine(path, label, self._sentence(told, notes, declared), told.value, depth)
        step = Step(line, told, words.symbol(declared, name))
        step.shown = dice or not quiet
        step.movable = not kept and not notes and is_number(told.value)
        step.notes = [] if step.shown else notes
        self.steps.append(step)
        return told.source if isinstance(told.source, dict) else step

    def move(self, step: Step, *, compared: bool) -> bool:
        """Withdraw a line that reads better inside the next: bare dice, or a sum that is then compared."""
        is_pool = step.told.dice and step.told.binding == ATOM
        is_total = compared and step.told.worked and step is self.steps[-1]
        if step.movable and step.shown and (is_pool or is_total):
            step.shown = False
            return True
        return False
