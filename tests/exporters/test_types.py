"""The JSON Schema and the TypeScript types that a build writes for its own registry."""

import copy
import json
import re
import shutil
import subprocess

import pytest
from jsonschema import Draft202012Validator

from library.calls import ROAD
from sortilege.exporters.json_schema import schema_of
from sortilege.exporters.typescript import export_types
from sortilege.schema.registry import REGISTRY_SCHEMA
from support import PACKS, ROOT, registry_json, run_cli, skip_without

RIGHT = """
const done = registry.roll("throw", { charm: "fire-seed", skill: 3, bag: [{ item: "rope", count: 2 }] });
if (!("refused" in done)) { const hit: boolean = done.outputs.hit; const total: number = done.outputs.total; }
registry.roll("road/rule/travel");
registry.roll("encounters", {}, { seed: 1 });
registry.roll("2d6 + 3").outputs.result;
{ const done = registry.roll("d20"); if (!("refused" in done)) done.outputs.score.toFixed(); }
registry.odds("road/throw", { charm: registry.search("pyre")[0], skill: 0 });
registry.render(registry.search("pyre")[0].id, { format: "text" });
registry.scene().nextTurn().title.trim();
try { roll(String(1)); } catch (error) { if (error instanceof Fault) error.nearest?.trim(); }
"""
WRONG = """
registry.roll("csat", { spel: 3 });
registry.roll("throw", { charm: "fire-seed", skil: 3 });
registry.roll("throw", { charm: "fire-sead", skill: 3 });
registry.roll("throw", { charm: "fire-seed", skill: true });
registry.roll("throw", { charm: "fire-seed", skill: 3, bag: [{ item: "rop", count: 2 }] });
registry.odds("throw");
registry.roll("travel", { weeks: 1 });
registry.roll("prices");
registry.get("orge");
{ const done = registry.roll("travel"); if (!("refused" in done)) done.outputs.mett; }
"""
START = 'import { Error as Fault, load, roll } from "./runtime/registry.mjs"; const registry = load("");'


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("types") / "build"
    done = run_cli("build", ROAD, "-o", folder)
    assert done.returncode == 0, done.stderr
    return folder


def test_right_calls_compile_and_each_wrong_one_does_not(built, bundled_json):
    tsc = shutil.which("tsc") or shutil.which("tsc", path=ROOT / "node_modules" / ".bin")
    skip_without(tsc, "TypeScript")
    untyped = 'import { load } from "./runtime/sortilege.mjs"; load("").roll(String(1), { any: 1 });'
    files = {"right.mts": START + RIGHT, "wrong.mts": START + WRONG, "untyped.mts": untyped}
    files["runtime/bundled.d.mts"] = export_types(bundled_json)["runtime/registry.d.mts"].decode()
    for name, text in files.items():
        (built / name).write_text(text, encoding="utf-8")
    command = [tsc, "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", *files]
    said = subprocess.run(command, cwd=built, capture_output=True, encoding="utf-8", check=False).stdout
    failed = set(re.findall(r"^(\S+)\((\d+),", said, re.MULTILINE))
    assert failed == {("wrong.mts", str(line)) for line in range(2, WRONG.count("\n") + 1)}, said


def test_the_typed_module_runs(built):
    skip_without(shutil.which("node"), "Node")
    script = 'import("./runtime/registry.mjs").then(({ roll }) => console.log(roll("2 + 3").outputs.result))'
    assert subprocess.check_output(["node", "-e", script], cwd=built, encoding="utf-8").strip() == "5"


def read(built, name):
    return json.loads((built / name).read_bytes())


@pytest.mark.parametrize(
    ("entry", "change"),
    [
        ("road/charm/pyre", {"values": {"level": "banana", "loud": False}}),
        ("road/charm/pyre", {"values": {"loud": False}}),
        ("road/charm/pyre", {"values": {"level": 1, "loud": False, "levle": 1}}),
        ("road/charm/pyre", {"values": {"level": 1, "loud": False, "reach": "10 m"}}),
        ("road/table/prices", {"rows": [{"key": "rope", "cost": "two", "weight": 1}]}),
        ("road/table/prices", {"name": 7}),
    ],
)
def test_the_schema_of_a_build_checks_values_by_their_kind(built, entry, change):
    schema, registry = read(built, "registry.schema.json"), read(built, "registry.json")
    Draft202012Validator.check_schema(schema)
    Draft202012Validator(schema).validate(registry)
    registry["entries"][entry] |= change
    assert not Draft202012Validator(schema).is_valid(registry)


def test_each_registry_fits_its_own_schema(bundled_json):
    frozen = [json.loads(path.read_bytes()) for path in ROOT.glob("tests/frozen/format-*/registry.json")]
    others = registry_json(PACKS / "barrow", PACKS / "hedge", ROOT / "tests" / "conformance" / "trial")
    for registry in (copy.deepcopy(bundled_json), others, *frozen):
        Draft202012Validator(schema_of(registry, REGISTRY_SCHEMA)).validate(registry)


def test_the_schema_says_what_a_tool_cannot_guess():
    definitions = REGISTRY_SCHEMA["$defs"]
    mark = definitions["prose"]["additionalProperties"]["properties"]["marks"]["items"]
    assert "code points" in mark["properties"]["at"]["description"]
    assert "default" in definitions["declaration"]["properties"]
