"""Formulas as authors write them, and as the book prints them."""

import json
from functools import cache

import pytest

import sortilege
from conformance.drivers import run_node
from conformance.suite import rule, trial_with
from sortilege.runtime.display import Display
from sortilege.runtime.store import Store
from support import diagnostics, write_pack

INPUTS = {
    "ESS": {"type": "integer", "default": 3},
    "B": {"type": "integer", "default": 2},
    "maybe": {"type": "integer", "optional": True},
    "size": {"options": ["small", "large"], "default": "small"},
}
# As written, and a plain spelling with the same odds.
SAME = [
    ("2D6", "1d6 + 1d6"),
    ("d20", "1d20"),
    ("(ESS)d4", "3d4"),
    ("(ess - 1)D4", "2d4"),
    ("Bd6", "2d6"),
    ("1d(ESS)", "1d3"),
    ("2d20kh1", "max(1d20, 1d20)"),
    ("2D20KL", "min(1d20, 1d20)"),
    ("4d6kh9", "4d6"),
    ("ESS x 10", "30"),
    ("ESSx10", "30"),
    ("1d4x10", "10 * 1d4"),
    ("ESS × B · 2", "12"),
    ("ESS − 1 ≥ 2", "true"),
    ("1,5 x ESS", "9 / 2"),
    ("ESS ÷ 2", "1.5"),
    ("IF Ess > 2 THEN 1 ELSE 0", "1"),
    ("size = « Small »", "true"),
    ("maybe otherwise 4", "4"),
    ("if has(maybe) then maybe + 1 else 0", "0"),
    ("if not has(maybe) then 0 else maybe + 1", "0"),
    ("has(maybe) and maybe > 1", "false"),
    ("not has(maybe) or maybe > 1", "true"),
]
# As written, and as printed in English and in French.
PRINTED = [
    ("2D6 + 2 * 2", "2d6 + 4", "2d6 + 4"),
    ("1d6 + 2 - 5", "1d6 - 3", "1d6 - 3"),
    ("1 * ESS + 0", "ESS", "ESS"),
    ("(ESS + 1) x 1,5", "(ESS + 1) × 1.5", "(ESS + 1) × 1,5"),
    ("ESS / (1 / 3)", "ESS / (1/3)", "ESS / (1/3)"),
    ("ESS - (B - 1)", "ESS - (B - 1)", "ESS - (B - 1)"),
    ("(ESS)d4 + Bd6 + (1 + 3)d6kh3", "(ESS)d4 + Bd6 + 4d6kh3", "(ESS)d4 + Bd6 + 4d6kh3"),
    ("floor(ESS / 2)", "ESS / 2, rounded down", "ESS / 2, arrondi à l’inférieur"),
    ("1 + round(ESS / 2)", "1 + (ESS / 2, rounded)", "1 + (ESS / 2, arrondi)"),
    ("if 1 > 2 then 0 else max(ESS, floor(7 / 2))", "max(ESS, 3)", "max(ESS, 3)"),
    (
        "if ESS >= 2 and B != 0 then 1 else 0",
        "if ESS ≥ 2 and B ≠ 0 then 1 else 0",
        "si ESS ≥ 2 et B ≠ 0 alors 1 sinon 0",
    ),
    ("ESS + 1 / (1 - 1)", "ESS + 1 / 0", "ESS + 1 / 0"),
    ('entry("spark").cost * 2 + ESS', "3 + ESS", "3 + ESS"),
    ('entry("spark").reach(L=ESS)', "ESS × 10 m", "ESS × 10 m"),
    ('entry("spark").reach(L=4)', "40 m", "40 m"),
]
FORMULAS = list(dict.fromkeys([*(it for pair in SAME for it in pair), *(it[0] for it in PRINTED)]))


@cache
def compiled():
    return trial_with([rule(f"f{at}", formula, inputs=INPUTS) for at, formula in enumerate(FORMULAS)])


def tree_of(formula):
    return compiled()["entries"][f"trial/rule/f{FORMULAS.index(formula)}"]["steps"]["it"]["tree"]


@pytest.mark.parametrize(("written", "plain"), SAME)
def test_a_book_s_spelling(written, plain):
    registry = sortilege.Registry(compiled())
    assert registry.odds(f"f{FORMULAS.index(written)}") == registry.odds(f"f{FORMULAS.index(plain)}")


@pytest.mark.parametrize(("written", "english", "french"), PRINTED)
def test_a_printed_formula(written, english, french):
    printed = [Display(Store(compiled()), lang).formula(tree_of(written), {}, {}) for lang in ("en", "fr")]
    assert printed == [english, french]


def test_javascript_prints_formulas_alike():
    script = """
        import { readFileSync } from "node:fs";
        import { engine } from "./engine.mjs";
        const [registry, trees] = JSON.parse(readFileSync(0, "utf8"));
        const displays = ["en", "fr"].map((lang) => engine(registry).display(lang));
        console.log(JSON.stringify(trees.map((tree) => displays.map((it) => it.formula(tree)))));
    """
    printed = run_node(script, [compiled(), [tree_of(it[0]) for it in PRINTED]])
    assert json.loads(printed) == [list(it[1:]) for it in PRINTED]


def test_a_map_s_formula_goes_by_its_own_label():
    store = Store(compiled())
    declared, display = store.declaration("trial/kind/power", "effects"), Display(store, "en")
    effects = store.field("trial/power/spark", "effects")
    assert display.value(effects, declared) == "Burn depth: 1d2 + L; Glow: L × 2"
    assert display.knowing(["trial/power/spark", 3]).part_label(declared, "depth") == "Burn depth"


@pytest.mark.parametrize(
    ("formula", "code"),
    [
        ("max(1,5)", "ambiguous-comma"),
        ("1 + true", "wrong-type"),
        ("(ESS / 2)d6", "wrong-type"),
        ("if ESS then 1 else 0", "wrong-type"),
        ("if B > 1 then 1 else false", "wrong-type"),
        ("count(3, 1d6)", "wrong-type"),
        ("maybe + 1", "maybe-absent"),
        ("has(maybe) or maybe > 1", "maybe-absent"),
        ('size = "lagre"', "unknown-choice"),
        ("EES + 1", "unknown-name"),
        ("flor(ESS)", "unknown-function"),
        ("1 < ESS < 5", "formula-syntax"),
        ("2d6 +", "formula-syntax"),
    ],
)
def test_a_mistake_is_one_error(tmp_path, formula, code):
    pack = write_pack(tmp_path, json.dumps([rule("wrong", formula, inputs=INPUTS)]))
    assert [it.code for it in diagnostics(pack) if it.severity == "error"] == [code]
