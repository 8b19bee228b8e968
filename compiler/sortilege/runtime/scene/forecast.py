"""The odds of an action, as those of one rule."""

from __future__ import annotations

from typing import TypeAlias

from sortilege.model.declarations import Declaration, Step, make_step
from sortilege.model.sheets import Procedure
from sortilege.model.trees import Tree, names_in, substitute
from sortilege.runtime.evaluate import Evaluator, Rule, Scope
from sortilege.runtime.runnable import rule_of_steps
from sortilege.runtime.scene.attempt import Attempt
from sortilege.runtime.scene.characters import Character
from sortilege.runtime.scene.names import fill_inputs

_UNTYPED: Declaration = {"type": "nothing"}
# How to read each output, and its declaration.
_Outputs: TypeAlias = dict[str, tuple[Tree, Declaration]]


def forecast(attempt: Attempt, inputs: Scope, target: Character | None) -> tuple[Evaluator, Rule, Scope]:
    """A rule, with its inputs, whose odds are those of the action's outputs."""
    evaluator, action = attempt.names.evaluator, attempt.action
    if "rule" in action and not (target and "rule" in action["targets"]):
        rule = evaluator.rule(action["rule"])
        return evaluator, rule, {name: inputs[name] for name in rule.inputs}
    # An evaluator keeps each formula that it meets, so one that is made for a single question gets its own.
    joint = _JointRule(Evaluator(evaluator.store))
    first = joint.call("first", action, joint.as_constants(inputs), when=True)
    second = _call_on_target(joint, attempt, target, inputs, first) if target else {}
    for name, (tree, declared) in (first | second).items():
        joint.add_step(name, tree, declared, rolls=False)
    declarations = dict.fromkeys(joint.constants, _UNTYPED)
    rule = rule_of_steps(
        joint.evaluator, attempt.actor.sheet.id, joint.steps, [*first | second], declarations
    )
    return joint.evaluator, rule, joint.constants


def _call_on_target(
    joint: _JointRule, attempt: Attempt, target: Character, inputs: Scope, first: _Outputs
) -> _Outputs:
    """A fill may count on `when`, so each is worked out inside it."""
    part, names, chosen = (
        attempt.action["targets"],
        attempt.target_names(target, inputs),
        attempt.target_given(),
    )
    trees = {name: tree for name, (tree, _) in first.items()} | joint.as_constants(names.scope())
    when = substitute(part["when"]["tree"], trees) if "when" in part else True
    unfilled = part.copy()
    fills = unfilled.pop("fills", {})
    given = joint.as_constants(fill_inputs(names, unfilled, chosen))
    hidden = names.above.keys() | first.keys()
    trees |= {name: tree for name, tree in given.items() if name not in hidden and name not in fills}
    for name, formula in fills.items():
        if name not in chosen:
            filled = substitute(formula["tree"], trees)
            given[name] = ["otherwise", filled, given[name]] if name in given else filled
        if name not in hidden:
            trees[name] = given[name]
    return joint.call("second", part, given, when=when)


class _JointRule:
    """The steps of a rule that calls an action's two rules. Its own names start with #."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.constants: Scope = {}
        self.steps: dict[str, Step] = {}

    def as_constants(self, scope: Scope) -> dict[str, Tree]:
        """Make each value an input of the rule, and give how to read it."""
        own_names = {name: f"#{place}" for place, name in enumerate(scope, len(self.constants))}
        self.constants |= {own_names[name]: value for name, value in scope.items()}
        return {name: ["name", own_name] for name, own_name in own_names.items()}

    def add_step(self, name: str, tree: Tree, declared: Declaration, *, rolls: bool) -> None:
        rolls = rolls or any(self.steps[read]["dice"] for read in names_in(tree) if read in self.steps)
        self.steps[name] = make_step(declared, "", tree, dice=rolls)

    def call(self, name: str, procedure: Procedure, inputs: dict[str, Tree], *, when: Tree) -> _Outputs:
        """Add a call to the procedure's rule, and give how to read each of its outputs."""
        if "rule" not in procedure:
            return {}
        rule = self.evaluator.rule(procedure["rule"])
        outputs = {output: rule.declarations[output] for output in rule.outputs}
        call = ["call", rule.id, {key: tree for key, tree in inputs.items() if key in rule.inputs}]
        self.add_step(
            f"#{name}", ["if", when, call, None], {"type": "record", "fields": outputs}, rolls=rule.rolls
        )
        return {
            output: (["get", ["name", f"#{name}"], output], declared) for output, declared in outputs.items()
        }
