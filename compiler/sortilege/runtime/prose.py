"""The prose among a rule's outputs, as words: links give names, and dice give the number rolled."""

from __future__ import annotations

from collections.abc import Callable

from sortilege.model.declarations import Declaration, Step, make_step, with_keys
from sortilege.model.prose import Mark
from sortilege.model.trees import Tree
from sortilege.runtime.dice import Roller
from sortilege.runtime.display import Display
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.values import MarkedText, Record, Text, Value


class ProseWriter(Display):
    """With no `roller`, dice are written and not thrown. Each formula that is rolled joins `steps`."""

    def __init__(self, evaluator: Evaluator, lang: str, roller: Roller | None = None) -> None:
        super().__init__(evaluator.store, lang)
        self.evaluator = evaluator
        self.roller = roller
        self.steps: dict[str, Step] = {}
        self._output = ""
        self._label = ""

    def output(self, value: Value, declared: Declaration | None, name: str) -> Value:
        self._output, self._label = name, self.label(declared, name)
        return self.in_words(value)

    def in_words(self, value: Value) -> Value:
        if isinstance(value, MarkedText):
            return Text({self.lang: self.value(value)})
        if type(value) is Record:
            return Record({name: self.in_words(part) for name, part in value.items()})
        return tuple(map(self.in_words, value)) if isinstance(value, tuple) else value

    def mark(self, mark: Mark, evaluate: Callable[[Tree], Value] | None = None) -> str:
        if self.roller is None or "tree" not in mark or mark.get("variables"):
            return super().mark(mark, evaluate)
        declared = with_keys(mark["type"], {"label": {self.lang: self._label}})
        self.steps[f"{self._output}.{len(self.steps) + 1}"] = make_step(declared, "", mark["tree"], dice=True)
        return self.value(self.evaluator.evaluate(mark["tree"], {}, self.roller), declared)
