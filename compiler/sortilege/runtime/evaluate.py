"""Formulas as nested closures, and rules as lists of them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from sortilege.model.entries import RuleEntry
from sortilege.model.operations import OPERATIONS
from sortilege.model.prose import Prose
from sortilege.model.trees import Tree, cost_of, names_in
from sortilege.runtime import limits
from sortilege.runtime.budget import WEIGHTLESS
from sortilege.runtime.declared import names_of
from sortilege.runtime.dice import Roller, kept_faces
from sortilege.runtime.display import Display
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.inputs import check_bounds
from sortilege.runtime.operators import operators
from sortilege.runtime.store import Store
from sortilege.runtime.values import (
    Formula,
    Record,
    Text,
    Value,
    decode,
    in_key_order,
)

Scope: TypeAlias = dict[str, Value]
Closure: TypeAlias = Callable[[Scope, Roller], Value]

_CALL_COST = 10


class Rule:
    """A rule, ready to run."""

    def __init__(self, entry: RuleEntry, evaluator: Evaluator) -> None:
        self.id = entry["id"]
        self.pack = entry["pack"]
        self.inputs = entry["inputs"]
        self.steps = entry["steps"]
        self.outputs = entry["outputs"]
        self.declarations = names_of(entry)
        self.rolls = any(step["dice"] for step in self.steps.values())
        self.defaults = {
            name: decode(declared.get("default"), declared)
            for name, declared in self.inputs.items()
            if "default" in declared or declared.get("optional")
        }
        self.closures = {name: evaluator.closure(step["tree"]) for name, step in self.steps.items()}
        reads = {name: names_in(step["tree"]) for name, step in self.steps.items()}
        self.refusals = [
            (refusal, self._steps_behind(refusal["reads"], reads)) for refusal in entry["refuse"]
        ]
        trees = [step["tree"] for step in self.steps.values()] + [
            refusal["tree"] for refusal in entry["refuse"]
        ]
        self.cost = _CALL_COST + len(self.inputs) + len(trees) + sum(map(cost_of, trees))

    def _steps_behind(self, names: list[str], reads: dict[str, set[str]]) -> list[str]:
        """The steps that these names need, directly or not, in order."""
        needed = set(names)
        for name in reversed(self.steps):
            if name in needed:
                needed |= reads[name]
        return [name for name in self.steps if name in needed]

    def bind(self, arguments: Scope) -> Scope:
        """The scope of a call from another rule, whose types the compiler has checked."""
        for name, value in arguments.items():
            check_bounds(value, self.inputs[name])
        return self.defaults | arguments

    def take_step(self, name: str, scope: Scope, roller: Roller) -> None:
        try:
            value = self.closures[name](scope, roller)
            if type(value) not in WEIGHTLESS:
                roller.weigh(value)
            scope[name] = value
        except RuleError as error:
            error.step = error.step or f"{self.id}.{name}"
            raise


class Evaluator:
    """Runs the formulas and rules of one registry."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.operators = operators(store)
        self._rules: dict[str, Rule] = {}
        # The tree is kept beside its closure so that its id is never reused.
        self._closures: dict[int, tuple[Tree, Closure, int]] = {}

    def rule(self, rule_id: str) -> Rule:
        if rule_id not in self._rules:
            self._rules[rule_id] = Rule(self.store.rule(rule_id), self)
        return self._rules[rule_id]

    def evaluate(self, tree: Tree, scope: Scope, roller: Roller | None = None) -> Value:
        """The value of a tree. Without a roller, it must hold no dice."""
        if not isinstance(tree, list):
            return tree
        if id(tree) not in self._closures:
            self._closures[id(tree)] = (tree, self.closure(tree), cost_of(tree))
        _, closure, cost = self._closures[id(tree)]
        roller = roller or Roller(forced=())
        roller.spend(cost)
        return closure(scope, roller)

    def run(self, rule: Rule, scope: Scope, roller: Roller) -> None:
        """Fill `scope`, which holds the inputs, with every step."""
        if rule.refusals:
            self.check_refusals(rule, scope, roller)
        for name in rule.closures:
            if name not in scope:
                rule.take_step(name, scope, roller)

    def check_refusals(self, rule: Rule, scope: Scope, roller: Roller) -> None:
        """Each refusal takes only the steps that it reads: the others may not hold for what it refuses."""
        for refusal, steps in rule.refusals:
            for name in steps:
                if name not in scope:
                    rule.take_step(name, scope, roller)
            if self.evaluate(refusal["tree"], scope, roller):
                raise Refused(
                    "refused", id=refusal["id"], because=self.fill(refusal["because"], scope, roller)
                )

    def fill(self, prose: Prose, scope: Scope, roller: Roller | None = None) -> Text:
        """A message as plain text, with the values of its formulas."""
        budget = roller or Roller(forced=())

        def quote(tree: Tree) -> Value:
            value = self.evaluate(tree, scope, budget)
            budget.weigh(value)
            return value

        return Text(
            {lang: Display(self.store, lang).plain(version, quote) for lang, version in prose.items()}
        )

    def apply(self, formula: Value, variables: Scope, roller: Roller) -> Value:
        roller.spend(1)
        if isinstance(formula, Formula):
            return self.evaluate(formula.tree, variables, roller)
        if formula is None:
            return None
        return Record({name: self.apply(part, variables, roller) for name, part in formula.items()})

    def closure(self, tree: Tree) -> Closure:
        match tree:
            case ["name", name]:
                return lambda scope, _: scope[name]
            case ["if" | "and" | "or" | "otherwise" as word, *operands]:
                return _choice(word, *map(self.closure, operands))
            case ["dice", int(count), int(sides)]:
                return lambda _, roller: sum(roller.throw(count, sides))
            case ["dice", *operands]:
                return _dice(*map(self.closure, operands))
            case ["count", tries, test]:
                return _count(self.closure(tries), self.closure(test), cost_of(test))
            case ["each", name, items, body]:
                return _each(name, self.closure(items), self.closure(body), cost_of(body))
            case ["record", parts]:
                return self._record(parts)
            case ["call", rule_id, arguments]:
                return self._call(rule_id, self._record(arguments))
            case ["apply", formula, variables]:
                target, bound = self.closure(formula), self._record(variables)
                return lambda scope, roller: self.apply(target(scope, roller), bound(scope, roller), roller)
            case [operation, *operands]:
                make = _bulk_operation if OPERATIONS[operation].get("bulk") else _operation
                return make(self.operators[operation], list(map(self.closure, operands)))
        return lambda _scope, _roller: tree

    def _record(self, parts: dict[str, Tree]) -> Closure:
        closures = [(name, self.closure(part)) for name, part in in_key_order(parts)]

        def record(scope: Scope, roller: Roller) -> Record:
            made = Record({name: part(scope, roller) for name, part in closures})
            roller.weigh(made)
            return made

        return record

    def _call(self, rule_id: str, arguments: Closure) -> Closure:
        def call(scope: Scope, roller: Roller) -> Value:
            rule = self.rule(rule_id)
            roller.spend(rule.cost)
            inner = rule.bind(arguments(scope, roller))
            self.run(rule, inner, roller)
            return Record({name: inner[name] for name in rule.outputs})

        return call


