"""Grids whose rows or columns are numbers."""

import pytest

from compiling.harness import compiled, shown
from diagnostics.table_cases import grid


def bounded(rows):
    files = grid(rows)
    files["try.yaml"] = files["try.yaml"].replace("default: 1", "min: 1, max: 4")
    return compiled(files)


@pytest.mark.parametrize(
    ("rows", "numbers"),
    [
        ("level", [1, 2, 3, 4]),
        ("{input: level, from: 3}", [3, 4]),
        ("{input: Level, step: 2}", [1, 3]),
        ("{input: level, from: 4, to: 2}", [4, 3, 2]),
    ],
)
def test_an_axis_runs_between_its_ends_or_the_inputs_bounds(rows, numbers):
    result = bounded(rows)
    assert result.registry["entries"]["base/grid/tries"]["numbers"] == {"level": numbers}
    assert result.registry["format"] == 2


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("level=1..3", "write {input: level, from: 1, to: 3}"),
        ("{input: level, to: 9}", "out-of-range"),
        ("{input: level, step: 0}", "out-of-range"),
        ("{from: 1}", "missing-key"),
        ("levle", 'did you mean "level"?'),
    ],
)
def test_a_faulty_axis_gives_one_message(rows, words):
    found = bounded(rows).diagnostics
    assert len(found) == 1
    assert words in shown(found)


def test_a_vast_range_is_refused_without_being_listed():
    [found] = compiled(grid("{input: level, from: -9000000000000000, to: 9000000000000000}")).diagnostics
    assert found.key == "limit/grid"
