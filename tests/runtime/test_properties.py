"""On generated rules, odds equal an enumeration of the rolls and icepool, and both runtimes agree."""

import re
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

import pytest

import sortilege
from conformance.drivers import assert_runtimes_agree
from conformance.suite import rule, trial, trial_with
from runtime.generator import makers
from runtime.pool_generator import SUPPORT, pool_makers
from sortilege.model.operations import OPERATIONS
from sortilege.model.trees import branches, operands
from sortilege.runtime.registry import odds_to_json
from sortilege.runtime.values import spell_key

INPUTS = {"given": 2}
# Dice in a loop over a long pool can fall in far more ways than the generator reckoned.
MOST_PATHS = 500


FAMILIES = ["plain", "wild", "pools"]


@cache
def generated(family):
    if family == "pools":
        made = pool_makers()
        return made, trial_with([*SUPPORT, *(maker.entry() for maker in made)])
    made = makers(wild=family == "wild")
    return made, trial_with([maker.entry() for maker in made])


def every_roll(registry, rule_id):
    """Each sequence of faces with its chance, and what it gives: outputs or an error. None if too many."""
    paths, waiting = [], [[]]
    while waiting:
        if len(paths) == MOST_PATHS:
            return None
        faces, sizes = waiting.pop(), []

        def next_face(sides, faces=faces, sizes=sizes):
            if len(sizes) == len(faces):
                waiting.extend([*faces, face] for face in range(2, sides + 1))
                faces.append(1)
            sizes.append(sides)
            return faces[len(sizes) - 1]

        try:
            result = registry.roll(rule_id, INPUTS, dice=next_face).outputs
        except (sortilege.Refused, sortilege.RuleError) as error:
            result = error
        paths.append((Fraction(1, prod(sizes)), result))
    assert sum(chance for chance, _ in paths) == 1
    return paths


def _at(outputs, dotted):
    for name in dotted.split("."):
        outputs = outputs and outputs.get(name)
    return outputs


