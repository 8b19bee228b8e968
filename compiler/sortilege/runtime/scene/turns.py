"""Turns, their order, and time passing."""

from __future__ import annotations

from fractions import Fraction

from sortilege.model.texts import Translations
from sortilege.runtime.display import Display
from sortilege.runtime.errors import InputError, UnknownEntry
from sortilege.runtime.phrases import nearest, phrase
from sortilege.runtime.scene.characters import Character
from sortilege.runtime.scene.durations import number_of, rounds_and_seconds
from sortilege.runtime.scene.names import Names
from sortilege.runtime.scene.party import Party
from sortilege.runtime.scene.play import Play
from sortilege.runtime.scene.saved import SavedCharacter
from sortilege.runtime.scene.steps import Words, labelled, saying, translated
from sortilege.runtime.values import Measure, Number, Text, encode, exact


def next_turn(play: Play) -> None:
    state = play.party.state
    if state["turn"] is None:
        raise InputError("scene-empty")
    for saved in state["characters"]:
        saved["state"]["offers"] = [offer for offer in saved["state"]["offers"] if offer["waits"]]
    _end_turn(play)
    give_turn(play, play.party.names().index(state["turn"]) + 1)
    play.story.title(saying("scene-turn", round=state["round"], name=state["turn"]), state["turn"])


def give_turn(play: Play, place: int) -> None:
    """A skipped turn still starts and ends, so that its effects run out. One is always played."""
    party, state = play.party, play.party.state
    for _ in state["characters"]:
        if place >= len(state["characters"]):
            place = 0
            _next_round(play)
        state["turn"] = state["characters"][place]["name"]
        if (character := party.read(state["characters"][place])) is None:
            return
        play.moment(character, "turn-start")
        play.settle()
        why = _why_skipped(character)
        if why is None or all(
            other and _why_skipped(other) for other in map(party.read, state["characters"])
        ):
            return
        play.story.headline(saying("scene-skipped", why=why), character.name)
        _end_turn(play)
        place += 1


def _why_skipped(character: Character) -> Text | None:
    return next((character.message(check) for check in character.flagged() if check["skip_turn"]), None)


def _end_turn(play: Play) -> None:
    if character := play.party.read(play.party.saved(play.party.state["turn"])):
        play.moment(character, "turn-end")
        _count_rounds(play, character, 1, turn_ends=True)
        play.settle()


def _count_rounds(play: Play, character: Character, rounds: int | None, *, turn_ends: bool = False) -> None:
    """With None, so much time has passed that no effect counted in rounds is left."""
    for effect in character.effects():
        if turn_ends and effect["fresh"]:
            effect["fresh"] = False
        elif effect["rounds"] is not None:
            play.touch(character)
            effect["rounds"] = 0 if rounds is None else max(effect["rounds"] - rounds, 0)
            character.changed()
            if effect["rounds"] == 0:
                play.end_effect(character, effect)


def _next_round(play: Play) -> None:
    # Between two rounds it is nobody's turn, so an effect that starts now counts from its bearer's next.
    play.party.state["turn"] = None
    _elapse(play, play.party.round_seconds())
    play.party.state["round"] += 1
    for character in play.party.playable():
        play.moment(character, "round-start")


def pass_time(play: Play, duration: Measure) -> None:
    rounds, seconds = rounds_and_seconds(duration, play.game.store)
    length = play.party.round_seconds()
    if rounds is not None:
        seconds = exact(rounds * length)
    elif seconds is not None and length:
        rounds = seconds // length
    if seconds is None or duration["amount"] <= 0:
        raise InputError("scene-bad-duration", value=f"{encode(duration['amount'])} {duration['unit']}")
    play.story.title(saying("scene-time", duration=lambda display: display.value(duration)))
    for character in play.party.playable():
        _count_rounds(play, character, rounds)
    _elapse(play, seconds)


def _elapse(play: Play, seconds: Number) -> None:
    """Time stops wherever an effect ends or falls due, so that things happen in their order."""
    state = play.party.state
    while seconds > 0:
        play.count_moment()
        borne = [(character, effect) for character in play.party.playable() for effect in character.effects()]
        clocks = [effect[key] for _, effect in borne for key in ("seconds", "due_in")]
        span = min([seconds, *(number_of(clock) for clock in clocks if clock is not None)])
        seconds = exact(seconds - span)
        state["seconds"] = encode(exact(number_of(state["seconds"]) + span))
        for character, effect in borne:
            for key in ("seconds", "due_in"):
                if (clock := effect[key]) is not None:
                    play.touch(character)
                    effect[key] = encode(exact(number_of(clock) - span))
                    character.changed()
        for character in play.party.playable():
            play.moment(character, "time-passes", {"minutes": exact(Fraction(span, 60)), "seconds": span})
        for character, effect in borne:
            if effect["seconds"] == 0:
                play.end_effect(character, effect)
            elif effect["due_in"] == 0 and character.bears(effect):
                effect["due_in"] = effect["every"]
                play.effect_moment(character, effect, "due")
        play.settle()


def roll_own_initiative(play: Play, character: Character) -> None:
    if formula := character.sheet.entry.get("initiative"):
        label = {
            lang: labelled(phrase("scene-initiative", lang), character.name)(Display(play.game.store, lang))
            for lang in play.story.steps
        }
        rolled = play.roll(Names.of(play.party, character), formula, {"type": "number", "label": label})
        character.state["initiative"] = encode(rolled)


def initiative_rank(saved: SavedCharacter) -> tuple[bool, Number]:
    """Those with no initiative go last."""
    initiative = saved["state"]["initiative"]
    return initiative is None, -number_of(initiative or 0)


def _with_initiative(characters: list[SavedCharacter]) -> Words:
    scores = [(saved["name"], saved["state"]["initiative"]) for saved in characters]
    return lambda display: " · ".join(
        name if score is None else f"{name} {display.number(number_of(score))}" for name, score in scores
    )


def roll_initiative(play: Play) -> None:
    """The first in the new order takes the turn, unless they have it already."""
    party, state = play.party, play.party.state
    if state["turn"] is None:
        raise InputError("scene-empty")
    for character in party.playable():
        roll_own_initiative(play, character)
    state["characters"].sort(key=initiative_rank)
    state["rolled"] = True
    play.story.title(saying("scene-order", names=_with_initiative(state["characters"])))
    if state["turn"] != party.names()[0]:
        for effect in party.saved(state["turn"])["state"]["effects"]:
            effect["fresh"] = False
        give_turn(play, 0)


def named_moments(party: Party) -> dict[str, Translations]:
    """The moments that the GM can call."""
    return {
        key: moment["name"]
        for character in party.playable()
        for key, moment in character.sheet.moments.items()
        if "name" in moment
    }


def call_moment(play: Play, written: str) -> None:
    named, moment_id = named_moments(play.party), written.strip().lower()
    if moment_id not in named:
        raise UnknownEntry("scene-unknown-moment", name=written[:80], nearest=nearest(written, named))
    play.story.title(translated(named[moment_id]))
    for character in play.party.playable():
        play.moment(character, moment_id)
