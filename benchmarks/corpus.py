"""Generates the same spells as a Sortilège pack and as plain Markdown pages for other site generators.

python benchmarks/corpus.py FOLDER COUNT   writes FOLDER/grimoire
"""

import random
import sys
from dataclasses import dataclass
from pathlib import Path

ARCANES = (
    "air",
    "combat",
    "creation",
    "divination",
    "earth",
    "fire",
    "illusion",
    "nature",
    "transport",
    "water",
)
_ONSETS = (
    "b",
    "br",
    "c",
    "d",
    "dr",
    "f",
    "g",
    "gl",
    "h",
    "l",
    "m",
    "n",
    "p",
    "r",
    "s",
    "st",
    "t",
    "th",
    "v",
    "w",
)
_RHYMES = ("a", "an", "ar", "e", "el", "en", "er", "i", "in", "ith", "o", "on", "or", "u", "um", "ou")
_LINKING = ("the", "a", "of", "and", "to", "in", "that", "with", "each", "until")
_DIFFICULTY = (8, 11, 13, 15, 17, 19, 21, 22, 24, 26)


@dataclass
class Spell:
    id: str
    name: str
    fields: dict[str, str]
    # Markdown, with {range}, {damage}, {duration}, {first} and {second} left open.
    text: str
    links: list["Spell"]


def generate(count: int) -> list[Spell]:
    chance = random.Random(count)

    def word() -> str:
        return "".join(chance.choice(_ONSETS) + chance.choice(_RHYMES) for _ in range(chance.randint(1, 3)))

    vocabulary = [word() for _ in range(6000)]

    def words(size: int) -> str:
        return " ".join(
            chance.choice(vocabulary if chance.random() < 0.65 else _LINKING) for _ in range(size)
        )

    spells = []
    for number in range(count):
        level = chance.randint(1, 10)
        name = f"{chance.choice(vocabulary)} {chance.choice(vocabulary)}".title()
        dice = f"{chance.randint(1, 12)}d{chance.choice((4, 6, 8, 10))}"
        fields = {
            "level": str(level),
            "arcanes": f"[{', '.join(chance.sample(ARCANES, chance.randint(1, 2)))}]",
            "mana": str(2 * level + chance.randint(0, 2)),
            "difficulty": str(_DIFFICULTY[level - 1] + chance.randint(-2, 2)),
            "range": f"ESS * {chance.randint(1, 200)} m",
            "duration": f"margin + {chance.randint(1, 99)} {chance.choice(('rounds', 'minutes', 'hours'))}",
            "damage": f"{dice} + ESS + {chance.randint(1, 40)}",
        }
        text = (
            f"{words(18).capitalize()} **{words(2)}** within {{range}}. {words(20).capitalize()}, "
            f"for {{damage}} damage.\n\n{words(16).capitalize()} *{words(3)}* {{first}}. "
            f"{words(18).capitalize()} for {{duration}}:\n\n- {words(14)};\n- {words(14)} {{second}}.\n"
        )
        if number % 3 == 0:
            text += f"\n***{words(3).capitalize()}.*** {words(22).capitalize()}.\n"
        if number % 15 == 0:
            rows = "".join(f"| {face} | {words(7)} |\n" for face in range(1, 7))
            text += f"\n| d6 | {words(1).capitalize()} |\n|--:|---|\n{rows}"
        spells.append(Spell(f"{name.lower().replace(' ', '-')}-{number}", name, fields, text, []))
    for spell in spells:
        spell.links = chance.sample(spells, 2)
    return spells


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def _heading(spell: Spell, name_key: str) -> str:
    return "".join(
        f"{key}: {value}\n" for key, value in {name_key: f'"{spell.name}"', **spell.fields}.items()
    )


def write_pack(folder: Path, spells: list[Spell]) -> None:
    _write(
        folder / "pack.yaml",
        "format: 1\nid: grimoire\nname: Grimoire\nlanguages: [en]\nrequires: [essence]\n",
    )
    for spell in spells:
        quoted = {name: f"{{{{ {name} }}}}" for name in ("range", "damage", "duration")}
        first, second = (f"[[{other.id}]]" for other in spell.links)
        lines = spell.text.format(first=first, second=second, **quoted).splitlines()
        prose = "".join(f"  {line}\n" if line else "\n" for line in lines)
        _write(
            folder / "spells" / f"{spell.id}.yaml",
            f"kind: spell\n{_heading(spell, 'name')}description: |\n{prose}",
        )


def write_pages(folder: Path, spells: list[Spell], link: str) -> None:
    """`link` is the address of a spell's page, with {} for its id."""
    for spell in spells:
        first, second = (f"[{other.name}]({link.format(other.id)})" for other in spell.links)
        body = spell.text.format(first=first, second=second, **spell.fields)
        _write(folder / f"{spell.id}.md", f"---\n{_heading(spell, 'title')}---\n{body}")


if __name__ == "__main__":
    write_pack(Path(sys.argv[1]) / "grimoire", generate(int(sys.argv[2])))
