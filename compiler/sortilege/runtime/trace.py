"""The lines of a trace. A step that passes a value on gets none, and bare dice go where they are used."""

from __future__ import annotations

from sortilege.model.declarations import Declaration
from sortilege.model.operations import ATOM
from sortilege.runtime import limits
from sortilege.runtime.explanation import Explanation, Note, Source, TracedStep
from sortilege.runtime.roll import TraceLine
from sortilege.runtime.values import is_number, public
from sortilege.runtime.wording import Wording


class Trace:
    def __init__(self, words: Wording) -> None:
        self.words = words
        self.steps: list[TracedStep] = []

    @property
    def lines(self) -> list[TraceLine]:
        lines = (step.line for step in self.steps if step.shown)
        return [line._replace(value=public(line.value, self.words.lang)) for line in lines]

    @property
    def is_full(self) -> bool:
        return len(self.steps) >= limits.TRACE_STEPS

    def _sentence(self, result: Explanation, notes: list[Note], declared: Declaration | None) -> str:
        is_fact = isinstance(result.value, bool) and result.fact
        if not is_fact and (result.worked or result.dice or result.fact):
            text = self.words.with_result(result, declared)
        else:
            text = self.words.value(result.value, declared)
        remarks = [result.text if is_fact else "", result.reason, *(note.text for note in notes)]
        why = self.words.say("semicolon").join(filter(None, remarks))
        return f"{text} ({why})" if why else text

    def add(
        self,
        path: str,
        depth: int,
        result: Explanation,
        notes: list[Note],
        declared: Declaration,
        *,
        output: bool,
    ) -> Source:
        """Keep a step's line if it says something, and give the source that its readers will quote."""
        words, name, quiet = self.words, path.rpartition(".")[2], bool(declared.get("quiet"))
        label, source = words.label(declared, name), result.source
        repeats = isinstance(source, TracedStep) and source.shown and source.line.label == label
        kept = output and result.value is not None and not quiet and not repeats
        dice = result.dice or any(note.dice for note in notes)
        # Why a whole record was chosen is not worth the length of its line.
        reasoned = result.reason and result.value is not None and declared["type"] not in ("record", "map")
        if not (dice or kept or result.worked or result.fact or notes or reasoned):
            return source
        line = TraceLine(path, label, self._sentence(result, notes, declared), result.value, depth)
        step = TracedStep(line, result, words.symbol(declared, name))
        step.shown = dice or not quiet
        step.movable = not kept and not notes and is_number(result.value)
        step.notes = [] if step.shown else notes
        self.steps.append(step)
        return source if isinstance(source, dict) else step

    def add_line(
        self,
        path: str,
        depth: int,
        label: str,
        result: Explanation,
        notes: list[Note],
        declared: Declaration | None,
    ) -> None:
        """A line inside a step, for one item of a loop or one time of a repeat. No other line quotes it."""
        line = TraceLine(path, label, self._sentence(result, notes, declared), result.value, depth)
        self.steps.append(TracedStep(line, result, label))

    def move(self, step: TracedStep, *, compared: bool) -> bool:
        """Withdraw a line that reads better inside the next: bare dice, or a sum that is then compared."""
        is_pool = step.result.dice and step.result.binding == ATOM
        is_total = compared and step.result.worked and step is self.steps[-1]
        if step.movable and step.shown and (is_pool or is_total):
            step.shown = False
            return True
        return False
