"""The Essence book is complete: its grimoire covers the game, every spell runs, and every entry has words."""

import re
from collections import Counter

import pytest

import sortilege
from support import CONTENT, PACKS, diagnostics, registry_json

ESSENCE = CONTENT / "essence"
ARCHMAGE = {"ess": 8, "magic": 30, "mana": 100, "criticals": False}


@pytest.fixture(scope="module")
def compiled():
    return registry_json(ESSENCE)


@pytest.fixture(scope="module")
def registry(compiled):
    return sortilege.Registry(compiled)


@pytest.fixture(scope="module")
def entries(compiled):
    return compiled["entries"]


@pytest.fixture(scope="module")
def spells(entries):
    """Each spell's values, by its short id."""
    return {
        full_id.rpartition("/")[2]: entry["values"]
        for full_id, entry in entries.items()
        if entry["kind"] == "essence/kind/spell"
    }


def sort_of(measure):
    """A measure's keyword, or else the variables that it depends on."""
    if measure["tree"][1] is None:
        return measure["unit"]
    return " ".join(measure.get("variables", ["fixed"]))


def texts(value, lang):
    """All the text of one language inside a value, without its formulas, links and code."""
    if isinstance(value, list):
        for item in value:
            yield from texts(item, lang)
    elif isinstance(value, dict):
        for key, part in value.items():
            if key == lang:
                text = part["text"] if isinstance(part, dict) else part
                yield re.sub(r"\{\{.*?\}\}|!?\[\[.*?\]\]|`.*?`", "X", text, flags=re.DOTALL)
            elif key not in ("trace", "refused", "told"):
                yield from texts(part, lang)


def test_the_pack_has_no_warning_and_finds_frostbound_balanced():
    assert not diagnostics(ESSENCE)
    assert "balance" not in {found.code for found in diagnostics(ESSENCE, PACKS / "frostbound")}


def test_every_level_and_arcane_has_its_spells(spells, registry):
    assert len(spells) >= 76
    assert {spell["level"] for spell in spells.values()} == set(range(1, 11))
    arcanes = [arcane.id for arcane in registry.entries(kind="arcane")]
    counts = Counter(arcane for spell in spells.values() for arcane in spell["arcanes"])
    assert len(arcanes) == 17
    assert [arcane for arcane in arcanes if counts[arcane] < 4] == []
    first_level = {arcane for spell in spells.values() if spell["level"] == 1 for arcane in spell["arcanes"]}
    assert first_level == set(arcanes)


def test_every_sort_of_range_and_duration_is_used(spells):
    assert {sort_of(spell["range"]) for spell in spells.values()} == {"self", "touch", "fixed", "ESS"}
    durations = {sort_of(spell["duration"]) for spell in spells.values()}
    assert durations >= {"instant", "maintained", "permanent", "fixed", "ESS", "margin"}
    assert {spell["ongoing"] for spell in spells.values() if sort_of(spell["duration"]) == "permanent"} == {
        True,
        False,
    }
    assert all(sort_of(spell["duration"]) == "permanent" for spell in spells.values() if spell["ongoing"])


def test_a_resisted_spell_reaches_past_the_distance_table(registry):
    inputs = ARCHMAGE | {"spell": "steeple-bolt", "target_stat": 0}
    assert registry.odds("cast-at", inputs)["affected"] == {True: 1}
    assert registry.odds("cast-at", inputs | {"distance": 501})["affected"] == {False: 1}


def test_the_three_spells_that_the_source_names(spells):
    assert spells["read-the-sky"]["arcanes"] == ["essence/arcane/nature"]
    assert "healing" in spells["mend-wounds"]
    assert (spells["mend-wounds"]["ongoing"], spells["lasting-lock"]["ongoing"]) == (False, True)


def test_every_counterspell_cancels_something(spells, registry):
    counterspells = [name for name, spell in spells.items() if "counters" in spell]
    assert len(counterspells) >= 3
    for name in counterspells:
        against = "old-acquaintance" if name == "clean-slate" else "stray-voice"
        odds = registry.odds("counter", ARCHMAGE | {"spell": name, "against": against})
        assert odds["cancelled"] == {True: 1}, name


def test_every_spell_rolls_and_solves(spells, registry):
    for name, values in spells.items():
        inputs = ARCHMAGE | {"spell": name, "target_stat": 0}
        outputs = registry.roll("cast-at", inputs, dice=lambda sides: 2).outputs
        assert outputs["affected"], name
        assert outputs["mana_left"] == 100 - values["mana"], name
        assert (outputs["damage"] > 0) == ("damage" in values), name
        assert set(outputs["effects"] or ()) == set(values.get("effects", ())), name
        odds = registry.odds("cast-at", inputs | {"magic": 9, "target_stat": 5, "criticals": True})
        assert odds["affected"][True] > 0, name
        assert all(sum(chances.values()) == 1 for chances in odds.values()), name


def test_a_beginner_casts_every_first_level_spell_four_times_in_five(spells, registry):
    for name in (name for name, spell in spells.items() if spell["level"] == 1):
        odds = registry.odds("cast", {"spell": name, "ess": 3, "magic": 3, "mana": 15})
        assert odds["success"][True] * 5 == 4, name


@pytest.mark.parametrize("boost", [0, 3])
def test_a_renewal_is_a_casting_roll(registry, boost):
    inputs = {"spell": "nail-the-shadow", "ess": 4, "magic": 5, "mana": 7, "maintained": 2, "boost": boost}
    cast, renewed = registry.odds("cast", inputs), registry.odds("maintain", inputs | {"vol": 3})
    assert renewed["kept"] == cast["success"]
    assert (renewed["mana_left"], renewed["hp_lost"]) == (cast["mana_left"], cast["hp_lost"])


def test_spells_quote_their_figures(entries):
    for entry in entries.values():
        if entry["kind"] == "essence/kind/spell":
            for lang in ("en", "fr"):
                assert not re.search(r"\d", next(texts(entry["description"], lang))), entry["id"]


def test_both_languages_quote_the_same_figures_and_entries(entries):
    for entry in entries.values():
        quoted = [
            {
                re.sub(r"\s+", " ", mark)
                for mark in re.findall(r"\{\{.*?\}\}|!\[\[.*?\]\]", version["text"], re.DOTALL)
            }
            for version in entry["description"].values()
        ]
        assert len(quoted) == 2, entry["id"]
        assert quoted[0] == quoted[1], entry["id"]


def test_every_rule_has_an_example(entries):
    rules = [entry for entry in entries.values() if entry["kind"].rpartition("/")[2] == "rule"]
    assert rules
    assert [rule["id"] for rule in rules if not rule.get("examples")] == []


def test_typography(entries):
    for entry in entries.values():
        for text in texts(entry, "fr"):
            assert not re.search(r"'|(?<!\u00a0)[:;?!»]|«(?!\u00a0)", text), (entry["id"], text)
        assert not any("'" in text for text in texts(entry, "en")), entry["id"]
