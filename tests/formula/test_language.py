"""Formulas as authors write them."""

import json
from functools import cache

import pytest

import sortilege
from conformance.suite import rule, trial_with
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
FORMULAS = list(dict.fromkeys(formula for pair in SAME for formula in pair))


@cache
def compiled():
    return trial_with([rule(f"f{at}", formula, inputs=INPUTS) for at, formula in enumerate(FORMULAS)])


@pytest.mark.parametrize(("written", "plain"), SAME)
def test_a_book_s_spelling(written, plain):
    registry = sortilege.Registry(compiled())
    assert registry.odds(f"f{FORMULAS.index(written)}") == registry.odds(f"f{FORMULAS.index(plain)}")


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
        ("min(1)", "wrong-arguments"),
        ("floor(1, 2)", "wrong-arguments"),
        ("abs(a=1)", "wrong-arguments"),
        ("has(maybe, B)", "wrong-arguments"),
        ("size(3)", "wrong-type"),
        ("any([1])", "wrong-type"),
        ("(sum([1 / 2]))d6", "wrong-type"),
        ("first([1]) + 1", "maybe-absent"),
        ("2d6 +", "formula-syntax"),
    ],
)
def test_a_mistake_is_one_error(tmp_path, formula, code):
    pack = write_pack(tmp_path, json.dumps([rule("wrong", formula, inputs=INPUTS)]))
    assert [found.code for found in diagnostics(pack) if found.severity == "error"] == [code]