def _operation(operate: Callable[..., Value], operands: list[Closure]) -> Closure:
    if len(operands) == 2:
        left, right = operands
        return lambda scope, roller: operate(left(scope, roller), right(scope, roller))
    return lambda scope, roller: operate(*[operand(scope, roller) for operand in operands])


def _bulk_operation(operate: Callable[..., Value], operands: list[Closure]) -> Closure:
    def bulk(scope: Scope, roller: Roller) -> Value:
        values = [operand(scope, roller) for operand in operands]
        for value in values:
            if type(value) not in WEIGHTLESS:
                roller.weigh(value)
        return operate(*values)

    return bulk


def _choice(word: str, first: Closure, second: Closure, third: Closure | None = None) -> Closure:
    if third is not None:
        return lambda scope, roller: second(scope, roller) if first(scope, roller) else third(scope, roller)
    if word == "and":
        return lambda scope, roller: first(scope, roller) and second(scope, roller)
    if word == "or":
        return lambda scope, roller: first(scope, roller) or second(scope, roller)
    return lambda scope, roller: second(scope, roller) if (value := first(scope, roller)) is None else value


def _dice(*operands: Closure) -> Closure:
    def roll(scope: Scope, roller: Roller) -> int:
        count, sides, *keep = (operand(scope, roller) for operand in operands)
        faces = roller.throw(count, sides)
        return sum(kept_faces(faces, *keep) if keep else faces)

    return roll


def check_tries(tries: int) -> int:
    if tries > limits.DICE:
        raise RuleError("too-many-dice", count=tries, limit=limits.DICE)
    return max(tries, 0)


def _count(tries: Closure, test: Closure, cost: int) -> Closure:
    def count(scope: Scope, roller: Roller) -> int:
        times = check_tries(tries(scope, roller))
        roller.spend(times * cost)
        return sum([test(scope, roller) for _ in range(times)])

    return count


def _each(name: str, items: Closure, body: Closure, cost: int) -> Closure:
    def each(scope: Scope, roller: Roller) -> Value:
        inner = dict(scope)
        roller.spend(len(scope) // 8)
        results: list[Value] = []
        for item in items(scope, roller):
            roller.spend(cost)
            inner[name] = item
            results += body(inner, roller)
            if len(results) > limits.LIST_SIZE:
                raise RuleError("list-too-long", limit=limits.LIST_SIZE)
        return tuple(results)

    return each
