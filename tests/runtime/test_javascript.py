"""What the JavaScript runtime offers to the book's own scripts."""

import json

import pytest

from conformance.drivers import run_node
from conformance.suite import rule, trial, trial_with
from sortilege.book.assets.bundle import single_module
from sortilege.model.texts import fill

PRELUDE = """
    import { deepStrictEqual as same, throws } from "node:assert";
    import { readFileSync } from "node:fs";
    import { engine } from "./engine.mjs";
    import { idsInEntry, idsInTree, idsInType, idsInValue } from "./contents.mjs";
    import { fill } from "./texts.mjs";
    const data = JSON.parse(readFileSync(0, "utf8"));
"""


def printed_by(script, data):
    files = {f"{name}.mjs": single_module(f"runtime/{name}.js") for name in ("contents", "texts")}
    return json.loads(run_node(PRELUDE + script, data, files))


def check(script, data=None):
    assert printed_by(f"{script}\nconsole.log(true);", data or trial())


def test_an_entry_can_be_added_after_the_engine_is_made():
    check("""
        const spark = data.entries["trial/power/spark"];
        delete data.entries[spark.id];
        const book = engine(data);
        throws(() => book.get("flash"), { code: "unknown-entry" });
        data.entries[spark.id] = spark;
        same(book.get("flash").id, spark.id);
    """)


def test_the_engine_rolls_one_formula_and_solves_some_outputs():
    check("""
        const book = engine(data);
        const { harm, reach } = data.entries["trial/power/spark"].values;
        const { fields, variables } = data.entries["trial/kind/power"];
        const rolled = book.evaluate(harm.tree, { L: 2 }, { variables, dice: [1, 4] });
        same([rolled.value, rolled.text, rolled.dice.length], [6, "2d4 (1, 4) + 1 = 6", 2]);
        same(book.evaluate(reach.tree, { L: "1/4" }, { lang: "fr" }).shown, "2,5 m");
        throws(() => book.evaluate(harm.tree, {}), { code: "missing-input" });
        same(book.read("0,5", fields.cost), { value: "1/2" });
        same(Object.keys(book.someOdds("use", { power: "spark" }, { outputs: ["harm"] }).outputs), ["harm"]);
    """)


def test_the_engine_words_values_by_their_declarations():
    check("""
        const spark = data.entries["trial/power/spark"];
        const { fields, variables } = data.entries["trial/kind/power"];
        const words = engine(data).display("fr", [spark.id]);
        same(words.formula(spark.values.harm.tree, variables, fields.harm, { L: 3 }), "3d4 + 1");
        same(words.value(spark.values.reach, fields.reach), "L × 10 m");
        same(words.value({ amount: null, unit: "touch" }, fields.reach), "Contact");
        same([words.key("true", { type: "boolean" }), words.key("7/2", fields.cost)], ["oui", "3,5"]);
        same(words.output("use", "effects.depth").label, "Effects › Profondeur");

        const shown = (value) => engine(data).display("en").value(value);
        same(shown({ tree: "oak", text: "carved" }), "Tree: Oak; Text: Carved");
        same(shown({ amount: 3, unit: "m" }), "Amount: 3; Unit: M");
    """)


def test_only_a_reference_or_a_formula_names_an_entry():
    check("""
        const [ref, text] = [{ type: "ref", to: "a/kind/b" }, { type: "text" }];
        const fields = {
            tree: text,
            constructor: ref,
            held: { type: "map", keys: ref, of: { type: "list", of: ref } },
            harm: { type: "formula", variables: {} },
        };
        const record = { type: "record", fields };
        const value = {
            tree: { en: "a/b/text" },
            held: { "a/b/key": ["a/b/item"] },
            harm: { text: "a/b/source", tree: ["get", "a/b/read", "cost"] },
        };
        same(idsInValue(value, record), ["a/b/key", "a/b/item", "a/b/read"]);
        for (const typed of [7, "a/b/c", [], { constructor: 7, held: { key: "a/b/c" }, harm: "1d6" }]) {
            same(idsInValue(typed, record).filter((id) => id !== "key"), []);
        }
        same(idsInTree(["call", "a/rule/b", { "a/b/name": "7/2" }]), ["a/rule/b"]);
        same(idsInType({ type: "list", of: ref, default: ["a/b/c"] }), ["a/b/c", "a/kind/b"]);
    """)


def test_a_rule_runs_on_only_the_entries_that_are_said_to_be_needed():
    asking = rule("asking", 'call("use", power=entry("spark")).harm + entry("storm").cost')
    script = """
        const needed = new Set(["trial/rule/asking"]);
        for (const id of needed) {
            for (const next of idsInEntry(data.entries[id], data.entries)) needed.add(next);
        }
        const entries = Object.fromEntries([...needed].map((id) => [id, data.entries[id]]));
        const roll = (registry) => engine(registry).roll("asking", {}, { seed: 1 });
        same(roll({ ...data, entries }), roll(data));
        console.log(JSON.stringify([...needed]));
    """
    needed = printed_by(script, trial_with([asking]))
    assert {"trial/power/spark", "trial/power/storm", "trial/rule/use"} <= set(needed)
    assert "trial/rule/die" not in needed


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        ("en", ["0 dice", "{1} die", "1.5 dice", "2 dice"]),
        ("fr", ["0 dé", "1 dé", "1.5 dé", "2 dés"]),
        ("de", ["0 dice", "{1} die", "1.5 dice", "2 dice"]),
    ],
)
def test_both_runtimes_choose_a_plural_alike(lang, expected):
    templates = {"en": ["{{{count}}} die", "{count} dice"], "fr": ["{count} dé", "{count} dés"]}
    counts = [0, 1, 1.5, 2]
    script = "console.log(JSON.stringify(data[2].map((count) => fill(data[0], data[1], { count }))));"
    assert printed_by(script, [templates, lang, counts]) == expected
    assert [fill(templates, lang, {"count": count}) for count in counts] == expected


def test_a_bug_is_not_blamed_on_the_registry():
    check("""
        const book = engine(data);
        Math.random = () => null.bug;
        throws(() => book.roll("die"), TypeError);
    """)
