"""A roll explained step by step. It is replayed on the same faces, so an unread trace costs nothing."""

from __future__ import annotations

import sys

from sortilege.model.declarations import Declaration, Step, type_of, with_keys
from sortilege.model.operations import LOOSE, OPERATIONS
from sortilege.model.parts import item_type, variables_of
from sortilege.model.trees import Tree, names_in
from sortilege.runtime.decisions import explain_comparison, explain_decision
from sortilege.runtime.declared import declaration_of
from sortilege.runtime.dice import Roller
from sortilege.runtime.display import Display
from sortilege.runtime.evaluate import Evaluator, Rule, Scope
from sortilege.runtime.explain_dice import explain_pool, explain_term
from sortilege.runtime.explain_lists import explain_holding_dice, explain_list
from sortilege.runtime.explain_loops import explain_filter, explain_loop, explain_reader
from sortilege.runtime.explain_rounds import explain_repeat, explain_roll
from sortilege.runtime.explanation import Explanation, Frame, Note, Source, TracedStep
from sortilege.runtime.trace import Trace
from sortilege.runtime.values import Formula, Record, Value, is_number
from sortilege.runtime.wording import Wording


class Explainer:
    def __init__(self, evaluator: Evaluator, faces: list[int], lang: str) -> None:
        self.evaluator = evaluator
        self.store = evaluator.store
        self.words = Wording(evaluator.store, lang)
        self.roller = Roller(forced=faces, display=Display(evaluator.store, lang))
        # The roll has kept within its budget already.
        self.roller.work_left = sys.maxsize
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
        """An author's wording stands for the working only if it quotes some figure of this roll."""
        version = self.words.version(step["says"])
        if not any("tree" in mark for mark in version.get("marks", ())):
            return result
        if result.dice:
            frame.notes.append(Note(self.words.with_result(result, type_of(step)), dice=True))
        reason = self.words.plain(version, lambda tree: self.evaluate(tree, frame)[0])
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

    def _quote(self, tree: Tree, value: Value, source: Source, frame: Frame, compared: bool) -> Explanation:
        """A name or a field, with its value or with the line that gave it."""
        declared = self.declared(tree, frame)
        label = self.words.symbol(declared, tree[-1])
        if isinstance(source, TracedStep):
            frame.notes.extend(source.notes)
            source.notes = []
            if not frame.aside and self.trace.move(source, compared=compared):
                return source.result
            label = source.symbol if is_number(source.line.value) else label
        return self.words.named(value, declared, label)._replace(source=source)

    def explain(
        self, tree: Tree, frame: Frame, expected: Declaration | None = None, compared: bool = False
    ) -> Explanation:
        words, operators = self.words, self.evaluator.operators
        match tree:
            case ["name", name]:
                return self._quote(tree, frame.scope[name], frame.sources.get(name), frame, compared)
            case ["get", holder, str(name)]:
                outer = self.aside(holder, frame)
                source = outer.source.get(name) if isinstance(outer.source, dict) else None
                return self._quote(tree, operators["get"](outer.value, name), source, frame, compared)
            case ["+" | "-" | "*" | "/" as sign, first, second]:
                left, right = self.explain(first, frame), self.explain(second, frame)
                return words.arithmetic(sign, operators[sign](left.value, right.value), left, right)
            case ["==" | "!=" | "<" | "<=" | ">" | ">=" | "in" as sign, first, second]:
                return explain_comparison(self, sign, first, second, frame)
            case ["measure", written, unit]:
                amount = self.explain(written, frame)
                return words.measure(operators["measure"](amount.value, unit), amount, expected)
            case ["sum" | "size" | "first" | "any" | "all", ["each", *_]]:
                return explain_reader(self, tree, frame, expected)
            case ["size", items] if label := self.own_label(items, frame):
                size = len(self.aside(items, frame).value)
                return Explanation(size, f"{label} ({words.say('in-all', count=size)})")
            case ["sum" | "sorted" | "highest" | "lowest" | "top" | "bottom" | "without" | "at" | "sets", *_]:
                return explain_list(self, tree, frame, expected)
            case [operation, *parts] if "trace" in OPERATIONS[operation]:
                worked = [self.explain(part, frame) for part in parts]
                return words.calculation(
                    operation, operators[operation](*[one.value for one in worked]), worked
                )
            case ["if" | "otherwise" | "and" | "or" | "not" | "has", *_]:
                return explain_decision(self, tree, frame, expected)
            case ["dice" | "throw" | "face", *_]:
                return explain_term(self, tree, frame, expected)
            case ["pool" | "throws" | "draw", *_]:
                return explain_pool(self, tree, frame, expected)
            case ["mean" | "chance", _]:
                return Explanation(
                    self.evaluate(tree, frame)[0], self.printed(tree, frame), LOOSE, worked=True
                )
            case ["roll", table]:
                return explain_roll(self, self.aside(table, frame).value, frame)
            case ["count", tries, test]:
                times = self.aside(tries, frame).value
                return words.counted([self.evaluate(test, frame) for _ in range(times)])
            case ["lookup" | "find" | "lookup-in" | "find-in" as operation, source, wanted]:
                table, key = self.aside(source, frame).value, self.explain(wanted, frame)
                row = operators[operation](table, key.value)
                frame.notes.append(Note(words.row(self.store.table(table), row, key), key.dice))
                return words.bare(row, self.declared(tree, frame))
            case ["apply", formula, variables]:
                return self._apply(formula, variables, frame, expected)
            case ["repeat", *_] if not (frame.brief or self.trace.is_full):
                return explain_repeat(self, tree, frame)
            case ["call", rule_id, inputs] if not (frame.brief or self.trace.is_full):
                rule = self.evaluator.rule(rule_id)
                scope = rule.bind({name: self.aside(part, frame).value for name, part in inputs.items()})
                return self.run(rule, scope, f"{frame.step}.", frame.depth + 1)
            case ["each", *_] if self.evaluator.may_roll(tree):
                return explain_loop(self, tree, frame, expected)
            case [operation, *_] if operation not in ("call", "repeat") and self.evaluator.may_roll(tree):
                return explain_holding_dice(self, tree, frame, expected)
        return words.bare(self.noting_dice(tree, frame), expected)

    def _apply(
        self, formula: Tree, variables: dict[str, Tree], frame: Frame, expected: Declaration | None
    ) -> Explanation:
        words, target = self.words, self.aside(formula, frame).value
        scope = {name: self.aside(part, frame).value for name, part in variables.items()}
        # A variable goes by its own label, else by that of what was passed for it.
        known = variables_of(self.declared(formula, frame))
        declarations = {
            name: known.get(name) or self.declared(part, frame) for name, part in variables.items()
        }
        inner = frame._replace(scope=scope, declarations=declarations, sources={})
        if isinstance(target, Formula):
            return self.explain(target.tree, inner, expected)
        if not target:
            return words.bare(target, expected)
        parts = {key: self.explain(part.tree, inner, item_type(expected)) for key, part in target.items()}
        declared: Declaration = {"type": "map", "keys": {"type": "nothing"}, "of": {"type": "nothing"}}
        return words.worked_record(
            parts, expected if expected and expected["type"] == "map" else declared, target
        )
