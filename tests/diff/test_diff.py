import json
import shutil

import pytest

from diff.awkward import AWKWARD_NAMES, awkward_game
from sortilege.diff.authored import authored
from sortilege.diff.compare import compare
from sortilege.diff.examples import _Run
from sortilege.diff.report import as_markdown, as_text
from sortilege.runtime.store import Store
from support import PACKS, ROOT, registry_json, run_cli, write_files, write_pack

GAME = """
    - kind: kind
      id: charm
      name: Charm
      fields:
        cost: integer
        harm: formula
        like: {to: charm, optional: true}
        tree: {type: text, optional: true}
    - {kind: charm, id: spark, name: Spark, cost: 2, harm: 1d4, tree: Oak}
    - {kind: charm, id: blaze, name: Blaze, cost: 3, harm: 2d4, like: spark}
    - {kind: table, id: bands, name: Bands, rows: [{up_to: 4, size: 1}, {size: 2}]}
    - kind: rule
      id: work
      name: Work
      inputs: {charm: {to: charm}}
      refuse: [{id: dear, when: charm.cost > 5, because: Too dear.}]
      steps:
        total: 1d6 + charm.cost
        hit: total > 6
      outputs: [total, hit]
      examples:
        - {id: rolled, given: {charm: spark}, dice: [3], expect: {total: 5}}
        - {id: solved, given: {charm: blaze}, odds: {hit: {true: 1/2}}}
    """


@pytest.fixture
def diff(tmp_path):
    def diff(*edits, patch=None, lang="en"):
        text = GAME
        for before, after in edits:
            assert before in text
            text = text.replace(before, after)
        old, new = write_pack(tmp_path / "old", GAME), write_pack(tmp_path / "new", text)
        if patch:
            new = write_pack(tmp_path / "new", patch, pack="house", requires=["test"])
        return compare(registry_json(old), registry_json(new), lang)

    return diff


def changed(found):
    return {
        (entry["id"].rpartition("/")[2], ".".join(field["path"])): (field["before"], field["after"])
        for entry in found["changed"]
        for field in entry["fields"]
    }


def moved(found):
    return {
        example["example"]: [tuple(result.values()) for result in example["results"]]
        for example in found["examples"]
    }


def test_the_same_sources_have_no_difference(diff):
    assert not any(diff().values())
    assert as_text(diff(), "en") == "Nothing changed."


def test_changes_are_given_field_by_field_as_authored(diff):
    found = diff(
        ("1d4", "1D4+1"), ("Oak", "Ash"), ("> 5", "> 6"), ("[{up_to: 4", "[{up_to: 1, size: 0}, {up_to: 4")
    )
    assert changed(found) == {
        ("spark", "harm"): ("1d4", "1D4+1"),
        ("spark", "tree.en"): ("Oak", "Ash"),
        ("bands", "rows.1.size"): (None, 0),
        ("work", "refuse.dear"): ("charm.cost > 5", "charm.cost > 6"),
    }


def test_a_rename_is_one_line_and_disturbs_nothing_else(diff):
    found = diff(("spark", "flash"), ("id: flash,", "id: flash, aliases: [spark],"))
    assert found.pop("renamed") == [{"id": "test/charm/flash", "name": "Spark", "from": "test/charm/spark"}]
    assert not any(found.values())


def test_a_renamed_kind_takes_its_entries_with_it(diff):
    found = diff(("kind: charm", "kind: hex"), ("id: charm", "id: hex\n      aliases: [charm]"))
    assert [entry["id"] for entry in found.pop("renamed")] == [
        "test/hex/blaze",
        "test/hex/spark",
        "test/kind/hex",
    ]
    assert not any(found.values())


def test_an_id_that_vanishes_gets_a_warning_with_the_mend(diff):
    found = diff(("spark", "flash"))
    assert [entry["id"] for entry in found["added"] + found["removed"]] == [
        "test/charm/flash",
        "test/charm/spark",
    ]
    [warning] = found["warnings"]
    assert "test/charm/flash" in warning["message"] and "aliases: [spark]" in warning["message"]


def test_an_alias_that_is_dropped_gets_a_warning(tmp_path):
    old = write_pack(tmp_path / "old", "kind: page\nname: A\naliases: [first]")
    new = write_pack(tmp_path / "new", "kind: page\nname: A")
    assert [
        warning["id"] for warning in compare(registry_json(old), registry_json(new), "en")["warnings"]
    ] == ["test/page/first"]


def test_a_hidden_entry_is_removed_on_purpose(diff):
    found = diff(patch="kind: patch\ntarget: bands\nhide: true")
    assert (found["removed"][0]["hidden_by"], found["warnings"]) == ("house/patch/entries", [])


@pytest.mark.parametrize(
    ("target", "change", "example", "wanted"),
    [
        (
            "spark",
            "{cost: 4}",
            "rolled",
            [("value", "total", None, 5, 7), ("value", "hit", None, False, True)],
        ),
        ("spark", "{cost: 6}", "rolled", [("refusal", None, None, None, "dear")]),
        ("blaze", "{cost: 4}", "solved", [("chance", "hit", "true", "1/2", "2/3")]),
        ("work", "{steps: {total: 2d6 + charm.cost}}", "rolled", [("mean", "total", None, "11/2", "9")]),
    ],
)
def test_a_patch_moves_the_examples_of_the_pack_it_changes(diff, target, change, example, wanted):
    found = diff(patch=f"kind: patch\ntarget: {target}\nset: {change}")
    assert all(result in moved(found)[example] for result in wanted)
    assert f"test/rule/work#{example}" in as_text(found, "fr")


