"""The damage or the healing of a 5etools spell, which only the tags in its text give."""

from __future__ import annotations

import json
import re
from typing import Any

_SCALING = re.compile(r"\{@scale(damage|dice) ([^|{}]+)\|([0-9,-]{1,30})\|([^|{}]+)")
# An amount, and whatever the words after it add to it.
_AMOUNT = re.compile(
    r"\{@(?P<tag>damage|dice) (?P<dice>[^|{}]++)[^{}]*\}"
    r"(?:(?: \w+)? damage)?(?P<added> ?(?:\+|plus) ?(?P<modifier>your spellcasting ability modifier)?)?"
)
_DICE = re.compile(r"([0-9]{1,3})d([0-9]{1,3})")


def _by_slot(base: str, slots: str, step: str) -> dict[str, str]:
    """`8d6|3-9|1d6` gives 8d6 at the third level, and one more die at each slot after it."""
    first, _, last = slots.partition("-")
    levels = list(map(str, range(int(first), min(int(last), 20) + 1))) if last else slots.split(",")
    dice, more = _DICE.match(base), _DICE.fullmatch(step)
    if dice and more and dice[2] == more[2]:
        return {
            level: f"{int(dice[1]) + at * int(more[1])}d{dice[2]}{base[dice.end() :]}"
            for at, level in enumerate(levels)
        }
    return {level: " + ".join([base, *[step] * at]) for at, level in enumerate(levels)}


def _with_modifier(scale: dict[str, str], mentions: list[re.Match[str]]) -> dict[str, str]:
    """The scale is empty if the text adds to the amount something that we cannot read."""
    if any(found["added"] and not found["modifier"] for found in mentions):
        return {}
    modifier = " + MOD" if any(found["modifier"] for found in mentions) else ""
    return {level: dice + modifier for level, dice in scale.items()}


def _cantrip_damage(scaling: Any) -> dict[str, Any]:
    match scaling:
        case [only]:
            return _cantrip_damage(only)
        case dict() if "damage" in scaling.get("label", "damage").lower():
            levels = scaling["scaling"].items()
            scale = {level: dice.replace("{{spellcasting_mod}}", "MOD") for level, dice in levels}
            return {"damage": {"damage_at_character_level": scale}}
    return {}


def amounts_in(spell: dict[str, Any]) -> dict[str, Any]:
    """Where the text holds several amounts, only a reader can tell which apply, so none is taken."""
    if scaling := spell.get("scalingLevelDice"):
        return _cantrip_damage(scaling)
    text, level = json.dumps([spell.get("entries"), spell.get("entriesHigherLevel")]), spell.get("level", "0")
    scalings, mentions = set(_SCALING.findall(text)), list(_AMOUNT.finditer(text))
    hits = [found for found in mentions if found["tag"] == "damage"]
    amounts = {found["dice"] for found in hits}
    # "4d6 fire damage and 4d6 radiant damage" is two amounts, and not one that is said twice.
    is_one_amount = len(amounts) <= 1 and (len(hits) <= 1 or len(spell.get("damageInflict", ())) <= 1)
    if len(scalings) == 1:
        sort, base, slots, step = scalings.pop()
        own = [found for found in mentions if found["dice"] == base]
        scale = _with_modifier(_by_slot(base, slots, step), own)
        if sort == "damage" and is_one_amount and amounts <= {base}:
            return {"damage": {"damage_at_slot_level": scale}}
        return {"heal_at_slot_level": scale} if sort == "dice" and "HL" in spell.get("miscTags", ()) else {}
    # The other dice of a cantrip are most often its damage at higher levels.
    may_grow = scalings or spell.get("entriesHigherLevel") or (level == "0" and len(mentions) > len(hits))
    if hits and is_one_amount and not may_grow:
        return {"damage": {"damage_at_slot_level": _with_modifier({level: hits[0]["dice"]}, hits)}}
    return {}
