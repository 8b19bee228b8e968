"""Another pack's posture, archetype, arcane and domain work in the bundled rules, with no rule edited."""

from fractions import Fraction

import pytest

import sortilege
from support import write_pack

HOMEBREW = """
    - kind: posture
      id: berserk
      name: Berserk
      base: {modifiers: {attack: 20}, every_test: -5, critical: 15, damage_per: 3,
             healing: 0.5, eclat: 1, bans: [help]}
      improved: {modifiers: {dodge: -40}, damage: 4, eclat: 2}
    - {kind: arcane, id: metal, name: Metal, family: elemental}
    - {kind: arcane, id: dream, name: Dream}
    - {kind: domain, id: forge, name: Forge, arcanes: [metal, creation], choices: 1}
    - {kind: archetype, id: smith, name: Smith, arcanes: [dream],
       choices: 1, choose_from: elemental, bonus: 3}
    - &spell
      kind: spell
      id: rust
      name: Rust
      level: 2
      arcanes: [metal]
      mana: 4
      difficulty: 11
      range: ESS * 10 m
      duration: maintained
      resistance: {stat: CON, threshold: 10}
      damage: 1d4
      counters: 2
    - {<<: *spell, id: doze, name: Doze, arcanes: [dream]}
"""
BERSERK = {"posture": "berserk"}
IMPROVED = {"posture": "berserk", "improved": True}
CASTER = {"spell": "rust", "ess": 3, "magic": 3, "mana": 3, "criticals": False}


@pytest.fixture(scope="module")
def registry(tmp_path_factory):
    pack = write_pack(
        tmp_path_factory.mktemp("packs"), HOMEBREW, pack="brew", requires=["essence", "tactics"]
    )
    return sortilege.compile([pack])


@pytest.mark.parametrize(
    ("rule", "inputs", "dice", "expected"),
    [
        (
            "tactics/test",
            {"chance": 50, "action": "attack", **BERSERK},
            [20],
            {"target": 65, "critical": True},
        ),
        (
            "tactics/test",
            {"chance": 50, "action": "attack", **IMPROVED},
            [21],
            {"target": 65, "critical": False},
        ),
        ("tactics/test", {"chance": 50, "action": "dodge", **IMPROVED}, [6], {"target": 5, "success": False}),
        ("tactics/raw-damage", {"weapon": 10, **BERSERK}, [], {"bonus": 3}),
        ("tactics/raw-damage", {"weapon": 10, **IMPROVED}, [], {"bonus": 7}),
        ("tactics/heal", {"amount": 7, **IMPROVED}, [], {"healing": Fraction(7, 2)}),
        ("tactics/eclat", {"cost": 1, **IMPROVED}, [], {"cost_after": 3}),
        ("tactics/change-posture", {"to": "berserk"}, [], {"posture": "brew/posture/berserk"}),
        ("essence/convert", {"spell": "doze", "arcane": "metal"}, [], {"level": 3}),
        ("essence/opens", {"archetype": "smith", "arcane": "metal"}, [], {"way": "chosen"}),
        ("essence/opens", {"archetype": "smith", "arcane": "dream"}, [], {"way": "always"}),
        ("essence/opens", {"archetype": "smith", "arcane": "combat"}, [], {"way": "never"}),
        ("essence/learn", {"spell": "rust", "int": 4, "theory": 2}, [8], {"days": 8}),
        ("essence/cast", CASTER, [6], {"success": True, "hp_lost": 1}),
        ("essence/resist", {"spell": "rust", "stat": 3}, [7], {"resisted": True}),
        ("essence/cast-at", {**CASTER, "target_stat": 3}, [6, 2, 4], {"damage": 4}),
        ("essence/maintain", {**CASTER, "vol": 2}, [7], {"kept": False}),
        ("essence/counter", {**CASTER, "against": "doze"}, [6], {"cancelled": True}),
    ],
)
def test_rules_take_homebrew(registry, rule, inputs, dice, expected):
    outputs = registry.roll(rule, inputs, dice=dice).outputs
    assert {name: outputs[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("spell", "caster", "allowed", "bonus"),
    [
        ("rust", {"archetype": "smith", "chosen": ["metal"]}, True, 3),
        ("rust", {"archetype": "smith", "chosen": ["fire"]}, False, 0),
        ("doze", {"archetype": "smith", "chosen": ["fire"]}, True, 0),
        ("rust", {"archetype": "elementalist-pure"}, True, 0),
        ("doze", {"archetype": "elementalist-pure"}, False, 0),
        ("rust", {"archetype": "elementalist-specialist", "chosen": ["metal"]}, True, 2),
        ("doze", {"archetype": "elementalist-broad", "barred": ["dream"]}, False, 0),
        ("doze", {"archetype": "hermetic", "chosen": ["air", "fire"]}, True, 0),
        ("rust", {"archetype": "hermetic", "chosen": ["air", "fire"]}, False, 0),
        ("rust", {"archetype": "priest", "domains": ["forge"], "chosen": ["air"]}, True, 0),
        ("doze", {"archetype": "priest", "domains": ["forge", "war"], "chosen": ["dream"]}, True, 0),
    ],
)
def test_access_takes_homebrew(registry, spell, caster, allowed, bonus):
    inputs = {"spell": spell, **caster}
    assert registry.roll("essence/access", inputs).outputs == {"allowed": allowed, "bonus": bonus}
    assert registry.roll("essence/may-learn", {**inputs, "theory": 2}).outputs["learnable"] is allowed


@pytest.mark.parametrize(
    ("rule", "inputs", "refusal"),
    [
        ("tactics/test", {"chance": 50, "action": "help", **IMPROVED}, "banned"),
        (
            "essence/access",
            {"spell": "rust", "archetype": "smith", "chosen": ["dream"]},
            "wrong-family-chosen",
        ),
        (
            "essence/access",
            {"spell": "rust", "archetype": "priest", "domains": ["forge"]},
            "wrong-number-chosen",
        ),
    ],
)
def test_rules_refuse_for_homebrew(registry, rule, inputs, refusal):
    with pytest.raises(sortilege.Refused) as raised:
        registry.roll(rule, inputs)
    assert raised.value.id == refusal
