"""Changes to the sampler packs that cause the diagnostics of dice, pools and repeats."""

from diagnostics.pack_cases import damage, rule, step


def repeated(keys):
    once = "kind: rule\nname: Once\ninputs: {n: integer}\nsteps: {left: n - 1d2}\noutputs: [left]\n"
    return rule(f"steps:\n  out: {{{keys}}}\noutputs: [out]") | {"once.yaml": once}


FOLLOWED = """\
- kind: table
  id: near
  name: Near
  die: 1d2
  columns: {loot: integer, further: {to: table, follow: true}}
  rows: [{roll: 1-2, loot: 1, further: far}]
- {kind: table, id: far, name: Far, die: 1d2, rows: [{roll: 1-2, loot: gold}]}
"""
READER = """\
- {kind: rule, id: read, name: Read, inputs: {table: {to: table, like: near}}, outputs: [table]}
"""

CASES = {
    "formula-syntax/notation": damage("2d6ro<3"),
    "formula-syntax/explode-keep": damage("5d10!kh3"),
    "formula-syntax/explode-on": step("3d6!>5"),
    "formula-syntax/negation": step("n > 1 and !charm.ritual"),
    "wrong-type/faces": step('3d["hit", "miss"]'),
    "wrong-type/table-like": rule("inputs: {t: {to: table}}\nsteps:\n  out: lookup(t, 1)\noutputs: [out]"),
    "wrong-type/followed": step('roll("near")') | {"followed.yaml": FOLLOWED},
    "wrong-type/unlike": step('call("read", table="far")') | {"followed.yaml": FOLLOWED + READER},
    "wrong-arguments/dice": step("explode(1d6 + 2)"),
    "wrong-arguments/throws-keep": step("throws(4d6kh3)"),
    "wrong-arguments/throws-as-one": step("throws(5d10!!)"),
    "unknown-face": step("reroll(2d6, on=[0, 1])"),
    "bad-index": step("pool(3, 1d6)[0]"),
    "dice-not-allowed/average": rule("steps:\n  die: 1d6\n  out: mean(die)\noutputs: [out]"),
    "dice-not-allowed/at-most": repeated("repeat: once, given: {n: 3}, at_most: 1d4"),
    "bad-repeat/no-bound": repeated("repeat: once, given: {n: 3}"),
    "bad-repeat/bound": repeated("repeat: once, given: {n: 3}, at_most: 0"),
    "bad-repeat/key": repeated("repeat: once, formula: 1d6"),
    "bad-repeat/alone": repeated("formula: 1d6, until: true"),
    "missing-argument/repeat": repeated("repeat: once, at_most: 3"),
    "limit/throws": step("explode(1d6, times=101)"),
    "dice-notation/d66": step("d66"),
    "dice-notation/successes": step("6d6>=5"),
    "dice-notation/range": step("1d6 in [1-3]"),
    "loose-fallback": step("pool(n, 1d6)[1] otherwise 0 + 5"),
}
