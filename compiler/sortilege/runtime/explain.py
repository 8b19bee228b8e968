"""A roll told step by step. It is replayed on the same faces, so a roll that nobody reads costs nothing."""

from __future__ import annotations

from typing import NamedTuple

from sortilege.runtime.dice import Cup, kept_faces
from sortilege.runtime.display import ATOM, BINDING, LOOSE, SIGNS, Display, bracket
from sortilege.runtime.evaluate import Machine, Rule, Scope
from sortilege.runtime.phrases import phrase
from sortilege.runtime.values import Declaration, Formula, Record, Tree, Value, public


class TraceLine(NamedTuple):
    """One step. `depth` is 0 in the rule that was asked for, and one more in each rule that it calls."""

    step: str
    label: str
    text: str
    value: Value
    depth: int


class _Told(NamedTuple):
    value: Value
    text: str
    binding: int = ATOM
    # Whether the text is a calculation, which wants "= value" after it.
    worked: bool = False


class _Frame(NamedTuple):
    scope: Scope
    declarations: dict[str, Declaration]
    prefix: str
    depth: int


class Explainer:
    def __init__(self, machine: Machine, faces: list[int], lang: str) -> None:
        self.machine = machine
        self.cup = Cup(forced=faces)
        self.lang = lang
        self.display = Display(machine.store, lang)
        self.lines: list[TraceLine] = []
        self._step = ""

    def run(self, rule: Rule, scope: Scope, prefix: str = "", depth: int = 0) -> Record:
        frame = _Frame(scope, rule.declarations, prefix, depth)
        for name, step in rule.steps.items():
            self._step = name
            told = self._tell(step["tree"], frame, step)
            scope[name] = told.value
            # The lines of a called rule stand for the step that holds its outputs.
            operation = step["tree"][0] if isinstance(step["tree"], list) else None
            if step.get("quiet") or operation == "call":
                continue
            shown = self.display.value(told.value, step)
            text = f"{told.text} = {shown}" if told.worked and told.text != shown else told.text
            if operation in ("name", "get"):
                text = shown
            elif isinstance(told.value, bool) and told.text != shown:
                text = f"{shown} ({told.text})"
            label = self.display.label(step, name)
            self.lines.append(TraceLine(prefix + name, label, text, public(told.value, self.lang), depth))
        return Record({name: scope[name] for name in rule.outputs})

    def _tell(self, tree: Tree, frame: _Frame, expected: Declaration) -> _Told:
        match tree:
            case ["name", name]:
                return self._named(frame.scope[name], frame.declarations.get(name, {}), name)
            case ["get", holder, str(name)]:
                value = self.machine.operators["get"](self._tell(holder, frame, {}).value, name)
                return self._named(value, self._declared(tree, frame), name)
            case ["if", test, yes, no]:
                return self._tell(yes if self._tell(test, frame, {}).value else no, frame, expected)
            case ["otherwise", first, second]:
                told = self._tell(first, frame, expected)
                return self._tell(second, frame, expected) if told.value is None else told
            case ["and" | "or" as word, left, right]:
                return self._logic(word, left, right, frame)
            case ["not", operand]:
                told = self._tell(operand, frame, {})
                return told._replace(value=not told.value)
            case ["+" | "-" | "*" | "/" as sign, left, right]:
                return self._arithmetic(sign, self._tell(left, frame, {}), self._tell(right, frame, {}))
            case ["==" | "!=" | "<" | "<=" | ">" | ">=" as sign, left, right]:
                first = self._tell(left, frame, {})
                return self._comparison(sign, first, self._tell(right, frame, self._declared(left, frame)))
            case [
                "floor" | "ceil" | "round" | "abs" | "min" | "max" | "negate" | "measure" as name,
                *operands,
            ]:
                return self._function(name, [self._tell(it, frame, {}) for it in operands], expected)
            case ["dice", *operands]:
                return self._dice(*[self._tell(it, frame, {}).value for it in operands])
            case ["count", tries, test]:
                return self._count(self._tell(tries, frame, {}).value, test, frame)
            case ["call", rule_id, arguments]:
                rule, step = self.machine.rule(rule_id), self._step
                scope = rule.bind({name: self._tell(it, frame, {}).value for name, it in arguments.items()})
                outputs = self.run(rule, scope, f"{frame.prefix}{step}.", frame.depth + 1)
                self._step = step
                return _Told(outputs, self.display.value(outputs, self._declared(tree, frame)))
            case ["apply", formula, variables]:
                return self._apply(formula, variables, frame, expected)
        value = self.machine.evaluate(tree, frame.scope, self.cup)
        return _Told(value, self.display.value(value, expected))

    def _declared(self, tree: Tree, frame: _Frame) -> Declaration:
        """What is known of the value that a name or a path stands for."""
        match tree:
            case ["name", name]:
                return frame.declarations.get(name, {})
            case ["lookup" | "find", table, _]:
                return {"type": "record", "fields": self.machine.store.entry(table)["columns"]}
            case ["call", rule_id, _]:
                return {"type": "record", "fields": self.machine.rule(rule_id).declarations}
            case ["get", holder, str(name)]:
                outer = self._declared(holder, frame)
                if "to" in outer:
                    return self.machine.store.declaration(outer["to"], name) or {}
                return dict(outer.get("fields", {}).get(name, {}))
        return {}

    def _named(self, value: Value, declared: Declaration, name: str) -> _Told:
        shown, symbol = self.display.value(value, declared), self.display.symbol(declared, name)
        if isinstance(value, bool):
            return _Told(value, phrase("part", self.lang, label=symbol, value=shown))
        return _Told(value, f"{symbol} {shown}" if hasattr(value, "denominator") else shown)

    def _logic(self, word: str, left: Tree, right: Tree, frame: _Frame) -> _Told:
        """Tell only the facts that decide it."""
        first = self._tell(left, frame, {})
        if first.value == (word == "or"):
            return first
        second = self._tell(right, frame, {})
        bare = (phrase("yes", self.lang), phrase("no", self.lang))
        if second.value == (word == "or") or first.text in bare:
            return second
        if second.text in bare:
            return first
        return _Told(second.value, f"{first.text} {phrase('and', self.lang)} {second.text}", LOOSE)

    def _arithmetic(self, sign: str, left: _Told, right: _Told) -> _Told:
        value = self.machine.operators[sign](left.value, right.value)
        # Modifiers that do not apply would bury those that do. Dice always show.
        if sign in "+-" and right.value == 0 and "(" not in right.text:
            return left
        binding = BINDING[sign]
        first, second = (
            bracket(left.text, left.binding, binding),
            bracket(right.text, right.binding, binding + 1),
        )
        return _Told(value, f"{first} {SIGNS.get(sign, sign)} {second}", binding, worked=True)

    def _comparison(self, sign: str, left: _Told, right: _Told) -> _Told:
        value = self.machine.operators[sign](left.value, right.value)
        holds, key = (not value, "==") if sign == "!=" else (value, sign)
        first, second = left.text, right.text
        if left.worked:
            first = phrase("which", self.lang, left=first, value=self.display.value(left.value, {}))
        if right.worked:
            second = f"{second} = {self.display.value(right.value, {})}"
        return _Told(
            value, phrase(key if holds else f"not {key}", self.lang, left=first, right=second), LOOSE
        )

    def _function(self, name: str, operands: list[_Told], expected: Declaration) -> _Told:
        value = self.machine.operators[name](*[it.value for it in operands])
        first = operands[0]
        if name == "measure":
            if first.value is None:
                return _Told(value, self.display.value(value, expected))
            unit = self.display.unit(value["unit"], first.value)
            return _Told(
                value, f"{bracket(first.text, first.binding, BINDING['*'])} {unit}", LOOSE, first.worked
            )
        if name == "negate":
            return _Told(value, f"-{bracket(first.text, first.binding, ATOM)}", BINDING["*"], worked=True)
        if name in ("floor", "ceil", "round"):
            return _Told(value, phrase(name, self.lang, value=first.text), LOOSE, worked=True)
        return _Told(value, f"{name}({', '.join(it.text for it in operands)})", worked=True)

    def _dice(self, count: int, sides: int, mode: str = "", kept: int = 0) -> _Told:
        faces = self.cup.throw(count, sides)
        name = f"{count}d{sides}{mode}{kept if mode else ''}"
        value = sum(kept_faces(faces, mode, kept) if mode else faces)
        return _Told(value, f"{name} ({', '.join(map(str, faces)) or 0})", worked=len(faces) > 1)

    def _count(self, tries: int, test: Tree, frame: _Frame) -> _Told:
        count, shown = 0, []
        for _ in range(tries):
            before = len(self.cup.thrown)
            success = self.machine.evaluate(test, frame.scope, self.cup)
            count += success
            faces = "+".join(str(face) for _, face in self.cup.thrown[before:])
            shown.append(f"[{faces}]" if success else faces)
        text = phrase("counted", self.lang, count=count, tries=max(tries, 0), faces=", ".join(shown))
        return _Told(count, text)

    def _apply(
        self, formula: Tree, variables: dict[str, Tree], frame: _Frame, expected: Declaration
    ) -> _Told:
        target = self._tell(formula, frame, {}).value
        scope = {name: self._tell(it, frame, {}).value for name, it in variables.items()}
        # A variable goes by the label of what was passed for it.
        inner = frame._replace(
            scope=scope, declarations={name: self._declared(it, frame) for name, it in variables.items()}
        )
        if isinstance(target, Formula):
            return self._tell(target.tree, inner, expected)
        if not target:
            return _Told(target, self.display.value(target, expected))
        parts = {name: self._tell(it.tree, inner, {}) for name, it in target.items()}
        texts = []
        for name, told in parts.items():
            text = f"{told.text} = {self.display.value(told.value, {})}" if told.worked else told.text
            label = self.display.value(name, expected.get("keys", {}))
            texts.append(phrase("part", self.lang, label=label, value=text))
        return _Told(Record({name: told.value for name, told in parts.items()}), "; ".join(texts))
