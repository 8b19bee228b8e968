"""Rules that would run for ever or fill the memory stop with a message, alike in both runtimes."""

from functools import cache

import pytest

import sortilege
from conformance.drivers import RUNTIMES
from conformance.suite import rule, trial_with
from sortilege.runtime import limits

ITEMS = {"items": {"type": "list", "of": "integer"}}
MANY = {"items": list(range(limits.LIST_SIZE))}
TOO_LONG, TOO_LARGE, LONG_LIST = "roll-too-long", "odds-too-large", "list-too-long"


def _nested(width, depth):
    steps = {"s0": "[1, 2]"}
    return steps | {f"s{at}": f"[{', '.join([f's{at - 1}'] * width)}]" for at in range(1, depth)}


# Steps, then the code that a roll and the odds end with. None: they give an answer.
HOSTILE = {
    "nested-lists": (_nested(10, 12), TOO_LONG, TOO_LONG),
    "nested-loops": ("size([1 for a in items for b in items if a < 0])", TOO_LONG, TOO_LONG),
    "lists-of-a-list": ("[items for a in items]", TOO_LONG, TOO_LONG),
    "searching-in-a-loop": ("all(a in items for a in items)", TOO_LONG, TOO_LONG),
    "fractions-in-a-loop": (f"sum(floor({' + '.join(['a / 7'] * 40)}) for a in items)", TOO_LONG, TOO_LONG),
    "many-copies": ({f"s{at}": "items" for at in range(150)}, TOO_LONG, TOO_LONG),
    "long-list": ("items + items", LONG_LIST, LONG_LIST),
    "long-tallied-list": ("sum(items + pool(2, 1d6))", LONG_LIST, LONG_LIST),
    "full-tallied-list": ("sum([a for a in items if a > 1] + pool(2, 1d6))", None, None),
    "long-tallied-loops": ("size([1d2 for a in range(1, 101) for b in range(1, 100)])", LONG_LIST, LONG_LIST),
    "full-tallied-loops": ("size([1d2 for a in range(1, 100) for b in range(1, 100)])", None, None),
    "long-filtered-list": ("count(a < 0 for a in items + [1d6])", LONG_LIST, LONG_LIST),
    "long-unread-list": ({"dice": "pool(2, 1d6)", "all": "items + dice", "it": "1"}, LONG_LIST, LONG_LIST),
    "long-tallied-step": (
        {"dice": "pool(2, 1d6)", "it": "size([b for a in dice for b in range(0, 5000)]) + sum(dice)"},
        LONG_LIST,
        LONG_LIST,
    ),
    "long-throws": ("size(throws(explode(100d1, times=100)))", LONG_LIST, LONG_LIST),
    "full-throws": ("size(throws(explode(100d1, times=99)))", None, None),
    # The roll of this seed is spared, but others are not.
    "seldom-long-list": ("sum(items + [1 for a in [1d1000] if a = 1])", None, LONG_LIST),
    "doubling-calls": ('call("double-20", n=0).it', TOO_LONG, TOO_LARGE),
    "nested-counts": ("count(1000, count(1000, 1d6 > 3) > 500)", TOO_LONG, TOO_LARGE),
    "biggest-pool": ("1000d10000", None, TOO_LARGE),
    "biggest-keep": ("1000d10000kh999", None, TOO_LARGE),
    "keep-one": ("1000d10000kh1", None, TOO_LARGE),
    "keep-half": ("200d20kh100", None, TOO_LARGE),
    "long-weights": ("count(1000, 20d10 > 100) > 5", None, TOO_LARGE),
    "long-denominator": (" and ".join(["count(1000, 1d10 > 1) > 0"] * 5), None, TOO_LARGE),
    "wide-product": ("1d10000 * 1d10000", None, TOO_LARGE),
    "many-fractions": ("1d1000 / 1d1000", None, TOO_LARGE),
    "fraction-sums": ("1d1000 / 7 + 1d1000 / 11", None, TOO_LARGE),
    "rounded-fractions": (" + ".join(["floor(round(1d10000 / 7) / 1000)"] * 55), None, TOO_LARGE),
    "any-die": ("1d(1d10000)", None, TOO_LARGE),
    "any-count": ("(1d1000)d6", None, TOO_LARGE),
    "list-of-dice": ("[1d6 for a in items]", None, TOO_LARGE),
    "sum-of-dice": ("sum(1d2 for a in items)", None, TOO_LARGE),
    "big-states": ({"a": "1d10000", "b": "[items, [a]]"}, None, TOO_LARGE),
    "wide-states": (
        {f"s{at}": "1d20" for at in range(8)} | {"it": "[s0, s1, s2, s3, s4, s5, s6, s7]"},
        None,
        TOO_LARGE,
    ),
    "chained-states": ({"a": "1d700", "b": "a + 1d700", "c": "a * b + a"}, None, TOO_LARGE),
    "many-runs": ('call("positive", n=1d10000 - 1d100 * 10000).half', "refused", TOO_LARGE),
    "loop-per-face": ({"a": "1d10000", "b": "sum(a + a * item for item in items)"}, None, TOO_LARGE),
    "deep-calls": ('call("deep-17", n=0).it', None, None),
    "wide-trace": ('call("double-11", n=0).it > 0', None, TOO_LARGE),
    "wordy-trace": (
        {"held": "{n: 1, all: items}"} | {f"s{at}": " + ".join(["held.n"] * 50) for at in range(150)},
        None,
        None,
    ),
    "whole-pool": ("pool(30, 1d20)", None, TOO_LARGE),
    "whole-hand": ("draw(100, items)", None, TOO_LARGE),
    "long-explosion": ("explode(1d10000, on=range(1, 9000), times=100)", None, TOO_LARGE),
    "exploding-heap": ("1000d100!", None, TOO_LARGE),
    "many-sets": ("sum(set.size * set.face for set in sets(pool(500, 1d500)))", None, TOO_LARGE),
    "pool-less-pool": ("sum(without(pool(300, 1d20), pool(300, 1d20)))", None, TOO_LARGE),
    "pool-of-fractions": ("sum(pool(20, 1d100 / 1d12)) > 9", None, TOO_LARGE),
    "many-tallies": (
        {
            "dice": "pool(200, 1d10)",
            "it": f"[{', '.join(f'count(x = {n} for x in dice)' for n in range(9))}]",
        },
        None,
        TOO_LARGE,
    ),
    "endless-walk": (
        {"it": {"repeat": "deep-0", "given": {"n": 0}, "next": {"n": "it + 1d100"}, "at_most": 1000}},
        None,
        TOO_LARGE,
    ),
    "means-in-a-loop": ("sum(floor(mean(1d100 * 1d100 + a)) for a in items)", TOO_LARGE, TOO_LARGE),
    "heavy-mean": ("mean(1d1000 + 1d1000)", TOO_LARGE, None),
    "mean-of-fractions": ("mean(1 / 1d10000)", TOO_LARGE, TOO_LARGE),
    "long-chances": ("count(1000, 1d7 > 3)", None, None),
}


