"""The four sheets: what released characters become, and what a player is asked. Play is in tests/scenes."""

import pytest

from support import CONTENT, registry_json

# Each sheet's released fields, all away from their defaults.
RELEASED = {
    "essence/sheet/caster": {
        "archetype": "essence/archetype/priest",
        "domains": ["essence/domain/sun"],
        "chosen": [],
        "barred": ["essence/arcane/invocation"],
        "minor": ["essence/arcane/fire"],
        "ess": 2,
        "int": 4,
        "vol": 5,
        "magic": 6,
        "theory": 7,
        "mana": 31,
        "hp": 35,
        "maintained": 2,
    },
    "high-magic/sheet/mage": {
        "psyche": 7,
        "supernatural": 3,
        "prescience": 2,
        "perfection": 1,
        "affinity": -1,
        "owed": 2,
        "skill_virtus": 6,
        "skill_locus": 3,
        "skill_aetas": 1,
        "exalted_ars": True,
    },
    "heroics/sheet/hero": {"points": 3, "fatigue": "heroics/condition/exhausted", "bonus": 11, "threat": 18},
    "tactics/sheet/fighter": {"posture": "tactics/posture/focus", "improved": True, "weapon": 14},
}


def opened(registry, sheet, spellbook=()):
    character = {"name": "Old", "sheet": sheet, "values": RELEASED[sheet], "spellbook": [*spellbook]}
    return registry.scene({"sortilege": "characters", "format": 1, "characters": [character]})


@pytest.mark.parametrize("sheet", RELEASED)
def test_a_released_character_opens_whole(bundled, sheet):
    scene = opened(bundled, sheet)
    assert {name: scene["Old"][name] for name in RELEASED[sheet]} == RELEASED[sheet]
    scene.next_turn()
    assert [step.number for step in scene.log] == [1]


def test_a_released_caster_keeps_their_spells_and_heals_to_their_own_hit_points(bundled):
    scene = opened(bundled, "essence/sheet/caster", ["essence/spell/mend-wounds"])
    assert scene["Old"]["spellbook"] == ["essence/spell/mend-wounds"]
    scene.set("Old", {"hp": 30})
    scene.act("Old", "cast-at", {"spell": "mend-wounds"}, targets=["Old"], dice=[9, 6])
    assert (scene["Old"]["hp"], scene["Old"]["mana"]) == (35, 27)


def test_a_released_caster_drops_a_spell_that_was_only_counted(bundled):
    scene = opened(bundled, "essence/sheet/caster")
    scene.act("Old", "drop", {"spell": "spilt-ink"})
    assert scene["Old"]["maintained"] == 1


@pytest.mark.parametrize(
    ("sheet", "action", "asked"),
    [
        ("essence/sheet/caster", "cast-at", ["spell"]),
        ("high-magic/sheet/mage", "cast-at", ["spell"]),
        ("heroics/sheet/hero", "strike", []),
        ("tactics/sheet/fighter", "attack", []),
    ],
)
def test_attacking_a_foe_asks_for_no_more_than_the_spell(bundled, sheet, action, asked):
    scene = bundled.scene()
    scene.add(sheet, "Hero")
    [found] = [offered for offered in scene.actions("Hero") if offered["id"] == action]
    assert [name for name, described in found["inputs"].items() if described["asked"]] == asked


def test_every_foe_joins_with_the_figures_of_its_page(bundled):
    entries = registry_json(CONTENT)["entries"]
    foes = [entry for entry in entries.values() if entry["kind"].endswith("/kind/foe")]
    assert {foe["pack"] for foe in foes} == {"essence", "high-magic", "heroics", "tactics"}
    scene = bundled.scene()
    for foe in foes:
        joined = scene[scene.add(foe["id"])]
        assert {name: joined[name] for name in foe["values"]} == foe["values"]
        assert joined.get("full_hp") == foe["values"].get("hp")
