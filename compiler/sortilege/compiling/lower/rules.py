"""Rules: inputs, refusals, steps and outputs."""

from __future__ import annotations

from dataclasses import replace

from sortilege import limits
from sortilege.compiling.lower.context import Lowering, flag
from sortilege.compiling.lower.declarations import Declarer
from sortilege.compiling.lower.entries import add_example_words
from sortilege.compiling.lower.formulas import variable_names
from sortilege.compiling.lower.naming import check_count, check_name
from sortilege.compiling.lower.prose import names_quoted
from sortilege.compiling.lower.refusals import lower_refusal, names_needed
from sortilege.compiling.lower.steps import BROKEN_STEP, checked_depth, formulas_in, lower_step
from sortilege.compiling.resolve.system import Rule
from sortilege.formula import types
from sortilege.formula.compile import names_read
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import FAILED, Facts, Scope, Signature, Typed, spelled_in
from sortilege.model.declarations import Declaration, Step, without_formula
from sortilege.model.entries import EntryHead, Example, Refusal, RuleEntry
from sortilege.source.nodes import Mapping, Node, Scalar


def lower_rule(lowering: Lowering, rule_id: str, node: Mapping) -> Rule:
    inputs = _lower_inputs(lowering, node)
    written, first_key = node.mapping("steps"), node.first_key
    if len(written.values) + len(node.items("refuse")) > limits.STEPS:
        lowering.error("limit/steps", written.span, limit=limits.STEPS)
        raise AlreadyReported
    marked = [key for name, key in written.keys.items() if flag(written.mapping(name), "output")]
    if not check_count(lowering, max(len(inputs), len(node.items("outputs")) + len(marked)), first_key):
        raise AlreadyReported
    body = _Steps(lowering, inputs, written)
    refusals = [body.lower_refusal(refusal) for refusal in node.mappings("refuse")]
    body.lower(set(body.nodes))
    outputs = [body.lower_output(output) for output in (*node.scalars("outputs"), *marked)]
    steps = body.in_written_order()
    trees = [step["tree"] for step in steps.values()] + [refusal["tree"] for refusal in refusals]
    depth = checked_depth(lowering, trees, first_key)
    if depth is None or None in outputs:
        raise AlreadyReported
    declared = {name: body.declaration_of(name) for name in outputs if name}
    rolls = any(step["dice"] for step in steps.values())
    return Rule(Signature(rule_id, inputs, declared, rolls, depth), refusals, steps)


def rule_entry(lowering: Lowering, head: EntryHead, node: Mapping) -> RuleEntry:
    rule, written = lowering.system.rule(head["id"]), node.mappings("examples")
    examples = [Example() for _ in written]
    add_example_words(lowering, written, examples)
    return {
        "id": head["id"],
        "kind": "rule",
        **head,
        "inputs": dict(rule.signature.inputs),
        "refuse": rule.refusals,
        "steps": rule.steps,
        "outputs": list(rule.signature.outputs),
        "examples": examples,
    }


def _lower_inputs(lowering: Lowering, node: Mapping) -> dict[str, Declaration]:
    """In the order that `inputs` and `include` are written. The rule's own declarations win.

    So do its steps, over an included input that can be left out: the other rule may have gained it since.
    """
    included: dict[str, Declaration] = {}
    for written in node.scalars("include"):
        other = lowering.reference(written, "rule")
        if not other:
            raise AlreadyReported
        included |= lowering.system.rule(other).signature.inputs
    own = Declarer(lowering).declare_all(node.mapping("inputs"))
    taken = {name.lower() for name in own}
    spare = {name.lower() for name, declared in included.items() if declared.keys() & {"default", "optional"}}
    taken |= spare & {name.lower() for name in node.mapping("steps").values}
    included = {name: declared for name, declared in included.items() if name.lower() not in taken}
    keys = [key for key in node.values if key in ("inputs", "include")]
    return included | own if keys[:1] == ["include"] else own | included


class _Steps:
    """Steps are checked in the order that they run: a refusal's own steps, the refusal, and last the rest.

    What a refusal rules out is then known to every step that runs after it.
    """

    def __init__(self, lowering: Lowering, inputs: dict[str, Declaration], written: Mapping) -> None:
        self.lowering = lowering
        self.inputs = inputs
        self.facts: Facts = frozenset()
        # Each step's key and value, as written.
        self.nodes: dict[str, tuple[Scalar, Node]] = {}
        self.lowered: dict[str, Step] = {}
        # What a later formula knows of each lowered step.
        self.known: dict[str, Typed] = {}
        for name, node in written.values.items():
            if check_name(lowering, written.keys[name], [*inputs, *self.nodes]):
                self.nodes[name] = (written.keys[name], node)
            elif not spelled_in(name, [*inputs, *self.nodes]):
                self.lowered[name], self.known[name] = BROKEN_STEP, FAILED

    def in_written_order(self) -> dict[str, Step]:
        return {name: self.lowered[name] for name in (*self.nodes, *self.lowered)}

    def declaration_of(self, name: str) -> Declaration:
        return without_formula(self.lowered[name]) if name in self.lowered else self.inputs[name]

    def _scope(self, before: str | None = None) -> Scope:
        order = list(self.nodes)
        later = dict.fromkeys(order[order.index(before) :] if before else (), "step-order")
        steps = {name: self.known.get(name, FAILED) for name in (*order, *self.known) if name not in later}
        scope = self.lowering.scope(variable_names(self.inputs) | steps)
        return replace(scope, facts=self.facts, barred=later)

    def lower(self, wanted: set[str]) -> None:
        """Lower these steps, and those that they read."""
        needed = {name.lower() for name in wanted}
        for name, (_, node) in reversed(self.nodes.items()):
            if name.lower() in needed:
                needed.update(*(names_read(formula.text) for formula in formulas_in(node)))
                says = node.values.get("says") if isinstance(node, Mapping) else None
                needed |= names_quoted(self.lowering, says)
        for name, (key, node) in self.nodes.items():
            if name.lower() in needed and name not in self.lowered:
                self.lowered[name], self.known[name] = lower_step(self.lowering, key, node, self._scope(name))

    def lower_refusal(self, node: Mapping) -> Refusal:
        self.lower(names_needed(self.lowering, node))
        refusal, facts = lower_refusal(self.lowering, node, self._scope())
        self.facts |= facts
        return refusal

    def lower_output(self, written: Scalar) -> str | None:
        """An input's or a step's name; or `step.part`, which passes a part on under its own name."""
        name = written.text.strip()
        if "." in name:
            name = name.rpartition(".")[2].strip()
            key = replace(written, text=name)
            if not check_name(self.lowering, key, [*self.inputs, *self.lowered]):
                return None
            step, self.known[name] = lower_step(self.lowering, key, written, self._scope())
            self.lowered[name] = {**step, "quiet": True}
        found = self.lowering.known_name(name, written, [*self.inputs, *self.lowered])
        if found and types.holds_formula(self.declaration_of(found)):
            self.lowering.error("output-holds-formula", written.span, name=name)
        return found