@cache
def hostile():
    entries = [rule(name, steps, inputs=ITEMS) for name, (steps, _, _) in HOSTILE.items()]
    entries += [rule(f"{name}-0", "n + 1d2", inputs={"n": "integer"}) for name in ("double", "deep")]
    for at in range(1, 21):
        steps = {"a": f'call("double-{at - 1}", n)', "b": f'call("double-{at - 1}", n)', "it": "a.it + b.it"}
        entries.append(rule(f"double-{at}", steps, inputs={"n": "integer"}))
    for at in range(1, 18):
        formula = f'if 1d2 > 0 then call("deep-{at - 1}", n).it else 0'
        entries.append(rule(f"deep-{at}", formula, inputs={"n": "integer"}))
    grid = {"type": "list", "of": ITEMS["items"]}
    return trial_with([*entries, rule("grid", "size(grid)", inputs={"grid": grid})])


def _code(answer):
    return "refused" if "refused" in answer else answer.get("error", {}).get("code")


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_each_hostile_rule_ends(runtime):
    asked = [{"ask": "roll", "rule": name, "inputs": MANY, "seed": 1} for name in HOSTILE]
    asked += [{"ask": "odds", "rule": name, "inputs": MANY} for name in HOSTILE]
    codes = list(map(_code, RUNTIMES[runtime](hostile(), asked)))
    found = dict(zip(HOSTILE, zip(codes, codes[len(HOSTILE) :], strict=False), strict=True))
    assert found == {name: tuple(expected) for name, (_, *expected) in HOSTILE.items()}


def test_the_budget_names_the_step():
    with pytest.raises(
        sortilege.RuleError, match=r"trial/rule/chained-states\.[bc]: there are too many cases"
    ):
        sortilege.Registry(hostile()).odds("chained-states", MANY)


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_huge_inputs_are_refused(runtime):
    asked = [
        {"ask": "roll", "rule": "grid", "inputs": {"grid": [MANY["items"]] * 6}},
        {"ask": "roll", "rule": "echo", "inputs": {"some": "1," * 100_000}},
        {"ask": "roll", "rule": "echo", "inputs": {"whole": "9" * 100_000}},
        {"ask": "roll", "rule": "echo", "inputs": {"far": "9" * 400 + " " * 100_000 + "\nm\nm"}},
        {"ask": "roll", "rule": "echo", "inputs": {"pair": "[" * 100_000}},
        {"ask": "roll", "rule": "echo", "inputs": {"power": "a" * 100_000}},
    ]
    expected = ["refused", "refused", "not-integer", "not-measure", "not-record", "not-entry"]
    assert list(map(_code, RUNTIMES[runtime](hostile(), asked))) == expected


def test_a_number_too_long_to_print_is_the_caller_s_fault():
    registry, huge = sortilege.Registry(hostile()), 10**5000
    with pytest.raises(sortilege.Refused):
        registry.roll("echo", {"whole": huge})
    with pytest.raises(sortilege.InputError):
        registry.roll("echo", {"flag": huge})
    with pytest.raises(sortilege.RuleError, match="cannot show"):
        registry.roll("die", dice=[huge])
