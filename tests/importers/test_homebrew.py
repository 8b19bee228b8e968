"""Spells in the format of 5etools."""

import json
from fractions import Fraction

import pytest

import sortilege
from importers.test_samples import SAMPLES, description

META = {"sources": [{"json": "Fen", "full": "Fen Notes"}], "spellSchools": {"W": {"full": "Wild"}}}
BURST = {
    "name": "Peat Burst",
    "source": "Fen",
    "page": 3,
    "level": 2,
    "school": "W",
    "time": [{"number": 1, "unit": "reaction", "condition": "when you fall {@condition prone}"}],
    "range": {"type": "cone", "distance": {"type": "feet", "amount": 15}},
    "components": {"v": True, "s": False, "m": {"text": "a coal", "cost": 5}},
    "duration": [{"type": "timed", "duration": {"type": "minute", "amount": 10}, "concentration": True}],
    "savingThrow": ["dexterity"],
    "damageInflict": ["fire"],
    "entries": [
        "Deals {@damage 2d6}, unlike {@spell fen light|Fen} or {@spell fireball}, in {@quickref mud||3}.",
        {"type": "list", "items": ["Smoke.", {"type": "item", "name": "Ash", "entries": ["It falls."]}]},
    ],
    "entriesHigherLevel": [
        {"type": "entries", "name": "Higher", "entries": ["Add {@scaledamage 2d6|2-9|1d6}."]}
    ],
}


def bring(workspace, *spells):
    return workspace.bring(json.dumps({"_meta": META, "spell": spells}), name="in.json")


def test_a_spell_and_its_copy(workspace):
    changes = [
        {"mode": "appendArr", "items": "It glows."},
        {"mode": "replaceTxt", "replace": "Smoke", "with": "Mist"},
    ]
    copy = {"name": "Peat Burst", "source": "Fen", "_mod": {"entries": changes}}
    result = bring(workspace, BURST, {"name": "Fen Light", "source": "Fen", "level": 10, "_copy": copy})
    values, entries = workspace.values(result)["peat-burst"], workspace.entries()
    expected = {
        "school": "wild",
        "range": "self",
        "area": {"shape": "cone", "size": "15 feet"},
        "save": "dex",
    }
    expected |= {
        "components": ["V", "M"],
        "duration": "10 minutes",
        "concentration": True,
        "damage_types": ["fire"],
    }
    expected |= {
        "casting_time_note": {"en": "1 reaction, when you fall prone"},
        "higher_levels": {"en": {"text": "Add 1d6."}},
    }
    assert {name: values[name] for name in expected} == expected
    assert description(entries["peat-burst"]) == (
        "Deals 2d6, unlike [[spell/fen-light|fen light]] or fireball, in mud."
        "\n\n- Smoke.\n- **Ash.** It falls."
    )
    assert description(entries["fen-light"]).endswith("- Mist.\n- **Ash.** It falls.\n\nIt glows.")
    assert entries["peat-burst"]["source"] == {"en": "Fen Notes, p. 3"}
    odds = sortilege.compile("out").odds("damage", {"spell": "peat-burst", "slot": 4})
    assert odds["damage"][24] == Fraction(1, 6**4)


def test_tags_and_tables_are_readable(workspace):
    result = workspace.bring((SAMPLES / "nested-flattened/brew.json").read_bytes(), name="in.json")
    assert description(workspace.entries(result)["bog-needle"]) == (
        "Mud hits for 2d4 and leaves the foe sprawling."
        "\n\n| d2 | Smell |\n| --- | --- |\n| 1 | Eggs |\n| 2 | Fish |"
    )


def test_a_part_of_the_wrong_shape_is_located(workspace):
    assert "record 1 (time)" in workspace.refusal(bring(workspace, BURST | {"time": "soon"}))


def test_copies_cannot_grow_without_end(workspace):
    changes = [{"mode": "replaceTxt", "replace": "a", "with": "a" * 100}] * 9
    copy = {"name": "Peat Burst", "source": "Fen", "_mod": {"entries": changes}}
    assert "too large" in workspace.refusal(
        bring(workspace, BURST, {"name": "B", "source": "Fen", "_copy": copy})
    )


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("{@quickref Cover||3||half cover}", "half cover"),
        ("{@classFeature Rage|Barbarian|PHB|1}", "Rage"),
        ("{@subclassFeature Frenzy|Barbarian|PHB|Berserker|PHB|3||frenzied}", "frenzied"),
        ("{@deity Sol|Fen|FN}", "Sol"),
        ("{@card Moon|Old Deck|FN}", "Moon"),
        ("{@area the cellar|01a|x}", "the cellar"),
        ("{@actSave dex} {@dc 12}. {@actSaveFail} Prone.", "*Dex Saving Throw:* DC 12. *Failure:* Prone."),
    ],
)
def test_the_words_of_a_tag(workspace, tag, words):
    assert description(workspace.entries(bring(workspace, BURST | {"entries": [tag]}))["peat-burst"]) == words


@pytest.mark.parametrize(
    ("text", "changes", "amounts"),
    [
        ("{@damage 4d6} fire and {@damage 4d6} cold.", {"damageInflict": ["fire", "cold"]}, []),
        ("{@damage 4d6} now, and {@damage 4d6} to whoever enters.", {}, ["4d6"]),
        ("{@damage 4d6}. You regain {@dice 1d4} + your spellcasting ability modifier.", {}, ["4d6"]),
        ("{@damage 4d6} fire damage plus your spellcasting ability modifier.", {}, ["4d6 + MOD"]),
        ("{@damage 4d6} + your level.", {}, []),
        ("{@damage 1d6}, and {@dice 2d6} from 5th level.", {"level": 0}, []),
        ("Gain vigour.", {"scalingLevelDice": {"label": "hit points", "scaling": {"1": "1d4"}}}, []),
        ("It burns.", {"scalingLevelDice": {"label": "fire damage", "scaling": {"1": "1d4"}}}, ["1d4"]),
    ],
)
def test_damage_is_rolled_only_where_the_text_is_clear(workspace, text, changes, amounts):
    spell = BURST | {"entries": [text], "entriesHigherLevel": None} | changes
    values = workspace.values(bring(workspace, spell))["peat-burst"]
    rows = values.get("damage", []) + values.get("cantrip_damage", [])
    assert [row["amount"]["text"] for row in rows] == amounts


@pytest.mark.parametrize(
    ("change", "text"),
    [
        ({"mode": "insertArr", "index": -1, "items": "End."}, "A fire, not a fireball.\n\nEnd."),
        ({"mode": "replaceTxt", "replace": "fire", "with": "frost"}, "A frost, not a fireball."),
        (
            {"mode": "replaceTxt", "replace": "fire", "with": "snow", "tagInsensitive": True},
            "A snow, not a snowball.",
        ),
    ],
)
def test_a_copy_changes_as_5etools_changes_it(workspace, change, text):
    base = BURST | {"entries": ["A fire, not a {@spell fireball}."]}
    copy = {"name": "Peat Burst", "source": "Fen", "_mod": {"entries": change}}
    result = bring(workspace, base, {"name": "B", "source": "Fen", "_copy": copy})
    assert description(workspace.entries(result)["b"]) == text
