"""For each diagnostic, by its key, a change to the sampler packs that causes it."""

from compiling.harness import CHARM, edited


def charm(lines):
    """The lines start at line 6."""
    return {"frost.yaml": f"{CHARM}{lines}\n"}


def swapped(old, new):
    return {"frost.yaml": CHARM.replace(old, new)}


def damage(formula):
    return charm(f"damage: {formula}")


def rule(lines):
    return {"try.yaml": f"kind: rule\nname: Try\n{lines}\n"}


def step(formula):
    inputs = "inputs: {charm: {to: charm}, n: integer}"
    return rule(f"{inputs}\nsteps:\n  out: {formula}\n  later: 1\noutputs: [out]")


def example(lines):
    steps = "refuse: [{id: big, when: n > 5, because: Too big.}]\nsteps: {out: 1d2 + n}\noutputs: [out]"
    return rule(f"inputs: {{n: integer}}\n{steps}\nexamples:\n  - {lines}")


def field(declaration):
    return {"tool.yaml": f"kind: kind\nname: Tool\nfields:\n  {declaration}\n"}


def derived(formula):
    return edited("kinds.yaml", "cost * 2", formula)


def table(lines):
    return {"loot.yaml": f"kind: table\nname: Loot\n{lines}\n"}


def patch(lines, target="ember"):
    return {"house/more.yaml": f"kind: patch\ntarget: {target}\n{lines}\n"}


def numbered(line, count):
    return "".join(line.replace("#", str(number)).replace("@", str(number + 1)) for number in range(count))