@pytest.mark.parametrize("family", FAMILIES)
def test_odds_equal_an_enumeration_of_the_rolls(family):
    made, data = generated(family)
    registry, seen = sortilege.Registry(data), Counter()
    for maker in made:
        paths = every_roll(registry, maker.id)
        if paths is None:
            seen["uncounted"] += 1
            continue
        faults = {type(result) for _, result in paths} - {dict}
        if faults:
            fault = sortilege.RuleError if sortilege.RuleError in faults else sortilege.Refused
            with pytest.raises(fault):
                registry.odds(maker.id, INPUTS)
            # A refusal stands only when every roll meets one.
            assert fault is sortilege.RuleError or not any(isinstance(result, dict) for _, result in paths), (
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
            assert chances == {value: str(chance) for value, chance in counted.items()}, (name, maker.steps)
        seen["solved"] += 1
    assert seen["solved"] > len(made) / 4
    assert seen["uncounted"] <= (len(made) / 50 if family == "pools" else 0)
    assert family == "plain" or (seen[sortilege.RuleError] and seen[sortilege.Refused])


def test_each_new_operation_is_generated_and_each_source_meets_each_reader():
    made, data = generated("pools")
    registry, found, pairs = sortilege.Registry(data), Counter(), set()
    for maker in made:
        try:
            registry.odds(maker.id, INPUTS)
        except (sortilege.Refused, sortilege.RuleError):
            continue
        rule_ids = [maker.id, *re.findall("by-table", str(maker.steps))]
        steps = [data["entries"][f"trial/rule/{rule_id}"]["steps"] for rule_id in rule_ids]
        for branch in (
            branch for some in steps for step in some.values() for branch in branches(step["tree"])
        ):
            found[branch[0]] += 1
            for part in operands(branch):
                if isinstance(part, list):
                    source = steps[0][part[1]]["tree"] if part[0] == "name" and part[1] in steps[0] else part
                    pairs.add((branch[0], source[0] if isinstance(source, list) else None))
    assert [name for name, row in OPERATIONS.items() if row.get("format") == 2 and found[name] < 3] == []
    readers = ["each", "concat", "without", "highest", "lowest", "top", "bottom", "at", "sets", "sum"]
    assert sorted(set(product(readers, ["pool", "throws", "draw"])) - pairs) == []


@pytest.mark.parametrize(
    "formula",
    [
        "(max(face + max(other) for face in dice) otherwise 0) + sum(dice) + sum(other)",
        "count(face > max(other) for face in dice + other) + max(dice)",
        "sum(dice + other) + sum((dice[place] otherwise 0) for place in range(1, 3))",
    ],
)
def test_a_tally_of_one_pool_may_read_another(formula):
    steps = {"dice": "pool(2, 1d3)", "other": "pool(2, 1d4)", "it": formula}
    data = trial_with([rule("two", steps, inputs={"given": "integer"})])
    counted = defaultdict(Fraction)
    for chance, outputs in every_roll(sortilege.Registry(data), "two"):
        counted[str(outputs["it"])] += chance
    (answer,) = assert_runtimes_agree(data, [{"ask": "odds", "rule": "two", "inputs": INPUTS}])
    assert answer["outputs"]["it"] == {value: str(chance) for value, chance in counted.items()}


def test_calls_are_kept_in_steps_three_levels_deep():
    assert sum(maker.depth == 3 for maker in generated("plain")[0]) >= 5


def test_odds_equal_icepool():
    made, data = generated("plain")
    registry = sortilege.Registry(data)
    for maker in made:
        for name, chances in registry.odds(maker.id, INPUTS).items():
            theirs = maker.solved(INPUTS["given"], name)
            assert chances == dict(zip(theirs.outcomes(), theirs.probabilities(), strict=True)), name


@pytest.mark.parametrize("family", FAMILIES)
def test_both_runtimes_give_the_same_rolls_traces_and_odds(family):
    made, data = generated(family)
    asked = [{"ask": "odds", "rule": maker.id, "inputs": INPUTS} for maker in made]
    asked += [
        {"ask": "roll", "rule": maker.id, "inputs": {"given": at % 4}, "seed": seed, "lang": lang}
        for at, maker in enumerate(made)
        for seed, lang in ((at, "en"), (2**53 - at, "fr"), (-at, "en"))
    ]
    answers = assert_runtimes_agree(data, asked)
    assert {answer["error"]["type"] for answer in answers if "error" in answer} <= {"RuleError"}
    assert sum("outputs" in answer for answer in answers) > len(answers) / 2


@pytest.mark.parametrize("family", ["plain", "wild"])
def test_a_trace_shows_every_die_and_the_values_of_the_roll(family):
    made, data = generated(family)
    registry = sortilege.Registry(data)
    for at, maker in enumerate(made):
        try:
            roll = registry.roll(maker.id, INPUTS, seed=at)
        except (sortilege.Refused, sortilege.RuleError):
            continue
        text = " ".join(line.text for line in roll.trace)
        thrown = r"d\d+(?:k[hl]\d+)?(?: \(|: )((?:[\d, ]|kept |(?:; )?dropped )+)"
        lists = re.findall(thrown + r"|tries \(([^)]*)", text)
        shown = Counter(int(face) for found in lists for face in re.findall(r"\d+", "".join(found)))
        assert Counter(die.face for die in roll.dice) <= shown, (maker.steps, text)
        assert all(line.value == roll.outputs[line.step] for line in roll.trace if line.step in roll.outputs)


def test_four_effects_are_solved_one_by_one():
    """Together they have 91^4 states, which is far past the budget."""
    odds = sortilege.Registry(trial()).odds("use", {"power": "storm"})
    for effect in ("wind", "rain", "hail", "dark"):
        assert odds[f"effects.{effect}"][11] == Fraction(10, 10**10)


def test_dice_that_are_outputs_and_are_added_are_solved_one_by_one():
    """Together they have 100^4 states."""
    steps = dict.fromkeys("abcd", "1d100") | {"total": "a + b + c + d"}
    odds = sortilege.Registry(trial_with([rule("four", steps, list(steps))])).odds("four")
    assert (odds["a"][1], odds["total"][4]) == (Fraction(1, 100), Fraction(1, 100**4))
