"""What follows from a procedure. All its formulas read the values from before the first write."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from sortilege.model.sheets import TARGET, Consequence, Procedure
from sortilege.runtime.errors import RuleError
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.inputs import check_bounds
from sortilege.runtime.scene.characters import Character, stand_in
from sortilege.runtime.scene.names import Names
from sortilege.runtime.scene.saved import EFFECTS, Offer, SavedEffect
from sortilege.runtime.scene.steps import translated
from sortilege.runtime.values import Measure, Value, encode

if TYPE_CHECKING:
    from sortilege.runtime.scene.play import Play

# What a `lasts` with no value stands for.
NO_LIMIT = Measure(amount=None, unit="")


@dataclass
class Origin:
    """What a procedure runs for: an effect's moment, the sheet's moment, or an action against `targets`."""

    effect: SavedEffect | None = None
    is_action: bool = False
    targets: list[str] = field(default_factory=list)
    # The effects that it has started on the actor, and the group of the offers that it has made to each.
    started: dict[str, SavedEffect] = field(default_factory=dict)
    groups: dict[str, int] = field(default_factory=dict)


def apply(play: Play, names: Names, procedure: Procedure, origin: Origin) -> None:
    _write(play, names, procedure)
    for items, follow in (
        (procedure.get("ends"), _end),
        (procedure.get("starts"), _start),
        (procedure.get("next"), _offer),
    ):
        for key, details in (items or {}).items():
            if names.holds(details.get("when")):
                follow(play, names, *_whose(names, key), details, origin)


def _whose(names: Names, key: str) -> tuple[Character, str]:
    if names.target and key.startswith(TARGET):
        return names.target, key.removeprefix(TARGET)
    return names.actor, key


def _write(play: Play, names: Names, procedure: Procedure) -> None:
    """A number stops at its bound. One that was already past it may only move back towards it."""
    writes = []
    for key, formula in procedure.get("writes", {}).items():
        character, name = _whose(names, key)
        value = play.roll(names, formula, declared := character.sheet.fields[name])
        if declared["type"] not in ("integer", "number"):
            check_bounds(value, declared)
        writes.append((character, name, character.values[name], value))
    for character, name, before, value in writes:
        if value != before:
            play.touch(character)
            character.store(name, _within(value, before, *character.fixed_bounds(name)))
    # A formula's bound may read another field that was just written.
    for character, name, before, value in writes:
        if value != before:
            character.store(name, _within(character.values[name], before, *character.bounds(name)))


def _within(value: Value, before: Value, low: Value, high: Value) -> Value:
    if value is not None and low is not None:
        value = max(value, low if before is None else min(low, before))
    if value is not None and high is not None:
        value = min(value, high if before is None else max(high, before))
    return value


def _end(
    play: Play, names: Names, bearer: Character, name: str, details: Consequence, origin: Origin
) -> None:
    if name not in bearer.sheet.effects:
        bearer.state["offers"] = [offer for offer in bearer.state["offers"] if offer["action"] != name]
        return
    is_own = origin.effect is not None and origin.effect["effect"] == name and "where" not in details
    ended = [
        effect
        for effect in bearer.effects()
        if effect["effect"] == name
        and (effect is origin.effect or not is_own)
        and names.with_results({name: bearer.effect_record(effect)}).holds(details.get("where"))
    ]
    for effect in ended[: max(names.value(details["at_most"]), 0)] if "at_most" in details else ended:
        play.end_effect(bearer, effect)


def _filled(names: Names, details: Consequence) -> Scope:
    return {name: names.value(formula) for name, formula in details.get("fills", {}).items()}


def _start(
    play: Play, names: Names, bearer: Character, name: str, details: Consequence, origin: Origin
) -> None:
    filled, fields = _filled(names, details), bearer.sheet.effects[name]["fields"]
    values = {
        key: filled[key] if key in filled else stand_in(declared, play.game.store)
        for key, declared in fields.items()
    }
    lasts = (play.roll_duration(names, details["lasts"]) or NO_LIMIT) if "lasts" in details else None
    parent = origin.started.get(details.get("tied_to", ""))
    if effect := play.start_effect(bearer, name, names.actor.name, values, lasts):
        effect["tied_to"] = parent["id"] if parent else None
        if bearer is names.actor:
            origin.started[name] = effect


def _offer(
    play: Play, names: Names, character: Character, name: str, details: Consequence, origin: Origin
) -> None:
    """An offer is not made twice. An action that a patch has hidden is not offered."""
    offers, action = character.state["offers"], character.sheet.actions.get(name)
    is_of_effect = origin.effect is not None and character.bears(origin.effect)
    group = origin.groups.setdefault(character.name, 1 + max((other["group"] for other in offers), default=0))
    # A target's answer is aimed back at the actor, if it is aimed at all.
    answered = [names.actor.name] if action and "targets" in action else []
    offer: Offer = {
        "action": name,
        "inputs": encode(_filled(names, details)),
        "targets": list(origin.targets) if character is names.actor else answered,
        "group": group,
        "waits": details.get("waits", False),
        "effect": origin.effect["id"] if origin.effect and is_of_effect else None,
    }
    if action is None or any(offer == {**other, "group": group} for other in offers):
        return
    if len(offers) >= EFFECTS:
        raise RuleError("scene-too-many-effects", name=character.name, limit=EFFECTS)
    offers.append(offer)
    play.story.event("offer", character.name, name, translated(play.game.action_name(name, action)))
