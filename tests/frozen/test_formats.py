"""Released formats. These folders never change: every later version compiles, loads and runs them alike."""

import json
from pathlib import Path

import pytest

import sortilege
from sortilege.runtime.registry import odds_to_json
from sortilege.runtime.values import encode

FORMATS = sorted(Path(__file__).parent.glob("format-*"))


def answer(registry, case):
    try:
        roll = registry.roll(case["rule"], case["inputs"], seed=case["seed"]).to_json()
    except sortilege.Refused as refusal:
        return {"refused": refusal.id}
    odds = odds_to_json(registry.odds(case["rule"], case["inputs"]))["outputs"]
    return {"outputs": roll["outputs"], "dice": roll["dice"], "odds": odds}


@pytest.mark.parametrize("folder", FORMATS, ids=lambda it: it.name)
@pytest.mark.parametrize("compiled", [True, False], ids=["pack", "registry"])
def test_a_released_format_gives_the_same_results(folder, compiled):
    registry = sortilege.compile([folder]) if compiled else sortilege.load(folder / "registry.json")
    expected = json.loads((folder / "results.json").read_bytes())
    assert sorted(registry) == sorted(expected["entries"])
    for full_id, fields in expected["entries"].items():
        assert {name: encode(registry[full_id][name]) for name in fields} == fields
    for case in expected["cases"]:
        assert answer(registry, case) == case["answer"]


def test_the_current_format_is_frozen():
    assert FORMATS[-1].name == f"format-{sortilege.runtime.registry.FORMAT}"
