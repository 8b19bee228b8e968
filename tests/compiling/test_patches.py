"""House rules, against a small game of their own."""

import textwrap

import pytest

import sortilege
from sortilege.compiling.resolve.index import Index
from support import PACKS, diagnostics, registry_json, run_cli, write_pack

GAME = {
    "system.yaml": """
        - kind: kind
          id: school
          name: School
        - kind: kind
          id: charm
          name: Charm
          rules: [work]
          fields:
            cost: integer
            schools: {type: list, of: {to: school}, default: []}
            save: {optional: true, fields: {stat: {options: [wit, grit]}, level: integer}}
            effects: {type: map, of: formula, optional: true}
            target: {to: school, optional: true}
            twists: {type: list, of: {fields: {size: integer}}, optional: true}
          derived: {price: cost * 2}
        - {kind: school, id: fire, name: Fire}
        - {kind: school, id: water, name: Water, aliases: [rain]}
        - {kind: school, id: air, name: Air}
        - {kind: school, id: earth, name: Earth}
        - kind: charm
          id: spark
          name: Spark
          cost: 2
          schools: [fire, water]
          save: {stat: wit, level: 9}
          effects: {glow: {label: Bright glow, formula: 2}}
          target: earth
          description: Costs {{ cost }}.
        - {kind: charm, id: ward, name: Ward, cost: 1, description: "Stops a [[spark]]. ![[work#usual]]"}
        - kind: table
          id: wounds
          name: Wounds
          rows: [{up_to: 4, harm: 0}, {up_to: 8, harm: 1}, {harm: 3}]
        - {kind: rule, id: knack, name: Knack, inputs: {knack: {type: integer, min: 0}}, outputs: [knack]}
        - {kind: rule, id: show-off, name: Show off, include: knack, outputs: [knack]}
        - kind: rule
          id: work
          name: Work
          inputs: {charm: {to: charm}, skill: integer}
          steps:
            roll: {label: The die, formula: 1d6}
            harm: lookup("wounds", roll + charm.cost).harm
          outputs: [harm]
          examples:
            - {id: usual, given: {charm: spark, skill: 0}, dice: [3], expect: {harm: 1}}
        """,
    "intro.md": "# Intro\n\nSee [[ward]].\n",
}


@pytest.fixture
def house(tmp_path):
    write_pack(tmp_path, GAME, pack="game", extra="contents: [intro]")

    def write(target, body, *, pack="house", requires=("game",), files=None, **options):
        text = f"kind: patch\ntarget: {target}\n{textwrap.dedent(body).strip()}\n"
        return write_pack(
            tmp_path, {"change.yaml": text} | (files or {}), pack=pack, requires=requires, **options
        )

    return write


def entry(full_id, *packs):
    return registry_json(*packs)["entries"][full_id]


def spark(*packs):
    return entry("game/charm/spark", *packs)["values"]


def faults(*packs):
    return [(found.key, "/".join(found.file.split("/")[-2:]), found.line) for found in diagnostics(*packs)]


def test_the_example_pack_records_and_shows_its_change(tmp_path):
    patch = entry("house-rules/patch/cheaper-lance", PACKS / "house-rules")
    assert patch["changes"] == [
        {"path": ["mana"], "before": "6", "after": "4"},
        {"path": ["resistance", "threshold"], "before": "12", "after": "11"},
    ]
    assert run_cli("build", PACKS / "house-rules", "-o", tmp_path / "out").returncode == 0
    page = (tmp_path / "out/html/en/frostbound/spell/frost-lance.html").read_text(encoding="utf-8")
    assert all(words in page for words in ("House rules", "Nobody at our table", ">12<", ">11<"))


def test_set_merges_and_all_that_is_derived_follows(house):
    pack = house("spark", "set: {Cost: 5, save: {level: 7}}")
    values = spark(pack)
    assert (values["cost"], values["price"], values["save"]) == (5, 10, {"stat": "wit", "level": 7})
    assert entry("game/charm/spark", pack)["description"]["en"]["marks"][0]["value"] == 5


