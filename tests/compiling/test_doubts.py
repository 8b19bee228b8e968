"""What could be misread in silence: it is kept as typed, or gets a note."""

import json
import random

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from compiling.harness import brief, compiled, read
from sortilege.schema.editor import entries_schema, manifest_schema
from support import diagnostics, registry_json, run_cli, write_pack

KIND = """\
kind: kind
name: Thing
fields:
  cost: {type: integer, optional: true}
  reach: {type: measure, optional: true}
  steps: {type: list, of: number, optional: true}
  ranks: {type: list, of: integer, optional: true}
  grade: {options: ["-2", A-, 1-3, half-elf], open: true, optional: true}
"""


def thing(line):
    return {"thing.yaml": KIND, "one.yaml": f"kind: thing\nname: One\n{line}\n"}


@pytest.mark.parametrize(
    ("doubtful", "plain"),
    [
        ("cost: 1.000", "cost: 1"),
        ("reach: 2 * 1.250 m", "reach: 1.125 m"),
        ("reach: 0.5 x 3m", "reach: 0.500 * 3 m"),
        ("steps: [1,5]", "steps: [1,2,3]"),
        ("ranks: [1,000, 2,000]", "ranks: [1,2]"),
        ("tags: fire, ice", 'tags: "fire, ice"'),
    ],
)
def test_a_note_asks_and_can_be_answered(doubtful, plain):
    result = compiled(thing(doubtful))
    assert (result.ok, [(found.severity, found.line) for found in result.diagnostics]) == (
        True,
        [("note", 3)],
    )
    assert compiled(thing(plain)).diagnostics == []


def test_options_without_their_brackets_get_a_note():
    result = compiled({"thing.yaml": f"{KIND}  size:\n    options: small, large\n"})
    assert brief(result.diagnostics) == ["10:14 doubtful-list"]


def test_a_note_is_printed_and_does_not_fail_a_strict_check(tmp_path):
    pack = write_pack(tmp_path, thing("cost: 1.000"))
    done = run_cli("check", pack, "--strict")
    assert (done.returncode, "note[doubtful-number]" in done.stderr) == (0, True)
    assert "0 warnings and 1 note" in done.stdout
    [found] = json.loads(run_cli("check", pack, "--strict", "--json").stdout)["diagnostics"]
    assert found["severity"] == "note"


def test_a_label_made_from_a_choice_keeps_its_signs():
    options = compiled(thing("")).registry["entries"]["base/kind/thing"]["fields"]["grade"]["options"]
    assert [option["label"]["en"] for option in options] == ["-2", "A-", "1-3", "Half elf"]


@pytest.mark.parametrize(
    ("cells", "inferred"),
    [(["80/320", "150/600"], "choice"), (["1/8", "1/2", "3"], "number"), (["4dF", "d%"], "choice")],
)
def test_a_column_is_only_what_all_its_cells_plainly_are(cells, inferred):
    rows = "".join(f"  - {{key: {key}, cell: {cell}}}\n" for key, cell in enumerate(cells))
    result = compiled({"bows.yaml": f"kind: table\nname: Bows\nrows:\n{rows}"})
    column = result.registry["entries"]["base/table/bows"]["columns"]["cell"]
    assert (column["type"], result.diagnostics) == (inferred, [])
    assert [option["label"]["en"] for option in column.get("options", ())] in ([], cells)


def test_an_entry_may_be_called_pack(tmp_path):
    files = {f"things/{name}.yaml": "kind: thing\nname: A\n" for name in ("pack", "rope")}
    files |= {"thing.yaml": KIND, "old/pack.yaml": "format: 1\nname: Old\n", "old/x.yaml": "{{"}
    pack = write_pack(tmp_path, files)
    assert list(registry_json(pack)["entries"]) == ["test/kind/thing", "test/thing/pack", "test/thing/rope"]
    assert [found.code for found in diagnostics(pack)] == ["nested-pack"]


def test_patches_of_one_target_need_no_ids():
    patch = "- {{kind: patch, target: frost, add: {{tags: {}}}}}\n"
    files = thing("") | {
        "frost.yaml": "kind: thing\nname: Frost\n",
        "house/a/frost.yaml": patch.format("cold"),
        "house/more.yaml": patch.format("blue") + patch.format("old").replace("{kind", "{id: frost-2, kind"),
    }
    frost = compiled(files).registry["entries"]["base/thing/frost"]
    assert frost["tags"] == ["cold", "blue", "old"]
    assert frost["patches"] == ["house/patch/frost", "house/patch/frost-3", "house/patch/frost-2"]
    files["house/more.yaml"] = files["house/more.yaml"].replace("frost-2", "frost")
    assert brief(compiled(files).diagnostics) == ["2:8 duplicate-id"]


def test_a_quoted_text_keeps_its_blanks():
    """The parser, given the file untidied, says what each text is."""
    chance = random.Random(1)
    pieces = [*"a:,#[]{}-\u00a0\u00a0\u202f\t ", "# ", "a\n    a", "a\n    #"]
    layouts = ["a: _", "- _", "a: [_, _]", "a: {b c: _, d: [_]}", "a: [ # it's\n  _,\n  _ ]", "a: _ # 'b'"]
    for _ in range(600):
        parts = chance.choice(layouts).split("_")
        quote = chance.choice("'\"")
        texts = [f"{quote}{''.join(chance.choices(pieces, k=5))}{quote}" for _ in parts[1:]]
        source = "".join(part + text for part, text in zip(parts, [*texts, "\n"], strict=True))
        assert read(source)[0] == [YAML(typ="base", pure=True).load(source)], source
    assert read('"a\u00a0!\u00a0":\u00a0b')[0] == [{"a\u00a0!\u00a0": "b"}]


def test_the_editor_takes_what_the_compiler_does():
    validator = Draft7Validator(entries_schema(compiled(thing("")).registry, "base", "en"))
    assert validator.is_valid({"kind": "thing", "name": True, "cost": None, "tags": None})
    assert validator.is_valid({"kind": "charm", "extends": "spark", "save": None})
    assert not validator.is_valid({"kind": "charm", "name": "Frost"})
    assert not validator.is_valid({"kind": "thing", "name": None})
    assert Draft7Validator(manifest_schema("en")).is_valid({"format": 1, "name": "A", "requires": "base"})


def test_the_editor_offers_names_and_no_booleans():
    schema = entries_schema(compiled().registry, "base", "en")
    offered, *others = schema["definitions"]["declaration"]["anyOf"][0]["properties"]["to"]["anyOf"]
    assert {"charm", "table"} <= set(offered["examples"])
    assert "boolean" not in offered["type"] and all(other["doNotSuggest"] for other in others)
    required = manifest_schema("en", ["base"])["properties"]["requires"]["anyOf"][0]["items"]["anyOf"][0]
    assert (required["examples"], "boolean" in required["type"]) == (["base"], False)
