"""A step that runs a rule again and again."""

from __future__ import annotations

from collections import abc
from dataclasses import replace

from sortilege import limits
from sortilege.compiling.lower.context import Lowering
from sortilege.formula.scope import FAILED, Scope, Signature, Typed, spelled_in
from sortilege.formula.types import BOOLEAN, INTEGER
from sortilege.model.declarations import Declaration, missing_inputs
from sortilege.runtime.repeat import LAST_TIME, TIMES
from sortilege.source.nodes import Mapping, Node, Scalar


def repeat_formulas(step: Mapping) -> list[Node | None]:
    parts = [*step.mapping("given").values.values(), *step.mapping("next").values.values()]
    return [*parts, step.values.get("until"), step.values.get("at_most")]


def lower_repeat(lowering: Lowering, step: Mapping, scope: Scope) -> tuple[str, Typed]:
    """The text that stands for the step's formula, and its checked tree."""
    failures, written, bound = lowering.failures, step.scalar("repeat"), step.values.get("at_most")
    if written and scope.calls == "none":
        lowering.error("call-not-allowed", written.span)
    elif written and bound is None:
        lowering.error("bad-repeat/no-bound", written.span)
    if not written or not bound or not (rule_id := lowering.reference(written, "rule")):
        lowering.fail()
        return "", FAILED
    rule = lowering.system.rule(rule_id).signature
    lowering.call_depth = max(lowering.call_depth, rule.depth)
    given = _inputs(lowering, step.mapping("given"), rule.inputs, scope)
    if missing := missing_inputs(rule.inputs, given):
        lowering.error("missing-argument/repeat", written.span, names=", ".join(missing))
    at_most = _checked_bound(lowering, bound, scope)
    dice = rule.rolls or any(value.dice for value in given.values())
    inner = _after_each_time(scope, rule, dice=dice)
    following = _inputs(lowering, step.mapping("next"), rule.inputs, inner)
    until = Typed(False, BOOLEAN)
    if "until" in step.values:
        until = lowering.formula(step.values["until"], inner, BOOLEAN)
    if lowering.failures > failures:
        return "", FAILED
    first, then = ({name: value.tree for name, value in part.items()} for part in (given, following))
    fields = dict(rule.outputs) | ({} if "times" in rule.outputs else {"times": TIMES})
    return _on_one_line(step, ("repeat", "given", "next", "until", "at_most")), Typed(
        ["repeat", rule.id, first, at_most.tree, LAST_TIME, ["record", then], until.tree],
        {"type": "record", "fields": fields},
        dice or until.dice or any(value.dice for value in following.values()),
    )


def _on_one_line(node: Mapping, keys: abc.Iterable[str]) -> str:
    """The step as it was written, so that `diff` sees a change to any part of it."""
    parts = []
    for key in keys:
        if isinstance(part := node.values.get(key), Mapping):
            parts.append(f"{key}: {{{_on_one_line(part, part.values)}}}")
        elif isinstance(part, Scalar):
            parts.append(f"{key}: {part.text.strip()}")
    return ", ".join(parts)


def _inputs(
    lowering: Lowering, written: Mapping, declared: abc.Mapping[str, Declaration], scope: Scope
) -> dict[str, Typed]:
    inputs: dict[str, Typed] = {}
    for name, formula in written.values.items():
        found = lowering.known_name(name, written.keys[name], declared, "unknown-argument")
        if found in inputs:
            lowering.error("duplicate-name", written.keys[name].span, name=name)
        elif found:
            inputs[found] = lowering.formula(formula, scope, declared[found])
    return inputs


def _checked_bound(lowering: Lowering, written: Node, scope: Scope) -> Typed:
    at_most = lowering.formula(written, scope, INTEGER)
    if at_most.dice:
        lowering.error("dice-not-allowed/at-most", written.span)
    elif isinstance(at_most.tree, int) and not 1 <= at_most.tree <= limits.REPEATS:
        lowering.error("bad-repeat/bound", written.span, limit=limits.REPEATS)
    return at_most


def _after_each_time(scope: Scope, rule: Signature, *, dice: bool) -> Scope:
    """The repeated rule's inputs and outputs hide the outer names that are spelled alike."""
    own = {
        name: Typed(["get", ["name", LAST_TIME], name], declared, dice)
        for name, declared in {**rule.inputs, **rule.outputs}.items()
    }
    outer = {name: typed for name, typed in scope.names.items() if not spelled_in(name, own)}
    return replace(scope, names=own | outer)