def test_null_removes_a_value_or_restores_its_default(house):
    values = spark(house("spark", "set: {save: null, schools: null, twists: null}"))
    assert "save" not in values and values["schools"] == []


@pytest.mark.parametrize("spelling", ["water", "Water", "school/water", "game/school/water", "rain"])
def test_lists_know_a_reference_however_it_is_spelt(house, spelling):
    pack = house("spark", f"remove: {{schools: {spelling}}}\nadd: {{schools: [air, game/fire]}}")
    assert spark(pack)["schools"] == ["game/school/fire", "game/school/air"]
    assert len(entry("house/patch/change", pack)["changes"]) == 1


def test_references_are_resolved_in_the_pack_of_the_patch(house):
    own = {"water.yaml": "kind: school\nname: Holy water"}
    pack = house("spark", "add: {schools: house/water}\nset: {target: water}", files=own)
    assert spark(pack)["schools"] == ["game/school/fire", "game/school/water", "house/school/water"]
    assert spark(pack)["target"] == "house/school/water"


def test_a_lone_map_is_added_to_a_list_that_is_absent(house):
    pack = house("spark", "add: {twists: {size: 2}, rulings: {text: Wet wood burns., reason: Magic.}}")
    assert spark(pack)["twists"] == [{"size": 2}]
    assert entry("game/charm/spark", pack)["rulings"][0]["reason"]["en"]["text"] == "Magic."


def test_a_change_to_part_of_a_value_starts_from_its_default(tmp_path):
    game = """
        - kind: kind
          id: charm
          name: Charm
          fields:
            parts: {type: list, of: {options: [word, sign, herb]}, default: [word, sign]}
            costs: {type: map, of: integer, default: {mana: 1}}
        - {kind: charm, id: spark, name: Spark}
    """
    write_pack(tmp_path, game, pack="game")
    patch = "{kind: patch, target: spark, add: {parts: herb}, remove: {parts: sign}, set: {costs: {gold: 2}}}"
    pack = write_pack(tmp_path, patch, requires=["game"])
    assert spark(pack) == {"parts": ["word", "herb"], "costs": {"mana": 1, "gold": 2}}


@pytest.mark.parametrize("rules", ["[knack]", "[knack, {rule: work}]"])
def test_an_item_in_its_short_form_is_reached_by_its_name(house, tmp_path, rules):
    sheet = f"kind: sheet\nname: Witch\nfields: {{wit: integer}}\nrules: {rules}"
    write_pack(tmp_path, {"witch.yaml": sheet}, pack="game", extra="contents: [intro]")
    pack = house("witch", "set: {rules: {knack: {fills: {knack: wit}}}}")
    assert entry("game/sheet/witch", pack)["rules"]["game/rule/knack"]["fills"]["knack"]["text"] == "wit"


def test_a_translation_joins_a_plain_text(house):
    pack = house("spark", "set: {name: {fr: Étincelle}}", languages=("fr",))
    assert entry("game/charm/spark", pack)["name"] == {"en": "Spark", "fr": "Étincelle"}


def test_a_new_formula_keeps_its_label(house):
    glow = spark(house("spark", "set: {effects: {glow: 3}}"))["effects"]["glow"]
    assert (glow["text"], glow["label"]) == ("3", {"en": "Bright glow"})


def test_a_rule_gains_a_step_that_an_old_step_reads(house):
    pack = house(
        "work", "set: {steps: {luck: 4, roll: 1d6 + luck, harm: {label: Hurt}}, inputs: {skill: {max: 3}}}"
    )
    rule = entry("game/rule/work", pack)
    assert [step["label"]["en"] for step in rule["steps"].values()] == ["Luck", "The die", "Hurt"]
    assert rule["inputs"]["skill"]["max"] == 3
    assert sortilege.compile(pack).roll("work", {"charm": "spark", "skill": 0}, dice=[3]).outputs == {
        "harm": 3
    }


