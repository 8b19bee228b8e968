"""A roll told step by step. It is replayed on the same faces, so a roll that nobody reads costs nothing."""

from __future__ import annotations

import sys
from typing import NamedTuple

from sortilege.runtime import limits
from sortilege.runtime.dice import Roller
from sortilege.runtime.evaluate import Evaluator, Rule, Scope
from sortilege.runtime.trace import Note, Step, Trace
from sortilege.runtime.values import Declaration, Formula, Record, Tree, Value
from sortilege.runtime.wording import Told, Wording, is_number

_FUNCTIONS = ("floor", "ceil", "round", "abs", "min", "max", "mod", "negate", "measure")
# A filter over more entries than this gives its result without a line for each.
_SIFTED = 12


class _Frame(NamedTuple):
    scope: Scope
    declarations: dict[str, Declaration]
    sources: dict[str, object]
    step: str
    depth: int
    notes: list[Note]
    # Whether the words may go unused, so that no line may move into them.
    aside: bool
    # Whether a call gives its result without its steps.
    brief: bool = False


class Explainer:
    def __init__(self, evaluator: Evaluator, faces: list[int], lang: str) -> None:
        self.evaluator = evaluator
        self.roller = Roller(forced=faces)
        # The roll has kept within its budget already.
        self.roller.work_left = sys.maxsize
        self.words = Wording(evaluator.store, lang)
        self.trace = Trace(self.words)

    def run(self, rule: Rule, scope: Scope, prefix: str = "", depth: int = 0) -> Told:
        """Tell a rule's steps, and give its outputs with the lines that they come from."""
        sources: dict[str, object] = {}
        for name, step in rule.steps.items():
            frame = _Frame(
                scope, rule.declarations, sources, prefix + name, depth, [], bool(step.get("quiet"))
            )
            sifted = not (step["dice"] or frame.aside) and self._sift(step["tree"], frame)
            told = self._tell(step["tree"], frame, step)
            told = told._replace(fact=True) if sifted else told
            scope[name] = told.value
            output = depth == 0 and name in rule.outputs
            sources[name] = self.trace.add(frame.step, depth, told, frame.notes, step, output=output)
        outputs = Record({name: scope[name] for name in rule.outputs})
        text = self.words.value(outputs, {"type": "record", "fields": rule.declarations})
        return Told(outputs, text, source=sources)

    def _sift(self, tree: Tree, frame: _Frame) -> bool:
        """If the tree is a filter over a few entries, give each a line on why it is kept or dropped."""
        match tree:
            case ["each", name, source, ["if", test, ["list", ["name", kept]], ["list"]]] if kept == name:
                items = self._untold(source, frame)[0]
            case _:
                return False
        entries = self.evaluator.store.entries
        few = 0 < len(items) <= _SIFTED and len(self.trace.steps) < limits.TRACE_STEPS
        if not (few and all(isinstance(it, str) and it in entries for it in items)):
            return False
        for item in items:
            entry = entries[item]
            inner = frame._replace(
                scope=frame.scope | {name: item},
                declarations=frame.declarations | {name: {"type": "ref", "to": entry["kind"]}},
                notes=[],
                aside=True,
                brief=True,
            )
            verdict = self._tell(test, inner, {})
            verdict = verdict._replace(fact=not verdict.bare, source=None)
            declared = {"label": entry["name"]}
            self.trace.add(
                f"{frame.step}.{name}", frame.depth + 1, verdict, inner.notes, declared, output=True
            )
        return True

    def _declared(self, tree: Tree, frame: _Frame) -> Declaration:
        """What is known of the value that a name or a path stands for."""
        match tree:
            case ["name", name]:
                return frame.declarations.get(name, {})
            case ["lookup" | "find", table, _]:
                return {"type": "record", "fields": self.evaluator.store.entry(table)["columns"]}
            case ["call", rule_id, _]:
                return {"type": "record", "fields": self.evaluator.rule(rule_id).declarations}
            case ["get", str(entry), str(name)]:
                store = self.evaluator.store
                return store.declaration(store.entry(entry)["kind"], name) or {}
            case ["get", holder, name]:
                outer = self._declared(holder, frame)
                if not isinstance(name, str):
                    return outer.get("of") or {}
                if "to" in outer:
                    return self.evaluator.store.declaration(outer["to"], name) or {}
                return outer.get("fields", {}).get(name) or {}
        return {}

    def _aside(self, tree: Tree, frame: _Frame) -> Told:
        """A part whose words are not used. The dice that it throws become a note."""
        told = self._tell(tree, frame._replace(aside=True), {})
        if told.dice:
            frame.notes.append(Note(self.words.settled(told, {}), dice=True))
        return told

    def _quote(self, tree: Tree, value: Value, source: object, frame: _Frame, compared: bool) -> Told:
        declared = self._declared(tree, frame)
        label = self.words.symbol(declared, tree[-1])
        if isinstance(source, Step):
            frame.notes.extend(source.notes)
            source.notes = []
            if not frame.aside and self.trace.move(source, compared=compared):
                return source.told
            label = source.symbol if is_number(source.line.value) else label
        return self.words.named(value, declared, label)._replace(source=source)

    def _tell(self, tree: Tree, frame: _Frame, expected: Declaration, compared: bool = False) -> Told:
        words, operators = self.words, self.evaluator.operators
        match tree:
            case ["name", name]:
                return self._quote(tree, frame.scope[name], frame.sources.get(name), frame, compared)
            case ["get", holder, str(name)]:
                told = self._aside(holder, frame)
                source = told.source.get(name) if isinstance(told.source, dict) else None
                return self._quote(tree, operators["get"](told.value, name), source, frame, compared)
            case ["+" | "-" | "*" | "/" as sign, first, second]:
                left, right = self._tell(first, frame, {}), self._tell(second, frame, {})
                return words.arithmetic(sign, operators[sign](left.value, right.value), left, right)
            case ["==" | "!=" | "<" | "<=" | ">" | ">=" | "in" as sign, first, second]:
                left = self._tell(first, frame, self._declared(second, frame), compared=True)
                declared = self._declared(first, frame)
                right = self._tell(
                    second, frame, {"type": "list", "of": declared} if sign == "in" else declared
                )
                if sign == "in" and (label := self._declared(second, frame).get("label")):
                    right = right._replace(text=f"{words.text(label)} ({right.text})")
                return words.comparison(sign, operators[sign](left.value, right.value), left, right)
            case [name, *parts] if name in _FUNCTIONS:
                operands = [self._tell(it, frame, {}) for it in parts]
                return words.applied(
                    name, operators[name](*[it.value for it in operands]), operands, expected
                )
            case ["if" | "otherwise" | "and" | "or" | "not" | "has", *_]:
                return self._decision(tree, frame, expected)
            case ["dice", *parts]:
                pool = [self._aside(it, frame).value for it in parts]
                return words.pool(self.roller.throw(pool[0], pool[1]), *pool)
            case ["count", tries, test]:
                return words.counted(
                    [self._untold(test, frame) for _ in range(self._aside(tries, frame).value)]
                )
            case ["lookup" | "find" as operation, table, wanted]:
                key = self._tell(wanted, frame, {})
                row = operators[operation](table, key.value)
                frame.notes.append(Note(words.row(words.store.entry(table), row, key), key.dice))
                return words.bare(row, self._declared(tree, frame))
            case ["apply", formula, variables]:
                return self._apply(formula, variables, frame, expected)
            case ["call", rule_id, arguments] if (
                not frame.brief and len(self.trace.steps) < limits.TRACE_STEPS
            ):
                rule = self.evaluator.rule(rule_id)
                scope = rule.bind({name: self._aside(it, frame).value for name, it in arguments.items()})
                return self.run(rule, scope, f"{frame.step}.", frame.depth + 1)
        value, dice = self._untold(tree, frame)
        if dice:
            frame.notes.append(Note(words.thrown(dice), dice=True))
        return words.bare(value, expected)

    def _untold(self, tree: Tree, frame: _Frame) -> tuple[Value, list[tuple[int, int]]]:
        """The value of a tree, and the dice that it throws."""
        before = len(self.roller.thrown)
        return self.evaluator.evaluate(tree, frame.scope, self.roller), self.roller.thrown[before:]

    def _decision(self, tree: Tree, frame: _Frame, expected: Declaration) -> Told:
        words = self.words
        operation, first = tree[:2]
        if operation == "if":
            test = self._aside(first, frame)
            told = self._tell(tree[2] if test.value else tree[3], frame, expected)
            wants_reason = told.bare and not (told.reason or test.bare or test.dice)
            return told._replace(reason=test.text) if wants_reason else told
        if operation == "otherwise":
            told = self._tell(first, frame, expected)
            if told.value is None and told.dice:
                frame.notes.append(Note(told.text, dice=True))
            return self._tell(tree[2], frame, expected) if told.value is None else told
        if operation == "not":
            told = self._tell(first, frame, {})
            if told.bare:
                return words.bare(not told.value, {})
            return told._replace(value=not told.value, fact=True, source=None)
        if operation == "has":
            present, declared = self._aside(first, frame).value is not None, self._declared(first, frame)
            if "label" in declared:
                return Told(present, words.say("with" if present else "without", label=declared["label"]))
            return words.bare(present, {})
        inner = frame._replace(aside=True)
        left = self._tell(first, inner, {})
        right = None if left.value == (operation == "or") else self._tell(tree[2], inner, {})
        return words.logic(operation, left, right)

    def _apply(self, formula: Tree, variables: dict[str, Tree], frame: _Frame, expected: Declaration) -> Told:
        words, target = self.words, self._aside(formula, frame).value
        scope = {name: self._aside(it, frame).value for name, it in variables.items()}
        # A variable goes by its own label, else by that of what was passed for it.
        declared = self._declared(formula, frame)
        known = declared.get("of", declared).get("variables", {})
        declarations = {name: known.get(name) or self._declared(it, frame) for name, it in variables.items()}
        inner = frame._replace(scope=scope, declarations=declarations, sources={})
        if isinstance(target, Formula):
            return self._tell(target.tree, inner, expected)
        if not target:
            return words.bare(target, expected)
        of, holder = expected.get("of", {}), {"keys": {}, **expected}
        parts = {name: self._tell(it.tree, inner, of) for name, it in target.items()}
        text = "; ".join(
            words.say(
                "part", label=words.part_label(holder, name, target[name]), value=words.settled(told, of)
            )
            for name, told in parts.items()
        )
        values = Record({name: told.value for name, told in parts.items()})
        return Told(values, text, fact=True, dice=any(told.dice for told in parts.values()))
