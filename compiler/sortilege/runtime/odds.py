"""Exact odds. Each output is solved over only the steps that it depends on, and equal states merge."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import partial

from sortilege.runtime.demand import WHOLE, Demand, along, is_record, of_holder, project, reads
from sortilege.runtime.dice import Cup
from sortilege.runtime.errors import RuleError
from sortilege.runtime.evaluate import Machine, Rule, Scope, check_tries
from sortilege.runtime.operators import concatenate
from sortilege.runtime.trees import branches, names_in, operands, substitute
from sortilege.runtime.values import Formula, Record, Tree, Value
from sortilege.runtime.weights import Tally, Weights


def _rolled_steps(rule: Rule) -> dict[str, Tree]:
    """The steps that hold dice. One that stands alone and is read once moves to where it is read.

    Four such steps and their sum then cost three additions, where the states would have held all four.
    """
    trees = {name: step["tree"] for name, step in rule.steps.items() if step["dice"]}
    uses: Counter[str] = Counter()
    for tree in trees.values():
        for branch in branches(tree):
            if branch[0] == "name":
                uses[branch[1]] += 1
            elif branch[0] in ("each", "count"):
                uses.update(names_in(branch[-1]))
    movable = {
        name: tree
        for name, tree in trees.items()
        if uses[name] == 1
        and rule.steps[name]["type"] in ("integer", "number", "boolean")
        and names_in(tree).isdisjoint(trees)
    }
    return {name: substitute(tree, movable) for name, tree in trees.items()}


class Solver:
    """Answers one question. Its caches and its budget last that long."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.tally = Tally()
        self._steps: dict[str, dict[str, Tree]] = {}
        self._rolls: dict[int, tuple[Tree, bool]] = {}
        self._runs: dict[tuple[str, Record], _Run] = {}

    def odds(self, rule: Rule, inputs: Scope) -> dict[str, dict[Value, Fraction]]:
        run = self._start(rule, inputs)
        odds = {}
        for output in rule.outputs:
            for path, weights in run.marginals((output,)):
                with run.blaming(output):
                    self.tally.spend_on_result(weights)
                total = sum(weights.values())
                odds[".".join(path)] = {
                    value: Fraction(weights[value], total) for value in _in_order(weights)
                }
        return odds

    def _start(self, rule: Rule, inputs: Scope) -> _Run:
        key = (rule.id, Record(inputs))
        if key not in self._runs:
            if rule.id not in self._steps:
                self._steps[rule.id] = _rolled_steps(rule)
            scope, cup = dict(inputs), Cup(forced=())
            work = cup.work_left
            self.machine.check_refusals(rule, scope, cup)
            for name, step in rule.steps.items():
                if not step["dice"] and name not in scope:
                    rule.take_step(name, scope, cup)
            self.tally.spend(20 * (len(rule.steps) + work - cup.work_left))
            run = _Run(self, rule, self._steps[rule.id], scope)
            run.visit_every_step()
            self._runs[key] = run
        return self._runs[key]

    def _holds_dice(self, tree: Tree) -> bool:
        if not isinstance(tree, list):
            return False
        if id(tree) not in self._rolls:
            rolls = tree[0] in ("dice", "apply") or (tree[0] == "call" and self.machine.rule(tree[1]).rolls)
            self._rolls[id(tree)] = (tree, rolls or any(map(self._holds_dice, operands(tree))))
        return self._rolls[id(tree)][1]

    def solve(self, tree: Tree, scope: Scope, demand: Demand = WHOLE) -> Weights:
        tally = self.tally
        if not self._holds_dice(tree):
            cup = Cup(forced=())
            work = cup.work_left
            value = self.machine.evaluate(tree, scope, cup)
            tally.spend(10 * (1 + work - cup.work_left))
            return {project(value, demand): 1}
        match tree:
            case ["if", test, yes, no]:
                return tally.branch(
                    self.solve(test, scope), lambda it: self.solve(yes if it else no, scope, demand)
                )
            case ["and" | "or" as word, left, right]:
                decisive = word == "or"
                return tally.branch(
                    self.solve(left, scope),
                    lambda it: {it: 1} if it == decisive else self.solve(right, scope),
                )
            case ["otherwise", first, second]:
                return tally.branch(
                    self.solve(first, scope), lambda it: self.solve(second, scope) if it is None else {it: 1}
                )
            case ["dice", *pool]:
                return tally.branch(self._together(pool, scope), lambda it: tally.dice(*it))
            case ["count", tries, test]:
                return tally.branch(self.solve(tries, scope), partial(self._count, test, scope))
            case ["each", name, items, body]:
                return tally.branch(self.solve(items, scope), partial(self._each, name, body, scope))
            case ["get", holder, str(name)]:
                get = self.machine.operators["get"]
                return tally.map(
                    self.solve(holder, scope, of_holder(holder, name, demand)), lambda it: get(it, name)
                )
            case ["record", parts]:
                wanted = dict.fromkeys(parts, WHOLE) if demand is None else dict(demand)
                solved = {
                    name: self.solve(it, scope, wanted[name]) for name, it in parts.items() if name in wanted
                }
                return self._as_record(parts, solved)
            case ["call", rule_id, arguments]:
                rule = self.machine.rule(rule_id)
                return tally.branch(
                    self._together(arguments.values(), scope),
                    lambda it: self._start(rule, rule.bind(dict(zip(arguments, it, strict=True)))).outputs(
                        demand
                    ),
                )
            case ["apply", formula, variables]:
                return tally.branch(
                    self._together([formula, *variables.values()], scope),
                    lambda it: self._apply(it[0], dict(zip(variables, it[1:], strict=True)), demand),
                )
        return self._operate(tree[0], tree[1:], scope)

    def _operate(self, operation: str, trees: list[Tree], scope: Scope) -> Weights:
        if operation == "sum":
            return self._sum(trees[0], scope)
        operate = self.machine.operators[operation]
        if len(trees) == 2 or operation in ("min", "max"):
            result = self.solve(trees[0], scope)
            for tree in trees[1:]:
                result = self.tally.combine(result, self.solve(tree, scope), operate)
            return result
        return self.tally.map(self._together(trees, scope), lambda it: operate(*it))

    def _sum(self, items: Tree, scope: Scope) -> Weights:
        """Add as the loop goes, so that the list itself is never a state."""
        if items[0] != "each":
            return self.tally.map(self.solve(items, scope), self.machine.operators["sum"])

        def add_up(values: tuple[Value, ...]) -> Weights:
            total: Weights = {0: 1}
            for value in values:
                turn = self._sum(items[3], scope | {items[1]: value})
                total = self.tally.combine(total, turn, self.machine.operators["+"])
            return total

        return self.tally.branch(self.solve(items[2], scope), add_up)

    def _together(self, trees: Iterable[Tree], scope: Scope) -> Weights:
        return self._joined([self.solve(tree, scope) for tree in trees])

    def _joined(self, parts: Iterable[Weights]) -> Weights:
        joint: Weights = {(): 1}
        for part in parts:
            joint = self.tally.combine(joint, part, lambda values, value: (*values, value))
        return joint

    def _as_record(self, names: Iterable[str], solved: dict[str, Weights]) -> Weights:
        blank = dict.fromkeys(names)
        joint = self._joined(solved.values())
        return self.tally.map(joint, lambda it: Record(blank | dict(zip(solved, it, strict=True))))

    def _count(self, test: Tree, scope: Scope, tries: int) -> Weights:
        return self.tally.successes(tries, self.solve(test, scope)) if check_tries(tries) else {0: 1}

    def _each(self, name: str, body: Tree, scope: Scope, items: tuple[Value, ...]) -> Weights:
        results: Weights = {(): 1}
        for done, item in enumerate(items):
            self.tally.spend(len(results) * done // 8)
            results = self.tally.combine(results, self.solve(body, scope | {name: item}), concatenate)
        return results

    def _apply(self, formula: Value, variables: Scope, demand: Demand) -> Weights:
        if isinstance(formula, Formula):
            return self.solve(formula.tree, variables, demand)
        if formula is None:
            return {None: 1}
        # The parts that nobody asked for are solved too, alone, since they may hold an error.
        solved = {name: self.solve(part.tree, variables) for name, part in formula.items()}
        wanted = formula if demand is None else dict(demand)
        return self._as_record(formula, {name: it for name, it in solved.items() if name in wanted})


class _Run:
    """One rule on one set of inputs. `scope` holds those, and every step that has no dice."""

    def __init__(self, solver: Solver, rule: Rule, trees: dict[str, Tree], scope: Scope) -> None:
        self.solver = solver
        self.rule = rule
        self.trees = trees
        self.scope = scope
        self._solved: dict[Demand, Weights] = {}
        self._seen_whole: set[str] = set()

    def blaming(self, step: str) -> _Blame:
        return _Blame(f"{self.rule.id}.{step}")

    def visit_every_step(self) -> None:
        """A roll takes every step, so an error in one that no output needs is still an error."""
        for name in reversed(self.trees):
            if name not in self._seen_whole:
                for _ in self.marginals((name,)):
                    pass

    def marginals(self, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Weights]]:
        """The distribution at a path or, for a record, at each of its parts."""

        def follow(value: Value) -> Value:
            for name in path:
                value = None if value is None else value.get(name)
            return value

        weights = self.solver.tally.map(self._joint(along(path)), follow)
        if not any(map(is_record, weights)):
            yield path, weights
        for name in dict.fromkeys(name for value in weights if is_record(value) for name in value):
            yield from self.marginals((*path, name))

    def outputs(self, demand: Demand) -> Weights:
        blank = dict.fromkeys(self.rule.outputs)
        wanted = tuple((name, WHOLE) for name in blank) if demand is None else demand
        return self.solver.tally.map(self._joint(wanted), lambda it: Record(blank | it))

    def _joint(self, demand: Demand) -> Weights:
        """The distribution of a record of the wanted steps."""
        if demand not in self._solved:
            wanted = dict(demand or ())
            fixed = {name: project(self.scope[name], it) for name, it in wanted.items() if name in self.scope}
            states = self._advance({name: it for name, it in wanted.items() if name in self.trees})
            self._solved[demand] = self.solver.tally.map(states, lambda it: Record(fixed | it))
        return self._solved[demand]

    def _advance(self, needs: dict[str, Demand]) -> Weights:
        """Work back to what each step must give and keep, then forward through the states."""
        plan = []
        alive = set(needs)
        for name in reversed(self.trees):
            if name in alive:
                read = [it for it in reads(self.trees[name], needs[name], {}) if it in self.trees]
                reads(self.trees[name], needs[name], needs)
                plan.append((name, read, frozenset(alive)))
                alive = alive - {name} | set(read)
        states: Weights = {Record(): 1}
        for name, read, kept in reversed(plan):
            with self.blaming(name):
                take = partial(self._take, name, needs[name], read, kept, {})
                states = self.solver.tally.branch(states, take)
            if needs[name] is WHOLE:
                self._seen_whole.add(name)
        return states

    def _take(
        self,
        name: str,
        demand: Demand,
        read: list[str],
        kept: frozenset[str],
        known: dict[tuple[Value, ...], Weights],
        state: Record,
    ) -> Weights:
        key = tuple(state[it] for it in read)
        if key not in known:
            known[key] = self.solver.solve(self.trees[name], self.scope | state, demand)
        carried = {it: value for it, value in state.items() if it in kept}
        self.solver.tally.spend(len(known[key]) * (6 + len(carried)))
        return {Record(carried | {name: value}): weight for value, weight in known[key].items()}


class _Blame:
    """Names the step in an error that does not name one yet."""

    def __init__(self, step: str) -> None:
        self.step = step

    def __enter__(self) -> None:
        return None

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, RuleError):
            error.step = error.step or self.step


def _in_order(weights: Weights) -> list[Value]:
    """Numbers rise, true comes before false, words go by their spelling, and an absent value is last."""
    present = [value for value in weights if value is not None]
    if all(isinstance(value, int | Fraction | str) for value in present):
        present.sort(reverse=bool(present) and isinstance(present[0], bool))
    return present + [None] * (None in weights)
