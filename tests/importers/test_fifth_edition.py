"""Made-up spells in the shape of 5e-database."""

import json
from fractions import Fraction

import icepool
import pytest

import sortilege
from support import registry_json


def named(index):
    return {"index": index, "name": index.title(), "url": f"/api/{index}"}


def spell(index, level, **more):
    return {
        "index": index,
        "name": index.title(),
        "desc": ["You point, and the air is full of [[sparks]].", "| a | b |", "|---|---|", "| 1 | **2** |"],
        "range": "150 feet",
        "components": ["V", "S"],
        "ritual": False,
        "duration": "Up to 1 minute",
        "concentration": True,
        "casting_time": "1 bonus action",
        "level": level,
        "school": named("evocation"),
        "classes": [named("wizard"), named("tinker")],
        "subclasses": [],
        "url": f"/api/spells/{index}",
    } | more


def by_slot(of, scale):
    return {"damage_type": named(of), "damage_at_slot_level": scale}


SPELLS = [
    spell("blaze", 3, damage=by_slot("fire", {"3": "5d6", "5": "7d6"}), material="Soot."),
    spell("hail", 4, damage=[by_slot("cold", {"4": "2d6"}), by_slot("force", {"4": "1d8", "5": "2d8"})]),
    spell("flick", 0, damage={"damage_at_character_level": {"1": "1d4", "5": "2d4"}}),
    spell("salve", 1, heal_at_slot_level={"1": "1d6 + MOD", "2": "9"}, range="Self (a small cone)"),
]
FRENCH = {
    "desc": ["Vous tendez la main, et le ciel est plein de feu."],
    "range": "45 mètres",
    "duration": "Jusqu’à 1 minute",
}


def bring(workspace, spells):
    return workspace.bring(json.dumps(spells), name="spells.json")


@pytest.mark.parametrize(
    ("rule", "inputs", "die"),
    [
        ("damage", {"spell": "blaze"}, 5 @ icepool.d6),
        ("damage", {"spell": "blaze", "slot": 4}, 5 @ icepool.d6),
        ("damage", {"spell": "blaze", "slot": 9}, 7 @ icepool.d6),
        ("damage", {"spell": "hail", "slot": 5}, 2 @ icepool.d6 + 2 @ icepool.d8),
        ("damage", {"spell": "flick", "character_level": 4}, icepool.d4),
        ("damage", {"spell": "flick", "character_level": 7}, 2 @ icepool.d4),
        ("healing", {"spell": "salve", "mod": 3}, icepool.d6 + 3),
        ("healing", {"spell": "salve", "slot": 2}, icepool.Die([9])),
    ],
    ids=range(8),
)
def test_odds(workspace, rule, inputs, die):
    bring(workspace, SPELLS)
    odds = sortilege.compile("out").odds(f"out/rule/{rule}", inputs)[rule]
    assert odds == {face: Fraction(count, die.denominator()) for face, count in die.items()}


def test_the_pack(workspace):
    values = workspace.values(bring(workspace, SPELLS))
    assert workspace.warnings() == []
    assert (values["blaze"]["duration"], values["blaze"]["up_to"]) == ("1 minute", True)
    assert values["salve"]["range_note"] == {"en": "Self (a small cone)"}
    assert workspace.entries()["blaze"]["description"]["en"] == {
        "text": "You point, and the air is full of \\[\\[sparks]].\n\n| a | b |\n|---|---|\n| 1 | **2** |"
    }
    assert "5e-bits/5e-database" in registry_json("out")["packs"]["out"]["source"]["en"]
    for inputs, why in (({"spell": "blaze", "slot": 2}, "slot-too-low"), ({"spell": "salve"}, "no-damage")):
        with pytest.raises(sortilege.Refused) as refusal:
            sortilege.compile("out").roll("out/rule/damage", inputs)
        assert refusal.value.id == why


def test_what_has_no_field_is_reported_and_kept(workspace):
    result = bring(workspace, [spell("odd", 1, page=12, damage=by_slot("fire", {"1": "1d6 or 2d4"}))])
    assert '"page" is not part' in result.stderr
    assert '"1d6 or 2d4" cannot be rolled' in result.stderr
    assert "1d6 or 2d4" in (workspace.folder / "out/spells/odd.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "fault", [{"level": "high"}, {"damage": "2d6"}, {"classes": [[]]}, {"dc": [1]}, {"level": 12}]
)
def test_a_misshapen_record_is_located(workspace, fault):
    assert f"record 2 ({next(iter(fault))})" in workspace.refusal(
        bring(workspace, [SPELLS[0], SPELLS[1] | fault])
    )


@pytest.mark.parametrize(
    "name", ["name: Blaze  # mine", "name: {en: Blaze}  # mine", "name:\n    en: Blaze  # mine"]
)
def test_a_translation_adds_text_and_keeps_edits(workspace, name):
    bring(workspace, SPELLS)
    path = workspace.folder / "out/spells/blaze.yaml"
    edited = "# My notes\n" + path.read_text(encoding="utf-8").replace("name: Blaze", name).replace(
        "7d6", "8d6"
    )
    path.write_text(edited, encoding="utf-8")
    before = workspace.entries()
    french = [it | FRENCH | {"name": f"Le {it['index']}"} for it in SPELLS]
    french[1]["level"] = 5
    result = bring(workspace, [*french, spell("new", 1) | FRENCH])
    after = workspace.entries(result)
    assert after["blaze"]["name"] == {"en": "Blaze", "fr": "Le blaze"}
    assert after["blaze"]["description"] == before["blaze"]["description"] | {
        "fr": {"text": FRENCH["desc"][0]}
    }
    assert after["hail"]["values"] == before["hail"]["values"]
    assert all(kept in path.read_text(encoding="utf-8") for kept in ("# My notes", "# mine", "8d6"))
    assert 'for "hail", the translation gives 5 and the pack 4' in result.stderr
    assert "gives {slot: 5, amount: 7d6} and the pack {slot: 5, amount: 8d6}" in result.stderr
    assert '"blaze"' not in "".join(it for it in result.stderr.split("\n") if "(range)" in it)
    assert 'no spell "new"' in result.stderr
    assert registry_json("out")["languages"] == ["en", "fr"]
    again = workspace.files()
    assert "already holds" in bring(workspace, french).stderr
    assert workspace.files() == again


def test_a_whole_translation_leaves_no_warning(workspace):
    bring(workspace, SPELLS[:3])
    result = bring(workspace, [it | FRENCH | {"classes": None} for it in SPELLS[:3]])
    assert (result.exit_code, result.stderr, workspace.warnings()) == (0, "", [])


def test_a_translation_of_text_alone_needs_its_original(workspace):
    words = [{"index": "blaze", "name": "Brasier", "desc": FRENCH["desc"]}]
    assert "import the original first" in workspace.refusal(bring(workspace, words))
    bring(workspace, SPELLS)
    assert workspace.entries(bring(workspace, words))["blaze"]["name"]["fr"] == "Brasier"
