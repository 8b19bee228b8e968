"""The public API, in Python and in JavaScript."""

import json
import pickle
import re
import subprocess
import sys
from fractions import Fraction

import pytest

import sortilege
from conformance.drivers import run_node
from conformance.suite import trial
from support import ROOT, write_pack


@pytest.fixture(scope="module")
def registry():
    return sortilege.Registry(trial())


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("library") / "registry.json"
    path.write_text(json.dumps(trial()), encoding="utf-8")
    return path


def test_loading_and_running_import_only_the_standard_library(saved):
    script = """if True:
        import sys
        before = set(sys.modules)
        import sortilege
        registry = sortilege.load(sys.argv[1])
        registry.roll("test", {"ess": 1}).trace, registry.odds("die"), registry.describe("test")
        print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
    """
    done = subprocess.run(
        [sys.executable, "-c", script, saved], capture_output=True, encoding="utf-8", check=True
    )
    assert done.stdout.split() == ["sortilege"]


def test_an_entry(registry):
    spark = registry["trial/power/spark"]
    assert (spark.id, spark.kind, spark.pack) == ("trial/power/spark", "power", "trial")
    assert (spark["cost"], spark["harm"], spark["double"]) == (Fraction(3, 2), "Ld4 + 1", 3)
    assert spark.in_language("fr")["motto"] == "Brûle"
    assert registry["hush"]["harm"] is None
    assert spark == registry["flash"] != registry["hush"]
    assert ("spark" in registry, "nothing" in registry, "nothing" in spark) == (True, False, False)
    with pytest.raises(KeyError, match='did you mean "spark"'):
        registry["sparc"]


def test_entries_by_kind_and_pack(registry):
    powers = registry.entries(kind="power")
    assert len(powers) == 5
    assert powers == registry.entries(kind="trial/kind/power", pack="trial")
    assert registry.entries(kind="other/kind/power") == registry.entries(pack="other") == []


def test_describe(registry):
    described = registry.describe("test", lang="fr")
    assert described["inputs"]["magic"] == {
        "type": "integer",
        "label": "Magie",
        "optional": False,
        "required": False,
        "default": 3,
    }
    assert described["outputs"] == {"success": {"type": "boolean", "label": "Réussite", "optional": False}}
    assert {"id": "trial/power/spark", "label": "Spark"} in registry.describe("use")["inputs"]["power"][
        "choices"
    ]


def test_a_drawn_seed_gives_the_roll_again(registry):
    roll = registry.roll("use", {"power": registry["storm"]})
    assert registry.roll("use", {"power": "storm"}, seed=roll.seed).to_json() == roll.to_json()


def test_the_caller_s_own_dice(registry):
    roll = registry.roll("die", dice=lambda sides: sides)
    assert (roll.outputs, roll.seed, roll.dice) == ({"result": 20}, None, [(10, 10), (10, 10)])
    with pytest.raises(IndexError):
        registry.roll("die", dice=lambda _: [].pop())


def test_floats_are_read_through_their_decimal_text(registry):
    assert registry.roll("echo", {"part": 0.1}).outputs["part"] == Fraction(1, 10)
    for given in (float("nan"), float("inf")):
        with pytest.raises(sortilege.InputError):
            registry.roll("echo", {"part": given})


def test_changing_a_result_does_not_change_the_registry(registry):
    registry["spark"]["base"]["attack"] = 99
    registry["spark"]["tags"].clear()
    assert (registry["spark"]["base"]["attack"], registry["spark"]["tags"]) == (2, ["fire"])


def test_a_refusal_crosses_between_processes(registry):
    with pytest.raises(sortilege.Refused) as raised:
        registry.roll("test", {"ess": 0}, lang="fr")
    copied = pickle.loads(pickle.dumps(raised.value))
    assert (copied.id, str(copied)) == ("no-essence", "La magie 3 ne suffit pas.")


def test_compile_raises_its_diagnostics(tmp_path):
    pack = write_pack(tmp_path, "- {kind: rule, id: a, name: A, steps: {b: c}, outputs: [b]}")
    with pytest.raises(sortilege.CompileError) as raised:
        sortilege.compile([pack])
    assert [found.code for found in raised.value.diagnostics] == ["unknown-name"]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (None, "unreadable-registry"),
        (b"", "damaged-registry"),
        (b"\xff\xfe\x00", "damaged-registry"),
        (b"[" * 100_000, "damaged-registry"),
        (b'{"format": 1}', "damaged-registry"),
        (b'{"format": 3}', "newer-registry"),
    ],
    ids=["absent", "empty", "binary", "deep", "hollow", "newer"],
)
def test_a_file_that_is_not_a_registry(tmp_path, content, code):
    if content is not None:
        (tmp_path / "registry.json").write_bytes(content)
    with pytest.raises(sortilege.RegistryError) as raised:
        sortilege.load(tmp_path / "registry.json")
    assert raised.value.code == code


def run_checks(checks):
    prelude = """
        import { deepStrictEqual as same, throws } from "node:assert";
        import { readFileSync } from "node:fs";
        import * as library from "./sortilege.mjs";
        import { engine } from "./engine.mjs";
        const text = readFileSync(0, "utf8");
    """
    return run_node(prelude + checks, trial())


def test_the_javascript_library():
    exported = run_checks("""
        const registry = library.load("\\uFEFF" + text);
        const powers = registry.entries({ kind: "power", lang: "fr" });
        same(powers.find((power) => power.cost === "3/2").name, "Étincelle");
        same(registry.roll("die", {}, { dice: (sides) => sides }).outputs, { result: 20 });
        throws(() => registry.roll("die", {}, { dice: () => null.face }), TypeError);
        const roll = registry.roll("use", { power: registry.get("storm") });
        same(registry.roll("use", { power: "storm" }, { seed: roll.seed }), roll);
        same(registry.roll("echo", { whole: 3n, some: new Set([1]) }).outputs.some, [1]);
        throws(() => registry.roll("echo", { part: NaN }), library.InputError);
        throws(() => registry.get("__proto__"), library.UnknownEntry);
        throws(() => registry.odds("unread-step"), library.RuleError);
        throws(() => library.load({ format: 3 }), { name: "RegistryError", code: "newer-registry" });
        for (const bad of [null, "", "[]", { format: 1 }]) {
          throws(() => library.load(bad), library.RegistryError);
        }
        console.log(Object.keys(library).join(" "));
    """)
    types = (ROOT / "site" / "runtime" / "sortilege.d.mts").read_text(encoding="utf-8")
    assert set(exported.split()) == set(re.findall(r"export (?:function|class|\{ \w+ as) (\w+)", types))
