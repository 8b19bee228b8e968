"""On generated rules, odds equal an enumeration of the rolls and icepool, and both runtimes agree."""

import re
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from math import prod

import pytest

import sortilege
from conformance.drivers import assert_runtimes_agree
from conformance.suite import trial, trial_with
from runtime.generator import makers
from sortilege.runtime.registry import odds_to_json
from sortilege.runtime.values import spell_key

RULES = 120
MOST_PATHS = 150
INPUTS = {"given": 2}


@cache
def generated(wild):
    made = makers(RULES, wild=wild)
    return made, trial_with([it.entry() for it in made])


def every_roll(registry, rule):
    """Each sequence of faces with its chance, and what it gives: outputs or an error. None if too many."""
    paths, waiting = [], [[]]
    while waiting and len(paths) < MOST_PATHS:
        faces, sizes = waiting.pop(), []

        def next_face(sides, faces=faces, sizes=sizes):
            if len(sizes) == len(faces):
                waiting.extend([*faces, face] for face in range(2, sides + 1))
                faces.append(1)
            sizes.append(sides)
            return faces[len(sizes) - 1]

        try:
            result = registry.roll(rule, INPUTS, dice=next_face).outputs
        except (sortilege.Refused, sortilege.RuleError) as error:
            result = error
        paths.append((Fraction(1, prod(sizes)), result))
        # Each roll that meets a refusal solves the rule, so a few of those must do.
        if sum(not isinstance(it, dict) for _, it in paths) > 3:
            return paths
    return None if waiting else paths


def _at(outputs, dotted):
    for name in dotted.split("."):
        outputs = outputs and outputs.get(name)
    return outputs


@pytest.mark.parametrize("wild", [False, True])
def test_odds_equal_an_enumeration_of_the_rolls(wild):
    made, data = generated(wild)
    registry, seen = sortilege.Registry(data), Counter()
    for maker in made:
        if (paths := every_roll(registry, maker.id)) is None:
            continue
        faults = {type(result) for _, result in paths} - {dict}
        if faults:
            fault = sortilege.RuleError if sortilege.RuleError in faults else sortilege.Refused
            with pytest.raises(fault):
                registry.odds(maker.id, INPUTS)
            # A refusal stands only when every roll meets one.
            assert fault is sortilege.RuleError or not any(isinstance(it, dict) for _, it in paths), (
                maker.steps
            )
            seen[fault] += 1
            continue
        odds = odds_to_json(registry.odds(maker.id, INPUTS))["outputs"]
        assert {name.partition(".")[0] for name in odds} == set(maker.outputs)
        for name, chances in odds.items():
            counted = defaultdict(Fraction)
            for chance, outputs in paths:
                counted[spell_key(_at(outputs, name))] += chance
            assert chances == {value: str(it) for value, it in counted.items()}, (name, maker.steps)
        seen["solved"] += 1
    assert seen["solved"] > RULES / 4
    assert not wild or (seen[sortilege.RuleError] and seen[sortilege.Refused])


def test_odds_equal_icepool():
    made, data = generated(False)
    registry = sortilege.Registry(data)
    for maker in made:
        theirs = maker.solved(INPUTS["given"])
        for name, chances in registry.odds(maker.id, INPUTS).items():
            assert chances == dict(zip(theirs[name].outcomes(), theirs[name].probabilities(), strict=True)), (
                name
            )


@pytest.mark.parametrize("wild", [False, True])
def test_both_runtimes_give_the_same_rolls_traces_and_odds(wild):
    made, data = generated(wild)
    asked = [{"ask": "odds", "rule": it.id, "inputs": INPUTS} for it in made]
    asked += [
        {"ask": "roll", "rule": it.id, "inputs": {"given": at % 4}, "seed": seed, "lang": lang}
        for at, it in enumerate(made)
        for seed, lang in ((at, "en"), (2**53 - at, "fr"), (-at, "en"))
    ]
    answers = assert_runtimes_agree(data, asked)
    assert {it["error"]["type"] for it in answers if "error" in it} <= {"RuleError"}
    assert sum("outputs" in it for it in answers) > len(answers) / 2


@pytest.mark.parametrize("wild", [False, True])
def test_a_trace_shows_every_die_and_the_values_of_the_roll(wild):
    made, data = generated(wild)
    registry = sortilege.Registry(data)
    for at, maker in enumerate(made):
        try:
            roll = registry.roll(maker.id, INPUTS, seed=at)
        except (sortilege.Refused, sortilege.RuleError):
            continue
        text = " ".join(line.text for line in roll.trace)
        lists = re.findall(r"d\d+(?:k[hl]\d+)?(?: \(|: )([\d, ]+)|tries \(([^)]*)", text)
        shown = Counter(int(face) for found in lists for face in re.findall(r"\d+", "".join(found)))
        assert Counter(die.face for die in roll.dice) <= shown, (maker.steps, text)
        assert all(line.value == roll.outputs[line.step] for line in roll.trace if line.step in roll.outputs)


def test_four_effects_are_solved_one_by_one():
    """Together they have 91^4 states, which is far past the budget."""
    odds = sortilege.Registry(trial()).odds("use", {"power": "storm"})
    for effect in ("wind", "rain", "hail", "dark"):
        assert odds[f"effects.{effect}"][11] == Fraction(10, 10**10)
