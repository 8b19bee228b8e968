"""Sheets: what a character is made of, and what they can do."""

from __future__ import annotations

from contextlib import suppress
from fractions import Fraction

from sortilege import limits
from sortilege.compiling.lower.context import Lowering, flag
from sortilege.compiling.lower.entries import add_example_words
from sortilege.compiling.lower.formulas import lower_constant_measure, variable_names
from sortilege.compiling.lower.prose import lower_message, lower_prose
from sortilege.compiling.lower.sheets.actions import SheetParts
from sortilege.compiling.lower.sheets.formulas import TIME, lower_formula, lower_test
from sortilege.compiling.lower.sheets.lists import add_lists, add_rules
from sortilege.compiling.lower.sheets.outline import Outline, outline_sheet
from sortilege.compiling.read.manifest import checked_id
from sortilege.formula import types
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import Scope, spelled_in
from sortilege.model.declarations import type_of
from sortilege.model.entries import EntryHead, KindEntry, SheetEntry
from sortilege.model.parts import variables_of
from sortilege.model.sheets import FieldFormulas, PlayExample, SheetBody, SheetCheck
from sortilege.runtime.values import encode
from sortilege.source.nodes import Mapping, Scalar


class Sheets:
    """Lowers each sheet once, when it is first needed, since sheets include and target each other."""

    def __init__(self, lowerings: dict[str, Lowering], nodes: dict[str, Mapping]) -> None:
        self._lowerings = lowerings
        self._nodes = nodes
        # None stands for a sheet that is too broken to use.
        self._outlines: dict[str, Outline | None] = {}
        self._bodies: dict[str, SheetBody] = {}
        self._included: dict[str, list[str]] = {}
        self._under_way: list[str] = []

    def entry(self, head: EntryHead) -> SheetEntry:
        return {"id": head["id"], "kind": "sheet", **head, **self._body(head["id"])}

    def link(self, kind: KindEntry, written: Scalar) -> str:
        """The sheet that a kind names. Each field that they share must be able to fill the sheet's."""
        lowering = self._lowerings[kind["id"]]
        sheet_id = lowering.reference(written, "sheet")
        fields = self.outline(sheet_id).fields
        for name, declared in (
            kind["fields"] | {key: type_of(step) for key, step in kind["derived"].items()}
        ).items():
            if (shared := spelled_in(name, fields)) is None:
                continue
            given = types.result_of(declared) if types.awaits_variables(declared) else declared
            if variables_of(declared):
                lowering.error("bad-sheet/variables", written.span, name=name)
            elif not types.fits(types.present(given), fields[shared]):
                found, wanted = types.in_words(given), types.in_words(fields[shared])
                lowering.error("bad-sheet/kind", written.span, name=name, found=found, wanted=wanted)
        return sheet_id

    def outline(self, sheet_id: str) -> Outline:
        if sheet_id in self._nodes and sheet_id not in self._outlines:
            outline = None
            self._under_way.append(sheet_id)
            with suppress(AlreadyReported):
                included = {other: self.outline(other) for other in self._includes(sheet_id)}
                outline = outline_sheet(self._lowerings[sheet_id], self._nodes[sheet_id], included)
            self._outlines[self._under_way.pop()] = outline
        if found := self._outlines.get(sheet_id):
            return found
        raise AlreadyReported

    def _includes(self, sheet_id: str) -> list[str]:
        lowering, included = self._lowerings[sheet_id], []
        for written in self._nodes[sheet_id].scalars("include"):
            other = lowering.reference(written, "sheet")
            if other in self._under_way:
                cycle = [*self._under_way[self._under_way.index(other) :], other]
                lowering.error(
                    "cycle", written.span, cycle=" → ".join(name.rpartition("/")[2] for name in cycle)
                )
                raise AlreadyReported
            if len(self._under_way) > limits.TYPE_DEPTH:
                lowering.error("limit/includes", written.span, limit=limits.TYPE_DEPTH)
                raise AlreadyReported
            included.append(other)
        self._included[sheet_id] = included
        return included

    def _body(self, sheet_id: str) -> SheetBody:
        outline, lowering = self.outline(sheet_id), self._lowerings[sheet_id]
        if sheet_id not in self._bodies:
            body = self._bodies[sheet_id] = {
                "fields": outline.fields,
                "variables": {},
                "rules": {},
                "lists": {},
            }
            for other in self._included[sheet_id]:
                _inherit(body, self._body(other))
                if self._lowerings[other].failed or other in lowering.system.broken:
                    lowering.fail()
            node = self._nodes[sheet_id]
            _add_values(body, lowering, node, outline)
            SheetParts(lowering, sheet_id, self.outline).add_to(body, node)
            add_rules(body, lowering, node, outline)
            add_lists(body, lowering, node, outline)
            if examples := _lower_examples(lowering, node):
                body["examples"] = examples
        return self._bodies[sheet_id]


