"""A sheet's actions, effects and moments."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from sortilege.compiling.lower.context import Lowering, flag
from sortilege.compiling.lower.sheets.formulas import Setting, lower_duration, lower_formula
from sortilege.compiling.lower.sheets.outline import Call, Outline, named_items, outline_call
from sortilege.compiling.lower.sheets.procedures import add_procedure
from sortilege.compiling.read.manifest import checked_id
from sortilege.diagnostics import suggest
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.types import INTEGER, NUMBER
from sortilege.model.declarations import missing_inputs
from sortilege.model.sheets import (
    EFFECT_MOMENTS,
    SCENE_MOMENTS,
    Action,
    Effect,
    Moment,
    Procedure,
    SheetBody,
    Targets,
)
from sortilege.source.nodes import Mapping, Node, Scalar, Sequence


def _parts_of(moment: Node) -> list[Mapping]:
    parts = moment.items if isinstance(moment, Sequence) else [moment]
    return [part for part in parts if isinstance(part, Mapping)]


class SheetParts:
    def __init__(self, lowering: Lowering, sheet_id: str, outline_of: Callable[[str], Outline]) -> None:
        self.lowering = lowering
        self.sheet_id = sheet_id
        self.outline_of = outline_of
        self.outline = outline_of(sheet_id)
        self.setting = Setting(lowering, self.outline)

    def add_to(self, body: SheetBody, node: Mapping) -> None:
        """The checks must be in `body` already, since each is a moment."""
        known = [*SCENE_MOMENTS, *(check["id"] for check in body.get("checks", ()))]
        written = node.mapping("moments")
        for key, parts in written.values.items():
            moment_id = checked_id(key, written.keys[key], self.lowering.report)
            moments = body.setdefault("moments", {})
            earlier = moments.get(moment_id)
            moment = self._moment(self.setting, moment_id, parts)
            if name := next(
                (part.values["name"] for part in _parts_of(parts) if "name" in part.values), None
            ):
                if moment_id in known:
                    self.lowering.error("bad-sheet/named-moment", name.span, name=moment_id)
                moment["name"] = self.lowering.text(name)
            elif moment_id not in known and not earlier and not parts.faulty:
                span, names = written.keys[key].span, ", ".join(known)
                self.lowering.error(
                    "bad-sheet/moment", span, nearest=suggest(key, known), name=key, names=names
                )
            moments[moment_id] = (
                {**earlier, **moment, "does": earlier["does"] + moment["does"]} if earlier else moment
            )
        known = list(dict.fromkeys([*known, *body.get("moments", ())]))
        for effect_name, effect in named_items(node, "effects"):
            if effect_name.text in self.outline.effects:
                body.setdefault("effects", {})[effect_name.text] = self._effect(effect_name, effect, known)
        for action_id, calls in self.outline.actions.items():
            for action_name, action in named_items(node, "actions"):
                if calls and calls[0].node is action:
                    with suppress(AlreadyReported):
                        body.setdefault("actions", {})[action_id] = self._action(action_name, calls)

    def _action(self, key: Scalar, calls: list[Call]) -> Action:
        lowering, node = self.lowering, calls[0].node
        action: Action = {}
        after = add_procedure(action, self.setting, calls[0])
        if "name" in node.values:
            action["name"] = lowering.text(node.values["name"])
        elif not any(call.rule and call.rule.id.endswith(f"/{key.text.lower()}") for call in calls):
            action["name"] = lowering.default_label(key.text, key)
        if "help" in node.values:
            action["help"] = lowering.text(node.values["help"])
        for setting in ("offered_only", "unlisted"):
            if flag(node, setting):
                action[setting] = True
        if len(calls) > 1:
            action["targets"] = self._targets(calls[1], after)
        return action

    def _targets(self, call: Call, after: Setting) -> Targets:
        lowering, node = self.lowering, call.node
        written = node.scalar("sheet")
        sheet_id = lowering.reference(written, "sheet") if written else self.sheet_id
        try:
            target = self.outline_of(sheet_id)
        except AlreadyReported:
            lowering.fail()
            raise
        targets: Targets = {"sheet": sheet_id}
        add_procedure(targets, replace(after, target=target), call)
        if "at_most" in node.values:
            scope = self.setting.with_inputs(after.inputs).scope()
            targets["at_most"] = lower_formula(lowering, node.values["at_most"], scope, INTEGER)
        for key in ("self", "optional"):
            if flag(node, key):
                targets[key] = True
        return targets

    def _effect(self, key: Scalar, node: Mapping, moments: list[str]) -> Effect:
        lowering, fields = self.lowering, self.outline.effects[key.text]
        setting = self.setting.with_results(fields)
        name = (
            lowering.text(node.values["name"])
            if "name" in node.values
            else lowering.default_label(key.text, key)
        )
        effect: Effect = {"name": name, "fields": fields, "moments": {}}
        if "help" in node.values:
            effect["help"] = lowering.text(node.values["help"])
        for duration in ("lasts", "every"):
            if formula := node.scalar(duration):
                effect[duration] = lower_duration(lowering, formula, setting.scope())
        if until := node.scalars("until"):
            effect["until"] = [lowering.known_name(moment.text, moment, moments) or "" for moment in until]
        written = node.mapping("moments")
        for moment, parts in written.values.items():
            if found := lowering.known_name(moment, written.keys[moment], [*EFFECT_MOMENTS, *moments]):
                effect["moments"][found] = self._moment(setting, found, parts)
                if found == "due" and "every" not in node.values:
                    lowering.error("bad-sheet/due", written.keys[moment].span)
        return effect

    def _moment(self, setting: Setting, moment_id: str, node: Node) -> Moment:
        if moment_id == "time-passes":
            setting = setting.with_results({"minutes": NUMBER, "seconds": NUMBER})
        does: list[Procedure] = []
        for part in _parts_of(node):
            with suppress(AlreadyReported):
                call = outline_call(self.lowering, part, setting.above_inputs())
                procedure: Procedure = {}
                add_procedure(procedure, setting, call)
                does.append(procedure)
                if (
                    call.rule
                    and not self.lowering.failed
                    and (missing := missing_inputs(call.inputs, procedure["fills"]))
                ):
                    place = part.values["rule"].span
                    self.lowering.error(
                        "bad-sheet/unfilled", place, name=call.rule.id, names=", ".join(missing)
                    )
        return {"does": does}
