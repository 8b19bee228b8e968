"""The parts that a trace is built from."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from sortilege.model.declarations import Declaration
from sortilege.model.operations import ATOM
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.pieces import Printed
from sortilege.runtime.roll import TraceLine
from sortilege.runtime.values import Value

# The step that a value is passed on from. For a call, it is the source of each output.
Source: TypeAlias = "TracedStep | dict[str, Source] | None"


class Explanation(NamedTuple):
    """A value, and the words that say how it came about."""

    value: Value
    text: str
    binding: int = ATOM
    # The text is a calculation, which wants "= value" after it.
    worked: bool = False
    # The text says what decides a yes or a no.
    fact: bool = False
    # The text shows faces.
    dice: bool = False
    # The text is only the value, and `reason` may say why an `if` chose it.
    bare: bool = False
    reason: str = ""
    source: Source = None
    # A line of its own has told how this item of a list was rolled.
    told: bool = False

    @property
    def rolled(self) -> bool:
        """Whether it shows dice, or quotes a line that does."""
        return self.dice or (isinstance(self.source, TracedStep) and self.source.result.dice)

    @property
    def printed(self) -> Printed:
        return Printed([self.text], self.binding)


class Note(NamedTuple):
    """A remark for the end of a line: the row that was read, or dice that the calculation does not show."""

    text: str
    dice: bool


class Frame(NamedTuple):
    """The step that is being explained, and the names that it can read."""

    scope: Scope
    declarations: dict[str, Declaration | None]
    sources: dict[str, Source]
    step: str
    depth: int
    notes: list[Note]
    # Whether the words may go unused, so that no line may move into them.
    aside: bool
    # Whether a call gives its result without its steps.
    brief: bool = False


class TracedStep:
    """A step's line, and what later steps need in order to quote it."""

    def __init__(self, line: TraceLine, result: Explanation, symbol: str) -> None:
        self.line = line
        self.result = result
        self.symbol = symbol
        self.shown = True
        # Whether a later line may take this one's words in, and so replace it.
        self.movable = False
        # The table row behind a quiet step is named by the first step that reads it.
        self.notes: list[Note] = []
