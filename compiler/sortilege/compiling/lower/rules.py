"""Rules: inputs, refusals, steps and outputs."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from sortilege import limits
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.declarations import Declarer
from sortilege.compiling.lower.naming import check_name, within
from sortilege.compiling.lower.prose import lower_message, names_in_prose
from sortilege.compiling.lower.steps import formula_node, lower_step, total_depth, without_formula
from sortilege.compiling.lower.values import variable_names
from sortilege.compiling.read.manifest import checked_id
from sortilege.diagnostics import suggest
from sortilege.formula import types
from sortilege.formula.compile import names_read
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import FAILED, Facts, Scope, Signature, Typed, spelled_in
from sortilege.formula.types import BOOLEAN, BROKEN, Type
from sortilege.runtime.trees import names_in
from sortilege.runtime.values import Json
from sortilege.source.nodes import Mapping, Node, Scalar


@dataclass(frozen=True)
class Rule:
    signature: Signature
    body: Json


def lower_rule(ctx: Lowering, rule_id: str, node: Mapping) -> Rule | None:
    inputs = _inputs(ctx, node)
    written = node.mapping("steps")
    if len(written.values) + len(node.items("refuse")) > limits.STEPS:
        ctx.error("limit/steps", written.span, limit=limits.STEPS)
        return None
    if not within(
        ctx, max(len(inputs), len(node.items("outputs"))), limits.DECLARATIONS, next(iter(node.keys.values()))
    ):
        return None
    steps = _Steps(ctx, inputs, written)
    refusals = [steps.refusal(it) for it in node.mappings("refuse")]
    steps.lower(set(steps.nodes))
    outputs = list(dict.fromkeys(name for it in node.scalars("outputs") if (name := steps.output(it))))
    lowered = steps.in_order()
    trees = [it.get("tree") for it in (*lowered.values(), *refusals)]
    depth = total_depth(ctx, trees, next(iter(node.keys.values())))
    if depth == 0 or len(outputs) < len({getattr(it, "text", "").lower() for it in node.items("outputs")}):
        return None
    declared = inputs | lowered
    signature = Signature(
        rule_id,
        inputs,
        {name: without_formula(declared[name]) for name in outputs},
        any(it.get("dice") for it in lowered.values()),
        depth,
    )
    return Rule(signature, {"inputs": inputs, "refuse": refusals, "steps": lowered, "outputs": outputs})


def _inputs(ctx: Lowering, node: Mapping) -> dict[str, Type]:
    """In the order that `inputs` and `include` are written. The rule's own declarations win."""
    included: dict[str, Type] = {}
    for written in node.scalars("include"):
        other = ctx.reference(written, "rule")
        if other is None:
            raise AlreadyReported
        included = included | dict(ctx.system.need(other).signature.inputs)
    own = Declarer(ctx).declare_all(node.mapping("inputs"))
    taken = {name.lower() for name in own}
    included = {name: it for name, it in included.items() if name.lower() not in taken}
    keys = [key for key in node.values if key in ("inputs", "include")]
    return included | own if keys[:1] == ["include"] else own | included


class _Steps:
    """Steps are checked in the order that they run: a refusal's own steps, the refusal, and last the rest.

    What a refusal rules out is then known to every step that runs after it.
    """

    def __init__(self, ctx: Lowering, inputs: dict[str, Type], written: Mapping) -> None:
        self.ctx = ctx
        self.inputs = inputs
        self.facts: Facts = frozenset()
        self.nodes: dict[str, tuple[Scalar, Node]] = {}
        self.known: dict[str, Typed] = {}
        self.lowered: dict[str, Type] = {}
        for name, node in written.values.items():
            if check_name(ctx, written.keys[name], [*inputs, *self.nodes]):
                self.nodes[name] = (written.keys[name], node)
            elif not spelled_in(name, [*inputs, *self.nodes]):
                self.known[name], self.lowered[name] = FAILED, BROKEN

    def in_order(self) -> dict[str, Type]:
        return {name: self.lowered[name] for name in (*self.nodes, *self.lowered)}

    def _scope(self, before: str | None = None) -> Scope:
        order = list(self.nodes)
        later = dict.fromkeys(order[order.index(before) :] if before else (), "step-order")
        steps = {name: self.known.get(name, FAILED) for name in (*order, *self.known) if name not in later}
        scope = self.ctx.scope(variable_names(self.inputs) | steps)
        return replace(scope, facts=self.facts, barred=later)

    def lower(self, wanted: set[str]) -> None:
        """Lower these steps, and those that they read."""
        needed = {name.lower() for name in wanted}
        for name, (_, node) in reversed(self.nodes.items()):
            if name.lower() in needed:
                needed |= names_read(getattr(formula_node(node), "text", ""))
        for name, (key, node) in self.nodes.items():
            if name.lower() in needed and name not in self.lowered:
                self.lowered[name], self.known[name] = lower_step(self.ctx, key, node, self._scope(name))

    def refusal(self, node: Mapping) -> Json:
        ctx = self.ctx
        named, when, because = node.scalar("id"), node.scalar("when"), node.values.get("because")
        texts = [it.text for it in ctx.versions(because, translated=False).values()] if because else []
        quoted = [formula for text in texts for formula in re.findall(r"\{\{([^{}]*)\}\}", text)]
        self.lower({name for text in (when.text if when else "", *quoted) for name in names_read(text)})
        scope = self._scope()
        test = ctx.formula(when, scope, BOOLEAN)
        if test.dice and when:
            ctx.error("dice-not-allowed/refusal", when.span)
        message = lower_message(ctx, because, scope.knowing(test.when_true))
        self.facts |= test.when_false
        return {
            "id": named and checked_id(named.text, named.span, ctx.report),
            "text": when and when.text.strip(),
            "tree": test.tree,
            "because": message,
            "reads": sorted(names_in(test.tree) | names_in_prose(message)),
        }

    def output(self, written: Scalar) -> str | None:
        """An input's or a step's name; or `step.part`, which passes a part on under its own name."""
        name = written.text.strip()
        if "." in name:
            key = replace(written, text=name.rpartition(".")[2].strip())
            if not check_name(self.ctx, key, [*self.inputs, *self.lowered]):
                return None
            step, self.known[key.text] = lower_step(self.ctx, key, written, self._scope())
            name, self.lowered[key.text] = key.text, step | {"quiet": True}
        declared = self.inputs | self.lowered
        found = spelled_in(name, declared)
        if found is None:
            self.ctx.error(
                "unknown-name",
                written.span,
                nearest=suggest(name, declared),
                name=name,
                names=", ".join(declared) or "-",
            )
        elif types.holds_formula(declared[found]):
            self.ctx.error("output-holds-formula", written.span, name=name)
        return found