def test_an_included_input_is_changed_for_that_rule_alone(house):
    entries = registry_json(house("show-off", "set: {inputs: {knack: {max: 3}}}"))["entries"]
    changed, original = (entries[f"game/rule/{rule}"]["inputs"]["knack"] for rule in ("show-off", "knack"))
    assert changed == original | {"max": 3} and "max" not in original


def test_a_table_is_changed_row_by_row_and_stays_in_order(house):
    pack = house(
        "wounds", "set: {rows: {8: {harm: 2}}}\nremove: {rows: [4]}\nadd: {rows: {up_to: 6, harm: 1}}"
    )
    assert entry("game/table/wounds", pack)["rows"] == [
        {"up_to": 6, "harm": 1},
        {"up_to": 8, "harm": 2},
        {"harm": 3},
    ]


def test_a_kind_gains_a_field_and_an_option(house):
    body = """
        set: {fields: {rare: {type: boolean, default: false}}}
        add: {fields: {save: {fields: {stat: {options: luck}}}}}
    """
    own = {"hex.yaml": "kind: charm\nname: Hex\ncost: 1\nrare: yes\nsave: {stat: luck, level: 1}"}
    pack = house("kind/charm", body, files=own)
    assert spark(pack)["rare"] is False
    assert entry("house/charm/hex", pack)["values"]["save"]["stat"] == "luck"


def test_a_chapter_is_rewritten(house):
    page = entry("game/page/intro", house("intro", "set:\n  description: Only [[spark]]."))
    assert page["description"]["en"]["marks"][0]["link"] == "game/charm/spark"


def test_examples_run_with_the_patches_that_their_author_knew(house):
    example = "{given: {charm: spark, skill: 0}, dice: [3], expect: {harm: 3}}"
    own = {"more.yaml": f"kind: patch\ntarget: work\nadd: {{examples: {example}}}"}
    examples = entry("game/rule/work", house("spark", "set: {cost: 9}", files=own))["examples"]
    assert [example["outputs"]["harm"] for example in examples] == [1, 3]


@pytest.mark.parametrize(
    ("target", "body", "key", "line"),
    [
        ("sprak", "set: {cost: 1}", "unknown-reference", 2),
        ("spark", "reason: None.", "bad-patch/empty", 2),
        ("spark", "sett: {cost: 1}", "unknown-key", 3),
        ("spark", "set: 3", "wrong-type", 3),
        ("spark", "set:\n  cost: dear", "wrong-type", 4),
        ("spark", "set:\n  cots: 1", "unknown-key", 4),
        ("spark", "set:\n  cost: null", "bad-patch/required", 4),
        ("spark", "set:\n  save: {level: null}", "bad-patch/required", 4),
        ("spark", "set:\n  svae: null", "bad-patch/absent", 4),
        ("spark", "set:\n  id: flash", "bad-patch/identity", 4),
        ("spark", "set:\n  description: See [[nothing]].", "unknown-reference", 4),
        ("ward", "set:\n  save: {level: 1}", "missing-key", 4),
        ("spark", "add:\n  cost: 1", "bad-patch/not-a-list", 4),
        ("spark", "remove:\n  effects: [glow]", "bad-patch/not-a-list", 4),
        ("spark", "add:\n  schools: [mud]", "unknown-reference", 4),
        ("spark", "remove:\n  schools: [air]", "bad-patch/remove", 4),
        ("wounds", "set:\n  rows: {5: {harm: 1}}", "bad-patch/no-item", 4),
        ("work", "set:\n  steps: {roll: 1d6 + luck}", "unknown-name", 4),
        ("fire", "hide: true", "hidden-in-use", 3),
        ("earth", "hide: true", "hidden-in-use", 3),
        ("wounds", "hide: true", "hidden-in-use", 3),
    ],
)
def test_a_mistake_is_shown_once_in_the_file_of_the_patch(house, target, body, key, line):
    assert faults(house(target, body)) == [(key, "house/change.yaml", line)]


