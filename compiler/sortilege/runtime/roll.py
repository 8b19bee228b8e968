"""The result of one run of a rule."""

from __future__ import annotations

from typing import Any, NamedTuple

from sortilege.model.declarations import Step
from sortilege.runtime.dice import Roller
from sortilege.runtime.errors import CAUGHT_ERRORS
from sortilege.runtime.evaluate import Evaluator, Rule, Scope
from sortilege.runtime.prose import ProseWriter
from sortilege.runtime.runnable import rule_of_steps
from sortilege.runtime.values import encode, public


class _SidesAndFace(NamedTuple):
    sides: int
    face: int


class Die(_SidesAndFace):
    """For a die with its own faces, `faces` names them, and `face` is a position among them, from 1."""

    faces: list[str] | None = None

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | ({"faces": self.faces} if self.faces else {})


class TraceLine(NamedTuple):
    """One step. `depth` is 0 in the rule that was asked for, and one more inside each call or filter."""

    step: str
    label: str
    text: str
    value: Any
    depth: int


class Roll:
    """`seed` gives the same roll again. It is None when the caller gave the dice and no seed."""

    def __init__(
        self,
        evaluator: Evaluator,
        rule: Rule,
        scope: Scope,
        thrown: list[tuple[int, int]],
        seed: int | None,
        lang: str,
        *,
        face_names: dict[int, list[str]] | None = None,
        prose_roller: Roller | None = None,
    ) -> None:
        """`scope` holds every step. `prose_roller` throws the dice in the outputs' prose, into `thrown`."""
        self._evaluator = evaluator
        self._rule = rule
        self._scope = scope
        self._thrown = thrown
        self._face_names = face_names or {}
        self._lang = lang
        self._prose_steps: dict[str, Step] = {}
        self.seed = seed
        self.outputs: dict[str, Any] = {name: scope[name] for name in rule.outputs}
        # Most outputs are whole numbers or yes and no, which need no words.
        if worded_names := [name for name, value in self.outputs.items() if not isinstance(value, int)]:
            writer = ProseWriter(evaluator, lang, prose_roller)
            for name in worded_names:
                self.outputs[name] = public(writer.output(scope[name], rule.declarations[name], name), lang)
            self._prose_steps = writer.steps

    @property
    def dice(self) -> list[Die]:
        dice = [Die(*die) for die in self._thrown]
        for place, names in self._face_names.items():
            dice[place].faces = names
        return dice

    @property
    def trace(self) -> list[TraceLine]:
        # Imported here so that a program that never reads a trace starts sooner.
        from sortilege.runtime.explain import Explainer

        explainer = Explainer(self._evaluator, [face for _, face in self._thrown], self._lang)
        inputs = {name: self._scope[name] for name in self._rule.inputs}
        try:
            explainer.words.knowing(inputs.values())
            explainer.run(self._rule, inputs)
            if self._prose_steps:
                explainer.run(rule_of_steps(self._evaluator, "", self._prose_steps, []), {})
        except CAUGHT_ERRORS as error:
            raise self._evaluator.store.error_for(error, self._lang) from None
        return explainer.trace.lines

    def to_json(self) -> dict[str, Any]:
        """What `sortilege roll --json` prints."""
        return {
            "outputs": encode(self.outputs),
            "seed": self.seed,
            "dice": [die.to_json() for die in self.dice],
            "trace": [encode(line._asdict()) for line in self.trace],
        }

    def __repr__(self) -> str:
        return f"Roll(outputs={self.outputs!r}, seed={self.seed!r})"
