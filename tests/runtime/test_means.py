"""Means within a roll, a trace and a sheet: each has a budget, and a remembered one changes no answer."""

from functools import cache

from conformance.drivers import assert_runtimes_agree
from conformance.suite import rule, trial_with
from scenes.test_saved import in_both

# It takes more than half of a roll's budget. The mean of a die of 400 sides is 401/2.
HEAVY = "mean(max(1d400, 1d400) * 0 + 1d400 + {})"
NUMBER = {"n": "integer"}


@cache
def registry():
    def saying(words):
        return {"it": {"formula": "1d6", "says": f"{{{{ {words} }}}}"}}

    loops = "sum(sum(sum(c for c in range(1, n)) for b in range(1, n)) for a in range(1, n))"
    sheet = {
        "kind": "sheet",
        "id": "scholar",
        "name": "Scholar",
        "fields": {"luck": {"type": "integer", "default": 0}},
        "derived": {"first": HEAVY.format(0), "second": HEAVY.format(1), "plain": "luck + 7"},
        "actions": {
            "guess": {"name": "Guess", "writes": {"luck": "floor(mean(3d6))"}},
            "ponder": {"name": "Ponder", "writes": {"luck": f"floor({HEAVY.format(0)})"}},
        },
    }
    return trial_with(
        [
            rule("once", HEAVY.format("n"), inputs=NUMBER),
            rule("twice", {"a": HEAVY.format("n"), "it": HEAVY.format("n + 1")}, inputs=NUMBER),
            rule("says-means", saying("mean((n)d6 * (n)d6)"), inputs=NUMBER),
            rule("says-loops", saying(loops), inputs=NUMBER),
            sheet,
        ]
    )


def rolled(*cases):
    questions = [{"ask": "roll", "rule": name, "inputs": {"n": n}, "seed": 1} for name, n in cases]
    return assert_runtimes_agree(registry(), questions)


def test_a_mean_costs_the_same_whether_it_was_met_before_or_not():
    refused, first, second, again = rolled(("twice", 0), ("once", 0), ("once", 1), ("twice", 0))
    assert (first["outputs"], second["outputs"]) == ({"it": "401/2"}, {"it": "403/2"})
    assert refused == again
    assert refused["error"]["code"] == "odds-too-large"


def test_wording_that_is_past_its_budget_gives_way_to_the_working():
    answers = rolled(("says-means", 2), ("says-loops", 2), ("says-means", 90), ("says-loops", 2000))
    face = answers[0]["outputs"]["it"]
    texts = [answer["trace"][0]["text"] for answer in answers]
    assert texts == [f"{face} (49; 1d6 ({face}))", f"{face} (12; 1d6 ({face}))", *[f"1d6 ({face})"] * 2]


def test_derived_values_share_a_budget_and_other_formulas_have_a_small_one():
    acts = [["act", ["Ada", name, {}], {}] for name in ("guess", "ponder")]
    ((_, _, pondered, look),) = in_both(
        registry(), [["add", ["scholar", "Ada", {}], {}], *acts, ["look", [], {}]]
    )
    assert look["values"]["Ada"] == {"luck": 10, "first": "401/2", "second": None, "plain": 17}
    assert [flag["id"] for flag in look["characters"]["Ada"]["flags"]] == ["second"]
    assert pondered["error"]["code"] == "odds-too-large"
