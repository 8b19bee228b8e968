"""A roll explained step by step. It is replayed on the same faces, so an unread trace costs nothing."""

from __future__ import annotations

import sys

from sortilege.model.declarations import Declaration, Step, type_of, with_keys
from sortilege.model.trees import Tree, names_in
from sortilege.runtime.declared import declaration_of
from sortilege.runtime.dice import Roller, no_dice
from sortilege.runtime.display import Display
from sortilege.runtime.errors import RuleError
from sortilege.runtime.evaluate import Evaluator, Rule, Scope
from sortilege.runtime.explain_loops import explain_filter
from sortilege.runtime.explain_tree import explain_tree
from sortilege.runtime.explanation import Explanation, Frame, Note, Source
from sortilege.runtime.trace import Trace
from sortilege.runtime.values import Record, Value
from sortilege.runtime.wording import Wording


class Explainer:
    def __init__(self, evaluator: Evaluator, faces: list[int], lang: str) -> None:
        self.evaluator = evaluator
        self.store = evaluator.store
        self.words = Wording(evaluator.store, lang)
        self.roller = Roller(forced=faces, display=Display(evaluator.store, lang))
        # The roll has kept within its budgets already.
        self.roller.work_left = self.roller.mean_work_left = sys.maxsize
        # It has not worked out what an author's wording quotes, so all of that shares budgets of its own.
        self._quoting = no_dice()
        self.trace = Trace(self.words)

    def run(self, rule: Rule, scope: Scope, prefix: str = "", depth: int = 0) -> Explanation:
        """Explain a rule's steps, and give its outputs with the lines that they come from."""
        sources: dict[str, Source] = {}
        declarations: dict[str, Declaration | None] = dict(rule.declarations)
        for name, step in rule.steps.items():
            frame = Frame(scope, declarations, sources, prefix + name, depth, [], bool(step.get("quiet")))
            self.roller.step = type_of(step)
            filtered = not (step["dice"] or frame.aside) and explain_filter(self, step["tree"], frame)
            result = self.explain(step["tree"], frame, type_of(step))
            result = result._replace(fact=True) if filtered else result
            if "says" in step:
                result = self._in_own_words(result, step, frame)
            scope[name] = result.value
            output = depth == 0 and name in rule.outputs
            sources[name] = self.trace.add(
                frame.step, depth, result, frame.notes, type_of(step), output=output
            )
        outputs = Record({name: scope[name] for name in rule.outputs})
        text = self.words.value(outputs, {"type": "record", "fields": rule.declarations})
        return Explanation(outputs, text, source=sources)

    def _in_own_words(self, result: Explanation, step: Step, frame: Frame) -> Explanation:
        """An author's wording stands for the working if it quotes some figure, and the budgets allow."""
        version = self.words.version(step["says"])
        if not any("tree" in mark for mark in version.get("marks", ())):
            return result
        try:
            reason = self.words.plain(
                version, lambda tree: self.evaluator.evaluate(tree, frame.scope, self._quoting)
            )
        except RuleError as error:
            if error.code in ("roll-too-long", "odds-too-large"):
                return result
            raise
        if result.dice:
            frame.notes.append(Note(self.words.with_result(result, type_of(step)), dice=True))
        return self.words.bare(result.value, type_of(step))._replace(reason=reason)

    def declared(self, tree: Tree, frame: Frame) -> Declaration | None:
        return declaration_of(self.store, tree, frame.declarations)

    def own_label(self, tree: Tree, frame: Frame) -> str | None:
        """The label of a name or of a field. What is computed from one does not take its label."""
        declared = (
            self.declared(tree, frame) if isinstance(tree, list) and tree[0] in ("name", "get") else None
        )
        return self.words.text(declared["label"]) if declared and "label" in declared else None

    def evaluate(self, tree: Tree, frame: Frame) -> tuple[Value, list[tuple[int, str]]]:
        """The value of a tree, and the sides and the face of each die that it throws."""
        roller, before = self.roller, len(self.roller.thrown)
        value = self.evaluator.evaluate(tree, frame.scope, roller)
        return value, [
            (sides, roller.face_names[place][face - 1] if place in roller.face_names else str(face))
            for place, (sides, face) in enumerate(roller.thrown[before:], before)
        ]

    def noting_dice(self, tree: Tree, frame: Frame) -> Value:
        """The value of a tree, with no working but its faces."""
        value, dice = self.evaluate(tree, frame)
        if dice:
            frame.notes.append(Note(self.words.thrown(dice), dice=True))
        return value

    def printed(self, tree: Tree, frame: Frame) -> str:
        """A formula as it is written, with labels for its names."""
        names = {
            name: with_keys(declared, {"symbol": {self.words.lang: self.words.symbol(declared, name)}})
            for name in names_in(tree)
            if (declared := frame.declarations.get(name))
        }
        return self.words.formula(tree, names)

    def aside(self, tree: Tree, frame: Frame) -> Explanation:
        """A part whose words are not used. The dice that it throws become a note."""
        result = self.explain(tree, frame._replace(aside=True))
        if result.dice:
            frame.notes.append(Note(self.words.with_result(result), dice=True))
        return result

    def explain(
        self, tree: Tree, frame: Frame, expected: Declaration | None = None, compared: bool = False
    ) -> Explanation:
        return explain_tree(self, tree, frame, expected, compared)
