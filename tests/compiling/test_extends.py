"""Entries that start from another, and lists of the entries that pass a test."""

import pytest

from sortilege.diff.compare import compare
from sortilege.model.prose import target_of
from sortilege.project.find import compile_paths
from sortilege.project.folders import MemoryFolder

SPELLS = """
- kind: kind
  id: spell
  name: Spell
  fields:
    level: integer
    arcanes: {type: list, of: {options: [fire, ice, air]}}
    save: {optional: true, fields: {stat: text, against: integer}}
    note: {type: text, optional: true}
  derived: {cost: level * 2}
  checks: [{id: dear, at: level, when: level > 1 and not has(save), message: Too dear.}]
- kind: spell
  id: seed
  aliases: [pip]
  name: {en: Seed, fr: Graine}
  level: 2
  arcanes: [fire]
  save: {stat: Wit, against: 9}
  note: Small.
  tags: [old]
  description: Costs {{ cost }}.
"""
TREE = (
    "- {kind: spell, id: tree, extends: pip, name: {en: Tree}, level: 4, save: {against: 12}, note: null}\n"
)


def compiled(own="", house=""):
    files = {
        "base": {"pack.yaml": "format: 1\nname: Base\n", "spells.yaml": SPELLS, "own.yaml": own},
        "house": {"pack.yaml": "format: 1\nname: House\nrequires: [base]\n", "house.yaml": house},
    }
    return compile_paths(
        [
            MemoryFolder(pack, {name: text.encode() for name, text in texts.items()})
            for pack, texts in files.items()
        ]
    )


def entries(own="", house=""):
    result = compiled(own, house)
    assert list(map(str, result.diagnostics)) == []
    return {full_id.rpartition("/")[2]: entry for full_id, entry in result.registry["entries"].items()}


def test_an_entry_takes_all_but_the_id_and_the_aliases():
    tree = entries(TREE)["tree"]
    save = {"stat": {"en": "Wit"}, "against": 12}
    assert tree["values"] == {"level": 4, "arcanes": ["fire"], "save": save, "cost": 8}
    assert (tree["extends"], tree["name"], tree["tags"]) == (
        "base/spell/seed",
        {"en": "Tree", "fr": "Graine"},
        ["old"],
    )
    assert "aliases" not in tree
    assert tree["description"]["en"]["marks"][0]["value"] == 8
    assert compiled(TREE).registry["format"] == 2


def test_patches_reach_down_a_chain_in_whatever_order_they_are_written():
    house = """
- {kind: patch, target: forest, add: {arcanes: [air]}, set: {tags: null}}
- {kind: patch, target: seed, add: {arcanes: [ice]}, set: {level: 1}}
"""
    found = entries(TREE + "- {kind: spell, id: forest, extends: tree}\n", house)
    assert found["tree"]["values"]["arcanes"] == ["fire", "ice"]
    assert "patches" not in found["tree"]
    registry = compiled(TREE + "- {kind: spell, id: forest, extends: tree}\n", house).registry
    forest = registry["entries"]["base/spell/forest"]
    assert (forest["values"]["arcanes"], forest["values"]["level"]) == (["fire", "ice", "air"], 4)
    assert "tags" not in forest


def test_an_entry_outlives_the_hiding_of_its_base():
    tree = entries(TREE, "{kind: patch, id: gone, target: seed, hide: true}")["tree"]
    assert (tree["values"]["arcanes"], "extends" in tree) == (["fire"], False)


def test_a_kinds_own_field_wins():
    own = """
- kind: kind
  id: road
  name: Road
  fields: {extends: {to: road, optional: true}, miles: {type: integer, default: 1}}
- {kind: road, id: high, name: High, miles: 9}
- {kind: road, id: low, name: Low, extends: high}
"""
    low = entries(own)["low"]
    assert (low["values"], "extends" in low) == ({"extends": "base/road/high", "miles": 1}, False)
    assert compiled(own).registry["format"] == 1


