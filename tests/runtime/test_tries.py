"""A player who throws their own dice is asked for those of several tries at once, if they are all alike."""

import pytest

import sortilege
from conformance.drivers import run_node
from conformance.suite import rule, trial_with

FIRST_ASKED = """
    import { readFileSync } from "node:fs";
    import { load } from "./sortilege.mjs";
    const registry = load(JSON.parse(readFileSync(0, "utf8")));
    const asked = [];
    registry.roll("tried", {}, { dice: (sides, { wanted }) => { asked.push(wanted); return 1; } });
    console.log(asked[0]);
"""
CALLED = [
    rule("ten", {"first": "1d10", "it": "if first = 10 then first + 1d10 else first"}),
    rule("passes", 'call("ten").it > 7'),
    rule("sized", "1d(sides)", inputs={"sides": "integer"}),
]


@pytest.mark.parametrize(
    ("formula", "wanted"),
    [
        ("count(4, 2d6 > 7)", 8),
        ('count(4, call("passes").it)', 4),
        ('pool(3, call("ten").it)', 3),
        ('pool(3, call("ten").it + 1d6)', 1),
        ('pool(3, call("sized", sides=6).it + call("sized", sides=8).it)', 1),
    ],
)
def test_dice_are_asked_for_together_only_if_no_other_can_come_between(formula, wanted):
    data = trial_with([*CALLED, rule("tried", formula)])
    with pytest.raises(sortilege.RuleError) as raised:
        sortilege.Registry(data).roll("tried", {}, dice=[])
    assert (raised.value.details["wanted"], int(run_node(FIRST_ASKED, data))) == (wanted, wanted)
