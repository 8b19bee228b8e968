"""Exact odds. The distribution of a formula, and of each output of a rule."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial

from sortilege.model.operations import OPERATIONS
from sortilege.model.trees import Tree, operands
from sortilege.runtime import limits
from sortilege.runtime.demand import WHOLE, Demand, of_holder, project
from sortilege.runtime.dice import Roller, check_tries
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.evaluate import Evaluator, Rule, Scope
from sortilege.runtime.operators import concatenate
from sortilege.runtime.states import RolledSteps, Run
from sortilege.runtime.values import Formula, Record, Value, in_key_order
from sortilege.runtime.weights import WeightBuilder, Weights

# What one unit of a roll's work, and one visit to an operation, cost in the budget of the odds.
_ROLL_COST = 8
_VISIT_COST = 20
_LEAF_COST = 5


class Solver:
    """Answers one question. Its caches and its budget last that long, so each question needs a new one."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.builder = WeightBuilder()
        self._steps: dict[str, RolledSteps] = {}
        self._rolls: dict[int, tuple[Tree, bool]] = {}
        self._runs: dict[tuple[str, Record], Run] = {}

    def odds(self, rule: Rule, inputs: Scope) -> dict[str, dict[Value, Fraction]]:
        run = self._start(rule, inputs)
        odds = {}
        for output in rule.outputs:
            with run.in_step(output):
                for path, weights in run.marginals((output,)):
                    self.builder.spend_on_result(weights)
                    total = sum(weights.values())
                    odds[".".join(path)] = {
                        value: Fraction(weights[value], total) for value in _in_order(weights)
                    }
        return odds

    def _start(self, rule: Rule, inputs: Scope) -> Run:
        key = (rule.id, Record(inputs))
        self.builder.weigh(key[1], _ROLL_COST)
        if key not in self._runs:
            if rule.id not in self._steps:
                self._steps[rule.id] = RolledSteps(rule)
            scope = dict(inputs)
            run = Run(self, rule, self._steps[rule.id], scope)
            self.builder.spend(_ROLL_COST * rule.cost)
            self._without_dice(partial(self.evaluator.check_refusals, rule, scope))
            try:
                self._without_dice(run.take_fixed_steps)
                run.visit_every_step()
            except (Refused, RuleError):
                if self.builder.work_left >= 0:
                    run.visit_in_order()
                raise
            self._runs[key] = run
        return self._runs[key]

    def _without_dice(self, work: Callable[[Roller], Value]) -> Value:
        """Work done as in a roll is paid for even if it fails."""
        roller = Roller(forced=())
        try:
            return work(roller)
        finally:
            self.builder.work_left -= _ROLL_COST * (limits.ROLL_WORK - max(roller.work_left, 0))

    def _holds_dice(self, tree: Tree) -> bool:
        if not isinstance(tree, list):
            return False
        if id(tree) not in self._rolls:
            rolls = (
                self.evaluator.rule(tree[1]).rolls if tree[0] == "call" else OPERATIONS[tree[0]].get("rolls")
            )
            self._rolls[id(tree)] = (tree, rolls or any(map(self._holds_dice, operands(tree))))
        return self._rolls[id(tree)][1]

    def solve(self, tree: Tree, scope: Scope, demand: Demand = WHOLE) -> Weights:
        builder = self.builder
        if not isinstance(tree, list) or tree[0] == "name":
            value = scope[tree[1]] if isinstance(tree, list) else tree
            builder.spend(_LEAF_COST)
            builder.weigh(value)
            return {project(value, demand): 1}
        builder.spend(_VISIT_COST)
        # The scope holds only what the wanted parts of a record read.
        in_parts = demand is not WHOLE and tree[0] in ("if", "record")
        if not in_parts and not self._holds_dice(tree):
            value = self._without_dice(partial(self.evaluator.evaluate, tree, scope))
            builder.weigh(value)
            return {project(value, demand): 1}
        match tree:
            case ["if", test, yes, no]:
                return builder.branch(
                    self.solve(test, scope), lambda holds: self.solve(yes if holds else no, scope, demand)
                )
            case ["and" | "or" as word, left, right]:
                decisive = word == "or"
                return builder.branch(
                    self.solve(left, scope),
                    lambda holds: {holds: 1} if holds == decisive else self.solve(right, scope),
                )
            case ["otherwise", first, second]:
                return builder.branch(
                    self.solve(first, scope),
                    lambda value: self.solve(second, scope) if value is None else {value: 1},
                )
            case ["dice", *pool]:
                return builder.branch(self._together(pool, scope), lambda figures: builder.dice(*figures))
            case ["count", tries, test]:
                return builder.branch(self.solve(tries, scope), partial(self._count, test, scope))
            case ["each", name, items, body]:
                return builder.branch(self.solve(items, scope), partial(self._each, name, body, scope))
            case ["get", holder, str(name)]:
                get = self.evaluator.operators["get"]
                return builder.map(
                    self.solve(holder, scope, of_holder(holder, name, demand)), lambda value: get(value, name)
                )
            case ["record", written]:
                parts = dict(in_key_order(written))
                wanted = dict.fromkeys(parts, WHOLE) if demand is None else dict(demand)
                solved = {
                    name: self.solve(part, scope, wanted[name])
                    for name, part in parts.items()
                    if name in wanted
                }
                return self._as_record(parts, solved)
            case ["call", rule_id, arguments]:
                call = partial(self._call, self.evaluator.rule(rule_id), list(arguments), demand)
                return builder.branch(self._together(arguments.values(), scope), call)
            case ["apply", formula, variables]:
                return builder.branch(
                    self._together([formula, *variables.values()], scope),
                    lambda values: self._apply(
                        values[0], dict(zip(variables, values[1:], strict=True)), demand
                    ),
                )
        return self._operate(tree[0], tree[1:], scope)

    def _call(self, rule: Rule, names: list[str], demand: Demand, values: tuple[Value, ...]) -> Weights:
        return self._start(rule, rule.bind(dict(zip(names, values, strict=True)))).outputs(demand)

    def _operate(self, operation: str, trees: list[Tree], scope: Scope) -> Weights:
        if operation == "sum":
            return self._sum(trees[0], scope)
        operate, row = self.evaluator.operators[operation], OPERATIONS[operation]
        if len(trees) == 2 or row.get("pairwise"):
            result = self.solve(trees[0], scope)
            for tree in trees[1:]:
                result = self.builder.combine(
                    result, self.solve(tree, scope), operate, row.get("odds_cost", 1)
                )
            return result
        return self.builder.map(self._together(trees, scope), lambda values: operate(*values))

    def _sum(self, items: Tree, scope: Scope) -> Weights:
        """Add as the loop goes, so that the list itself is never a state."""
        if items[0] != "each":
            return self.builder.map(self.solve(items, scope), self.evaluator.operators["sum"])

        def add_up(values: tuple[Value, ...]) -> Weights:
            total: Weights = {0: 1}
            for value in values:
                turn = self._sum(items[3], self._naming(scope, items[1], value))
                total = self.builder.combine(total, turn, self.evaluator.operators["+"])
            return total

        return self.builder.branch(self.solve(items[2], scope), add_up)

    def _naming(self, scope: Scope, name: str, value: Value) -> Scope:
        self.builder.spend(len(scope))
        return scope | {name: value}

    def _together(self, trees: Iterable[Tree], scope: Scope) -> Weights:
        return self._joined([self.solve(tree, scope) for tree in trees])

    def _joined(self, parts: list[Weights]) -> Weights:
        """Most arguments of a call are certain, so only the others are combined."""
        joint: Weights = {(): 1}
        for part in parts:
            if len(part) > 1:
                joint = self.builder.combine(joint, part, lambda values, value: (*values, value))

        def filled(varying: tuple[Value, ...]) -> tuple[Value, ...]:
            rest = iter(varying)
            return tuple(next(rest if len(part) > 1 else iter(part)) for part in parts)

        return self.builder.map(joint, filled)

    def _as_record(self, names: Iterable[str], solved: dict[str, Weights]) -> Weights:
        blank = dict.fromkeys(names)
        joint = self._joined(list(solved.values()))
        return self.builder.map(joint, lambda values: Record(blank | dict(zip(solved, values, strict=True))))

    def _count(self, test: Tree, scope: Scope, tries: int) -> Weights:
        return self.builder.successes(tries, self.solve(test, scope)) if check_tries(tries) else {0: 1}

    def _each(self, name: str, body: Tree, scope: Scope, items: tuple[Value, ...]) -> Weights:
        results: Weights = {(): 1}
        for item in items:
            results = self.builder.combine(
                results, self.solve(body, self._naming(scope, name, item)), concatenate
            )
        return results

    def _apply(self, formula: Value, variables: Scope, demand: Demand) -> Weights:
        if isinstance(formula, Formula):
            return self.solve(formula.tree, variables, demand)
        if formula is None:
            return {None: 1}
        # The parts that nobody asked for are solved too, alone, since they may hold an error.
        solved = {name: self.solve(part.tree, variables) for name, part in formula.items()}
        wanted = formula if demand is None else dict(demand)
        return self._as_record(formula, {name: part for name, part in solved.items() if name in wanted})


def _in_order(weights: Weights) -> list[Value]:
    """Numbers rise, true comes before false, words go by their spelling, and an absent value is last."""
    present = [value for value in weights if value is not None]
    if all(isinstance(value, int | Fraction | str) for value in present):
        present.sort(reverse=bool(present) and isinstance(present[0], bool))
    return present + [None] * (None in weights)
