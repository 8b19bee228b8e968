"""Formulas and values as a reader sees them."""

import json
from functools import cache

import pytest

from conformance.drivers import run_node
from conformance.suite import rule, trial_with
from sortilege.runtime.declared import names_of
from sortilege.runtime.display import Display
from sortilege.runtime.printer import Mention, Printer, Term
from sortilege.runtime.store import Store

INPUTS = {"ESS": "integer", "B": "integer"}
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
    (
        "sum(n * ESS for n in [1, 2, 3] if n > 1)",
        "the sum of (n × ESS, for each n of (1, 2, 3) where n > 1)",
        "la somme de (n × ESS, pour chaque n parmi (1, 2, 3) lorsque n > 1)",
    ),
    (
        "size([n for n in [B] if n > 1])",
        "the number of (each n of (B) where n > 1)",
        "le nombre de (chaque n parmi (B) lorsque n > 1)",
    ),
]
FORMULAS = [written for written, _, _ in PRINTED]
WORDED = rule(
    "worded",
    'if size = "large" then lookup("bands", 4d6kh3).bonus else 0',
    inputs={"size": {"options": ["small", "large"], "label": {"en": "Size"}}},
)


@cache
def compiled():
    return trial_with(
        [WORDED, *(rule(f"f{at}", formula, inputs=INPUTS) for at, formula in enumerate(FORMULAS))]
    )


def tree_of(formula):
    return compiled()["entries"][f"trial/rule/f{FORMULAS.index(formula)}"]["steps"]["it"]["tree"]


@pytest.mark.parametrize(("written", "english", "french"), PRINTED)
def test_a_printed_formula(written, english, french):
    printed = [Display(Store(compiled()), lang).formula(tree_of(written), {}) for lang in ("en", "fr")]
    assert printed == [english, french]


def test_javascript_prints_formulas_alike():
    script = """
        import { readFileSync } from "node:fs";
        import { engine } from "./engine.mjs";
        const [registry, trees] = JSON.parse(readFileSync(0, "utf8"));
        const displays = ["en", "fr"].map((lang) => engine(registry).display(lang));
        console.log(JSON.stringify(trees.map((tree) => displays.map((display) => display.formula(tree)))));
    """
    printed = run_node(script, [compiled(), list(map(tree_of, FORMULAS))])
    assert json.loads(printed) == [[english, french] for _, english, french in PRINTED]


def test_a_map_s_formula_goes_by_its_own_label():
    store = Store(compiled())
    declared, display = store.declaration("trial/kind/power", "effects"), Display(store, "en")
    effects = store.field("trial/power/spark", "effects")
    assert display.value(effects, declared) == "Burn depth: 1d2 + L; Glow: L × 2"
    assert display.knowing(["trial/power/spark", 3]).part_label(declared, "depth") == "Burn depth"


def test_a_rule_s_page_gets_labels_and_links():
    store = Store(compiled())
    worded = store.rule("trial/rule/worded")
    pieces = Printer(Display(store, "fr"), names_of(worded)).pieces(worded["steps"]["it"]["tree"])
    assert pieces[:2] == ["si ", Term("Size", "en")]
    assert pieces[3:5] == [Mention("trial/table/bands", "Tranches"), " (4d6, en gardant les 3 meilleurs) › "]


def test_a_value_goes_by_its_declaration_and_not_by_its_keys():
    store = Store(compiled())
    prose = store.entry("trial/oddity/odd")["description"]["en"]
    display = Display(store, "en").knowing(["trial/oddity/odd"])
    assert display.plain(prose) == "L + 1. Tree: oak; Label: tall; Amount: 1; Unit: m."
