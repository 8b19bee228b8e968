"""Tables that roll: what their rows must cover, and the tables that they lead to."""

import pytest

import sortilege
from compiling.harness import brief, compiled, shown
from diagnostics.table_cases import like


def portents(die, *rolls):
    rows = "".join(f'  - {{roll: "{roll}", luck: {luck}}}\n' for luck, roll in enumerate(rolls))
    return compiled({"portents.yaml": f"kind: table\nname: Portents\ndie: {die}\nrows:\n{rows}"})


def rows_of(result):
    assert result.registry, shown(result.diagnostics)
    rows = result.registry["entries"]["base/table/portents"]["rows"]
    return [(row["roll"]["from"], row["roll"]["to"], row["luck"]) for row in rows]


@pytest.mark.parametrize(
    ("die", "rolls", "stored"),
    [
        ("1d6*10 + 1d6", ["11-26", "31-46", "51-66"], [(11, 26, 0), (31, 46, 1), (51, 66, 2)]),
        ("2d6", ["6-", "7-9", "10+"], [(2, 6, 0), (7, 9, 1), (10, 12, 2)]),
        ("1d4", ["1,2", "3, 4"], [(1, 2, 0), (3, 4, 1)]),
        ("1d6", ["1,5+", "2-4"], [(1, 1, 0), (2, 4, 1), (5, 6, 0)]),
        ("d66", ["16, 21", "15-", "22+"], [(16, 21, 0), (11, 15, 1), (22, 66, 2)]),
        ("1d5 - 3", ["−2–−1", "0", "+1 to +2"], [(-2, -1, 0), (0, 0, 1), (1, 2, 2)]),
        ("1d100", ["01-95", "96-00"], [(1, 95, 0), (96, 100, 1)]),
    ],
)
def test_rows_cover_what_the_die_can_give(die, rolls, stored):
    assert rows_of(portents(die, *rolls)) == stored


@pytest.mark.parametrize(
    ("die", "rolls", "words"),
    [
        ("d66", ["11-26", "32-66"], "should start at 31, and starts at 32"),
        ("d66", ["11-65"], "should reach 66"),
        ("d66", ["11-28", "27-66"], "overlap"),
        ("1d4", ["1,2", "2-4"], "overlap"),
        ("1d4", ["1,1", "2-4"], "overlap"),
        ("1d4", ["1,", "2-4"], "not a range"),
        ("2d6", ["8-", "10+"], "should start at 9"),
    ],
)
def test_a_result_with_no_row_or_two_is_an_error(die, rolls, words):
    [found] = portents(die, *rolls).diagnostics
    assert words in found.message


@pytest.mark.parametrize(
    ("die", "first", "tree"),
    [
        ("d66", 11, "10 * 1d6 + 1d6"),
        ("D88", 11, "10 * 1d8 + 1d8"),
        ("d666", 111, "100 * 1d6 + 10 * 1d6 + 1d6"),
        ("d66", 1, "1d66"),
    ],
)
def test_d66_is_tens_and_units_unless_the_rows_start_lower(die, first, tree):
    tables = [portents(text, f"{first}+").registry["entries"]["base/table/portents"] for text in (die, tree)]
    assert tables[0]["die"] == {"text": die, "tree": tables[1]["die"]["tree"]}


def following(*links):
    column = "{then: {to: table, follow: true, optional: true}}"
    lines = (
        f"- {{kind: table, id: {name}, name: T, die: 1d2, columns: {column},"
        f" rows: [{{roll: 1}}, {{roll: 2, then: {then}}}]}}\n"
        for name, then in links
    )
    return compiled({"links.yaml": "".join(lines)})


def test_a_follow_column_needs_format_2():
    assert compiled().registry["format"] == 1
    assert following(("a", "b"), ("b", "null")).registry["format"] == 2


def test_tables_that_follow_each_other_are_one_error():
    [found] = following(("a", "b"), ("b", "c"), ("c", "a")).diagnostics
    assert (found.code, "a → b → c → a" in found.message) == ("cycle", True)


def test_a_chain_of_tables_has_a_limit():
    def chain(length):
        return following(*((f"t{at}", f"t{at + 1}" if at + 1 < length else "null") for at in range(length)))

    assert chain(20).ok
    assert [found.key for found in chain(500).diagnostics] == ["limit/chain"]


def test_a_table_may_have_more_than_its_model():
    result = compiled(like("rows: [{key: 1, slots: 1.5}]", "rows: [{key: 2, slots: 2, songs: 1d4}]"))
    assert brief(result.diagnostics) == []
    assert sortilege.Registry(result.registry)["bard"].id == "base/class/bard"
    assert result.registry["entries"]["base/kind/class"]["fields"]["levels"]["like"] == "base/table/model"
