"""Plans a rule for one question: which steps it takes, and what the states must hold after each."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from sortilege.model.declarations import type_of
from sortilege.model.trees import Tree, substitute
from sortilege.runtime.budget import Budget
from sortilege.runtime.evaluate import Rule
from sortilege.runtime.odds import costs
from sortilege.runtime.odds.alike import merging, uses_of
from sortilege.runtime.odds.demand import WHOLE, Demand, Path, Wanted, prunable_paths, pruned, reaches, reads
from sortilege.runtime.odds.formulas import Compiler
from sortilege.runtime.odds.layout import Stage, Work, laid_out
from sortilege.runtime.odds.lists import reading_summaries
from sortilege.runtime.odds.pool_steps import PoolSteps, summaries
from sortilege.runtime.odds.shapes import most_items, shape_of

if TYPE_CHECKING:
    from sortilege.runtime.odds.planner import Planner

_WITHOUT_PARTS = frozenset({"integer", "number", "boolean", "choice", "ref", "text", "list"})
# A formula that has had others moved into it stays where it is past this depth, to spare the stack.
_DEEPEST_MOVED = 16


class Goal(NamedTuple):
    wanted: Wanted
    # Whether the steps are wanted only for their errors.
    is_visit: bool = False
    # Whether lists may be kept as tallies.
    tallies: bool = True


class Plan(NamedTuple):
    stages: list[Stage]
    # The columns of the last states.
    columns: list[str]
    # The steps, and parts of steps, whose errors it meets.
    visited: frozenset[tuple[str, Path]]
    has_tallies: bool
    cost: int


class RulePlans:
    def __init__(self, planner: Planner, rule: Rule) -> None:
        self._planner = planner
        self._trees = {name: step["tree"] for name, step in rule.steps.items() if step["dice"]}
        self._types = {name: type_of(rule.steps[name])["type"] for name in self._trees}
        self._booleans = frozenset(
            name
            for name, kind in self._types.items()
            if kind == "boolean" and not rule.steps[name].get("optional")
        )
        self.fixed_steps = [name for name in rule.steps if name not in self._trees]
        self.fixed_cost = sum(planner.facts.of(rule.steps[name]["tree"]).cost for name in self.fixed_steps)
        self.visits = [(name, path) for name, tree in self._trees.items() for path in prunable_paths(tree)]
        self._plans: dict[Goal, Plan] = {}
        self._spellings: dict[str, Tree] = {}

    def plan(self, goal: Goal, budget: Budget) -> Plan:
        """A plan costs the same whether it is made or found, so that no answer depends on earlier ones."""
        if goal in self._plans:
            budget.spend(self._plans[goal].cost)
        else:
            self._plans[goal] = self._make(goal, budget)
        return self._plans[goal]

    def _make(self, goal: Goal, budget: Budget) -> Plan:
        work_left, facts = budget.work_left, self._planner.facts
        wanted = {name: demand for name, demand in goal.wanted if name in self._trees}
        trees, demands = self._needed(wanted, budget)
        unsure = self._move_steps(trees, wanted)
        visited = frozenset(
            (name, path)
            for name, path in self.visits
            if name in demands and name not in unsure and reaches(demands[name], path)
        )
        results = [] if goal.is_visit else list(wanted)
        lists = [
            name for name in trees if goal.tallies and self._types[name] == "list" and name not in results
        ]
        while True:
            pools = PoolSteps(list(trees), self._booleans)
            works = self._works(trees, demands, lists, Compiler(self._planner, pools))
            if not pools.needed_whole:
                break
            budget.spend(costs.PLAN * sum(facts.of(tree).cost for tree in trees.values()))
            lists = [name for name in lists if name not in pools.needed_whole]
        works = self._with_merging(works, trees, results, budget)
        stages, columns = laid_out(works, results)
        return Plan(stages, columns, visited, bool(pools.columns), work_left - budget.work_left)

    def _needed(self, wanted: dict[str, Demand], budget: Budget) -> tuple[dict[str, Tree], dict[str, Demand]]:
        """Work back from the wanted steps to those that they read, and to what is needed of each."""
        trees, demands, needs = {}, {}, dict(wanted)
        budget.spend(len(self.visits))
        for name in reversed(self._trees):
            if name in needs:
                demands[name] = WHOLE if self._types[name] in _WITHOUT_PARTS else needs[name]
                trees[name] = self._shared(pruned(self._trees[name], demands[name]))
                facts = self._planner.facts.of(trees[name])
                budget.spend(costs.PLAN * facts.cost + len(needs))
                # A loop's own name may be that of a step, which it then hides.
                for read, demand in reads(trees[name], demands[name], {}).items():
                    if read in facts.uses:
                        reads(["name", read], demand, needs)
        return dict(reversed(trees.items())), demands

    def _move_steps(self, trees: dict[str, Tree], wanted: dict[str, Demand]) -> set[str]:
        """Solve a step that stands alone and is read once where it is read.

        Four such steps and their sum then cost three additions, where the states would have held all four.
        Gives the moved steps that a test may skip in their new place.
        """
        facts = self._planner.facts
        uses: Counter[str] = Counter()
        for tree in trees.values():
            uses.update(facts.of(tree).uses)
        moved: dict[str, Tree] = {}
        held: dict[str, list[str]] = {}
        unsure: set[str] = set()
        for name, written in list(trees.items()):
            inner = [read for read in facts.of(written).uses if read in moved]
            held[name] = [step for read in inner for step in (read, *held[read])]
            unsure.update(
                step for read in inner if read not in facts.of(written).sure for step in (read, *held[read])
            )
            if inner:
                trees[name] = self._shared(substitute(written, {read: moved[read] for read in inner}))
            found = facts.of(trees[name])
            if (
                uses[name] == 1
                and name not in wanted
                and self._types[name] in _WITHOUT_PARTS
                and self._trees.keys().isdisjoint(found.uses)
                and (not inner or found.depth <= _DEEPEST_MOVED)
            ):
                moved[name] = trees.pop(name)
        return unsure

    def _shared(self, tree: Tree) -> Tree:
        """Formulas that are written alike become one object, so that plans share what is known of them."""
        return self._spellings.setdefault(repr(tree), tree)

    def _works(
        self, trees: dict[str, Tree], demands: dict[str, Demand], lists: list[str], compiler: Compiler
    ) -> list[Work]:
        """Steps are compiled from the last, so that a list knows all its readers when its turn comes."""
        pools, works = compiler.pools, []
        for name in lists:
            pools.shapes[name] = shape_of(compiler, trees[name])
            pools.most_items[name] = most_items(compiler, trees[name])
        for name, written in reversed(trees.items()):
            asked, is_tallied = len(pools.columns), name in pools.shapes and name not in pools.needed_whole
            tree = written if is_tallied else reading_summaries(compiler, written)
            facts = self._planner.facts.of(tree)
            adds, names = [name], set(facts.uses)
            node = closure = None
            if is_tallied:
                readers = pools.readers(name)
                adds, node = list(readers), summaries(compiler, tree, list(readers.values()))
                names.update(*(reader.names for reader in readers.values()))
            elif compiler.is_fixed(tree):
                closure = self._planner.closure(tree, demands[name])
            else:
                node = compiler.node(tree, demands[name])
            read = sorted(names.difference(pools.shapes, pools.columns))
            columns = (*(step for step in read if step in trees), *pools.columns[asked:])
            fixed = tuple(other for other in read if other not in trees)
            works.append(Work(name, tuple(adds), columns, fixed, node, closure, facts.cost))
        return works[::-1]

    def _with_merging(
        self, works: list[Work], trees: dict[str, Tree], results: list[str], budget: Budget
    ) -> list[Work]:
        """Merging pays where a step with dice is read together with another."""
        facts = self._planner.facts
        thrown = {work.step for work in works if work.node}
        together = [thrown.intersection(facts.of(tree).uses) for tree in trees.values()]
        joined = {step for steps in together if len(steps) > 1 for step in steps}.difference(results)
        merged = []
        for work in works:
            if work.node and work.step in joined and self._types[work.step] in ("integer", "number"):
                readers = [tree for tree in trees.values() if work.step in facts.of(tree).uses]
                budget.spend(len(trees) + costs.PLAN * sum(facts.of(tree).cost for tree in readers))
                varying = frozenset(trees) - {work.step}
                uses = [use for tree in readers for use in uses_of(self._planner, work.step, tree, varying)]
                if ["name", work.step] not in uses:
                    listed = ["list", *uses]
                    fixed = tuple(sorted({*work.fixed, *facts.of(listed).uses} - {work.step}))
                    work = work._replace(
                        node=merging(self._planner, work.node, work.step, listed), fixed=fixed
                    )
            merged.append(work)
        return merged
