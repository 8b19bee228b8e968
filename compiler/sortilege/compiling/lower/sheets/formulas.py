"""The formulas of a sheet, and the names that they can read."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.formulas import variable_names
from sortilege.compiling.lower.sheets.outline import Declarations, Outline
from sortilege.compiling.lower.steps import checked_depth
from sortilege.formula.compile import check_formula
from sortilege.formula.parser import parse
from sortilege.formula.problem import Problem
from sortilege.formula.scope import Facts, Scope, Typed
from sortilege.formula.types import BOOLEAN, INTEGER
from sortilege.model.declarations import Declaration, MeasureType
from sortilege.model.sheets import SheetFormula
from sortilege.model.trees import names_in, words_in
from sortilege.source.nodes import Mapping, Node, Scalar

TIME: MeasureType = {"type": "measure", "dimension": "time"}


@dataclass(frozen=True)
class Setting:
    """What the formulas of a procedure can read. The runtime's `Names` ranks them alike."""

    lowering: Lowering
    actor: Outline
    target: Outline | None = None
    inputs: Declarations = field(default_factory=dict)
    # An effect's own fields, the time that has passed, and outputs.
    results: Declarations = field(default_factory=dict)
    facts: Facts = frozenset()

    def above_inputs(self) -> Declarations:
        return self.actor.values() | self.results | ({"target": self.target.record()} if self.target else {})

    def scope(self) -> Scope:
        general = {"my_turn": BOOLEAN, "round_number": INTEGER, "self": self.actor.record()}
        names = variable_names(general | self.inputs | self.above_inputs())
        return self.lowering.scope(names, calls="dice-free").knowing(self.facts)

    def with_inputs(self, inputs: Declarations) -> Setting:
        return replace(self, inputs=self.inputs | inputs)

    def with_results(self, results: Declarations) -> Setting:
        # What was known of a name is not known of the result that hides it.
        hidden = [repr(["name", name]) for name in results]
        facts = frozenset(fact for fact in self.facts if not any(name in fact for name in hidden))
        return replace(self, results=self.results | results, facts=facts)

    def knowing(self, facts: Facts) -> Setting:
        return replace(self, facts=self.facts | facts)


def lower_formula(
    lowering: Lowering, node: Node, scope: Scope, wanted: Declaration | None, *, dice: bool = False
) -> SheetFormula:
    """With `dice`, the formula may throw some."""
    typed = lowering.formula(node, replace(scope, calls="any") if dice else scope, wanted)
    return _stored(lowering, node, scope, typed, dice=dice)


def lower_test(lowering: Lowering, node: Node, scope: Scope) -> tuple[SheetFormula, Facts]:
    """A `when`, and what is known where it holds."""
    typed = lowering.formula(node, scope, BOOLEAN)
    return _stored(lowering, node, scope, typed, dice=False), typed.when_true


def lower_duration(lowering: Lowering, node: Scalar, scope: Scope) -> SheetFormula:
    """An amount and its unit, such as `1d4 rounds`, or else a formula that gives a measure."""
    scope = replace(scope, calls="any")
    if _has_own_unit(node.text, scope):
        typed = lowering.formula(node, scope, {"type": "measure", "optional": True})
    else:
        typed = lowering.measure(node, scope, TIME)
    return _stored(lowering, node, scope, typed, dice=True)


def _has_own_unit(text: str, scope: Scope) -> bool:
    try:
        parse(text)
    except Problem:
        return False
    # A bare number is told that it lacks a unit, rather than that it is no measure.
    return check_formula(text, scope).typed.type["type"] not in ("integer", "number")


def lower_each(setting: Setting, written: Mapping, wanted: Declarations) -> dict[str, SheetFormula]:
    lowering, scope = setting.lowering, setting.scope()
    return {
        name: lower_formula(lowering, node, scope, wanted[name])
        for key, node in written.values.items()
        if (name := lowering.known_name(key, written.keys[key], wanted))
    }


def _stored(lowering: Lowering, node: Node, scope: Scope, typed: Typed, *, dice: bool) -> SheetFormula:
    checked_depth(lowering, [typed.tree], node)
    formula: SheetFormula = {
        "text": node.text.strip() if isinstance(node, Scalar) else "",
        "tree": typed.tree,
    }
    if typed.dice and not dice:
        lowering.error("dice-not-allowed", node.span)
    elif typed.dice:
        words = set(words_in(typed.tree))
        formula["names"] = {
            name: _parts_read(scope.names[name].type, words) for name in sorted(names_in(typed.tree))
        }
    return formula


def _parts_read(declared: Declaration, words: set[str]) -> Declaration:
    """A whole character is a large record, of which a formula reads a part or two."""
    if declared["type"] != "record":
        return declared
    return {**declared, "fields": {name: part for name, part in declared["fields"].items() if name in words}}
