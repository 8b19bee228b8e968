"""Sheets: a character's fields, and how they feed the rules and are changed by them."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from sortilege.compiling.lower.context import Lowering, empty_mapping
from sortilege.compiling.lower.declarations import Declarer
from sortilege.compiling.lower.formulas import variable_names
from sortilege.compiling.resolve.system import Part
from sortilege.formula import types
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import Scope, Signature, spelled_in
from sortilege.model.declarations import Declaration, StoredFormula, is_broken, is_required
from sortilege.model.entries import EntryHead, Question, SheetEntry, SheetRule
from sortilege.source.nodes import Mapping, Node, Scalar


def sheet_entry(lowering: Lowering, head: EntryHead, node: Mapping) -> SheetEntry:
    if not isinstance(node.values.get("fields"), Mapping):
        raise AlreadyReported
    fields = Declarer(lowering).declare_all(node.mapping("fields"))
    scope = lowering.scope(variable_names(fields), calls="dice-free")
    variables = {
        name: _lower_dice_free(lowering, formula, scope, None)
        for name, formula in node.mapping("variables").values.items()
    }
    rules = {}
    for item in node.items("rules"):
        details = item if isinstance(item, Mapping) else empty_mapping(item)
        if rule := signature_of(lowering, item if isinstance(item, Scalar) else details.scalar("rule")):
            rules[rule.id] = _lower_rule_use(lowering, rule, details, fields)
    lists = {}
    written = node.mapping("lists")
    for name, questions in written.values.items():
        kind = lowering.reference(written.keys[name], "kind")
        if kind and isinstance(questions, Mapping) and not questions.faulty:
            lists[kind] = {
                key: question
                for key, asked in questions.values.items()
                if isinstance(asked, Scalar)
                and (question := _lower_question(lowering, asked, kind, fields, rules))
            }
    return {
        "id": head["id"],
        "kind": "sheet",
        **head,
        "fields": fields,
        "variables": variables,
        "rules": rules,
        "lists": lists,
    }


def signature_of(
    lowering: Lowering, written: Scalar | None, part: tuple[int, int] | None = None
) -> Signature | None:
    """The rule that a scalar, or a part of one, names. None if it is unknown or has an error."""
    rule = lowering.system.rules.get(Part(lowering.reference(written, "rule", part))) if written else None
    if rule is None:
        lowering.fail()
    return rule.signature if rule else None


def missing_inputs(rule: Signature, given: Collection[str]) -> list[str]:
    return [name for name, declared in rule.inputs.items() if name not in given and is_required(declared)]


def _lower_dice_free(
    lowering: Lowering, node: Node, scope: Scope, wanted: Declaration | None
) -> StoredFormula:
    typed = lowering.formula(node, scope, wanted)
    if typed.dice:
        lowering.error("dice-not-allowed", node.span)
    return {"text": node.text.strip() if isinstance(node, Scalar) else "", "tree": typed.tree}


def _lower_rule_use(
    lowering: Lowering, rule: Signature, node: Mapping, fields: dict[str, Declaration]
) -> SheetRule:
    """A field fills the input of its name. `fills` and `writes` say the rest."""
    fills: dict[str, StoredFormula] = {
        name: {"text": field, "tree": ["name", field]}
        for name, declared in rule.inputs.items()
        if (field := spelled_in(name, fields)) and types.fits(types.present(fields[field]), declared)
    }
    written = node.mapping("fills")
    # A fill may read the inputs that the player gives, such as the spell.
    filled = [*fields, *written.values]
    from_player = {name: declared for name, declared in rule.inputs.items() if not spelled_in(name, filled)}
    scope = lowering.scope(variable_names(from_player | fields), calls="dice-free")
    for key, formula in written.values.items():
        if name := lowering.known_name(key, written.keys[key], rule.inputs):
            fills[name] = _lower_dice_free(lowering, formula, scope, rule.inputs[name])
    written, writes = node.mapping("writes"), {}
    scope = scope.naming(variable_names(rule.outputs))
    for key, formula in written.values.items():
        if name := lowering.known_name(key, written.keys[key], fields):
            writes[name] = _lower_dice_free(lowering, formula, scope, fields[name])
    return {"fills": fills, "writes": writes}


def _lower_question(
    lowering: Lowering,
    written: Scalar,
    kind: str,
    fields: dict[str, Declaration],
    rules: dict[str, SheetRule],
) -> Question | None:
    """`rule.output`, asked of each entry in a list. The rule joins `rules` if it is not there yet."""
    name, _, output = written.text.rpartition(".")
    if not name:
        lowering.error("bad-sheet/question", written.span)
        return None
    rule = signature_of(lowering, written, (0, len(name)))
    if rule is None:
        return None
    rules.setdefault(rule.id, _lower_rule_use(lowering, rule, empty_mapping(written), fields))
    answers = [name for name, declared in rule.outputs.items() if declared["type"] in ("boolean", "broken")]
    found = lowering.known_name(output, replace(written, text=output), answers)
    given = next(
        (
            name
            for name, declared in rule.inputs.items()
            if declared["type"] == "ref" and declared["to"] == kind
        ),
        "",
    )
    missing = missing_inputs(rule, [given, *rules[rule.id]["fills"]])
    if any(map(is_broken, (*rule.inputs.values(), *fields.values()))):
        lowering.fail()
    elif not given or missing:
        lowering.error(
            "bad-sheet/inputs", written.span, rule=rule.id, kind=kind, names=", ".join(missing) or "-"
        )
    return {"rule": rule.id, "input": given, "output": found} if found else None
