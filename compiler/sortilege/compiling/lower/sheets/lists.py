"""A sheet's `rules`, which are short actions, and its `lists`, which ask a rule about each entry."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from sortilege.compiling.lower.context import Lowering, empty_mapping, flag
from sortilege.compiling.lower.sheets.formulas import Setting
from sortilege.compiling.lower.sheets.outline import Outline, fills_by_name, outline_call, signature_of
from sortilege.compiling.lower.sheets.procedures import add_procedure
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import Signature
from sortilege.model.declarations import is_broken, missing_inputs
from sortilege.model.sheets import Procedure, Question, SheetBody
from sortilege.source.nodes import Mapping, Scalar


def add_rules(body: SheetBody, lowering: Lowering, node: Mapping, outline: Outline) -> None:
    listed: set[str] = set()
    for item in node.items("rules"):
        details = item if isinstance(item, Mapping) else replace(empty_mapping(item), values={"rule": item})
        with suppress(AlreadyReported):
            call = outline_call(lowering, details, outline.values())
            if call.rule:
                if call.rule.id in listed:
                    lowering.report.add("doubtful-list/rule-twice", details.values["rule"].span)
                listed.add(call.rule.id)
                procedure: Procedure = {}
                add_procedure(procedure, Setting(lowering, outline), call)
                body["rules"][call.rule.id] = {"fills": procedure["fills"], "writes": procedure["writes"]}
                if flag(details, "unlisted"):
                    body["rules"][call.rule.id]["unlisted"] = True


def add_lists(body: SheetBody, lowering: Lowering, node: Mapping, outline: Outline) -> None:
    written = node.mapping("lists")
    for name, questions in written.values.items():
        kind = lowering.reference(written.keys[name], "kind")
        if kind and isinstance(questions, Mapping) and not questions.faulty:
            body["lists"][kind] = {
                key: question
                for key, asked in questions.values.items()
                if isinstance(asked, Scalar)
                and (question := _lower_question(body, lowering, asked, kind, outline))
            }


def _lower_question(
    body: SheetBody, lowering: Lowering, written: Scalar, kind: str, outline: Outline
) -> Question | None:
    """`rule.output`, asked of each entry in a list."""
    name, _, output = written.text.rpartition(".")
    if not name:
        lowering.error("bad-sheet/question", written.span)
        return None
    rule = signature_of(lowering, written, (0, len(name)))
    if rule is None:
        return None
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
    action = _action_for(body, rule, outline)
    fills = body["actions"][action]["fills"] if action else body["rules"][rule.id]["fills"]
    missing = missing_inputs(rule.inputs, [given, *fills])
    if any(map(is_broken, (*rule.inputs.values(), *outline.fields.values()))):
        lowering.fail()
    elif not given or missing:
        lowering.error(
            "bad-sheet/inputs", written.span, rule=rule.id, kind=kind, names=", ".join(missing) or "-"
        )
    if found is None:
        return None
    question: Question = {"rule": rule.id, "input": given, "output": found}
    if action:
        question["action"] = action
    return question


def _action_for(body: SheetBody, rule: Signature, outline: Outline) -> str | None:
    """The action that fills a rule, or None if an item of `rules` does. One is added if there is neither."""
    if rule.id in body["rules"]:
        return None
    fills = fills_by_name(dict(rule.inputs), outline.values())
    if "actions" not in body:
        body["rules"][rule.id] = {"fills": fills, "writes": {}}
        return None
    running = [name for name, action in body["actions"].items() if action.get("rule") == rule.id]
    if (namesake := rule.id.rpartition("/")[2]) in running:
        return namesake
    if not running:
        body["actions"][rule.id] = {"rule": rule.id, "fills": fills, "unlisted": True}
    return running[0] if running else rule.id
