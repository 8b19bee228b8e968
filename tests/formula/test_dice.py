"""The notation of dice, and the names that packs had before it came."""

import json
from fractions import Fraction

import pytest

import sortilege
from compiling.harness import compiled
from conformance.drivers import run_node
from conformance.suite import rule, trial, trial_with
from support import diagnostics, registry_json, write_pack

NAMES = {
    "FOR": {"type": "integer", "default": 2},
    "or": {"type": "integer", "default": 30},
    "dF": {"type": "integer", "default": 7},
    "d": {"type": "map", "of": "integer", "default": {"a": 5}},
    "range": {"type": "integer", "default": 3},
}
# As written where those names are declared, and the only result that it can have.
DECLARED = [
    ("1d1+FOR", 3),
    ("FORd1 + (for)d1", 4),
    ("sum(FOR for n in [1, 2] if FOR > 1)", 4),
    ("or > 1 or or < 1", True),
    ("dF", 7),
    ("abs(1dF) <= 1", True),
    ('d["a"] otherwise 0', 5),
    ("2d[4]", 8),
    ("size(range(1, range))", 3),
]
OWN_FORMULAS = """\
- kind: kind
  id: spell
  name: Spell
  variables: {L: integer}
  fields: {range: {type: formula, dice: false}, chance: {type: formula}, volume: {type: measure}}
- {kind: spell, id: bolt, name: Bolt, range: 10 * L, chance: 5 + L, volume: 1d4dl,
   description: "{{ range(L=2) }} {{ mean(chance(L=1)) }} {{ mean(2d6) }}"}
"""


def test_a_declared_name_wins():
    rules = [rule(f"f{at}", formula, inputs=NAMES) for at, (formula, _) in enumerate(DECLARED)]
    registry = sortilege.Registry(trial_with(rules))
    assert [registry.odds(each["id"])["it"] for each in rules] == [{value: 1} for _, value in DECLARED]


def test_a_pack_s_own_formula_and_unit_win(tmp_path):
    units = "format: 1\nname: P\nunits: {dl: {one: dl}}\n"
    registry = registry_json(write_pack(tmp_path, {"pack.yaml": units, "spells.yaml": OWN_FORMULAS}))
    (bolt,) = (entry for entry in registry["entries"].values() if entry["id"].endswith("bolt"))
    assert [mark["value"] for mark in bolt["description"]["en"]["marks"]] == [20, 6, 7]
    assert bolt["values"]["volume"]["tree"][1] == ["dice", 1, 4]


def test_released_dice_keep_their_trees_and_their_format(tmp_path):
    registry = registry_json(write_pack(tmp_path, json.dumps([rule("old", "4d6kh3 + d(2) + d%")])))
    (old,) = registry["entries"].values()
    assert old["steps"]["it"]["tree"] == [
        "+",
        ["+", ["dice", 4, 6, "kh", 3], ["dice", 1, 2]],
        ["dice", 1, 100],
    ]
    assert registry["format"] == 1


@pytest.mark.parametrize(
    ("formula", "found", "hint"),
    [
        ("2d6ro<3", "error", "reroll(2d6, on=[1, 2], times=1)"),
        ("2d6r1", "error", "reroll(2d6, on=[1], times=9)"),
        ("4d6k3", "error", "4d6kh3"),
        ("4d6d1", "error", "4d6dl1"),
        ("5d10cs>7", "error", "count(5, 1d10 > 7)"),
        ("3d6x", "error", "explode(3d6, on=[6])"),
        ("3d6!5", "error", "explode("),
        ("3d6!!=5", "error", "explode("),
        ("3d6kh2!", "error", "!!kh"),
        ("average(2d6)", "error", '"mean"'),
        ("max(pool(1d2, 1d6)) + 1", "error", "otherwise"),
        ("(1 + 1)d6>=5", "note", "count(1 + 1, 1d6 >= 5)"),
        ("1d20>=15", None, None),
        ("2d6>=7", None, None),
        ("6d6 >= 5", None, None),
        ("3d6! > 5", None, None),
        ("d(66)", None, None),
        ("[1 - 3]", None, None),
        ("([1][2] otherwise 0) + 5", None, None),
        ("[1][2] otherwise (0 + 5)", None, None),
    ],
)
def test_what_could_be_misread_says_what_to_write(tmp_path, formula, found, hint):
    said = diagnostics(write_pack(tmp_path, json.dumps([rule("odd", formula)])))
    assert [(each.severity, hint in each.hint) for each in said] == ([(found, True)] if found else [])