def test_a_pack_cannot_patch_itself(house):
    pack = house("mud", "hide: true", files={"mud.yaml": "kind: school\nname: Mud"})
    assert faults(pack) == [("bad-patch/own", "house/change.yaml", 2)]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("set: {cost: 3}", "set: {cost: 4}"),
        ("set: {save: {level: 3}}", "set: {save: null}"),
        ("add: {schools: air}", "set: {schools: [fire]}"),
        ("set: {schools: [fire]}", "add: {schools: air}"),
    ],
)
def test_unrelated_packs_conflict_until_one_requires_the_other(house, first, second):
    one = house("spark", first, pack="one")
    [found] = diagnostics(one, house("spark", second, pack="two"))
    assert found.key == "patch-conflict"
    assert {file.split("/")[-2] for file in (found.file, found.others[0][0].file)} == {"one", "two"}
    assert faults(house("spark", second, pack="two", requires=["one"])) == []


def test_the_pack_that_requires_the_other_wins(house):
    base = house("spark", "set: {cost: 3}", pack="zed")
    top = house("spark", "set: {cost: 4}", pack="abe", requires=["zed"])
    assert spark(top, base)["cost"] == spark(base, top)["cost"] == 4
    assert entry("game/charm/spark", top)["patches"] == ["zed/patch/change", "abe/patch/change"]


def test_unrelated_packs_share_an_entry_when_no_order_matters(house):
    one = house("spark", "set: {save: {level: 1}}\nremove: {schools: fire}\nadd: {schools: air}", pack="one")
    two = house(
        "spark", "set: {save: {stat: grit}}\nremove: {schools: fire}\nadd: {schools: earth}", pack="two"
    )
    values = spark(one, two)
    assert values["save"] == {"stat": "grit", "level": 1}
    assert values["schools"] == ["game/school/water", "game/school/air", "game/school/earth"]


@pytest.mark.parametrize("target", ["game/charm/spark", "game/rule/work", "game/page/intro"])
def test_a_hidden_entry_leaves_no_link_and_no_page(house, tmp_path, target):
    pack = house(target, "hide: true\nreason: Too strong.")
    registry = registry_json(pack)
    assert registry["entries"].pop("house/patch/change")["hide"] is True
    assert target not in repr(registry)
    built = run_cli("build", pack, "-o", tmp_path / "out")
    assert built.returncode == 0, built.stderr
    assert not (tmp_path / f"out/html/en/{target}.html").exists()


def test_links_to_a_hidden_entry_and_to_its_examples_become_words(house):
    marks = entry("game/charm/ward", house("spark", "hide: true"))["description"]["en"]["marks"]
    assert [(mark["label"], len(mark)) for mark in marks] == [("Spark", 2), ("Work", 2)]


def test_words_added_to_a_list_are_not_taken_for_misspelt_references(tmp_path, monkeypatch):
    """A suggestion for each pair of items would make a long list take minutes."""
    monkeypatch.setattr(Index, "_unknown", None)
    write_pack(tmp_path, "{kind: page, id: one, name: One, tags: [old]}", pack="base")
    house = write_pack(tmp_path, "{kind: patch, target: one, add: {tags: [new, Old]}}", requires=["base"])
    assert registry_json(house)["entries"]["base/page/one"]["tags"] == ["old", "new"]


def test_a_patch_with_no_name_takes_that_of_its_target(house):
    assert entry("house/patch/change", house("spark", "set: {cost: 3}"))["name"] == {"en": "Spark"}
    assert entry("house/patch/change", house("spark", "name: Dear\nset: {cost: 3}"))["name"] == {"en": "Dear"}
