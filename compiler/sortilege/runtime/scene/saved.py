"""A scene as JSON, which is also how it is held while it is played. `shapes.json` checks these shapes."""

from __future__ import annotations

import json
from collections.abc import Collection
from itertools import count
from typing import TypedDict

from sortilege.model.declarations import Stored, StoredNumber
from sortilege.model.sheets import ToldStep
from sortilege.runtime.errors import InputError
from sortilege.runtime.scene.history import Edit
from sortilege.runtime.scene.shapes import check_saved, is_count

FORMAT = 1
CHARACTERS = 500
# The effects of one character, and likewise their offers.
EFFECTS = 100
LOG_STEPS = 5_000
TEXT_LENGTH = 100_000_000


class SavedEffect(TypedDict):
    """Times are what is left, so that a character can be moved to another scene."""

    id: int
    effect: str
    source: str | None
    values: dict[str, Stored]
    rounds: int | None
    # It began during its bearer's present turn, which does not count as one of its rounds.
    fresh: bool
    seconds: StoredNumber | None
    every: StoredNumber | None
    due_in: StoredNumber | None
    # The id of an effect of its source, with which it ends.
    tied_to: int | None


class Offer(TypedDict):
    action: str
    inputs: dict[str, Stored]
    targets: list[str]
    # Offers that were made together share a group.
    group: int
    waits: bool
    # The id of the effect that made it, with which it is withdrawn.
    effect: int | None


class CharacterState(TypedDict):
    entry: str | None
    initiative: StoredNumber | None
    pinned: dict[str, Stored]
    effects: list[SavedEffect]
    offers: list[Offer]


class SavedCharacter(TypedDict):
    """A character of the book's characters file, with `state` besides. Any other key is carried along."""

    name: str
    sheet: str
    values: dict[str, Stored]
    spellbook: list[str]
    state: CharacterState


class State(TypedDict):
    turn: str | None
    round: int
    seconds: StoredNumber
    # Whether initiative has been rolled, so that a newcomer rolls too.
    rolled: bool
    steps: int
    # In the order of their turns.
    characters: list[SavedCharacter]


class Logged(TypedDict):
    told: dict[str, ToldStep]
    undo: list[Edit]


def empty_state() -> State:
    return {"turn": None, "round": 1, "seconds": 0, "rolled": False, "steps": 0, "characters": []}


def copied(data: Stored) -> Stored:
    return json.loads(json.dumps(data, allow_nan=False))


def free_name(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name} ({number})" for number in count(2))
    return next(other for other in numbered if other not in taken) if name in taken else name


def open_saved(given: object) -> tuple[State, list[Logged]]:
    """A saved scene or a characters file, as JSON text or as what that text gives."""
    saved = _parsed(given)
    if not isinstance(saved, dict) or saved.get("sortilege") not in ("scene", "characters"):
        raise InputError("scene-not-saved")
    if not is_count(found := saved.get("format", 0)) or found == 0:
        raise InputError("scene-damaged", place="format")
    if found > FORMAT:
        raise InputError("scene-newer", found=found, known=FORMAT)
    if saved["sortilege"] == "characters":
        return _state_of_file(saved.get("characters")), []
    check_saved(saved, "log", "")
    for position, logged in enumerate(saved["log"], 1):
        if not logged["told"]:
            raise InputError("scene-damaged", place=f"log[{position}].told")
    state = checked_state(
        {key: value for key, value in saved.items() if key not in ("sortilege", "format", "log")}
    )
    return state, saved["log"]


def checked_state(state: Stored) -> State:
    check_saved(state, "scene", "")
    names = [character["name"] for character in state["characters"]]
    if len(set(names)) < len(names):
        raise InputError("scene-damaged", place="characters")
    if state["turn"] not in (names or [None]):
        raise InputError("scene-damaged", place="turn")
    sound: State = state
    return sound


def checked_character(given: object) -> SavedCharacter:
    check_saved(character := _completed(_parsed(given)), "character", "character")
    sound: SavedCharacter = character
    return sound


def _parsed(given: object) -> Stored:
    if isinstance(given, str | bytes) and len(given) > TEXT_LENGTH:
        raise InputError("scene-oversized", place="JSON", limit=TEXT_LENGTH)
    try:
        if isinstance(given, str | bytes):
            given = json.loads(given.removeprefix("\ufeff") if isinstance(given, str) else given)
        return json.loads(json.dumps(given, allow_nan=False), parse_float=_as_javascript_reads)
    except (TypeError, ValueError, RecursionError):
        raise InputError("scene-not-saved") from None


def _as_javascript_reads(written: str) -> float:
    """JSON has one sort of number, and some tools write 2 as `2.0`."""
    number = float(written)
    return int(number) if number.is_integer() and is_count(abs(int(number))) else number


def _completed(character: Stored) -> Stored:
    state: CharacterState = {"entry": None, "initiative": None, "pinned": {}, "effects": [], "offers": []}
    return (
        {"values": {}, "spellbook": [], "state": state} | character
        if isinstance(character, dict)
        else character
    )


def _state_of_file(written: Stored) -> State:
    characters = list(map(_completed, written)) if isinstance(written, list) else written
    check_saved(characters, ["character", CHARACTERS], "characters")
    state, taken = empty_state(), set[str]()
    for character in characters:
        character["name"] = free_name(character["name"], taken)
        taken.add(character["name"])
    return {**state, "characters": characters, "turn": characters[0]["name"] if characters else None}
