"""Sweeps, comparisons, YAML values, and dice and tables on the command line."""

import copy
import csv
import json
import shlex
import sys

import pytest

from library.calls import ROAD, road
from sortilege import cli
from sortilege.cli import progress, show_command
from support import write_pack


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs a line on `road.json`, in a folder that is no pack."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "road.json").write_text(json.dumps(road()), encoding="utf-8")

    def run(line, source="--registry road.json"):
        monkeypatch.setattr(sys, "argv", ["sortilege", *shlex.split(f"{line} {source}")])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def house(tmp_path):
    """It makes the wind help, and one charm easier."""
    patches = """
        - kind: patch
          id: wind
          target: road/rule/throw
          set: {steps: {total: 1d6 + skill + (if wind then 1 else 0)}}
        - {kind: patch, id: easier, target: road/charm/heart, set: {level: 2}}
    """
    write_pack(tmp_path, patches, pack="house", requires=["road"])
    return f"--pack house --pack {shlex.quote(str(ROAD))}"


def rows(run, line, **keys):
    status, out, err = run(f"{line} --json", **keys)
    assert status == 0, err
    return json.loads(out)["rows"]


def test_a_sweep_is_a_table_with_a_row_for_each_combination(run):
    assert run("odds throw charm=fire-seed,heart skill=0..1")[1].splitlines() == [
        "charm      skill      hit  total",
        "fire-seed  0      16.67 %   3.50",
        "fire-seed  1      33.33 %   4.50",
        "heart      0      Refused (too-hard): It is too hard.",
        "heart      1      16.67 %   4.50",
        "",
        "The same in each row: load 0.00",
    ]


def test_csv_has_a_header_and_a_cell_for_each_refusal(run):
    assert list(csv.reader(run("odds throw charm=heart skill=0,3 --csv")[1].splitlines())) == [
        ["skill", "hit", "total", "load"],
        ["0", *["refused: too-hard"] * 3],
        ["3", "0.5", "6.5", "0"],
    ]
    assert (
        run("odds throw charm=heart skill=3 --csv --show total,hit --lang fr-FR")[1] == "total;hit\n6,5;0,5\n"
    )


def test_json_has_exact_figures(run):
    refused, answered = rows(run, "odds throw charm=heart skill=0..1 --show hit --show total")
    assert refused == {"inputs": {"skill": 0}, "refused": {"id": "too-hard", "message": "It is too hard."}}
    assert answered == {
        "inputs": {"skill": 1},
        "outputs": {"hit": {"chance": "1/6"}, "total": {"mean": "9/2"}},
    }


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("skill=*", [0, 1, 2, 3, 4]),
        ("SKILL=0..1,4", [0, 1, 4]),
        ("'skill=[1, 0]'", [1, 0]),
        ("skill=4..5", [4, 5]),
        ("skill=4 wind=*", [False, True]),
        ("skill=4 wind=oui,non", [True, False]),
        ("skill=4 'bag=[[], [{item: rope, count: 1}]]'", [[], [{"item": "rope", "count": 1}]]),
    ],
)
def test_the_ways_to_give_several_values(run, typed, values):
    assert [
        next(iter(row["inputs"].values())) for row in rows(run, f"odds throw charm=heart {typed}")
    ] == values


def test_a_star_takes_every_entry_of_the_kind(run):
    swept = [row["inputs"]["charm"] for row in rows(run, "odds throw charm=* skill=4")]
    assert swept == [f"road/charm/{name}" for name in ("fire-seed", "heart", "pyre", "seed-of-doubt")]


def test_what_reads_as_one_value_is_never_a_sweep(run):
    _, out, note = run("odds throw charm=heart skill=1,0 --json")
    assert json.loads(out)["outputs"]["hit"]["true"] == "1/6"
    assert note == 'note: skill=1,0 is read as one number, 1; for two, write "skill=[1, 0]"\n'
    _, out, note = run('odds throw charm=heart "skill=[1, 0]" --json')
    assert ([row["inputs"]["skill"] for row in json.loads(out)["rows"]], note) == ([1, 0], "")


@pytest.mark.parametrize(("typed", "is_noted"), [("1,000", True), ("1.000", True), ("1,0", False)])
def test_a_roll_asks_only_about_what_may_be_thousands(run, typed, is_noted):
    status, _, note = run(f"roll throw charm=heart skill={typed}")
    assert (status, "for thousands, write skill=1000" in note, bool(note)) == (0, is_noted, is_noted)


def test_a_list_of_records_is_typed_as_yaml(run):
    line = "roll throw charm=heart skill=2 'bag=[{item: rope, count: 2}, {item: no, count: 3}]' --json"
    assert json.loads(run(line)[1])["outputs"]["load"] == 5


def test_a_mean_is_over_the_rolls_that_give_a_number_in_one_unit(run, tmp_path):
    rule = """
        kind: rule
        id: odd
        name: Odd
        inputs: {near: {type: measure, default: 2 m}, far: {type: measure, default: 1 km}, by: integer}
        steps:
          die: 1d4
          loot: if die > 2 then die else none
          same: near
          mixed: if die > 2 then near else far
          part: 1 / by
        outputs: [loot, same, mixed, part]
    """
    write_pack(tmp_path, rule)
    status, out, _ = run("odds odd by=0..1 --json", "--pack test")
    failed, answered = json.loads(out)["rows"]
    assert (status, failed["error"]["code"]) == (1, "division-by-zero")
    assert answered["outputs"] == {
        "loot": {"mean": "7/2"},
        "same.amount": {"mean": "2", "unit": "m"},
        "part": {"mean": "1"},
    }


