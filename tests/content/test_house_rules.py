"""House rules written against the released packs keep working, since steps and refusals keep their names."""

import json
import re
from pathlib import Path

import pytest

import sortilege
from sortilege.compiling.evaluate.hide import hide_entries
from sortilege.diagnostics import Report, Span
from sortilege.model.contents import contents_of
from support import CONTENT, diagnostics, registry_json, run_cli, write_pack

RELEASED = json.loads(Path(__file__).with_name("released_rules.json").read_text(encoding="utf-8"))
# Each released entry, with the entries that forbade hiding it.
USERS = json.loads(Path(__file__).with_name("released_users.json").read_text(encoding="utf-8"))
# The roll is 7 - 2 for upkeep, so the total is 11 against a difficulty of 11.
RENEWAL = {"spell": "spilt-ink", "ess": 3, "magic": 3, "vol": 5, "mana": 15}


def patched(folder, target, change):
    patch = f"- {{kind: patch, target: essence/rule/{target}, {change}}}\n"
    return sortilege.compile([write_pack(folder, patch, requires=["essence"])])


def test_every_released_name_is_still_there():
    entries = registry_json(CONTENT)["entries"]
    for rule_id, released in RELEASED.items():
        rule = entries[rule_id]
        now = {key: rule[key] for key in ("inputs", "steps", "outputs")}
        now["refuse"] = [refusal["id"] for refusal in rule.get("refuse", ())]
        for key, names in released.items():
            assert [name for name in now[key] if name in names.split()] == names.split(), (rule_id, key)


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("total: roll.result + ess + vol", {"kept": True}),
        ("difficulty: spell.difficulty - 1", {"kept": True}),
        ("kept: total >= difficulty", {"kept": True}),
        ("roll: 'call(\"roll\", criticals)'", {"kept": True}),
        ("cost: 1", {"kept": False, "mana_left": 14}),
        ("paid: 'call(\"pay\", cost=cost * 5, mana)'", {"mana_left": 0, "hp_lost": 5}),
    ],
)
def test_a_patch_of_a_step_of_maintain_acts(tmp_path, step, expected):
    registry = patched(tmp_path, "maintain", f"set: {{steps: {{{step}}}}}")
    outputs = registry.roll("essence/maintain", RENEWAL, dice=[7]).outputs
    assert {name: outputs[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("refusal", "inputs"), [("no-essence", {"ess": 0}), ("nothing-to-boost", {"boost": 1})]
)
def test_a_patch_lifts_a_refusal_of_maintain(tmp_path, bundled, refusal, inputs):
    with pytest.raises(sortilege.Refused) as raised:
        bundled.roll("essence/maintain", RENEWAL | inputs)
    assert raised.value.id == refusal
    registry = patched(tmp_path, "maintain", f"remove: {{refuse: [{refusal}]}}")
    assert registry.roll("essence/maintain", RENEWAL | inputs, dice=[7]).outputs["kept"] is False


@pytest.mark.parametrize(
    "step", ["success: total >= difficulty", "total: roll.result + 7", "difficulty: spell.difficulty - 1"]
)
def test_a_patch_of_a_step_of_cast_reaches_the_target(tmp_path, step):
    registry = patched(tmp_path, "cast", f"set: {{steps: {{{step}}}}}")
    inputs = {"spell": "firefly", "ess": 3, "magic": 3, "mana": 15}
    outputs = registry.roll("essence/cast-at", inputs, dice=[2]).outputs
    assert (outputs["success"], outputs["affected"]) == (True, True)


def test_what_could_be_hidden_still_can(tmp_path):
    """Sheets and foes tell spells, postures and the like by their figures, and never by their ids."""
    hidden = {
        "essence": "spell/hornet-dart spell/fire-seed spell/loose-end spell/nail-the-shadow rule/convert",
        "high-magic": "ars-spell/leaden-limbs ars-spell/ember-needle affinity/green ars-spell/heart-of-oak"
        " ars-spell/herons-loan ars-spell/marching-song ars-spell/thistle-watch",
        "heroics": "benefit/bonus benefit/power use/advantage use/recovery condition/dazed condition/stunned",
        "tactics": "posture/aid posture/offensive posture/defensive posture/focus",
    }
    patches = "".join(
        f"- {{kind: patch, target: {pack}/{entry}, hide: true}}\n"
        for pack, entries in hidden.items()
        for entry in entries.split()
    )
    assert diagnostics(write_pack(tmp_path, patches, requires=[*hidden])) == []


def test_no_released_entry_has_a_new_user_that_forbids_hiding_it():
    """A new user of a released entry belongs in its pack's `keep_for`."""
    registry = registry_json(CONTENT)
    entries, text = registry["entries"], json.dumps(registry)
    named = {
        name for entry in entries.values() for name in (entry["kind"], *contents_of(entry, entries).names())
    }
    assert USERS.keys() <= entries.keys()
    for full_id in named & USERS.keys():
        copy, report = json.loads(text), Report()
        hide_entries(copy, copy["entries"], {full_id: Span("house.yaml")}, report)
        users = {fault.details["user"] for fault in report if fault.code == "hidden-in-use"}
        assert users <= set(USERS[full_id].split()), full_id


def test_a_hidden_rule_stays_for_the_rule_that_keeps_it(tmp_path):
    patches = "- {kind: patch, target: tactics/rule/reach, hide: true}\n"
    pack = write_pack(tmp_path, patches, requires=["tactics"])
    assert [(fault.code, fault.severity) for fault in diagnostics(pack)] == [("hidden-but-kept", "note")]
    entries = registry_json(pack)["entries"]
    assert "tactics/rule/reach" in entries
    assert "tactics/rule/reach" not in entries["tactics/sheet/fighter"]["rules"]
    assert run_cli("build", pack, "--strict", "--no-cache", "-o", tmp_path / "book").returncode == 0


@pytest.mark.parametrize(
    ("sheet", "rules"),
    [
        ("essence/sheet/caster", ["cast", "maintain", "learn", "cast-at", "counter"]),
        ("heroics/sheet/hero", ["extra-effort", "spend-point", "reroll", "recover", "attack"]),
        ("high-magic/sheet/mage", ["pool", "cast", "design", "mastery"]),
        ("tactics/sheet/fighter", ["test", "heal", "eclat", "change-posture", "raw-damage"]),
    ],
)
def test_a_rule_that_became_an_action_can_still_be_taken_off_its_sheet(tmp_path, sheet, rules):
    pack = sheet.partition("/")[0]
    patch = f"- {{kind: patch, target: {sheet}, remove: {{rules: [{', '.join(rules)}]}}}}\n"
    entry = registry_json(write_pack(tmp_path, patch, requires=[pack]))["entries"][sheet]
    # An action that goes by a rule's full id was not written: the sheet's `lists` need it.
    left = {action.get("rule") for name, action in entry["actions"].items() if "/" not in name}
    assert left.isdisjoint(f"{pack}/rule/{rule}" for rule in rules)


@pytest.mark.parametrize(
    ("sheet", "rule", "writes"),
    [
        ("essence/sheet/caster", "cast", "mana"),
        ("essence/sheet/caster", "recover", "mana"),
        ("heroics/sheet/hero", "spend-point", "points"),
        ("high-magic/sheet/mage", "pool", "owed"),
    ],
)
def test_a_rule_that_became_an_action_can_still_be_changed_on_its_sheet(tmp_path, sheet, rule, writes):
    pack = sheet.partition("/")[0]
    patch = f"- {{kind: patch, target: {sheet}, set: {{rules: {{{rule}: {{writes: {{{writes}: 1}}}}}}}}}}\n"
    entry = registry_json(write_pack(tmp_path, patch, requires=[pack]))["entries"][sheet]
    running = [action for action in entry["actions"].values() if action.get("rule") == f"{pack}/rule/{rule}"]
    assert {action["writes"][writes]["tree"] for action in running} == {1}


def test_a_rule_is_taken_off_its_sheet_as_the_release_wrote_it(tmp_path):
    removal = "remove: {rules: [{rule: recover, writes: {mana: mana_after}}]}"
    patch = f"- {{kind: patch, target: essence/sheet/caster, {removal}}}\n"
    sheet = registry_json(write_pack(tmp_path, patch, requires=["essence"]))["entries"][
        "essence/sheet/caster"
    ]
    assert "essence/rule/recover" not in sheet["rules"]
    running = {action.get("rule") for action in sheet["actions"].values()}
    assert "essence/rule/recover" not in running
    assert "essence/rule/cast" in running


def test_the_chapters_go_on_without_the_rulings_and_examples_that_a_patch_replaces(tmp_path):
    patches = "".join(
        f"- {{kind: patch, target: essence/rule/{rule}, set: {{rulings: [], examples: []}}}}\n"
        for rule in ("cast", "die", "recover")
    )
    pack = write_pack(tmp_path, patches, requires=["essence"])
    assert run_cli("build", pack, "--strict", "--no-cache", "-o", tmp_path / "book").returncode == 0
    chapter = (tmp_path / "book/html/en/essence/page/casting-spells.html").read_text(encoding="utf-8")
    assert "essence/rule/cast.html" in chapter
    assert not re.search(r"rule/(cast|die)\.html#(ruling|example)", chapter)


def test_an_example_that_a_patch_changes_runs_with_that_patch(tmp_path):
    example = "first-spell: {given: {spell: mend-wounds}, expect: {total: 20, margin: 9}}"
    change = f"set: {{steps: {{total: 20}}, examples: {{{example}}}}}"
    patch = f"- {{kind: patch, target: essence/rule/cast, {change}}}\n"
    registry = registry_json(write_pack(tmp_path, patch, requires=["essence"]))
    first, second, *_ = registry["entries"]["essence/rule/cast"]["examples"]
    assert first["outputs"]["total"] == 20
    assert second["outputs"]["total"] == 11


def test_a_patch_may_list_the_outputs_that_a_rule_was_released_with(tmp_path):
    """A new output that other entries read must have `output: true`."""
    entries = registry_json(CONTENT)["entries"]
    patches = ""
    for rule_id, released in RELEASED.items():
        rule, names = entries[rule_id], released["outputs"].split()
        if rule["outputs"] != names:
            texts = {name: rule["steps"][name]["text"] for name in names}
            # A part that is passed on is written with its step, as in `design.degree`.
            written = [text if re.fullmatch(rf"\w+\.{name}", text) else name for name, text in texts.items()]
            patches += f"- {{kind: patch, target: {rule_id}, set: {{outputs: {written}}}}}\n"
    assert patches
    packs = ["essence", "heroics", "high-magic", "tactics"]
    assert diagnostics(write_pack(tmp_path, patches, requires=packs)) == []
