"""The cookbook's recipes, against odds that another library worked out.

`cookbook.json` holds what icepool gives for the same mechanics.
"""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from conformance.drivers import RUNTIMES, assert_runtimes_agree
from support import ROOT, diagnostics, registry_json

COOKBOOK = ROOT / "docs" / "cookbook"
CASES = json.loads(Path(__file__).with_name("cookbook.json").read_text(encoding="utf-8"))


@cache
def cookbook():
    return registry_json(COOKBOOK)


@cache
def answers(runtime):
    asked = [{"ask": "odds", "rule": case["rule"], "inputs": case["inputs"]} for case in CASES]
    return RUNTIMES[runtime](cookbook(), asked)


def test_the_cookbook_has_no_warning_and_no_note():
    assert list(diagnostics(COOKBOOK)) == []


@pytest.mark.parametrize("runtime", RUNTIMES)
@pytest.mark.parametrize("at", range(len(CASES)), ids=[case["rule"].rpartition("/")[2] for case in CASES])
def test_a_recipe_gives_the_known_odds(runtime, at):
    answer = answers(runtime)[at]
    assert answer.get("outputs") == CASES[at]["odds"], answer.get("error")


def test_every_roll_is_possible_and_reads_alike():
    asked = [
        {"ask": "roll", "rule": case["rule"], "inputs": case["inputs"], "seed": seed, "lang": lang}
        for case in CASES
        for seed, lang in enumerate(["en", "fr"] * 3)
    ]
    for place, answer in enumerate(assert_runtimes_agree(cookbook(), asked)):
        for output, value in answer["outputs"].items():
            assert str(value).lower() in CASES[place // 6]["odds"][output], asked[place]


@pytest.mark.parametrize("chapter", sorted(COOKBOOK.glob("chapters/*.md")), ids=lambda path: path.name)
def test_a_chapter_quotes_its_recipes_as_they_are(chapter):
    recipes = (COOKBOOK / "recipes" / f"{chapter.name.partition('.')[0]}.yaml").read_text(encoding="utf-8")
    quoted = re.findall(r"!\[\[rule/[\w-]+\]\]\n\n[^`]*`([^`]+)`", chapter.read_text(encoding="utf-8"))
    assert quoted
    assert [formula for formula in quoted if formula not in recipes] == []
