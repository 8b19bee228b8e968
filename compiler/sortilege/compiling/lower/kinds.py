"""Kinds: their variables, fields, derived fields and checks."""

from __future__ import annotations

from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.declarations import Declarer
from sortilege.compiling.lower.members import member_scope
from sortilege.compiling.lower.naming import check_count, check_name
from sortilege.compiling.lower.prose import lower_message
from sortilege.compiling.lower.steps import BROKEN_STEP, formula_text, lower_derived
from sortilege.compiling.read.manifest import checked_id
from sortilege.compiling.resolve.system import Kind, Part
from sortilege.formula.compile import names_read
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import Scope
from sortilege.formula.types import BOOLEAN, BROKEN
from sortilege.model.declarations import Step
from sortilege.model.entries import Check, EntryHead, KindDetails, KindEntry
from sortilege.schema.parts import CONTENT_KEYS, ENTRY_KEYS
from sortilege.source.nodes import Mapping

_VARIABLE_TYPES = ("integer", "number", "boolean", "choice", "ref", "broken")


def lower_kind(lowering: Lowering, node: Mapping) -> Kind:
    """Only what is declared. The derived fields come later, since they may call rules that use the kind."""
    variables = Declarer(lowering).declare_all(node.mapping("variables"))
    for name, declared in variables.items():
        if declared["type"] not in _VARIABLE_TYPES:
            lowering.error("bad-declaration/variable", node.mapping("variables").keys[name].span)
            variables[name] = BROKEN
    taken = [*CONTENT_KEYS, *variables]
    fields = Declarer(lowering, variables).declare_all(node.mapping("fields"), taken)
    if not check_count(lowering, len(node.mapping("derived").values), node.mapping("derived")):
        raise AlreadyReported
    derived: list[str] = []
    for key in node.mapping("derived").keys.values():
        if check_name(lowering, key, [*taken, *fields, *derived]):
            derived.append(key.text)
    return Kind(variables, {name: field for name, field in fields.items() if name not in ENTRY_KEYS}, derived)


def lower_derived_field(lowering: Lowering, kind_id: str, node: Mapping, name: str) -> Step:
    key, written = node.mapping("derived").keys[name], node.mapping("derived").values[name]
    scope = member_scope(lowering, kind_id, names_read(formula_text(written)))
    step = lower_derived(lowering, key, written, scope)
    if lowering.failed:
        raise AlreadyReported
    return step


def kind_entry(lowering: Lowering, head: EntryHead, node: Mapping) -> KindEntry:
    """The kind as the registry holds it, once every derived field has its type."""
    kind, derived = lowering.system.kind(head["id"]), lowering.system.derived_fields
    scope = member_scope(lowering, head["id"], None)
    plural: KindDetails = {"plural": lowering.text(node.values["plural"])} if "plural" in node.values else {}
    entry: KindEntry = {
        "id": head["id"],
        "kind": "kind",
        **head,
        **plural,
        "variables": kind.variables,
        "fields": kind.fields,
        "derived": {name: derived.get(Part(head["id"], name), BROKEN_STEP) for name in kind.derived_names},
        "checks": [
            _lower_check(lowering, check, scope, kind)
            for check in node.mappings("checks")
            if not check.faulty
        ],
    }
    if "rules" in node.values:
        entry["rules"] = [lowering.reference(rule, "rule") for rule in node.scalars("rules")]
    return entry


def _lower_check(lowering: Lowering, node: Mapping, scope: Scope, kind: Kind) -> Check:
    named, when, at, severity = (node.scalar(key) for key in ("id", "when", "at", "severity"))
    assert named and when
    test = lowering.formula(when, scope, BOOLEAN)
    if test.dice:
        lowering.error("dice-not-allowed", when.span)
    check: Check = {
        "id": checked_id(named.text, named, lowering.report),
        "severity": "error" if severity and severity.value == "error" else "warning",
        "text": when.text.strip(),
        "tree": test.tree,
        "message": lower_message(lowering, node.values["message"], scope.knowing(test.when_true)),
    }
    if at and (field := lowering.known_name(at.text, at, kind.fields, "unknown-field")):
        check["at"] = field
    return check
