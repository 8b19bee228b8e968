"""Taking an action."""

from __future__ import annotations

from typing import NamedTuple

from sortilege.runtime.dice import Roller
from sortilege.runtime.display import Display
from sortilege.runtime.errors import Refused
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.scene.attempt import Attempt, find_action
from sortilege.runtime.scene.consequences import Origin
from sortilege.runtime.scene.names import check_refusals
from sortilege.runtime.scene.party import Party
from sortilege.runtime.scene.play import Play
from sortilege.runtime.scene.saved import copied
from sortilege.runtime.scene.steps import Story, Words, labelled, refusal_words, with_details


class Request(NamedTuple):
    """An action as a caller asks for it. Nothing in it is checked yet."""

    name: str
    action: str
    inputs: object
    targets: object


def attempt_of(party: Party, name: str, action: str, *, overrule: bool) -> Attempt:
    actor = party.character(name)
    return Attempt(party, actor, find_action(actor, action), overrule=overrule)


def attempts_of(party: Party, name: str) -> list[Attempt]:
    """Offered actions come first, once for each offer."""
    if (actor := party.read(party.saved(name))) is None:
        return []
    offers = [offer for offer in actor.state["offers"] if offer["action"] in actor.sheet.actions]
    offered = [Attempt(party, actor, offer["action"]) for offer in offers]
    for attempt, offer in zip(offered, offers, strict=True):
        attempt.take_offer(offer)
    return offered + [
        Attempt(party, actor, action_id)
        for action_id, action in actor.sheet.actions.items()
        if not action.get("unlisted") and all(offer["action"] != action_id for offer in offers)
    ]


def act_overruling(request: Request, play: Play) -> None:
    """The refusal to log is found by trying the action as it stands, on a copy, with the same dice."""
    before = Party(play.game, copied(play.party.state))
    act(request, play, overrule=True)
    roller = Roller(forced=[face for _, face in play.roller.thrown])
    try:
        act(request, Play(before, roller, Story(play.game.evaluator, [], 0, "action")))
    except Refused as refusal:
        play.story.overruled(refusal_words(refusal))


def _title(attempt: Attempt, inputs: Scope, targets: list[str]) -> Words:
    """It shows the entries in play, and what the caller decided. An earlier step has an offer's figures."""
    fills = attempt.action.get("fills", {})
    chosen = {
        name: value
        for name, value in (inputs | attempt.carried).items()
        if attempt.declarations[name]["type"] == "ref" and (name not in fills or name in attempt.carried)
    }
    shown = chosen | {
        name: value for name, value in attempt.given.items() if value != attempt.carried.get(name)
    }

    def words(display: Display) -> str:
        details = []
        for name, declared in attempt.declarations.items():
            if shown.get(name) is not None:
                value = display.value(shown[name], declared)
                is_named = declared["type"] in ("ref", "choice")
                details.append(value if is_named else labelled(display.label(declared, name), value)(display))
        label = with_details(
            display.text(attempt.party.game.action_name(attempt.id, attempt.action)), details
        )
        return labelled(attempt.actor.name, f"{label} → {', '.join(targets)}" if targets else label)(display)

    return words


def act(request: Request, play: Play, *, overrule: bool = False) -> None:
    attempt = attempt_of(play.party, request.name, request.action, overrule=overrule)
    inputs, targets = attempt.prepare(request.inputs, request.targets)
    actor, taken = attempt.actor, attempt.offer
    aimed_at = [target.name for target in targets]
    # An action that takes no target hands on those of its offer, for a later action that does.
    is_handed_on = "targets" not in attempt.action
    origin = Origin(is_action=True, targets=taken["targets"] if taken and is_handed_on else aimed_at)
    play.story.title(_title(attempt, inputs, aimed_at), actor.name, attempt.id)
    actor.state["offers"] = [
        offer
        for offer in actor.state["offers"]
        if offer["waits"] and not (taken and offer["group"] == taken["group"])
    ]
    play.story.outputs(outputs := play.run(attempt.names, attempt.action, inputs, origin))
    for target in targets:
        part, names = attempt.action["targets"], attempt.target_names(target, inputs, outputs)
        play.story.heading = _as_words(target.name)
        check_refusals(names, part)
        play.story.outputs(play.run_if_due(names, part, attempt.target_given(), origin), target.name)
    play.story.heading = None


def _as_words(text: str) -> Words:
    return lambda _: text
