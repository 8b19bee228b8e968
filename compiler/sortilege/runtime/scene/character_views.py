"""A character as plain data in one language, for a screen or a bot. Values are spelled as in JSON."""

from __future__ import annotations

from typing import Any, TypedDict

from sortilege.model.sheets import SCENE_MOMENTS
from sortilege.runtime.display import Display
from sortilege.runtime.phrases import phrase
from sortilege.runtime.scene.action_views import Reason, as_json
from sortilege.runtime.scene.characters import SPELLBOOK, Character
from sortilege.runtime.scene.durations import number_of, seconds_in_words, time_left
from sortilege.runtime.scene.party import Party
from sortilege.runtime.scene.saved import SavedCharacter, SavedEffect, copied
from sortilege.runtime.scene.steps import effect_label, labelled, moment_label
from sortilege.runtime.values import encode, public


class EffectDescription(TypedDict):
    id: int
    effect: str
    label: str
    source: str | None
    target: str
    values: dict[str, Any]
    left: dict[str, Any] | None
    ends: str


class CharacterValue(TypedDict):
    label: str
    value: Any
    text: str
    min: int | str | None
    max: int | str | None
    derived: bool
    pinned: bool
    quiet: bool


class CharacterDescription(TypedDict):
    name: str
    sheet: str
    entry: str | None
    playable: bool
    initiative: int | str | None
    values: dict[str, CharacterValue]
    glance: list[str]
    flags: list[Reason]
    effects: list[EffectDescription]
    variables: dict[str, Any]
    spellbook: list[str]
    unfit: list[str]


def describe_character(party: Party, saved: SavedCharacter, display: Display) -> CharacterDescription:
    character, lang = party.read(saved), display.lang
    described: CharacterDescription = {
        "name": saved["name"],
        "sheet": character.sheet.id if character else saved["sheet"],
        "entry": saved["state"]["entry"],
        "playable": character is not None,
        "initiative": saved["state"]["initiative"],
        "values": {},
        "glance": [],
        "flags": [],
        "effects": [],
        "variables": {},
        "spellbook": list(saved["spellbook"]),
        "unfit": [],
    }
    if character is None:
        return described
    sheet, values = character.sheet, character.values
    for name, declared in sheet.declarations.items():
        low, high = character.bounds(name)
        described["values"][name] = {
            "label": display.label(declared, name),
            "value": as_json(values.get(name), lang),
            "text": display.value(values.get(name), declared),
            "min": encode(low),
            "max": encode(high),
            "derived": name in sheet.derived,
            "pinned": name in saved["state"]["pinned"],
            "quiet": declared.get("quiet", False),
        }
    # With no word from the author, what matters is what play changes.
    written = {key for action in sheet.actions.values() for key in action.get("writes", {})}
    described["glance"] = list(sheet.entry.get("glance", [name for name in sheet.fields if name in written]))
    described["flags"] = [
        {"id": check["id"], "message": display.text(character.message(check))}
        for check in character.flagged()
    ]
    for name, fault in character.faults.items():
        words = labelled(described["values"][name]["label"], fault.in_language(lang).message)
        described["flags"].append({"id": name, "message": words(display)})
    described["effects"] = [_describe_effect(character, effect, display) for effect in character.effects()]
    for name, formula in sheet.entry["variables"].items():
        described["variables"][name] = as_json(character.evaluate_or_none(formula["tree"]), lang)
    described["unfit"] = list(character.unfit)
    return described


def _describe_effect(bearer: Character, effect: SavedEffect, display: Display) -> EffectDescription:
    left, lang, ends = time_left(effect, display.store), display.lang, []
    if left:
        duration = (
            display.value(left)
            if effect["seconds"] is None
            else seconds_in_words(number_of(effect["seconds"]), display)
        )
        ends.append(phrase("scene-left", lang, duration=duration))
    for moment in bearer.sheet.effects[effect["effect"]].get("until", ()):
        key = f"scene-until-{moment}" if moment in SCENE_MOMENTS else "scene-until"
        ends.append(phrase(key, lang, moment=moment_label(bearer, moment)(display)))
    if effect["tied_to"] is not None:
        ends.append(phrase("scene-while", lang, name=effect["source"]))
    if effect["due_in"] is not None:
        ends.append(
            phrase("scene-due-in", lang, duration=seconds_in_words(number_of(effect["due_in"]), display))
        )
    return {
        "id": effect["id"],
        "effect": effect["effect"],
        "label": effect_label(bearer, effect)(display),
        "source": effect["source"],
        "target": bearer.name,
        "values": {name: as_json(value, lang) for name, value in bearer.effect_values(effect).items()},
        "left": encode(left),
        "ends": ", ".join(ends),
    }


def values_of(party: Party, saved: SavedCharacter, lang: str) -> dict[str, Any]:
    spellbook = {SPELLBOOK: list(saved["spellbook"])} if saved["spellbook"] else {}
    if (character := party.read(saved)) is None:
        return spellbook | dict(copied(saved["values"]))
    return spellbook | {key: public(character.values.get(key), lang) for key in character.sheet.declarations}
