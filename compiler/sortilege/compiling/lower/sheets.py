"""Sheets, which tie a character to rules, and grids, which show a rule over two kinds."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.declarations import Declarer
from sortilege.compiling.lower.values import read_value, variable_names
from sortilege.diagnostics import suggest
from sortilege.formula import types
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import Scope, Signature, spelled_in
from sortilege.formula.types import Type
from sortilege.runtime.values import Json
from sortilege.source.nodes import Mapping, Node, Scalar


def _one_of(ctx: Lowering, written: Scalar, known: Collection[str]) -> str | None:
    found = spelled_in(written.text.strip(), known)
    if found is None:
        ctx.error(
            "unknown-name",
            written.span,
            nearest=suggest(written.text, known),
            name=written.text,
            names=", ".join(known) or "-",
        )
    return found


def _signature(
    ctx: Lowering, written: Scalar | None, part: tuple[int, int] | None = None
) -> Signature | None:
    rule_id = ctx.reference(written, "rule", part) if written else None
    rule = ctx.system.parts[rule_id,] if rule_id else None
    ctx.failed |= rule is None
    return rule.signature if rule else None


def _dice_free(ctx: Lowering, node: Node, scope: Scope, wanted: Type | None) -> Json:
    typed = ctx.formula(node, scope, wanted)
    if typed.dice:
        ctx.error("dice-not-allowed", node.span)
    return {"text": getattr(node, "text", "").strip(), "tree": typed.tree}


def sheet_body(ctx: Lowering, node: Mapping) -> Json:
    if not isinstance(node.values.get("fields"), Mapping):
        raise AlreadyReported
    fields = Declarer(ctx).declare_all(node.mapping("fields"))
    scope = ctx.scope(variable_names(fields), calls="dice-free")
    variables = {
        name: _dice_free(ctx, it, scope, None) for name, it in node.mapping("variables").values.items()
    }
    rules = {}
    for item in node.items("rules"):
        details = item if isinstance(item, Mapping) else node.mapping("")
        if rule := _signature(ctx, item if isinstance(item, Scalar) else details.scalar("rule")):
            rules[rule.id] = _tie(ctx, rule, details, fields)
    lists = {}
    written = node.mapping("lists")
    for name, questions in written.values.items():
        kind = ctx.reference(written.keys[name], "kind")
        if kind and isinstance(questions, Mapping) and not questions.faulty:
            lists[kind] = {
                key: _question(ctx, it, kind, fields, rules)
                for key, it in questions.values.items()
                if isinstance(it, Scalar)
            }
    return {"fields": fields, "variables": variables, "rules": rules, "lists": lists}


def _tie(ctx: Lowering, rule: Signature, node: Mapping, fields: dict[str, Type]) -> Json:
    """A field fills the input of its name. `fills` and `writes` say the rest."""
    fills = {
        name: {"text": field, "tree": ["name", field]}
        for name, declared in rule.inputs.items()
        if (field := spelled_in(name, fields)) and types.fits(types.present(fields[field]), declared)
    }
    written = node.mapping("fills")
    # A fill may read the inputs that the player gives, such as the spell.
    left = {name: it for name, it in rule.inputs.items() if not spelled_in(name, [*fields, *written.values])}
    scope = ctx.scope(variable_names(left | fields), calls="dice-free")
    for key, formula in written.values.items():
        if name := _one_of(ctx, written.keys[key], rule.inputs):
            fills[name] = _dice_free(ctx, formula, scope, rule.inputs[name])
    written, writes = node.mapping("writes"), {}
    scope = scope.naming(variable_names(dict(rule.outputs)))
    for key, formula in written.values.items():
        if name := _one_of(ctx, written.keys[key], fields):
            writes[name] = _dice_free(ctx, formula, scope, fields[name])
    return {"fills": fills, "writes": writes}


def _question(ctx: Lowering, written: Scalar, kind: str, fields: dict[str, Type], rules: Json) -> Json:
    """`rule.output`, asked of each entry in a list."""
    name, _, output = written.text.rpartition(".")
    rule = _signature(ctx, written, (0, len(name))) if name else None
    if rule is None:
        if not name:
            ctx.error("bad-sheet/question", written.span)
        return None
    rules.setdefault(rule.id, _tie(ctx, rule, Mapping(written.file, 1, 1, {}, {}), fields))
    found = _one_of(
        ctx,
        replace(written, text=output),
        [it for it, declared in rule.outputs.items() if declared["type"] in ("boolean", "broken")],
    )
    given = next((it for it, declared in rule.inputs.items() if declared.get("to") == kind), None)
    unfilled = _unfilled(rule, [given or "", *rules[rule.id]["fills"]])
    if any(it["type"] == "broken" for it in (*rule.inputs.values(), *fields.values())):
        ctx.failed = True
    elif given is None or unfilled:
        ctx.error("bad-sheet/inputs", written.span, rule=rule.id, kind=kind, names=", ".join(unfilled) or "-")
    return {"rule": rule.id, "input": given, "output": found}


def _unfilled(rule: Signature, filled: Collection[str]) -> list[str]:
    return [
        name
        for name, it in rule.inputs.items()
        if name not in filled and "default" not in it and not it.get("optional") and it["type"] != "broken"
    ]


def grid_body(ctx: Lowering, node: Mapping) -> Json:
    rule = _signature(ctx, node.scalar("rule"))
    rows, columns, show = (node.scalar(key) for key in ("rows", "columns", "show"))
    if not (rule and rows and columns and show):
        ctx.failed = True
        return {}
    listable = [name for name, it in rule.inputs.items() if it["type"] in ("ref", "choice", "broken")]
    body: Json = {"rule": rule.id, "rows": _one_of(ctx, rows, listable)}
    body["columns"] = _one_of(ctx, columns, [it for it in listable if it != body["rows"]])
    body |= {"show": _one_of(ctx, show, rule.outputs), "given": {}}
    written = node.mapping("given")
    for key, value in written.values.items():
        if name := _one_of(ctx, written.keys[key], rule.inputs):
            body["given"][name] = read_value(ctx, value, rule.inputs[name])
    if not (ctx.failed or node.faulty) and (
        unfilled := _unfilled(rule, [body["rows"], body["columns"], *body["given"]])
    ):
        ctx.error("missing-argument/grid", node.values["rule"].span, names=", ".join(unfilled))
    return body