def _inherit(body: SheetBody, other: SheetBody) -> None:
    """A sheet that is included by two ways still gives each of its checks and moments once."""
    body["variables"] |= other["variables"]
    body["rules"] |= other["rules"]
    body["lists"] |= other["lists"]
    if "field_formulas" in other:
        body.setdefault("field_formulas", {}).update(other["field_formulas"])
    if "effects" in other:
        body.setdefault("effects", {}).update(other["effects"])
    if "actions" in other:
        body.setdefault("actions", {}).update(other["actions"])
    for check in other.get("checks", ()):
        if check not in body.setdefault("checks", []):
            body["checks"].append(check)
    for name, moment in other.get("moments", {}).items():
        does = body.setdefault("moments", {}).get(name, {"does": []})["does"]
        more = [part for part in moment["does"] if not any(part is known for known in does)]
        body["moments"][name] = {**moment, "does": does + more}
    if "glance" in other:
        body["glance"] = other["glance"]
    if "initiative" in other:
        body["initiative"] = other["initiative"]
    if "round_seconds" in other:
        body["round_seconds"] = other["round_seconds"]


def _add_values(body: SheetBody, lowering: Lowering, node: Mapping, outline: Outline) -> None:
    """All that reads only the character."""
    scope = lowering.scope(variable_names(outline.values()), calls="dice-free")
    if outline.includes:
        body["includes"] = outline.includes
    if outline.derived:
        body["derived"] = outline.derived
    for name, formula in node.mapping("variables").values.items():
        body["variables"][name] = lower_formula(lowering, formula, scope, None)
    for name in outline.field_formulas:
        body.setdefault("field_formulas", {})[name] = _lower_field_formulas(lowering, name, outline, scope)
    for check in node.mappings("checks"):
        if not check.faulty:
            checks = body.setdefault("checks", [])
            checks.append(_lower_check(lowering, check, scope, checks))
    if "glance" in node.values:
        known = [*outline.fields, *outline.derived]
        body["glance"] = [
            lowering.known_name(name.text, name, known) or "" for name in node.scalars("glance")
        ]
    if "initiative" in node.values:
        body["initiative"] = lower_formula(
            lowering, node.values["initiative"], scope, types.NUMBER, dice=True
        )
    if (written := node.scalar("round")) and (length := lower_constant_measure(lowering, written, TIME)):
        seconds = Fraction(length["amount"] or 0) * Fraction(
            lowering.system.units[length["unit"]].get("size", 0)
        )
        if seconds <= 0:
            lowering.error("bad-sheet/round", written.span)
        body["round_seconds"] = encode(seconds)


def _lower_field_formulas(lowering: Lowering, name: str, outline: Outline, scope: Scope) -> FieldFormulas:
    declared, written = outline.fields[name], outline.field_formulas[name]
    formulas: FieldFormulas = {}
    for key in ("min", "max"):
        if key in written and declared["type"] not in ("integer", "number", "broken"):
            lowering.error("bad-sheet/bound", written[key].span, name=key)
        elif key in written:
            formulas[key] = lower_formula(lowering, written[key], scope, types.present(declared))
    if "initial" in written:
        formulas["initial"] = lower_formula(lowering, written["initial"], scope, declared, dice=True)
    return formulas


def _lower_check(lowering: Lowering, node: Mapping, scope: Scope, earlier: list[SheetCheck]) -> SheetCheck:
    named = node.scalar("id")
    assert named
    check_id = checked_id(named.text, named, lowering.report)
    if any(check["id"] == check_id for check in earlier):
        lowering.error("duplicate-name", named.span, name=named.text)
    when, holds = lower_test(lowering, node.values["when"], scope)
    message = lower_message(lowering, node.values["message"], scope.knowing(holds))
    return {"id": check_id, "when": when, "message": message, "skip_turn": bool(flag(node, "skip_turn"))}


def _lower_examples(lowering: Lowering, node: Mapping) -> list[PlayExample]:
    """The words of each example. Playing it adds the rest."""
    nodes = node.mappings("examples")
    examples = [PlayExample(steps=[]) for _ in nodes]
    add_example_words(lowering, nodes, examples)
    for written, example in zip(nodes, examples, strict=True):
        if len(written.items("steps")) > limits.STEPS:
            lowering.error("limit/play", written.values["steps"].span, limit=limits.STEPS)
        for step in written.mappings("steps"):
            note = step.values.get("note")
            example["steps"].append({"note": lower_prose(lowering, note, lowering.scope())} if note else {})
    return examples
