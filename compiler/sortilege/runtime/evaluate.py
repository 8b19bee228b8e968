"""Formulas as nested closures, and rules as lists of them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from sortilege.model.entries import RuleEntry
from sortilege.model.operations import OPERATIONS
from sortilege.model.prose import Prose
from sortilege.model.trees import Tree, cost_of, names_in
from sortilege.runtime import closures
from sortilege.runtime.budget import WEIGHTLESS
from sortilege.runtime.closures import Closure
from sortilege.runtime.closures import Scope as Scope
from sortilege.runtime.declared import names_of
from sortilege.runtime.dice import Roller
from sortilege.runtime.display import Display
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.facts import FactFinder
from sortilege.runtime.inputs import check_bounds
from sortilege.runtime.operators import operators
from sortilege.runtime.repeat import repeat
from sortilege.runtime.store import Store
from sortilege.runtime.tables import die_tree, row_tree
from sortilege.runtime.tries import tries
from sortilege.runtime.values import (
    Formula,
    Number,
    Record,
    Text,
    Value,
    decode,
    in_key_order,
)

if TYPE_CHECKING:
    from sortilege.runtime.odds.planner import Planner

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
        outer, roller.step = roller.step, self.declarations[name]
        try:
            value = self.closures[name](scope, roller)
            roller.step = outer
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
        self.facts = FactFinder(self)
        # The first question of odds makes it, so that a program that only rolls never loads the solver.
        self.planner: Planner | None = None
        # The price and the value of recent means, by their formula and the values that it reads.
        self.means: dict[tuple[str, tuple[Value, ...]], tuple[int, Number | None]] = {}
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
            case ["if" | "and" | "or" | "otherwise" as word, *parts]:
                return closures.choice(word, *map(self.closure, parts))
            case ["dice", int(count), int(sides)]:
                return lambda _, roller: sum(roller.throw(count, sides))
            case ["dice" | "throw" | "face" | "throws" | "draw" as operation, *parts]:
                return closures.throwing(operation, list(map(self.closure, parts)))
            case ["count", count, test]:
                passes = tries(self.closure(count), self.closure(test), test, self.store)
                return lambda scope, roller: sum(passes(scope, roller))
            case ["pool", count, attempt, order]:
                results = tries(self.closure(count), self.closure(attempt), attempt, self.store)
                return self._plain("sorted", [results, self.closure(order)])
            case ["repeat", *parts]:
                return self._repeat(*parts)
            case ["roll", table]:
                return self._roll(self.closure(table))
            case ["mean" | "chance", formula]:
                return self._mean(formula)
            case ["each", name, items, body]:
                return closures.each(name, self.closure(items), self.closure(body), cost_of(body))
            case ["record", parts]:
                return self._record(parts)
            case ["call", rule_id, arguments]:
                return self._call(rule_id, self._record(arguments))
            case ["apply", formula, variables]:
                target, bound = self.closure(formula), self._record(variables)
                return lambda scope, roller: self.apply(target(scope, roller), bound(scope, roller), roller)
            case [operation, *parts]:
                return self._plain(operation, list(map(self.closure, parts)))
        return lambda _scope, _roller: tree

    def _plain(self, name: str, operands: list[Closure]) -> Closure:
        row = OPERATIONS[name]
        made = closures.operation(self.operators[name], operands, row.get("bulk", 0))
        return partial(_paying_for_items, made) if row.get("grows") else made

    def _record(self, parts: dict[str, Tree]) -> Closure:
        ready = [(name, self.closure(part)) for name, part in in_key_order(parts)]

        def record(scope: Scope, roller: Roller) -> Record:
            made = Record({name: part(scope, roller) for name, part in ready})
            roller.weigh(made)
            return made

        return record

    def call(self, rule: Rule, arguments: Scope, roller: Roller) -> Record:
        roller.spend(rule.cost)
        inner = rule.bind(arguments)
        self.run(rule, inner, roller)
        return Record({name: inner[name] for name in rule.outputs})

    def _call(self, rule_id: str, arguments: Closure) -> Closure:
        return lambda scope, roller: self.call(self.rule(rule_id), arguments(scope, roller), roller)

    def _repeat(
        self, rule_id: str, given: dict[str, Tree], at_most: Tree, last: str, following: Tree, until: Tree
    ) -> Closure:
        arguments, most = self._record(given), self.closure(at_most)

        def run(scope: Scope, roller: Roller) -> Record:
            rule = self.rule(rule_id)

            def reading(tree: Tree, names: Record) -> Value:
                roller.spend(len(scope) // 8)
                return self.evaluate(tree, scope | {last: names}, roller)

            return repeat(
                rule.defaults | arguments(scope, roller),
                most(scope, roller),
                lambda inputs, _: self.call(rule, inputs, roller),
                partial(reading, until),
                partial(reading, following),
            )

        return run

    def _roll(self, table: Closure) -> Closure:
        def roll(scope: Scope, roller: Roller) -> Value:
            table_id = table(scope, roller)
            key = self.evaluate(die_tree(self.store, table_id), {}, roller)
            return self.evaluate(row_tree(self.store, table_id, key), {}, roller)

        return roll

    def _mean(self, formula: Tree) -> Closure:
        # Imported here so that a program that only rolls starts sooner.
        from sortilege.runtime.averages import mean_closure

        return mean_closure(self, formula)


def _paying_for_items(make_list: Closure, scope: Scope, roller: Roller) -> Value:
    items = make_list(scope, roller)
    roller.spend(len(items))
    return items
