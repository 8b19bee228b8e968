"""A field type is known everywhere that it has to be. What is not tested here, mypy finds."""

import json
from typing import get_args, get_type_hints

import pytest

import sortilege
from sortilege.diagnostics.catalogue import catalogue
from sortilege.model.declarations import Declaration
from sortilege.schema.field_types import DECLARATION_KEYS, FIELD_TYPES, TypeName
from support import ROOT, run_cli, write_pack

# For each type: a declaration's other keys, a value as written, and the words that the book shows for it.
SAMPLES = {
    "integer": ({}, "41", "41"),
    "number": ({}, "2.5", "2.5"),
    "boolean": ({}, "yes", "es"),
    "text": ({}, "Ember", "Ember"),
    "prose": ({}, "*Bright*", "Bright"),
    "choice": ({"options": ["ray"]}, "ray", "Ray"),
    "ref": ({"to": "page"}, "lore", "Old lore"),
    "list": ({"of": "integer"}, [51, 52], "52"),
    "map": ({"of": "integer"}, {"glow": 61}, "61"),
    "record": ({"fields": {"size": "integer"}}, {"size": 71}, "71"),
    "formula": ({}, "3d8", "3d8"),
    "measure": ({}, "81 m", "81"),
}


def test_the_model_the_table_and_the_samples_have_the_same_types():
    in_model = {name for shape in get_args(Declaration) for name in get_args(get_type_hints(shape)["type"])}
    assert in_model - {"nothing", "broken"} == set(get_args(TypeName)) == set(FIELD_TYPES) == set(SAMPLES)


@pytest.mark.parametrize("name", FIELD_TYPES)
def test_a_type_has_a_schema_for_each_key_and_a_row_in_the_manual(name):
    keys = FIELD_TYPES[name]
    assert {*keys.needed, *keys.telling} <= set(keys.allowed) <= DECLARATION_KEYS.keys()
    manual = (ROOT / "docs/packs.md").read_text(encoding="utf-8").splitlines()
    assert any(f"`{name}`" in line.split("|")[1] for line in manual if line.startswith("|"))


@pytest.mark.parametrize("name", FIELD_TYPES)
def test_a_type_has_a_name_in_messages_and_a_type_in_the_javascript(name):
    """Once it has the latter, the JavaScript type check asks for its cases."""
    assert {f"type.{name}", f"cli.type.{name}"} <= catalogue().keys()
    assert f'"{name}"' in (ROOT / "site/runtime/types.js").read_text(encoding="utf-8")


def test_a_value_of_each_type_reaches_the_registry_and_the_book(tmp_path):
    fields = {f"a_{name}": {"type": name, **keys} for name, (keys, _, _) in SAMPLES.items()}
    values = {f"a_{name}": value for name, (_, value, _) in SAMPLES.items()}
    written = [
        {"kind": "kind", "id": "charm", "name": "Charm", "fields": fields},
        {"kind": "charm", "id": "spark", "name": "Spark", **values},
        {"kind": "page", "id": "lore", "name": "Old lore"},
    ]
    built = run_cli("build", write_pack(tmp_path, json.dumps(written)), "-o", tmp_path / "out")
    assert built.returncode == 0, built.stderr
    spark = sortilege.load(tmp_path / "out/registry.json")["test/charm/spark"]
    page = (tmp_path / "out/markdown/en/test/charm/spark.md").read_text(encoding="utf-8")
    for name, (_, _, shown) in SAMPLES.items():
        assert spark[f"a_{name}"] is not None and shown in page, name
