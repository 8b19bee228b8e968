"""Kinds: their variables, fields, derived fields and checks."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace

from sortilege import limits
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.declarations import Declarer
from sortilege.compiling.lower.naming import check_name, within
from sortilege.compiling.lower.prose import lower_message
from sortilege.compiling.lower.steps import formula_node, lower_step, total_depth
from sortilege.compiling.read.manifest import checked_id
from sortilege.diagnostics import suggest
from sortilege.formula.compile import names_read
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import FAILED, Scope, Typed, spelled_in
from sortilege.formula.types import BOOLEAN, BROKEN, Type, holds_formula
from sortilege.runtime.values import Json
from sortilege.schema.parts import ENTRY_KEYS
from sortilege.source.nodes import Mapping

_THIS = ["name", "this"]
_VARIABLE_TYPES = ("integer", "number", "boolean", "choice", "ref", "broken")


@dataclass(frozen=True)
class Kind:
    variables: dict[str, Type]
    fields: dict[str, Type]
    derived_names: list[str]


def lower_kind(ctx: Lowering, node: Mapping) -> Kind:
    variables = Declarer(ctx).declare_all(node.mapping("variables"))
    for name, declared in variables.items():
        if declared["type"] not in _VARIABLE_TYPES:
            ctx.error("bad-declaration/variable", node.mapping("variables").keys[name].span)
            variables[name] = BROKEN
    taken = [*ENTRY_KEYS, "waive", *variables]
    fields = Declarer(ctx, variables).declare_all(node.mapping("fields"), taken)
    if not within(ctx, len(node.mapping("derived").values), limits.DECLARATIONS, node.mapping("derived")):
        raise AlreadyReported
    derived: list[str] = []
    for key in node.mapping("derived").keys.values():
        if check_name(ctx, key, [*taken, *fields, *derived]):
            derived.append(key.text)
    return Kind(variables, {name: it for name, it in fields.items() if name not in ENTRY_KEYS}, derived)


def _scope(ctx: Lowering, kind_id: str, read: set[str] | None) -> Scope:
    """The fields of the entry at hand. Of the derived ones, only those in `read` need their type yet."""
    kind: Kind = ctx.system.need(kind_id)
    world = ctx.system.worlds[ctx.pack.id]
    names = {"this": Typed(_THIS, {"type": "ref", "to": kind_id})}
    for name in world.field_names(kind_id):
        names[name] = FAILED
        if name not in kind.derived_names or read is None or name.lower() in read:
            with suppress(AlreadyReported):
                names[name] = Typed(["get", _THIS, name], world.field(kind_id, name))
    return replace(
        ctx.scope(names, calls="dice-free"), barred=dict.fromkeys(kind.variables, "unknown-name/variable")
    )


def lower_derived(ctx: Lowering, kind_id: str, node: Mapping, name: str) -> Type | None:
    derived = node.mapping("derived")
    written = derived.values[name]
    read = names_read(getattr(formula_node(written), "text", ""))
    step, typed = lower_step(ctx, derived.keys[name], written, _scope(ctx, kind_id, read))
    if typed.dice:
        ctx.error("dice-not-allowed", (formula_node(written) or written).span)
    elif holds_formula(step):
        ctx.error("output-holds-formula", derived.keys[name].span, name=name)
    total_depth(ctx, [step.get("tree")], derived.keys[name])
    return None if ctx.failed else step


def kind_body(ctx: Lowering, kind_id: str, node: Mapping) -> Json:
    """The kind as the registry holds it, once every derived field has its type."""
    kind: Kind = ctx.system.need(kind_id)
    derived = {name: ctx.system.parts[kind_id, name] for name in kind.derived_names}
    ctx.failed |= None in derived.values()
    scope = _scope(ctx, kind_id, None)
    body: Json = ctx.texts(node, "plural") | {
        "variables": kind.variables,
        "fields": kind.fields,
        "derived": derived,
    }
    body["checks"] = [_check(ctx, it, scope, kind) for it in node.mappings("checks") if not it.faulty]
    if "rules" in node.values:
        body["rules"] = [ctx.reference(it, "rule") for it in node.scalars("rules")]
    return body


def _check(ctx: Lowering, node: Mapping, scope: Scope, kind: Kind) -> Json:
    named, when, at, severity = (node.scalar(key) for key in ("id", "when", "at", "severity"))
    assert named and when
    test = ctx.formula(when, scope, BOOLEAN)
    if test.dice:
        ctx.error("dice-not-allowed", when.span)
    check = {
        "id": checked_id(named.text, named.span, ctx.report),
        "severity": severity.value if severity else "warning",
        "text": when.text.strip(),
        "tree": test.tree,
        "message": lower_message(ctx, node.values["message"], scope.knowing(test.when_true)),
    }
    if at:
        check["at"] = spelled_in(at.text, kind.fields)
        if check["at"] is None:
            ctx.error(
                "unknown-field",
                at.span,
                nearest=suggest(at.text, kind.fields),
                name=at.text,
                names=", ".join(kind.fields),
            )
    return check
