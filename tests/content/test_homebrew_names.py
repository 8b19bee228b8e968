"""A pack written for the released games keeps its names, though the games have gained the same ones."""

import json
from pathlib import Path

import pytest

import sortilege
from conformance.drivers import in_javascript, in_python
from support import CONTENT, diagnostics, registry_json, write_pack

RELEASED = json.loads(Path(__file__).with_name("released_users.json").read_text(encoding="utf-8")).keys()
BESTIARY = """
    - {kind: kind, id: foe, name: Foe, fields: {rank: integer}}
    - {kind: foe, id: pikeman, name: Our pikeman, rank: 1}
    - {kind: foe, id: stone-thrower, aliases: [slinger], name: Our slinger, rank: 1}
    - {kind: rule, id: defend, name: Our defence, steps: {guard: 7}, outputs: [guard]}
"""
CAMPAIGN = """
    - {kind: foe, id: captain, name: Captain, rank: 2, description: "Leads a [[pikeman]] and a [[slinger]]."}
    - {kind: patch, target: defend, set: {steps: {guard: 8}}}
"""


def test_every_entry_since_the_release_is_in_its_packs_added():
    registry = registry_json(CONTENT)
    added = {full_id for pack in registry["packs"].values() for full_id in pack["added"]}
    assert added == registry["entries"].keys() - RELEASED


@pytest.mark.parametrize("requires", [[], ["tactics"]])
def test_a_reference_means_the_entry_that_had_the_name_first(tmp_path, requires):
    write_pack(tmp_path, BESTIARY, pack="bestiary", requires=requires)
    entries = registry_json(write_pack(tmp_path, CAMPAIGN, requires=["bestiary", "tactics"]))["entries"]
    captain = entries["test/foe/captain"]
    assert captain["kind"] == "bestiary/kind/foe"
    links = [mark["link"] for mark in captain["description"]["en"]["marks"]]
    assert links == ["bestiary/foe/pikeman", "bestiary/foe/stone-thrower"]
    assert "patches" in entries["bestiary/rule/defend"]


@pytest.mark.parametrize("runtime", [in_python, in_javascript])
def test_so_does_a_short_id_in_a_program(tmp_path, runtime):
    registry = registry_json(write_pack(tmp_path, BESTIARY, requires=["tactics"]))
    names = ("foe", "slinger", "tactics/slinger", "crossbowman")
    questions = [{"ask": "get", "rule": name, "lang": "en"} for name in names]
    roll, *found = runtime(registry, [{"ask": "roll", "rule": "defend", "seed": 1}, *questions])
    assert roll["outputs"] == {"guard": 7}
    assert [entry["id"] for entry in found] == [
        "test/kind/foe",
        "test/foe/stone-thrower",
        "tactics/foe/slinger",
        "tactics/foe/crossbowman",
    ]


def test_two_added_entries_are_still_ambiguous(tmp_path):
    pack = write_pack(tmp_path, "{kind: foe, name: Rat}", requires=["heroics", "tactics"])
    assert [fault.code for fault in diagnostics(pack)] == ["ambiguous-reference"]


def test_a_step_may_have_the_name_of_an_input_that_an_included_rule_has_gained(tmp_path):
    rule = "{kind: rule, id: swing, name: Swing, include: [attack], steps: {face: 1d20}, outputs: [face]}"
    registry = sortilege.compile([write_pack(tmp_path, rule, requires=["heroics"])])
    assert registry.roll("swing", {"bonus": 1, "defence": 10}, dice=[4]).outputs == {"face": 4}
    assert "face" not in registry.describe("swing")["inputs"]


def test_a_step_cannot_replace_an_included_input_that_is_required(tmp_path):
    rule = "{kind: rule, id: swing, name: Swing, include: [attack], steps: {defence: 10}, outputs: [defence]}"
    assert [fault.code for fault in diagnostics(write_pack(tmp_path, rule, requires=["heroics"]))] == [
        "duplicate-name"
    ]


def test_a_house_rule_may_add_a_step_called_score_to_resist(tmp_path):
    patch = "{kind: patch, target: essence/rule/resist, set: {steps: {score: 0}}}"
    registry = sortilege.compile([write_pack(tmp_path, patch, requires=["essence"])])
    assert registry.roll("resist", {"spell": "nail-the-shadow", "stat": 20}, dice=[5]).outputs["resisted"]


@pytest.mark.parametrize(
    "change",
    [
        "target: sheet/fighter, set: {fields: {line: {type: integer, default: 0}}}",
        "target: sheet/fighter, set: {fields: {ko: {type: boolean, default: false}}}",
        "target: rule/test, remove: {outputs: [fumble]}",
        "target: rule/eclat, set: {inputs: {luck: integer}}",
    ],
)
def test_an_error_that_a_patch_causes_in_the_game_shows_that_patch(tmp_path, change):
    patches = f"- {{kind: patch, target: rule/move, set: {{name: Walk}}}}\n- {{kind: patch, {change}}}\n"
    faults = diagnostics(write_pack(tmp_path, patches, requires=["tactics"]))
    assert faults
    for fault in faults:
        assert "tactics" in Path(fault.file).parts
        places = [(Path(place["file"]).name, place["line"]) for place in fault.to_json()["related"]]
        assert places == [("entries.yaml", 2)]