def test_a_long_text_shows_only_the_passage_that_changed(tmp_path):
    words = " ".join(f"word{number}" for number in range(60))
    old, new = (
        registry_json(write_pack(tmp_path / name, f"kind: page\nname: A\ndescription: {text}"))
        for name, text in (("old", words), ("new", words.replace("word30", "other")))
    )
    assert "+ … word26 word27 word28 word29 other word31 word32 word33 word34 …" in as_text(
        compare(old, new, "en"), "en"
    )


def test_an_authors_text_stays_text_in_markdown(diff):
    assert r"| tree.en | Oak | \<b\>\|\*x\* |" in as_markdown(diff(("Oak", '"<b>|*x*"')), "en")


def test_every_bundled_entry_reads_without_trees_and_every_example_runs_again(bundled_json, bundled):
    store = Store(bundled_json)
    for full_id, entry in bundled_json["entries"].items():
        assert not {"tree", "marks"} & {key for path in authored(store, entry) for key in path}
        for example in entry.get("examples", ()):
            faces = [die["face"] for die in example["dice"]] if "dice" in example else None
            if faces is not None or "refused" in example:
                sort, result = _Run(bundled, full_id, example["given"], "en").outcome(faces)
                assert sort == ("refused" if "refused" in example else "outputs"), (full_id, result)


def test_the_command_takes_files_folders_and_packs(tmp_path):
    (tmp_path / "registry.json").write_text(json.dumps(registry_json(PACKS / "frostbound")), encoding="utf-8")
    text = run_cli("diff", tmp_path / "registry.json", PACKS / "house-rules")
    assert (text.returncode, text.stderr) == (0, "") and "mana: 6 → 4" in text.stdout
    back = run_cli("diff", PACKS / "house-rules", tmp_path, "--format", "markdown")
    assert "| mana | 4 | 6 |" in back.stdout and "vanished-id" in back.stderr
    (tmp_path / "bad.json").write_text(
        '{"format": 1, "packs": {}, "units": {}, "entries": {"a": 1}}', "utf-8"
    )
    damaged = run_cli("diff", tmp_path, tmp_path / "bad.json", "--json")
    assert (damaged.returncode, list(json.loads(damaged.stdout))) == (1, ["error"])


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_field_may_have_any_name(tmp_path, name):
    old, new = (
        registry_json(write_pack(tmp_path / side, awkward_game(name, word)))
        for side, word in (("old", "Oak"), ("new", "Elm"))
    )
    changes = {
        (entry["id"], ".".join(field["path"])): (field["before"], field["after"])
        for entry in compare(old, new, "en")["changed"]
        for field in entry["fields"]
    }
    places = [
        ("test/thing/one", f"{name}.en"),
        ("test/thing/one", f"box.{name}.en"),
        ("test/thing/one", "box.text"),
        ("test/thing/one", f"boxes.first.{name}.en"),
        ("test/thing/one", f"words.{name}"),
        ("test/thing/one", "words.text"),
        ("test/table/things", f"rows.1.{name}.en"),
        ("test/rule/use", f"inputs.{name}.label.en"),
        ("test/rule/use", "examples.1.given.text"),
    ]
    assert changes == dict.fromkeys(places, ("Oak", "Elm"))


def test_sheets_are_compared_as_written(tmp_path):
    frozen = ROOT / "tests/frozen/format-2/fens"
    changed = shutil.copytree(frozen, tmp_path / "fens")
    text = (changed / "rules.yaml").read_text(encoding="utf-8")
    for old, new in [("4 * skill", "5 * skill"), ("hp - 1", "hp - 2"), ("damage >= 5", "damage >= 4")]:
        text = text.replace(old, new)
    write_files(changed, {"rules.yaml": text})
    [sheet] = compare(registry_json(frozen), registry_json(changed), "en")["changed"]
    assert {".".join(field["path"]): field["after"] for field in sheet["fields"]} == {
        "derived.full_hp": "5 * skill",
        "effects.soaked.moments.turn-start.does.1.writes.hp": "hp - 2",
        "actions.strike.targets.starts.target.soaked.when": "damage >= 4",
    }


def test_prose_that_a_rule_or_a_formula_gave_and_refusals_of_one_id(tmp_path):
    game = """
        - {kind: kind, id: charm, name: Charm, fields: {words: prose}, derived: {echo: words}}
        - {kind: charm, id: spark, name: Spark, words: WORDS}
        - kind: rule
          id: say
          name: Say
          inputs: {words: prose, times: {type: integer, default: 1}}
          refuse: [{id: odd, when: times < 0, because: WORDS}, {id: odd, when: times > 9, because: Many.}]
          outputs: [times]
          examples: [{given: {words: WORDS}, expect: {times: 1}}]
    """
    old, new = (
        registry_json(write_pack(tmp_path / words, game.replace("WORDS", words))) for words in ("Hot", "Cold")
    )
    paths = [("spark", "words.en"), ("spark", "echo.en"), ("say", "refuse.odd.because.en")]
    assert changed(compare(old, new, "en")) == dict.fromkeys(
        [*paths, ("say", "examples.1.given.words.en")], ("Hot", "Cold")
    )
