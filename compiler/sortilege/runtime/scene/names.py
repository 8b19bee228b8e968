"""What the formulas of a procedure can read, and how its inputs get their values."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace

from sortilege.model.declarations import is_required
from sortilege.model.entries import Refusal
from sortilege.model.sheets import Procedure, SheetFormula
from sortilege.model.trees import Tree, names_in
from sortilege.runtime.dice import no_dice
from sortilege.runtime.display import Display
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.evaluate import Evaluator, Rule, Scope
from sortilege.runtime.inputs import check_bounds
from sortilege.runtime.scene.characters import Character, raise_fault
from sortilege.runtime.scene.game import is_guard
from sortilege.runtime.scene.party import Party
from sortilege.runtime.values import Value, decode


@dataclass(frozen=True)
class Names:
    """A name hides those of the layers below it. The characters' values are those of when it was made."""

    actor: Character
    target: Character | None
    evaluator: Evaluator
    below: Scope
    above: Scope
    inputs: Scope = field(default_factory=dict)
    results: Scope = field(default_factory=dict)
    # The outputs of a rule that has not run yet.
    awaited: Collection[str] = ()

    @staticmethod
    def of(
        party: Party, actor: Character, target: Character | None = None, *, overrule: bool = False
    ) -> Names:
        state, evaluator = party.state, party.game.overruled if overrule else party.game.evaluator
        general = {
            "my_turn": state["turn"] == actor.name,
            "round_number": state["round"],
            "self": actor.record(),
        }
        return Names(
            actor, target, evaluator, general, actor.values | ({"target": target.record()} if target else {})
        )

    @property
    def overruled(self) -> bool:
        return self.evaluator is not self.actor.game.evaluator

    def scope(self) -> Scope:
        scope = self.below | self.inputs | self.above | self.results
        for name in self.awaited:
            scope.pop(name, None)
        return scope | ({"target": self.above["target"]} if self.target else {})

    def with_inputs(self, inputs: Scope) -> Names:
        return replace(self, inputs=self.inputs | inputs)

    def with_results(self, results: Scope) -> Names:
        return replace(self, results=self.results | results)

    def knows(self, formula: SheetFormula) -> bool:
        return names_in(formula["tree"]) <= self.scope().keys() | self.actor.faults.keys()

    def checked_scope(self, tree: Tree) -> Scope:
        raise_fault(tree, self.actor.faults | (self.target.faults if self.target else {}))
        return self.scope()

    def value(self, formula: SheetFormula) -> Value:
        """The value of a formula that throws no dice."""
        return self.evaluator.evaluate(formula["tree"], self.checked_scope(formula["tree"]), no_dice())

    def holds(self, test: SheetFormula | None) -> bool:
        return test is None or bool(self.value(test))


def fill_inputs(names: Names, procedure: Procedure, given: Scope, undecided: Collection[str] = ()) -> Scope:
    """The inputs that are given, the only choice, filled or by default. The `undecided` stay out."""
    declarations, fills = names.actor.game.inputs(procedure), procedure.get("fills", {})
    inputs = {name: value for name, value in given.items() if name in declarations and name not in undecided}
    wanted = {
        name: declared
        for name, declared in declarations.items()
        if name not in inputs and name not in undecided
    }
    defaults = {
        name: decode(declared.get("default"), declared)
        for name, declared in wanted.items()
        if not is_required(declared)
    }
    inputs |= {name: value for name, value in defaults.items() if name not in fills}
    for name in procedure.get("choices", {}):
        if name in wanted and (name in procedure.get("asks", ()) or not (name in inputs or name in fills)):
            allowed = allowed_values(names.with_inputs(inputs), procedure, name)
            if allowed is not None and len(allowed) == 1:
                inputs[name] = allowed[0]
                del wanted[name]
    for name, formula in fills.items():
        if name in wanted and (known := names.with_inputs(inputs)).knows(formula):
            if (value := known.value(formula)) is not None:
                inputs[name] = value
            elif name in defaults:
                inputs[name] = defaults[name]
    return {name: inputs[name] for name in declarations if name in inputs}


def allowed_values(names: Names, procedure: Procedure, name: str) -> list[Value] | None:
    """None if the procedure sets no `choices` for the input, or if they depend on what is not known yet."""
    formula = procedure.get("choices", {}).get(name)
    return list(dict.fromkeys(names.value(formula))) if formula and names.knows(formula) else None


def check_refusals(names: Names, procedure: Procedure) -> bool:
    """Raise the first refusal that is known to hold. Give whether later formulas are safe to read."""
    known = names.scope().keys() | names.actor.faults.keys()
    for refusal in procedure.get("refuse", ()):
        if known.issuperset(refusal["reads"]):
            if is_guard(refusal) or not names.overruled:
                _refuse_if(names.evaluator, refusal, names.checked_scope(refusal["tree"]))
        elif is_guard(refusal):
            return False
    return True


def _refuse_if(evaluator: Evaluator, refusal: Refusal, scope: Scope) -> None:
    if evaluator.evaluate(refusal["tree"], scope, no_dice()):
        raise Refused(
            "refused", id=refusal["id"], because=evaluator.fill(refusal["because"], scope, no_dice())
        )


def check_inputs(names: Names, procedure: Procedure, inputs: Scope) -> None:
    """Refuse what is already sure to be refused, with only some of the inputs known, and no die thrown."""
    names, game = names.with_inputs(inputs), names.actor.game
    is_safe = check_refusals(names, procedure)
    if not names.overruled:
        for name, declared in game.inputs(procedure).items():
            check_bounds(inputs.get(name), declared)
            if is_safe and (allowed := allowed_values(names, procedure, name)) is not None:
                if not allowed and is_required(declared):
                    raise Refused("scene-no-choice", id="no-choice", label=declared.get("label"))
                if inputs.get(name) is not None and inputs[name] not in allowed:
                    value = {
                        lang: Display(game.store, lang).value(inputs[name], declared)
                        for lang in game.store.data["languages"]
                    }
                    raise Refused(
                        "scene-not-a-choice", id="not-a-choice", label=declared.get("label"), value=value
                    )
    if "rule" in procedure:
        rule = names.evaluator.rule(procedure["rule"])
        # A step may fail for inputs that a refusal, which cannot be read yet, would have stopped.
        with suppress(RuleError):
            _try_rule(names.evaluator, rule, {name: inputs[name] for name in rule.inputs if name in inputs})


def _try_rule(evaluator: Evaluator, rule: Rule, scope: Scope) -> None:
    """The steps are tried too, since one may call a rule that refuses."""
    roller = no_dice()

    def take(steps: Collection[str]) -> None:
        for name in steps:
            step = rule.steps[name]
            if name not in scope and not step["dice"] and names_in(step["tree"]) <= scope.keys():
                rule.take_step(name, scope, roller)

    for refusal, steps in rule.refusals:
        take(steps)
        if scope.keys() >= set(refusal["reads"]):
            _refuse_if(evaluator, refusal, scope)
        elif is_guard(refusal):
            return
    take(rule.steps)