def test_against_gives_both_versions_with_the_largest_difference_first(run, house):
    line = "odds throw charm=fire-seed,heart skill=0 wind=* --against road.json"
    assert run(line, house)[1].splitlines() == [
        "charm      wind   output  before    after  difference",
        "heart      false  Refused (too-hard): It is too hard. → not refused",
        "heart      true   Refused (too-hard): It is too hard. → not refused",
        "fire-seed  true   total     2.50     4.50       +2.00",
        "fire-seed  true   hit     0.00 %  33.33 %    +33.33 %",
        "",
        "4 figures are unchanged.",
    ]
    assert rows(run, line, source=house)[3] == {
        "inputs": {"charm": "road/charm/fire-seed", "wind": True},
        "output": "hit",
        "before": {"chance": "0"},
        "after": {"chance": "1/3"},
        "difference": "1/3",
    }
    assert run(f"{line} --csv", house)[1].splitlines()[:4:3] == [
        "charm,wind,output,before,after,difference",
        "fire-seed,true,total,2.5,4.5,2",
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("odds throw charm=heart skill=0..999999999999", "limit of 10000"),
        ("odds throw charm=* skill=0..3000", "12004 combinations"),
        ("odds throw charm=heart skill=4..0", "0..4"),
        ("odds throw charm=heart,pyer skill=4", 'did you mean "pyre"'),
        ("odds throw charm=*", "need a value: skill"),
        ("odds throw charm=heart skill=4 bag=*", "bag=* needs choices"),
        ("odds throw charm=heart skill=4 'bag=[{item: rope'", "cannot read bag at character"),
        ("odds throw charm=heart skill=4 'bag=[{item: rop, count: 1}]'", 'did you mean "rope"'),
        ("odds throw charm=* skill=4 --show hti", "hit, total, load"),
        ("odds throw charm=* skill=4 --csv --json", "not both"),
        ("odds travel days=*", "nothing to put in a table"),
        ("roll throw charm=heart skill=0..4", "a roll takes one"),
        ("roll 2d6ro<3", "reroll(2d6, on=[1, 2], times=1)"),
    ],
)
def test_a_mistake_is_explained(run, line, words):
    status, _, err = run(line)
    assert (status, words in err) == (2, True), err


def test_a_long_sweep_shows_its_progress(run, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    _, out, err = run("odds throw charm=* skill=*")
    assert "Counting the odds" in err and "Counting" not in out


def test_dice_need_no_pack_even_beside_a_broken_one(run, tmp_path):
    (tmp_path / "pack.yaml").write_text("id: [", encoding="utf-8")
    assert run("roll 2d6 + 3 --dice 2,5", source="")[1].splitlines()[-1] == "Result: 10"
    assert json.loads(run("odds '1d4 > 3' --json", source="")[1])["outputs"]["result"]["true"] == "1/4"


def test_a_rule_comes_before_dice(run):
    assert run("roll d20 --dice 1")[1].splitlines()[-1] == "Score: 101"
    assert run("roll d12 --dice 1")[1].splitlines()[-1] == "Result: 1"


@pytest.mark.parametrize("name", ["encounters", "travel"])
def test_a_row_is_printed_in_words(run, name):
    out = run(f"roll {name} --dice 2,3")[1]
    assert out.endswith("\n\nText: An Ogre with 30 coins\n")
    assert "{{" not in out and "[[" not in out


def test_a_fault_of_ours_is_not_blamed_on_a_sound_file(run, monkeypatch):
    monkeypatch.setattr(show_command, "_show_entry", lambda *_: {}["oops"])
    with pytest.raises(KeyError, match="oops"):
        run("show ogre")


@pytest.mark.parametrize(
    ("line", "entry", "damage"),
    [
        ("show ogre --registry bad.json", "road/page/ogre", {"patches": ["road/rule/throw"]}),
        ("show ogre --registry bad.json", "road/page/ogre", {"patches": ["road/patch/gone"]}),
        (
            "show ogre --registry bad.json",
            "road/page/ogre",
            {"description": {"en": {"text": "x", "marks": [{"at": [0, 1], "link": "road/page/gone"}]}}},
        ),
        ("show pyre --registry bad.json", "road/charm/pyre", {"values": {"level": 1, "stray": 1}}),
        ("diff road.json bad.json", "road/rule/throw", {"examples": 7}),
        (
            "export charm -o out.csv --registry bad.json",
            "road/charm/pyre",
            {"values": {"level": 1, "reach": 7}},
        ),
    ],
)
def test_damage_that_rules_never_read_is_still_reported(run, tmp_path, line, entry, damage):
    data = copy.deepcopy(road())
    data["entries"][entry] |= damage
    (tmp_path / "bad.json").write_text(json.dumps(data), encoding="utf-8")
    status, _, err = run(line, source="")
    assert (status, "it is damaged" in err) == (1, True)