ENTRIES = {
    "missing-key": swapped("level: 3\n", ""),
    "missing-key/kind": swapped("kind: charm\n", ""),
    "missing-key/id": {"two.yaml": "- {kind: page, id: a, name: A}\n- {kind: page, id: , name: B}\n"},
    "not-an-entry": {"frost.yaml": "- frost\n"},
    "out-of-range/minimum": swapped("level: 3", "level: 0"),
    "out-of-range/maximum": swapped("level: 3", "level: 10"),
    "out-of-range/minItems": swapped("[water]", "[]"),
    "out-of-range/maxItems": field("sizes: {type: list, of: integer, max: 1, default: [1, 2]}"),
    "out-of-range/minProperties": charm("motto: {}"),
    "not-a-language": charm("motto: {english: Cold}"),
    "unknown-language": charm("motto: {de: Kalt}"),
    "missing-translation": edited("house/pack.yaml", "name: House", "name: House\nlanguages: [en, fr]"),
    "bad-colour": edited("pack.yaml", "#7a3fa0", "purple"),
    "bad-id/core": {"rule.yaml": "kind: kind\nname: Rule\n"},
    "unknown-reference/not-required": charm("description: See [[house/page/notes]].")
    | {"house/notes.yaml": "kind: page\nname: Notes\n"},
    "ambiguous-reference": charm("description: See [[spark]].") | {"spark.yaml": "kind: page\nname: Spark\n"},
    "unknown-example": charm("description: See ![[strike#hti]]."),
    "unclosed-mark": charm("description: See [[spark."),
    "missing-image": charm("description: See ![a mark](marc.svg)."),
    "unknown-check": charm("waive: {haevy: It is large.}"),
    "failed-check": edited(
        "kinds.yaml",
        "id: heavy, at: weight, when: weight > 10",
        "id: odd, severity: error, when: level > 2, message: No.}\n    - {id: heavy, when: weight > 10",
    )
    | charm(""),
    "balance": charm("weight: 11"),
    "formula-failed": charm("description: It lasts {{ 1 / (level - 3) }} days."),
    "wrong-type/brackets": charm("motto: [cold]"),
    "limit/quoted": charm(
        "description: |\n" + "  {{ damage }}\n" * 500 + "damage: max(" + "ESS, " * 450 + "1)"
    ),
}
FORMULAS = {
    "formula-syntax/character": damage("2 § 3"),
    "formula-syntax/quote": damage('1 + "cold'),
    "formula-syntax/operator": step("1 2"),
    "formula-syntax/unit": swapped("10 m", "10 m + 2"),
    "formula-syntax/expected": damage("(1 + 2"),
    "formula-syntax/end": damage("1 +"),
    "formula-syntax/value": damage("1 + * 2"),
    "formula-syntax/name": step("charm.(level)"),
    "formula-syntax/chain": step("1 < n < 3"),
    "formula-syntax/spelling": step("n > 1 && n < 3"),
    "formula-syntax/if": step("if n > 1 then 2"),
    "formula-syntax/spaces": damage("2 d 6"),
    "formula-syntax/per": damage("1d6 per level"),
    "formula-syntax/power": damage("ESS ^ 2"),
    "formula-syntax/percent": damage("50%"),
    "formula-syntax/range": damage("1-6"),
    "ambiguous-comma": step("max(1,5)"),
    "unknown-name/none": rule("steps: {out: luck}\noutputs: [out]"),
    "unknown-name/variable": derived("ESS * 2"),
    "step-order": step("later + 1"),
    "no-fields": step("n.size"),
    "absent-field": charm("description: It says {{ motto }}."),
    "unknown-function": step("flor(n)"),
    "unknown-argument": step('call("pool", es=n)'),
    "unnamed-argument": step('call("pool", n + 1)'),
    "missing-argument": step('call("strike").harm'),
    "missing-argument/grid": edited(
        "rules.yaml",
        "mana: {type: integer, default: 9}",
        "luck: integer\n    mana: {type: integer, default: 9}",
    ),
    "wrong-arguments": step("floor(n, 2)"),
    "needs-quotes": step("lookup(costs, n)"),
    "wrong-type/formula": step("n + true"),
    "wrong-type/fraction": damage("ESS / 2"),
    "wrong-type/merge": step('"merge({a: 1}, {a: true})"'),
    "maybe-absent": step("charm.wound + 1"),
    "formula-needs-variables": step("charm.damage + 1"),
    "call-not-allowed": damage('call("pool")'),
    "call-not-allowed/formula": damage('entry("spark").range(ESS=1).amount'),
    "call-not-allowed/derived": damage('1 + entry("spark").cost'),
    "call-not-allowed/dice": derived('call("try")') | rule("steps: {out: 1d6}\noutputs: [out]"),
    "dice-not-allowed": swapped("10 m", "1d6 m"),
    "dice-not-allowed/refusal": edited("rules.yaml", "mana < charm.cost", "1d6 < charm.cost"),
    "unknown-unit/dimension": swapped("10 m", "10 hours"),
    "missing-unit": swapped("10 m", "10"),
    "unknown-keyword": swapped("10 m", "tuoch"),
    "limit/number": damage("9" * 20),
    "limit/formula-length": damage("1 + " * 1_100 + "1"),
    "limit/formula-depth": damage("(" * 70 + "1" + ")" * 70),
    "limit/dice": damage("1001d6"),
    "limit/sides": damage("1d10001"),
    "limit/record": rule("steps:\n  s0: 1\n" + numbered('  s@: "{a: s#, b: s#}"\n', 10) + "outputs: [s0]"),
}
SYSTEM = {
    "bad-name": field("hit points: integer"),
    "bad-name/reserved": field("not: integer"),
    "duplicate-name": rule("inputs: {n: integer}\nsteps: {n: 1}\noutputs: [n]"),
    "bad-declaration/key": field("size: {type: text, min: 1}"),
    "bad-declaration/formula": rule("inputs: {n: formula}\nsteps: {out: 1}\noutputs: [out]"),
    "bad-declaration/bounds": field("size: {type: integer, min: 3, max: 1}"),
    "bad-declaration/size": field("sizes: {type: list, of: integer, min: -1}"),
    "bad-declaration/keys": field("sizes: {type: map, of: integer, keys: integer}"),
    "bad-declaration/amends": field("better: {amends: save}"),
    "bad-declaration/variable": {"tool.yaml": "kind: kind\nname: Tool\nvariables: {MOOD: text}\n"},
    "bad-declaration/constant": edited("kinds.yaml", "equals: 0 m", "equals: 1d4 m"),
    "bad-declaration/unit": edited("pack.yaml", "1.5 m", "0 m"),
    "bad-declaration/picks": field("size: {type: integer, picks: {from: costs, column: size}}"),
    "output-holds-formula": field("edge: {fields: {harm: formula}}\nderived: {copy: edge}"),
    "limit/calls": {
        "chain.yaml": numbered(
            "- {kind: rule, id: r@, name: R, steps: {o: 'call(\"r#\")'}, outputs: [o]}\n", 80
        )
        + "- {kind: rule, id: r0, name: R, steps: {o: 1}, outputs: [o]}\n"
    },
    "limit/steps": rule("steps:\n" + numbered("  s#: 1\n", 201) + "outputs: [s0]"),
    "limit/names": field(numbered("f#: integer\n  ", 301)),
    "limit/rows": table("rows:\n" + numbered("- {key: #}\n", 10_001)),
    "limit/default": field("sizes: {type: list, of: integer, default: [" + "1, " * 501 + "1]}"),
    "limit/type-depth": field("sizes: " + "{type: list, of: " * 17 + "integer" + "}" * 17),
    "bad-table/no-key": table("rows: [{gold: 1}]"),
    "bad-table/key-type": table("columns: {up_to: text}\nrows: [{up_to: much, gold: 1}]"),
    "bad-table/open-band": table("rows: [{up_to: 1, gold: 1}, {gold: 2}, {up_to: 5, gold: 3}]"),
    "bad-table/die": edited("tables.yaml", "die: 1d6", "die: 6"),
    "bad-table/range": edited("tables.yaml", "1-4", "low"),
    "table-gap/end": edited("tables.yaml", "5+", "5"),
    "similar-column": table("rows:\n- {key: 1, gold: 1}\n- {key: 2, gold: 2}\n- {key: 3, golds: 3}"),
    "bad-sheet/question": edited("play.yaml", "strike.hit", "hit"),
    "bad-sheet/inputs": edited("play.yaml", "charm: {chance", "school: {chance"),
    "failed-example/odds": example("{given: {n: 1}, odds: {out: {2: 1/3}}}"),
    "failed-example/error": example("{given: {n: 1}, dice: [7], expect: {out: 2}}"),
    "failed-example/input": example("{given: {n: many}, dice: [1], expect: {out: 2}}"),
    "failed-example/refused": example("{given: {n: 6}, dice: [1], expect: {out: 7}}"),
    "failed-example/not-refused": example("{given: {n: 1}, dice: [1], refused: big}"),
    "failed-example/empty": example("{given: {n: 1}}"),
    "failed-example/chance": example("{given: {n: 1}, odds: {out: {2: often}}}"),
}
PACKS_AND_PATCHES = {
    "bad-manifest": {"house/pack.yaml": "- house\n"},
    "bad-version/range": edited("house/pack.yaml", ">=1.0", ">=one"),
    "missing-chapter": edited("pack.yaml", "contents: [intro]", "contents: [intro, intor]"),
    "missing-heading": edited("intro.md", "# Introduction", "Welcome."),
    "bad-patch/own": {"more.yaml": "kind: patch\ntarget: ember\nset: {level: 2}\n"},
    "bad-patch/identity": patch("set: {id: cinder}"),
    "bad-patch/remove": patch("remove: {tags: [dark]}"),
    "bad-patch/not-a-list": patch("add: {level: [1]}"),
    "bad-patch/required": patch("set: {level: null}"),
    "bad-patch/absent": patch("set: {mood: null}"),
    "bad-patch/no-item": patch("set: {refuse: {spnet: {because: No.}}}", "strike"),
    "bad-patch/outside": patch("level: 2"),
    "bad-patch/empty": patch("reason: It is fine."),
    "patch-conflict/same-pack": patch("id: again\nset: {level: 3}", "spark"),
    "hidden-in-use": patch("hide: true", "wounds"),
    "hidden-but-kept": patch("hide: true", "wounds")
    | edited("pack.yaml", "contents:", "keep_for: [strike]\ncontents:"),
    "signed-value": patch("set: {level: +1}"),
}
SOURCE = {
    "legacy-encoding": {"frost.yaml": CHARM.replace("Frost", "Gelée d’été").encode("cp1252")},
    "not-text": {"frost.yaml": b"PK\x03\x04abc"},
    "not-text/escape": charm('motto: "C:\\backup"'),
    "yaml-syntax": {"frost.yaml": f"--- {CHARM}"},
    "yaml-syntax/block": charm("description: | It is cold."),
    "unquoted-text/hash": charm("motto: {en: Rule #3, fr: Trois}"),
    "unknown-alias": charm("weight: &heavy 2\nwound: *haevy"),
    "bad-merge": charm("<<: cold"),
    "limit/text": charm("motto: " + "a" * 100_001),
    "limit/nesting": charm("tags: " + "[" * 41 + "]" * 41),
    "limit/values": charm("tags: [" + "a, " * 200_001 + "a]"),
    "limit/aliases": charm("a0: &a0 [x, x]\n" + numbered("a@: &a@ [*a#, *a#]\n", 14)),
}
CASES = ENTRIES | FORMULAS | SYSTEM | PACKS_AND_PATCHES | SOURCE
