"""The tags that 5etools and Foundry put in a text, as the words that they show."""

from __future__ import annotations

import re
from collections.abc import Container

from sortilege.importers.words import fold

_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_MOST_NESTED_TAGS = 8
_STYLES = {"b": "**", "bold": "**", "i": "*", "italic": "*", "note": "*", "s": "~~", "strike": "~~"}
_FIXED_WORDS = {"h": "*Hit:* ", "actSaveFail": "*Failure:*", "actSaveSuccess": "*Success:*"}
_ATTACKS = {"m": "Melee", "r": "Ranged", "w": "Weapon", "s": "Spell"}
# A tag shows its first part, unless another part holds the words to show. For most tags, that is at 2.
_WORDS_AT = {
    **dict.fromkeys(
        ("filter", "book", "adventure", "area", "5etools", "color", "help", "tip", "footnote"), 0
    ),
    **dict.fromkeys(("damage", "dice", "autodice"), 1),
    "deity": 3,
    "card": 3,
    "quickref": 4,
    "subclass": 4,
    "classFeature": 5,
    "subclassFeature": 7,
}
# A link such as `@UUID[Actor.x1]{Wolf}`, or a command such as `[[/r 2d6 # comment]]{label}`.
_FOUNDRY_TAG = re.compile(
    r"""(?: @[A-Z]\w{0,30}\[[^][]{1,300}](?=\{[^{}]{1,300}})
        | \[\[/(?:(?:[a-z]{0,6}roll|(?:gm|[bsp])?r)[ ]|(?=[a-z]{1,20}[ ]))
          (?P<command>(?:[^][]|\[[^][]{0,100}]){1,300}+)]]
    ) (?:\{(?P<label>[^{}]{1,300})})?""",
    re.VERBOSE,
)


def _tag_words(tag: str, parts: list[str], linked: Container[str]) -> str:
    def part(position: int) -> str:
        return parts[position] if position < len(parts) else ""

    first, second = part(0), part(1)
    match tag:
        case "scaledamage" | "scaledice":
            return part(4) or part(2)
        case "hit" | "d20":
            return second or (f"+{first}" if first.isdigit() else first)
        case "dc":
            return f"DC {second or first}"
        case "chance":
            return second or f"{first} percent"
        case "recharge":
            return f"(Recharge {first}–6)" if first not in ("", "6") else "(Recharge 6)"
        case "atk" | "atkr":
            sorts = (
                " ".join(_ATTACKS.get(letter, "") for letter in code.strip()) for code in first.split(",")
            )
            return f"*{' or '.join(sorts)} Attack:*"
        case "actSave":
            return f"*{first.capitalize()} Saving Throw:*"
        case "link":
            return f"[{first}]({second or first})"
        case _ if tag in _STYLES:
            return f"{_STYLES[tag]}{'|'.join(parts)}{_STYLES[tag]}"
        case "spell" | "item" | "creature" if fold(first) in linked:
            return f"[[{first}|{part(2) or first}]]"
    return _FIXED_WORDS.get(tag) or part(_WORDS_AT.get(tag, 2)) or first


def without_tags(text: str, linked: Container[str] = ()) -> str:
    """`{@damage 2d4}` and `[[/r 2d4]]` give 2d4. A tag that names one of `linked` gives a link."""
    for _ in range(_MOST_NESTED_TAGS if "{@" in text else 0):
        text = _TAG.sub(lambda found: _tag_words(found[1], found[2].split("|"), linked), text)
    return _FOUNDRY_TAG.sub(lambda found: found["label"] or found["command"].partition("#")[0].strip(), text)
