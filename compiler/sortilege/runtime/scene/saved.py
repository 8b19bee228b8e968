"""A scene as JSON, which is also how it is held while it is played. `shapes.json` checks these shapes."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Collection
from functools import cache
from itertools import count
from pathlib import Path
from typing import TypedDict

from sortilege.model.declarations import Stored, StoredNumber
from sortilege.model.sheets import ToldStep
from sortilege.runtime import limits
from sortilege.runtime.errors import InputError
from sortilege.runtime.scene.history import Edit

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
    if not _is_count(found := saved.get("format", 0)) or found == 0:
        raise InputError("scene-damaged", place="format")
    if found > FORMAT:
        raise InputError("scene-newer", found=found, known=FORMAT)
    if saved["sortilege"] == "characters":
        return _state_of_file(saved.get("characters")), []
    _check(saved, "log", "")
    for position, logged in enumerate(saved["log"], 1):
        for lang, step in (logged["told"] or {"": None}).items():
            _check(step, "step", f"log[{position}].told.{lang}")
    state = checked_state(
        {key: value for key, value in saved.items() if key not in ("sortilege", "format", "log")}
    )
    return state, saved["log"]


def checked_state(state: Stored) -> State:
    _check(state, "scene", "")
    names = [character["name"] for character in state["characters"]]
    if len(set(names)) < len(names):
        raise InputError("scene-damaged", place="characters")
    if state["turn"] not in (names or [None]):
        raise InputError("scene-damaged", place="turn")
    sound: State = state
    return sound


def checked_character(given: object) -> SavedCharacter:
    _check(character := _completed(_parsed(given)), "character", "character")
    sound: SavedCharacter = character
    return sound


def _parsed(given: object) -> Stored:
    if isinstance(given, str | bytes) and len(given) > TEXT_LENGTH:
        raise InputError("scene-oversized", place="JSON", limit=TEXT_LENGTH)
    try:
        if isinstance(given, str | bytes):
            given = json.loads(given.removeprefix("\ufeff") if isinstance(given, str) else given)
        return copied(given)
    except (TypeError, ValueError, RecursionError):
        raise InputError("scene-not-saved") from None


def _completed(character: Stored) -> Stored:
    state: CharacterState = {"entry": None, "initiative": None, "pinned": {}, "effects": [], "offers": []}
    return (
        {"values": {}, "spellbook": [], "state": state} | character
        if isinstance(character, dict)
        else character
    )


def _state_of_file(written: Stored) -> State:
    characters = list(map(_completed, written)) if isinstance(written, list) else written
    _check(characters, ["character", CHARACTERS], "characters")
    state, taken = empty_state(), set[str]()
    for character in characters:
        character["name"] = free_name(character["name"], taken)
        taken.add(character["name"])
    return {**state, "characters": characters, "turn": characters[0]["name"] if characters else None}


def _is_count(value: Stored) -> bool:
    return type(value) is int and 0 <= value <= limits.NUMBER


def _is_number(value: Stored) -> bool:
    if isinstance(value, str):
        return bool(re.fullmatch(r"-?[1-9][0-9]{0,15}/[1-9][0-9]{0,15}", value))
    return type(value) is int and abs(value) <= limits.NUMBER


def _is_time(value: Stored) -> bool:
    return _is_number(value) and not str(value).startswith("-")


_TESTS: dict[str, Callable[[Stored], bool]] = {
    "any": lambda _: True,
    "boolean": lambda value: isinstance(value, bool),
    "object": lambda value: isinstance(value, dict),
    "text": lambda value: isinstance(value, str),
    "name": lambda value: isinstance(value, str) and bool(value.strip()),
    "key": lambda value: isinstance(value, str) or _is_count(value),
    "count": _is_count,
    "number": _is_number,
    "time": _is_time,
    "period": lambda value: _is_time(value) and value != 0,
}


@cache
def _shapes() -> dict[str, dict[str, Stored]]:
    return dict(json.loads(Path(__file__).with_name("shapes.json").read_bytes()))


def _check(value: Stored, shape: Stored, place: str) -> None:
    """A shape is a test's name, with `?` if null will do; another shape's name; or `[item, most items]`."""
    if isinstance(shape, list):
        sound = isinstance(value, list)
        if sound and len(value) > shape[1]:
            raise InputError("scene-oversized", place=place, limit=shape[1])
        for position, item in enumerate(value if sound else (), 1):
            _check(item, shape[0], f"{place}[{position}]")
    elif shape in _shapes():
        sound = isinstance(value, dict)
        for key, part in _shapes()[shape].items() if sound else ():
            inner = f"{place}.{key}" if place else key
            if key not in value:
                raise InputError("scene-damaged", place=inner)
            _check(value[key], part, inner)
    else:
        sound = (value is None and shape.endswith("?")) or _TESTS[shape.rstrip("?")](value)
    if not sound:
        raise InputError("scene-damaged", place=place)