@pytest.mark.parametrize(
    ("own", "house", "fault"),
    [
        ("{kind: spell, id: a, extends: sede}", "", "own.yaml:1:31 unknown-reference"),
        ("{kind: spell, id: a, extends: spell}", "", "own.yaml:1:31 unknown-reference"),
        ("{kind: spell, id: a, extends: seed, level: null}", "", "own.yaml:1:37 bad-patch"),
        ("{kind: spell, id: a, extends: seed, save: null}", "", "own.yaml:1:2 balance"),
        (
            "[{kind: spell, id: c, extends: b}, {kind: spell, id: b, extends: a},\n"
            "{kind: spell, id: a, extends: b}]",
            "",
            "own.yaml:2:31 cycle",
        ),
        (TREE, "{kind: patch, target: tree, set: {extends: seed}}", "house.yaml:1:35 bad-patch"),
    ],
)
def test_one_mistake_gives_one_message(own, house, fault):
    [found] = compiled(own, house).diagnostics
    assert f"{found.file.rpartition('/')[2]}:{found.line}:{found.column} {found.code}" == fault


def test_diff_tells_of_a_new_base_and_of_what_is_inherited():
    other = "- {kind: spell, id: gust, extends: seed, arcanes: air}\n"
    old, new = compiled(TREE + other), compiled(TREE.replace("pip", "gust") + other)
    [change] = compare(old.registry, new.registry, "en")["changed"]
    assert {field["path"][0]: field["after"] for field in change["fields"]} == {
        "extends": "base/spell/gust",
        "arcanes": ["air"],
    }


def page(prose):
    return f"- kind: page\n  id: list\n  name: List\n  description: |\n    {prose}\n"


@pytest.mark.parametrize(
    ("test", "members"),
    [
        ('level <= 3 and "fire" in arcanes', ["base/spell/seed"]),
        ("cost in [2, 8]", ["base/spell/tree", "house/spell/ash"]),
        ("has(save) and\n    save.against > 9", ["base/spell/tree"]),
        ("level > 9", []),
    ],
)
def test_a_query_lists_the_entries_that_pass_its_test(test, members):
    house = """
- {kind: spell, id: ash, name: Ash, level: 1, arcanes: air}
- {kind: patch, id: gone, target: hidden, hide: true}
"""
    own = TREE + "- {kind: spell, id: hidden, extends: seed}\n" + page(f"![[kind/spell where {test}]]")
    [mark] = entries(own, house)["list"]["description"]["en"]["marks"]
    assert (mark["embed"], mark["members"]) == ("base/kind/spell", members)


@pytest.mark.parametrize(
    ("prose", "code"),
    [
        ("![[kind/spell where levle = 1]]", "unknown-name"),
        ("![[kind/spell where level > 1d4]]", "dice-not-allowed"),
        ("![[kind/spell where 1 / (level - 2) > 0]]", "formula-failed"),
        ("![[seed where level = 1]]", "unknown-reference"),
    ],
)
def test_a_faulty_query_is_located(prose, code):
    [found] = compiled(page(prose)).diagnostics
    assert (found.code, found.line) == (code, 5)


def test_an_entry_with_where_in_its_name_is_no_query():
    own = page("![[Inns where we meet]] [[Inns where we meet|inns]]")
    own += "- {kind: page, id: inns-where-we-meet, name: Inns}\n"
    assert compiled(own).registry["format"] == 1
    marks = entries(own)["list"]["description"]["en"]["marks"]
    assert list(map(target_of, marks)) == ["base/page/inns-where-we-meet"] * 2


def test_a_link_may_name_a_ruling():
    own = (
        page("[[odd#Ties]]")
        + "- {kind: page, id: odd, name: Odd, rulings: {id: ties, text: Win., reason: So.}}\n"
    )
    found = entries(own)
    assert found["list"]["description"]["en"]["marks"] == [
        {"at": [0, 12], "link": "base/page/odd", "ruling": "ties"}
    ]
    assert found["odd"]["rulings"][0]["id"] == "ties"


def test_prose_quotes_a_bound_as_patched():
    own = page("From {{ leap#Reach.min }} to {{leap#reach.max}}.")
    own += "- {kind: rule, id: leap, name: Leap, inputs: {reach: {type: number, min: 1/2, max: 3}},\n"
    own += "   steps: {far: reach}, outputs: [far]}\n"
    found = entries(own, "{kind: patch, target: leap, set: {inputs: {reach: {max: 5}}}}")
    assert [mark["value"] for mark in found["list"]["description"]["en"]["marks"]] == ["1/2", 5]
