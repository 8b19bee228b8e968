"""Each decision of a bundled game is made in one step, so one patch changes it everywhere."""

import pytest

import sortilege
from support import diagnostics, write_pack

HOUSE_RULES = """
    - {kind: patch, target: essence/rule/beat, set: {steps: {success: total >= difficulty}}}
    - {kind: patch, target: essence/rule/understand, set: {steps: {needed: spell.level - 1}}}
    - {kind: patch, target: heroics/rule/attack, set: {steps: {met: total + 1 >= defence}}}
"""
CASTER = {"ess": 3, "magic": 3, "mana": 15}


@pytest.fixture(scope="module")
def patched(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    return sortilege.compile([write_pack(folder, HOUSE_RULES, requires=["essence", "heroics"])])


@pytest.mark.parametrize(
    ("rule", "inputs", "dice", "output"),
    [
        ("essence/cast", {"spell": "mend-wounds", **CASTER}, [5], "success"),
        ("essence/cast-at", {"spell": "firefly", "target_stat": 0, **CASTER}, [2], "affected"),
        ("essence/maintain", {"spell": "spilt-ink", "vol": 3, **CASTER}, [7], "kept"),
        ("essence/affect", {"spell": "firefly", "ess": 3, "margin": 0}, [], "affected"),
        ("essence/counter", {"spell": "snuff-out", "against": "firefly", **CASTER}, [2], "cancelled"),
        ("essence/learn", {"spell": "firefly", "int": 3, "theory": 3}, [2], "learned"),
        (
            "essence/may-learn",
            {"spell": "fire-seed", "archetype": "elementalist-pure", "theory": 3},
            [],
            "learnable",
        ),
        ("heroics/attack", {"bonus": 0, "defence": 19, "threat": 18}, [18], "hit"),
        ("heroics/attack", {"bonus": 0, "defence": 19, "threat": 18}, [18], "critical"),
    ],
)
def test_one_patch_turns_a_near_miss_in_every_rule(bundled, patched, rule, inputs, dice, output):
    assert bundled.roll(rule, inputs, dice=dice).outputs[output] is False
    assert patched.roll(rule, inputs, dice=dice).outputs[output] is True


def test_learning_asks_for_the_theory_that_the_patch_sets(patched):
    student = {"spell": "fire-seed", "int": 9, "theory": 3}
    assert patched.roll("essence/learn", student, dice=[9]).outputs["learned"] is True
    with pytest.raises(sortilege.Refused, match="Theory 3"):
        patched.roll("essence/learn", student | {"theory": 2})


def test_the_warning_on_an_ars_spell_follows_what_a_die_can_beat(tmp_path):
    levels = "virtus: {level: 3, of: fatigue}, locus: {level: 1}, aetas: {level: 1}"
    spell = f"- {{kind: ars-spell, id: dare, name: Dare, {levels}}}\n"
    patch = "- {kind: patch, target: design, set: {steps: {beatable: threshold < 20}}}\n"
    assert [found.key for found in diagnostics(write_pack(tmp_path, spell, requires=["high-magic"]))] == [
        "balance"
    ]
    assert diagnostics(write_pack(tmp_path, spell + patch, requires=["high-magic"])) == []


@pytest.mark.parametrize(("margin", "affected"), [(0, False), (1, True)])
def test_a_margin_alone_still_says_whether_a_target_is_affected(bundled, margin, affected):
    inputs = {"spell": "firefly", "ess": 3, "margin": margin, "target_stat": 0}
    assert bundled.roll("essence/affect", inputs).outputs["affected"] is affected


@pytest.mark.parametrize(("stat", "ess", "lowest_face"), [(-1, 0, 7), (0, 0, 6), (-1, 1, 5), (2, 1, 4)])
def test_essence_replaces_a_stat_only_when_the_target_has_some(bundled, stat, ess, lowest_face):
    """The spell's threshold is 12, and the modifier leaves 6 to find."""
    inputs = {"spell": "catching-yawn", "stat": stat, "ess": ess, "modifier": 6}
    assert bundled.roll("essence/resist", inputs, dice=[lowest_face]).outputs["resisted"] is True
    assert bundled.roll("essence/resist", inputs, dice=[lowest_face - 1]).outputs["resisted"] is False


@pytest.mark.parametrize("rule", ["essence/cast", "essence/maintain"])
def test_one_patch_changes_the_terms_of_casting_and_of_renewing(tmp_path, rule):
    patch = """
        - kind: patch
          target: casting-terms
          set: {steps: {has_essence: "true", base: magic + 5, cost: spell.mana + 2 * boost}}
    """
    registry = sortilege.compile([write_pack(tmp_path, patch, requires=["essence"])])
    inputs = {"spell": "cracked-bell", "ess": 0, "magic": 3, "mana": 15, "boost": 1, "maintained": 1}
    outputs = registry.roll(rule, inputs | ({"vol": 3} if "maintain" in rule else {}), dice=[9]).outputs
    assert (next(iter(outputs.values())), outputs["mana_left"]) == (True, 7)


@pytest.mark.parametrize("rule", ["essence/affect", "essence/cast-at"])
@pytest.mark.parametrize(
    ("defence", "affected"),
    [({}, True), ({"action_points": 1}, False), ({"target_modifier": 1}, False)],
)
def test_a_target_has_its_own_action_points_and_protection(bundled, rule, defence, affected):
    """The threshold is 12, and the target's die and stat make 11."""
    cast, dice = ({"margin": 1, "ess": 3}, [8]) if rule == "essence/affect" else (CASTER, [9, 8])
    inputs = {"spell": "catching-yawn", "target_stat": 3} | cast | defence
    assert bundled.roll(rule, inputs, dice=dice).outputs["affected"] is affected


def test_a_willing_target_throws_no_die(bundled):
    inputs = {"spell": "castling", "ess": 3, "margin": 1, "target_stat": 99, "willing": True}
    assert bundled.roll("essence/affect", inputs, dice=[]).outputs["affected"] is True


def test_healing_asks_nothing_about_the_target(bundled):
    outputs = bundled.roll("essence/cast-at", {"spell": "mend-wounds", **CASTER}, dice=[7, 2]).outputs
    assert outputs["healing"] == 5


@pytest.mark.parametrize(
    ("target", "step", "face"),
    [("die-success", "success: 'call(\"die\").result >= threshold'", 10), ("die", "first: 1d12", 11)],
)
def test_what_a_die_can_beat_follows_the_die_and_its_test(tmp_path, bundled, target, step, face):
    patch = f"- {{kind: patch, target: high-magic/rule/{target}, set: {{steps: {{{step}}}}}}}\n"
    registry = sortilege.compile([write_pack(tmp_path, patch, requires=["high-magic"])])
    spell = {"virtus": 1, "locus": 1, "aetas": 1, "perfection": 1}
    assert bundled.roll("high-magic/design", spell).outputs["beatable"] is False
    outputs = registry.roll("high-magic/cast", spell | {"dice": 3, "affinity": 3}, dice=[face] * 3).outputs
    assert (outputs["beatable"], outputs["success"]) == (True, True)
