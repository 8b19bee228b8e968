"""Checks the calls that give values by name: to a rule, and to an entry's formula."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING

from sortilege.diagnostics import suggest
from sortilege.formula import access, nodes, types
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.scope import Scope, Typed, spelled_in
from sortilege.model.declarations import Declaration, RecordType, Stored, missing_inputs
from sortilege.model.parts import variables_of
from sortilege.model.trees import Tree, literal_tree

if TYPE_CHECKING:
    from sortilege.formula.checker import Checker


def stored_tree(stored: Stored, declared: Declaration) -> Tree:
    """A default, from its JSON to a tree."""
    return literal_tree(
        Fraction(stored) if declared["type"] == "number" and isinstance(stored, str) else stored
    )


def _bind(
    checker: Checker, node: nodes.Call, skip: int, declarations: Mapping[str, Declaration], scope: Scope
) -> dict[str, Typed]:
    """Arguments by name, in the order written. A bare name stands for `name=name`."""
    written = list(node.named)
    for argument in node.arguments[skip:]:
        if not isinstance(argument, nodes.Name):
            raise Problem("unnamed-argument", argument.start, argument.end, names=", ".join(declarations))
        written.append((argument, argument))
    bound: dict[str, Typed] = {}
    for name, value in sorted(written, key=lambda pair: pair[0].start):
        found = spelled_in(name.text, declarations)
        if found is None:
            nearest, names = suggest(name.text, declarations), ", ".join(declarations) or "-"
            raise Problem("unknown-argument", name.start, name.end, nearest, name=name.text, names=names)
        if found in bound:
            raise Problem("duplicate-name", name.start, name.end, name=name.text)
        bound[found] = checker.expect(value, scope, declarations[found])
    if missing := missing_inputs(declarations, bound):
        raise Problem("missing-argument", node.start, node.end, names=", ".join(missing), first=missing[0])
    return bound


def call_rule(checker: Checker, node: nodes.Call, rule_name: nodes.Word, scope: Scope) -> Typed:
    if scope.calls == "none":
        raise Problem("call-not-allowed", node.start, rule_name.end)
    with checker.at(rule_name):
        rule = scope.world.rule(rule_name.text)
    if rule.rolls and scope.calls == "dice-free":
        raise Problem("call-not-allowed/dice", rule_name.start, rule_name.end, name=rule_name.text)
    inputs = _bind(checker, node, 1, rule.inputs, scope)
    if all(output["type"] == "broken" for output in rule.outputs.values()):
        raise AlreadyReported
    checker.call_depth = max(checker.call_depth, rule.depth)
    outputs: RecordType = {"type": "record", "fields": dict(rule.outputs)}
    if len(rule.outputs) == 1:
        outputs["sole"] = next(iter(rule.outputs))
    dice = rule.rolls or any(given.dice for given in inputs.values())
    return Typed(["call", rule.id, {name: given.tree for name, given in inputs.items()}], outputs, dice)


def apply_formula(checker: Checker, node: nodes.Call, scope: Scope, allow_absent: bool) -> Typed:
    formula = checker.raw(node.target, scope, allow_absent=allow_absent)
    if formula.type["type"] == "broken":
        raise AlreadyReported
    if not types.awaits_variables(formula.type):
        raise checker.mismatch(
            node.target, formula.type, {"type": "formula", "gives": "number", "variables": {}}
        )
    if formula.type.get("optional") and not allow_absent:
        raise Problem("maybe-absent", node.target.start, node.target.end)
    variables = variables_of(formula.type)
    bound = _bind(checker, node, 0, variables, scope)
    defaults = {
        name: Typed(stored_tree(declared.get("default"), declared), declared)
        for name, declared in variables.items()
        if name not in bound
    }
    return access.applied(formula, bound | defaults, node, scope)
