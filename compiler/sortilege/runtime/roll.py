"""The result of one run of a rule."""

from __future__ import annotations

from typing import Any, NamedTuple

from sortilege.runtime.errors import EXPECTED_ERRORS, worded
from sortilege.runtime.evaluate import Evaluator, Rule, Scope
from sortilege.runtime.values import encode, public


class Die(NamedTuple):
    sides: int
    face: int


class TraceLine(NamedTuple):
    """One step. `depth` is 0 in the rule that was asked for, and one more inside each call or filter."""

    step: str
    label: str
    text: str
    value: Any
    depth: int


class Roll:
    """`seed` gives the same roll again. It is None when the caller gave the dice and no seed."""

    __slots__ = ("_evaluator", "_lang", "_rule", "_scope", "_thrown", "outputs", "seed")

    def __init__(
        self,
        evaluator: Evaluator,
        rule: Rule,
        scope: Scope,
        thrown: list[tuple[int, int]],
        seed: int | None,
        lang: str,
    ) -> None:
        self._evaluator = evaluator
        self._rule = rule
        self._scope = scope
        self._thrown = thrown
        self._lang = lang
        self.seed = seed
        self.outputs: dict[str, Any] = {
            name: value if type(value := scope[name]) is int else public(value, lang) for name in rule.outputs
        }

    @property
    def dice(self) -> list[Die]:
        return [Die(*die) for die in self._thrown]

    @property
    def trace(self) -> list[TraceLine]:
        # Imported here so that a program that never reads a trace starts sooner.
        from sortilege.runtime.explain import Explainer

        explainer = Explainer(self._evaluator, [face for _, face in self._thrown], self._lang)
        inputs = {name: self._scope[name] for name in self._rule.inputs}
        try:
            explainer.words.knowing(inputs.values())
            explainer.run(self._rule, inputs)
        except EXPECTED_ERRORS as error:
            raise worded(error, self._lang) from None
        return explainer.trace.lines

    def to_json(self) -> dict[str, Any]:
        """What `sortilege roll --json` prints."""
        return {
            "outputs": encode(self.outputs),
            "seed": self.seed,
            "dice": [die._asdict() for die in self.dice],
            "trace": [encode(line._asdict()) for line in self.trace],
        }

    def __repr__(self) -> str:
        return f"Roll(outputs={self.outputs!r}, seed={self.seed!r})"
