"""Both runtimes give the results written in `cases/` and in `tests/cases.json`."""

import json
import re
from functools import cache

import pytest

from conformance.drivers import RUNTIMES, as_text, assert_runtimes_agree, run_node
from conformance.suite import CASES, trial
from sortilege.runtime import limits
from support import ROOT

GAME_CASES = json.loads((ROOT / "tests" / "cases.json").read_text(encoding="utf-8"))


def questions():
    for at, case in enumerate(CASES):
        asked = {
            "rule": case.get("rule", f"case-{at}"),
            "inputs": case.get("inputs"),
            "lang": case.get("lang"),
        }
        yield asked | {"ask": "roll", "seed": case.get("seed", 1), "dice": case.get("dice")}
        yield asked | {"ask": "odds"}


@cache
def answers(runtime):
    return RUNTIMES[runtime](trial(), list(questions()))


@pytest.mark.parametrize("runtime", RUNTIMES)
@pytest.mark.parametrize(
    "at", range(len(CASES)), ids=[case.get("formula", case.get("rule")) for case in CASES]
)
def test_case(runtime, at):
    case, (roll, odds) = CASES[at], answers(runtime)[2 * at : 2 * at + 2]
    read = {
        "value": lambda: [roll["outputs"]["it"]],
        "text": lambda: [roll["trace"][-1]["text"]],
        "outputs": lambda: [{name: roll["outputs"][name] for name in case["outputs"]}],
        "trace": lambda: [[[line["label"], line["text"]] for line in roll["trace"]]],
        "odds": lambda: [
            odds["outputs"]["it"]
            if "formula" in case
            else {name: odds["outputs"][name] for name in case["odds"]}
        ],
        "refused": lambda: [answer["refused"]["id"] for answer in (roll, odds)],
        "error": lambda: [answer["error"]["code"] for answer in (roll, odds)],
        "roll_error": lambda: [roll["error"]["code"]],
        "message": lambda: [answer.get("refused", answer.get("error"))["message"] for answer in (roll, odds)],
    }
    expected = case.keys() - {"formula", "rule", "inputs", "dice", "seed", "lang"}
    assert expected
    for key in expected:
        for found in read[key]():
            assert as_text(found) == as_text(case[key]), (roll, odds)


def test_both_runtimes_keep_the_same_limits():
    source = (ROOT / "site" / "runtime" / "limits.js").read_text(encoding="utf-8")
    script = 'import * as all from "./limits.mjs"; for (const key in all) console.log(key, `${all[key]}`);'
    theirs = dict(map(str.split, run_node(script, files={"limits.mjs": source}).splitlines()))
    assert theirs == {name: str(limit) for name, limit in vars(limits).items() if name.isupper()}


def _in_short(odds):
    """The cases name an entry by the last part of its id."""
    return {re.sub(r"^[a-z-]+/[a-z-]+/", "", value): chance for value, chance in odds.items()}


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_the_bundled_games_give_their_known_odds(runtime, bundled_json):
    asked = [{"ask": "odds", "rule": case["rule"], "inputs": case["inputs"]} for case in GAME_CASES]
    for case, answer in zip(GAME_CASES, RUNTIMES[runtime](bundled_json, asked), strict=True):
        if "odds" in case:
            assert {name: _in_short(answer["outputs"][name]) for name in case["odds"]} == case["odds"], case
        else:
            assert case["refused"] in (True, answer["refused"]["id"]), case


def test_the_bundled_games_roll_and_read_alike(bundled_json):
    asked = [
        {"ask": "roll", "rule": case["rule"], "inputs": case["inputs"], "seed": seed, "lang": lang}
        for at, case in enumerate(GAME_CASES)
        for seed, lang in ((at, "en"), (-at, "fr"))
    ]
    assert not any("error" in answer for answer in assert_runtimes_agree(bundled_json, asked))


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_entry_is_described_alike(bundled_json, lang):
    for registry in (bundled_json, trial()):
        asked = [{"ask": "get", "rule": full_id, "lang": lang} for full_id in registry["entries"]]
        asked += [question | {"ask": "describe"} for question in asked if "/rule/" in question["rule"]]
        assert not any("error" in answer for answer in assert_runtimes_agree(registry, asked))


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_a_filter_says_why_each_entry_is_kept_or_dropped(runtime, bundled_json):
    inputs = {"spell": "fire-seed", "archetype": "priest", "domains": ["sun"], "barred": ["fire"]}
    (roll,) = RUNTIMES[runtime](
        bundled_json, [{"ask": "roll", "rule": "essence/access", "inputs": inputs, "lang": "en"}]
    )
    assert [(line["depth"], line["label"], line["text"]) for line in roll["trace"][:4]] == [
        (1, "Fire", "no (Fire is among Barred arcanes (Fire))"),
        (1, "Combat", "no (Combat is not among Chosen or granted (Fire, Light) and Always open: no)"),
        (0, "Usable arcanes of the spell", "none"),
        (0, "Allowed", "no (Usable arcanes of the spell (0 in all) does not beat 0)"),
    ]
