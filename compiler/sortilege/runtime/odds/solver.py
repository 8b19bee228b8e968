"""One question of odds: its budget, and what it has worked out so far."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction

from sortilege.model.trees import Tree
from sortilege.runtime import limits
from sortilege.runtime.budget import WEIGHTLESS
from sortilege.runtime.closures import Closure
from sortilege.runtime.dice import Roller
from sortilege.runtime.errors import RuleError
from sortilege.runtime.evaluate import Evaluator, Rule, Scope
from sortilege.runtime.limits import ROLL_WORK
from sortilege.runtime.odds import costs
from sortilege.runtime.odds.demand import WHOLE, Demand, Wanted
from sortilege.runtime.odds.layout import State
from sortilege.runtime.odds.nodes import Node
from sortilege.runtime.odds.planner import Planner
from sortilege.runtime.odds.plans import Goal, Plan, RulePlans
from sortilege.runtime.odds.runs import Run
from sortilege.runtime.odds.stack import with_room
from sortilege.runtime.odds.stages import Stages
from sortilege.runtime.odds.weights import Numbering, WeightBuilder, Weights
from sortilege.runtime.pools import rank
from sortilege.runtime.values import Record, Value


class SolverRoller(Roller):
    """Evaluates the formulas without dice in a question. A mean among them belongs to that question too."""

    __slots__ = ("solver",)

    def __init__(self, solver: Solver) -> None:
        super().__init__(forced=())
        self.solver = solver

    def exhausted(self) -> RuleError:
        # The work that was refused is not done, so the question does not pay for it.
        self.work_left = 0
        return super().exhausted()

    def pay_for_fractions(self, count: int) -> None:
        self.solver.pay_for_fractions(count)


class Solver(WeightBuilder):
    """Answers one question. Its caches and its budget last that long, so each question needs a new one."""

    def __init__(self, evaluator: Evaluator, work: int = limits.ODDS_WORK) -> None:
        super().__init__(work)
        self.evaluator = evaluator
        self.planner = evaluator.planner = evaluator.planner or Planner(evaluator)
        self.solved: dict[tuple[Node, tuple[Value, ...]], Weights] = {}
        self.stages = Stages(self)
        # The numbers that stand for the values of each step in the states.
        self.numberings: defaultdict[tuple[Rule, str], Numbering] = defaultdict(Numbering)
        self._roller = SolverRoller(self)
        self._runs: dict[tuple[str, tuple[Value, ...]], Run] = {}
        self._plans: dict[tuple[RulePlans, Goal], Plan] = {}
        self._formulas: dict[tuple[int, Demand], Node] = {}

    def odds(self, rule: Rule, inputs: Scope) -> dict[str, dict[Value, Fraction]]:
        marginals = with_room(lambda: self.start(rule, inputs).marginals(rule.outputs))
        # Fractions are slow to make, so none is made before all are paid for.
        for path, weights in marginals:
            try:
                self.spend_on_result(weights)
            except RuleError as error:
                error.step = f"{rule.id}.{path[0]}"
                raise
        return {".".join(path): _chances(weights) for path, weights in marginals}

    def solve(self, tree: Tree, scope: Scope, demand: Demand = WHOLE) -> Weights:
        """The distribution of a formula that is no step of a rule."""
        if not isinstance(tree, list):
            return {tree: 1}
        if (id(tree), demand) not in self._formulas:
            self.spend(costs.PLAN * self.planner.facts.of(tree).cost)
            self._formulas[id(tree), demand] = self.planner.formula(tree, demand)
        return self._formulas[id(tree), demand](scope, self)

    def start(self, rule: Rule, inputs: Scope) -> Run:
        values = tuple([inputs[name] for name in rule.inputs])
        self.weigh_all(values, costs.PART)
        if (rule.id, values) not in self._runs:
            self.spend(costs.START + len(values))
            self._runs[rule.id, values] = Run(self, rule, inputs)
        return self._runs[rule.id, values]

    def plan(self, plans: RulePlans, goal: Goal) -> Plan:
        """A question pays for each plan once."""
        plan = self._plans.get((plans, goal))
        if plan is None:
            plan = self._plans[plans, goal] = plans.plan(goal, self)
        return plan

    def steps_of(self, rule: Rule, wanted: Wanted, state: State) -> Record:
        """The values in a state that `Run.joint` gave."""
        steps = Record(
            {name: self.numberings[rule, name].found[state[place]] for place, (name, _) in enumerate(wanted)}
        )
        self.weigh(steps, costs.STATE)
        return steps

    def evaluate(self, closure: Closure, cost: int, scope: Scope) -> Value:
        """A formula without dice has the budget of a roll, and is paid for even if it fails."""
        roller = self._roller
        roller.work_left = ROLL_WORK - cost
        try:
            value = closure(scope, roller)
            if type(value) not in WEIGHTLESS:
                roller.weigh_all((value,))
        finally:
            self.work_left -= costs.ROLL * (ROLL_WORK - roller.work_left)
        if self.work_left < 0:
            raise self.exhausted()
        return value

    def weighed(self, value: Value) -> Value:
        if type(value) not in WEIGHTLESS:
            self.weigh(value, costs.PART)
        return value

    def naming(self, scope: Scope, name: str, value: Value) -> Scope:
        self.spend(costs.STATE + len(scope) // 4)
        return scope | {name: value}


def _chances(weights: Weights) -> dict[Value, Fraction]:
    """Numbers, words and lists rise, true comes before false, and an absent value is last."""
    total = sum(weights.values())
    values = [value for value in weights if value is not None]
    if values and isinstance(values[0], tuple):
        values.sort(key=lambda items: rank(items, None))
    elif {int, bool, Fraction, str}.issuperset(map(type, values)):
        values.sort(reverse=bool(values) and isinstance(values[0], bool))
    return {value: Fraction(weights[value], total) for value in values + [None] * (None in weights)}
