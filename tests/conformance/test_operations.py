"""Every pass of both runtimes knows every row of the table of operations.

The examples in the manual's tables run here as cases, so one line there both documents and tests a function.
"""

import json
import re
from functools import cache

import pytest

from conformance.drivers import RUNTIMES, assert_runtimes_agree, run_node
from conformance.suite import rule, trial, trial_with
from sortilege.formula.functions import FUNCTIONS
from sortilege.model.operations import OPERATIONS, Operation, form_of
from sortilege.model.trees import branches
from sortilege.runtime.declared import names_of
from sortilege.runtime.display import Display
from sortilege.runtime.operators import operators
from sortilege.runtime.pieces import text_of
from sortilege.runtime.printer import Printer
from sortilege.runtime.store import Store
from support import ROOT

MANUAL = "".join((ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("formulas.md", "dice.md"))
EXAMPLES = re.findall(r"^\| `([^`]+)` \| `([^`]+)` \|", MANUAL, re.MULTILINE)
INPUTS = {"ESS": 4, "B": 2}
LANGUAGES = ("en", "fr")


@cache
def documented():
    inputs = dict.fromkeys(INPUTS, "integer")
    return trial_with([rule(f"row-{at}", formula, inputs=inputs) for at, (formula, _) in enumerate(EXAMPLES)])


def trees_of(registry, prefix=""):
    """The tree of each step of the rules whose id starts so, with the names that it may read."""
    rules = [
        entry for entry in registry["entries"].values() if entry["id"].startswith(f"trial/rule/{prefix}")
    ]
    return [(step["tree"], names_of(entry)) for entry in rules for step in entry["steps"].values()]


def operations_in(trees):
    return {branch[0] for tree, _ in trees for branch in branches(tree)}


def every_tree():
    return trees_of(trial()) + trees_of(documented(), "row-")


@pytest.mark.parametrize("name", OPERATIONS)
def test_a_row_is_complete(name):
    operation = OPERATIONS[name]
    assert operation.keys() <= Operation.__annotations__.keys()
    if "function" in operation:
        assert operation["function"].keys() == {"takes", "gives", "usage"}
        assert len(operation["function"]["takes"]) == len(operation["operands"])
    if operation.keys() & {"function", "trace", "phrase"}:
        for form in (form_of(name, brief=False), form_of(name, brief=True)):
            texts = (
                [form["text"]]
                if isinstance(form["text"], str)
                else [form["text"][lang] for lang in LANGUAGES]
            )
            named = [set(re.findall(r"\{(\w+)\}", text)) for text in texts]
            assert named[0] == named[-1] <= operation["operands"].keys()
            assert len(form["needs"]) == len(operation["operands"])


def test_each_runtime_computes_every_plain_operation():
    plain = sorted(name for name, operation in OPERATIONS.items() if not operation.get("special"))
    script = (
        'import { operators } from "./operators.mjs"; console.log(Object.keys(operators(null)).join(" "));'
    )
    assert sorted(operators(Store(trial()))) == plain
    assert sorted(run_node(script, modules=["operators"]).split()) == plain


def test_every_operation_has_a_case():
    """Each case is rolled, explained and solved by both runtimes, and printed below."""
    assert operations_in(every_tree()) == set(OPERATIONS)


def test_the_manual_shows_every_function():
    from_table = {name for name, operation in OPERATIONS.items() if "function" in operation}
    assert from_table <= operations_in(trees_of(documented(), "row-"))
    assert [name for name in FUNCTIONS if f"{name}(" not in MANUAL] == []


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_the_manual_gives_true_results(runtime):
    asked = [{"ask": "odds", "rule": f"row-{at}", "inputs": INPUTS} for at in range(len(EXAMPLES))]
    for (formula, expected), answer in zip(EXAMPLES, RUNTIMES[runtime](documented(), asked), strict=True):
        results = list(answer["outputs"]["it"])
        shown = results[0] if len(results) == 1 else f"{min(map(int, results))} to {max(map(int, results))}"
        assert shown == expected.replace(", ", ","), formula


def test_the_manual_s_examples_roll_and_read_alike():
    asked = [
        {"ask": "roll", "rule": f"row-{at}", "inputs": INPUTS, "seed": at, "lang": lang}
        for at in range(len(EXAMPLES))
        for lang in LANGUAGES
    ]
    assert all("outputs" in answer for answer in assert_runtimes_agree(documented(), asked))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("brief", [False, True])
def test_no_printed_formula_shows_its_tree(lang, brief):
    display = Display(Store(trial()), lang)
    private = "|".join(
        name for name, operation in OPERATIONS.items() if name.isalpha() and "function" not in operation
    )
    for tree, names in every_tree():
        text = text_of(Printer(display, names, brief=brief).pieces(tree))
        assert text and not re.search(rf"\b({private})\(|[{{}}\[\]]", text), tree


def test_both_runtimes_print_every_case_alike():
    script = """
        import { readFileSync } from "node:fs";
        import { engine } from "./engine.mjs";
        const [registry, trees] = JSON.parse(readFileSync(0, "utf8"));
        const displays = ["en", "fr"].map((lang) => engine(registry).display(lang));
        const print = ([tree, names]) => displays.map((display) => display.formula(tree, names));
        console.log(JSON.stringify(trees.map(print)));
    """
    displays = [Display(Store(trial()), lang) for lang in LANGUAGES]
    ours = [[display.formula(tree, names) for display in displays] for tree, names in every_tree()]
    assert json.loads(run_node(script, [trial(), every_tree()])) == ours
