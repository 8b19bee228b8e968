"""Both runtimes count the same work for a question of odds, and the first release's answers still fit."""

import json
from fractions import Fraction
from math import comb

import pytest

import sortilege
from conformance.drivers import RUNTIMES, run_node
from conformance.suite import rule, trial_with
from runtime.test_properties import FAMILIES, INPUTS, generated
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.odds import Solver
from sortilege.runtime.store import Store
from support import ROOT

WORK_LEFT = """
    import { readFileSync } from "node:fs";
    import { evaluatorFor } from "RUNTIME/registry.js";
    import { Solver } from "RUNTIME/odds/solver.js";
    const { data, ids, inputs } = JSON.parse(readFileSync(0, "utf8"));
    const evaluator = evaluatorFor(data);
    console.log(JSON.stringify(ids.map((id) => {
        const solver = new Solver(evaluator);
        solver.odds(evaluator.rule(id), new Map(Object.entries(inputs)));
        return solver.workLeft;
    })));
"""
# The generated rules are small, so these bring in long weights and fractions.
LARGE = [
    "200d6 > 60d20",
    "count(300, 1d10 > 7) - count(200, 1d997 > 7)",
    "count(3, 300d6 > 1000)",
    "400d20kh3 + 30d6dl20",
    "[300d2 > 450, 400d3 > 800]",
    "if 200d6 > 700 then 300d2 else 100d3",
    {"a": "150d3", "b": "a + 100d2", "it": "mod(a * b, 7)"},
    {"a": "1d20 / 7", "it": "abs(a) + a * a < 1d6 / 5"},
    "mean(60d6 / 1d30) + 1d2",
    "explode(2d20, times=40) > 9",
    "sum(pool(60, 50 * 1d2 + 1d2))",
    "sum(highest(pool(300, 1d12), 3))",
    "count(card > 150 for card in draw(100, range(1, 300)))",
    "size(sets(pool(12, 1d8) + pool(3, 1d4)))",
    "sum(1d2 for a in range(1, 9) for b in range(1, 9) if 1d6 > 1)",
    {"it": {"repeat": "step", "given": {"n": 0}, "next": {"n": "it"}, "until": "it > 2", "at_most": 200}},
]


def assert_same_work(data, ids, inputs):
    evaluator, work_left = Evaluator(Store(data)), {}
    for rule_id in ids:
        solver = Solver(evaluator)
        try:
            solver.odds(evaluator.rule(rule_id), inputs)
        except (sortilege.Refused, sortilege.RuleError):
            continue
        work_left[rule_id] = solver.work_left
    given = {"data": data, "ids": list(work_left), "inputs": inputs}
    printed = run_node(WORK_LEFT.replace("RUNTIME", (ROOT / "site/runtime").as_uri()), given, modules=())
    assert dict(zip(work_left, json.loads(printed), strict=True)) == work_left
    return len(work_left)


@pytest.mark.parametrize("family", FAMILIES)
def test_both_runtimes_count_the_same_work_on_generated_rules(family):
    made, data = generated(family)
    assert assert_same_work(data, [f"trial/rule/{maker.id}" for maker in made], INPUTS) > len(made) / 4


def test_both_runtimes_count_the_same_work_on_long_weights():
    entries = [rule(f"large-{place}", steps) for place, steps in enumerate(LARGE)]
    step = rule("step", "if 1d1000 = 1 then n + 1 else n", inputs={"n": "integer"})
    ids = [f"trial/rule/{entry['id']}" for entry in entries]
    assert assert_same_work(trial_with([*entries, step]), ids, {}) == len(LARGE)


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_a_sum_that_is_cut_in_halves_agrees_with_the_binomial_law(runtime):
    """The sizes are odd and even, alike and far apart, on both sides of the size that is cut."""
    sizes = [(15, 15), (16, 16), (17, 32), (33, 16), (40, 101), (130, 17), (64, 64)]
    # To take away a count of misses is to add a count of hits, less the number of tries.
    forms = ["count({0}, 1d3 = 1) + count({1}, 1d3 = 1)", "count({0}, 1d3 = 1) - count({1}, 1d3 > 1) + {1}"]
    cases = [(form.format(*pair), sum(pair)) for pair in sizes for form in forms]
    data = trial_with([rule(f"sum-{place}", formula) for place, (formula, _) in enumerate(cases)])
    answers = RUNTIMES[runtime](data, [{"ask": "odds", "rule": f"sum-{at}"} for at in range(len(cases))])
    for (formula, tries), answer in zip(cases, answers, strict=True):
        ways = {hits: comb(tries, hits) * 2 ** (tries - hits) for hits in range(tries + 1)}
        expected = {str(hits): str(Fraction(count, 3**tries)) for hits, count in ways.items()}
        assert answer["outputs"]["it"] == expected, formula


@pytest.mark.slow
def test_questions_at_the_limit_of_the_first_release_are_still_answered():
    """Each took most of that release's budget, in a different operation."""
    formulas = {
        "long-sums": "999d2 - 999d2",
        "long-counts": "count(560, 1d10 > 7) > count(560, 1d10 > 7)",
        "many-pairs": "1d1100 + 1d1100",
        "lopsided-sums": " and ".join(["count(632, 1d3 = 1) + count(632, 1d3 = 1) > 0"] * 3),
        "remainders": " and ".join(["mod(count(632, 1d3 = 1), 1 + count(632, 1d3 = 1)) >= 0"] * 3),
        "products": "count(700, 1d2 = 1) * count(700, 1d2 = 1) = 0",
        "wide-loop": "sum(1d1100 for a in [1, 2])",
        "best-of-many": "300d10000kh1 = 10000",
        "best-half": "60d20kh30",
        "long-loop": "sum(1d6 for a in items)",
    }
    inputs = {"items": {"type": "list", "of": "integer"}}
    registry = sortilege.Registry(trial_with([rule(*pair, inputs=inputs) for pair in formulas.items()]))
    odds = {name: registry.odds(name, {"items": list(range(220))})["it"] for name in formulas}
    assert odds["long-sums"][0] * 2**1998 == comb(1998, 999)
    assert odds["best-of-many"][False] * 10000**300 == 9999**300
    assert odds["lopsided-sums"][True] == (1 - Fraction(2, 3) ** 1264) ** 3
    assert odds["products"][False] == (1 - Fraction(1, 2**700)) ** 2
    assert odds["wide-loop"] == odds["many-pairs"] == registry.odds("2d1100")["result"]
    assert odds["long-loop"] == registry.odds("220d6")["result"]