def test_a_patch_of_the_formula_drops_the_old_wording():
    def says(change):
        steps = "{die: 1d6, out: {formula: die > 3, says: '{{ die }} is high'}}"
        files = {
            "try.yaml": f"kind: rule\nname: Try\nsteps: {steps}\noutputs: [out]\n",
            "house/try.yaml": f"kind: patch\ntarget: rule/try\nset: {{steps: {change}}}\n",
        }
        return compiled(files).registry["entries"]["base/rule/try"]["steps"]["out"].get("says")

    assert says("{die: 1d8}")["en"]["text"] == "{{ die }} is high"
    assert says("{out: die > 1}") is None
    assert says("{out: {formula: die > 1, says: Not a one}}")["en"]["text"] == "Not a one"


ASKED = {
    "pool(3, 1d6) + pool(1, 1d8)": [(6, 3, None), (6, 2, None), (6, 1, None), (8, 1, None)],
    "2dF": [(3, 2, ["-1", "0", "1"]), (3, 1, ["-1", "0", "1"])],
    'draw(2, ["sun", "moon", "star"])': [(3, 2, ["Sun", "Moon", "Star"]), (2, 1, ["Moon", "Star"])],
    "count(2, 1d4 = 1 and 1d6 = 1)": [(4, 1, None), (6, 1, None), (4, 1, None), (6, 1, None)],
}


def test_a_player_is_told_which_dice_are_wanted():
    data = trial_with([rule(f"f{at}", formula) for at, formula in enumerate(ASKED)])
    script = """
        import { readFileSync } from "node:fs";
        import { load } from "./sortilege.mjs";
        const [data, count] = JSON.parse(readFileSync(0, "utf8"));
        const asked = Array.from({ length: count }, () => []);
        asked.forEach((dice, at) => load(data).roll(`f${at}`, {}, {
          dice: (sides, { wanted, faces }) => dice.push([sides, wanted, faces]) && 1,
        }));
        console.log(JSON.stringify(asked));
    """
    assert json.loads(run_node(script, [data, len(ASKED)])) == [
        list(map(list, dice)) for dice in ASKED.values()
    ]
    for at, dice in enumerate(ASKED.values()):
        for given, wanted in enumerate(dice):
            with pytest.raises(sortilege.RuleError) as missing:
                sortilege.Registry(data).roll(f"f{at}", dice=[1] * given)
            assert tuple(missing.value.details[key] for key in ("sides", "wanted", "faces")) == wanted


def test_a_repeat_keeps_its_text_for_diff():
    assert trial()["entries"]["trial/rule/countdown"]["steps"]["ticks"]["text"] == (
        "repeat: tick, given: {start: start}, next: {start: left}, until: left <= 0, at_most: most"
    )


def test_an_exact_figure_may_stand_where_dice_may_not(tmp_path):
    entries = """\
- {kind: rule, id: hit, name: Hit, steps: {hit: 1d20 >= 16}, outputs: [hit]}
- kind: kind
  id: spell
  name: Spell
  variables: {ESS: integer}
  fields: {damage: {type: formula}, mana: integer}
  derived: {worth: mean(damage(ESS=4)) / mana, aim: chance(call("hit"))}
  checks: [{id: strong, when: mean(damage(ESS=1)) > 3, message: Too strong.}]
- {kind: spell, id: bolt, name: Bolt, damage: (ESS)d6, mana: 4}
"""
    pack = write_pack(tmp_path, entries)
    bolt = sortilege.Registry(registry_json(pack))["bolt"]
    assert (bolt["worth"], bolt["aim"]) == (Fraction(7, 2), Fraction(1, 4))
    assert [found.message for found in diagnostics(pack)] == ["Too strong."]
