"""A roll explained step by step. It is replayed on the same faces, so an unread trace costs nothing."""

from __future__ import annotations

import sys

from sortilege.model.declarations import Declaration, type_of
from sortilege.model.operations import OPERATIONS
from sortilege.model.parts import item_type, variables_of
from sortilege.model.trees import Tree
from sortilege.runtime import limits
from sortilege.runtime.declared import declaration_of
from sortilege.runtime.dice import Roller
from sortilege.runtime.evaluate import Evaluator, Rule, Scope
from sortilege.runtime.explanation import Explanation, Frame, Note, Source, TracedStep
from sortilege.runtime.trace import Trace
from sortilege.runtime.values import Formula, Record, Value, is_number
from sortilege.runtime.wording import Wording

# A filter over more entries than this gives its result without a line for each.
_MOST_FILTER_LINES = 12


class Explainer:
    def __init__(self, evaluator: Evaluator, faces: list[int], lang: str) -> None:
        self.evaluator = evaluator
        self.store = evaluator.store
        self.roller = Roller(forced=faces)
        # The roll has kept within its budget already.
        self.roller.work_left = sys.maxsize
        self.words = Wording(evaluator.store, lang)
        self.trace = Trace(self.words)

    def run(self, rule: Rule, scope: Scope, prefix: str = "", depth: int = 0) -> Explanation:
        """Explain a rule's steps, and give its outputs with the lines that they come from."""
        sources: dict[str, Source] = {}
        declarations: dict[str, Declaration | None] = dict(rule.declarations)
        for name, step in rule.steps.items():
            frame = Frame(scope, declarations, sources, prefix + name, depth, [], bool(step.get("quiet")))
            filtered = not (step["dice"] or frame.aside) and self._filter(step["tree"], frame)
            result = self._explain(step["tree"], frame, type_of(step))
            result = result._replace(fact=True) if filtered else result
            scope[name] = result.value
            output = depth == 0 and name in rule.outputs
            sources[name] = self.trace.add(
                frame.step, depth, result, frame.notes, type_of(step), output=output
            )
        outputs = Record({name: scope[name] for name in rule.outputs})
        text = self.words.value(outputs, {"type": "record", "fields": rule.declarations})
        return Explanation(outputs, text, source=sources)

    def _filter(self, tree: Tree, frame: Frame) -> bool:
        """If the tree is a filter over a few entries, give each a line on why it is kept or dropped."""
        match tree:
            case ["each", name, source, ["if", test, ["list", ["name", kept]], ["list"]]] if kept == name:
                items = self._evaluate(source, frame)[0]
            case _:
                return False
        few = 0 < len(items) <= _MOST_FILTER_LINES and len(self.trace.steps) < limits.TRACE_STEPS
        if not (few and all(isinstance(item, str) and item in self.store.entries for item in items)):
            return False
        for item in items:
            inner = frame._replace(
                scope=frame.scope | {name: item},
                declarations=frame.declarations | {name: self._declared(item, frame)},
                notes=[],
                aside=True,
                brief=True,
            )
            verdict = self._explain(test, inner)
            verdict = verdict._replace(fact=not verdict.bare, source=None)
            declared: Declaration = {"type": "boolean", "label": self.store.entries[item]["name"]}
            self.trace.add(
                f"{frame.step}.{name}", frame.depth + 1, verdict, inner.notes, declared, output=True
            )
        return True

    def _declared(self, tree: Tree, frame: Frame) -> Declaration | None:
        return declaration_of(self.store, tree, frame.declarations)

    def _own_label(self, tree: Tree, frame: Frame) -> str | None:
        """The label of a name or of a field. What is computed from one does not take its label."""
        declared = (
            self._declared(tree, frame) if isinstance(tree, list) and tree[0] in ("name", "get") else None
        )
        return self.words.text(declared["label"]) if declared and "label" in declared else None

    def _evaluate(self, tree: Tree, frame: Frame) -> tuple[Value, list[tuple[int, int]]]:
        """The value of a tree, and the dice that it throws."""
        before = len(self.roller.thrown)
        return self.evaluator.evaluate(tree, frame.scope, self.roller), self.roller.thrown[before:]

    def _aside(self, tree: Tree, frame: Frame) -> Explanation:
        """A part whose words are not used. The dice that it throws become a note."""
        result = self._explain(tree, frame._replace(aside=True))
        if result.dice:
            frame.notes.append(Note(self.words.with_result(result), dice=True))
        return result

    def _quote(self, tree: Tree, value: Value, source: Source, frame: Frame, compared: bool) -> Explanation:
        """A name or a field, with its value or with the line that gave it."""
        declared = self._declared(tree, frame)
        label = self.words.symbol(declared, tree[-1])
        if isinstance(source, TracedStep):
            frame.notes.extend(source.notes)
            source.notes = []
            if not frame.aside and self.trace.move(source, compared=compared):
                return source.result
            label = source.symbol if is_number(source.line.value) else label
        return self.words.named(value, declared, label)._replace(source=source)

    def _explain(
        self, tree: Tree, frame: Frame, expected: Declaration | None = None, compared: bool = False
    ) -> Explanation:
        words, operators = self.words, self.evaluator.operators
        match tree:
            case ["name", name]:
                return self._quote(tree, frame.scope[name], frame.sources.get(name), frame, compared)
            case ["get", holder, str(name)]:
                outer = self._aside(holder, frame)
                source = outer.source.get(name) if isinstance(outer.source, dict) else None
                return self._quote(tree, operators["get"](outer.value, name), source, frame, compared)
            case ["+" | "-" | "*" | "/" as sign, first, second]:
                left, right = self._explain(first, frame), self._explain(second, frame)
                return words.arithmetic(sign, operators[sign](left.value, right.value), left, right)
            case ["==" | "!=" | "<" | "<=" | ">" | ">=" | "in" as sign, first, second]:
                return self._comparison(sign, first, second, frame)
            case ["measure", written, unit]:
                amount = self._explain(written, frame)
                return words.measure(operators["measure"](amount.value, unit), amount, expected)
            case [operation, *parts] if "trace" in OPERATIONS[operation]:
                operands = [self._explain(part, frame) for part in parts]
                value = operators[operation](*[operand.value for operand in operands])
                return words.calculation(operation, value, operands)
            case ["if" | "otherwise" | "and" | "or" | "not" | "has", *_]:
                return self._decision(tree, frame, expected)
            case ["dice", *parts]:
                pool = [self._aside(part, frame).value for part in parts]
                return words.pool(self.roller.throw(pool[0], pool[1]), *pool)
            case ["count", tries, test]:
                times = self._aside(tries, frame).value
                return words.counted([self._evaluate(test, frame) for _ in range(times)])
            case ["lookup" | "find" as operation, table, wanted]:
                key = self._explain(wanted, frame)
                row = operators[operation](table, key.value)
                frame.notes.append(Note(words.row(self.store.table(table), row, key), key.dice))
                return words.bare(row, self._declared(tree, frame))
            case ["apply", formula, variables]:
                return self._apply(formula, variables, frame, expected)
            case ["call", rule_id, inputs] if not frame.brief and len(self.trace.steps) < limits.TRACE_STEPS:
                rule = self.evaluator.rule(rule_id)
                scope = rule.bind({name: self._aside(part, frame).value for name, part in inputs.items()})
                return self.run(rule, scope, f"{frame.step}.", frame.depth + 1)
        value, dice = self._evaluate(tree, frame)
        if dice:
            frame.notes.append(Note(words.thrown(dice), dice=True))
        return words.bare(value, expected)

    def _comparison(self, sign: str, first: Tree, second: Tree, frame: Frame) -> Explanation:
        """A choice on one side takes its label from the other."""
        other, declared = self._declared(second, frame), self._declared(first, frame)
        if sign == "in":
            other, declared = item_type(other), {"type": "list", "of": declared} if declared else None
        left, right = (
            self._explain(first, frame, other, compared=True),
            self._explain(second, frame, declared),
        )
        if sign == "in" and (label := self._own_label(second, frame)):
            right = right._replace(text=f"{label} ({right.text})")
        return self.words.comparison(
            sign, self.evaluator.operators[sign](left.value, right.value), left, right
        )

    def _decision(self, tree: Tree, frame: Frame, expected: Declaration | None) -> Explanation:
        words = self.words
        operation, first = tree[:2]
        if operation == "if":
            test = self._aside(first, frame)
            result = self._explain(tree[2] if test.value else tree[3], frame, expected)
            wants_reason = result.bare and not (result.reason or test.bare or test.dice)
            return result._replace(reason=test.text) if wants_reason else result
        if operation == "otherwise":
            result = self._explain(first, frame, expected)
            if result.value is None and result.dice:
                frame.notes.append(Note(result.text, dice=True))
            return self._explain(tree[2], frame, expected) if result.value is None else result
        if operation == "not":
            result = self._explain(first, frame)
            if result.bare:
                return words.bare(not result.value)
            return result._replace(value=not result.value, fact=True, source=None)
        if operation == "has":
            present = self._aside(first, frame).value is not None
            if label := self._own_label(first, frame):
                return Explanation(present, words.say("with" if present else "without", label=label))
            return words.bare(present)
        inner = frame._replace(aside=True)
        left = self._explain(first, inner)
        right = None if left.value == (operation == "or") else self._explain(tree[2], inner)
        return words.logic(operation, left, right)

    def _apply(
        self, formula: Tree, variables: dict[str, Tree], frame: Frame, expected: Declaration | None
    ) -> Explanation:
        words, target = self.words, self._aside(formula, frame).value
        scope = {name: self._aside(part, frame).value for name, part in variables.items()}
        # A variable goes by its own label, else by that of what was passed for it.
        known = variables_of(self._declared(formula, frame))
        declarations = {
            name: known.get(name) or self._declared(part, frame) for name, part in variables.items()
        }
        inner = frame._replace(scope=scope, declarations=declarations, sources={})
        if isinstance(target, Formula):
            return self._explain(target.tree, inner, expected)
        if not target:
            return words.bare(target, expected)
        keys, item = expected["keys"] if expected and expected["type"] == "map" else None, item_type(expected)
        parts = {key: self._explain(part.tree, inner, item) for key, part in target.items()}
        text = "; ".join(
            words.say(
                "part", label=words.key_label(keys, key, target[key]), value=words.with_result(part, item)
            )
            for key, part in parts.items()
        )
        values = Record({key: part.value for key, part in parts.items()})
        return Explanation(values, text, fact=True, dice=any(part.dice for part in parts.values()))
