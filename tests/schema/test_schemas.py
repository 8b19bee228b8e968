import copy
import json

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from sortilege.project.publish_schemas import published_schemas
from support import PACKS, ROOT, registry_json

SCHEMAS = ROOT / "schemas"


def validator(name):
    return Draft202012Validator(json.loads((SCHEMAS / f"{name}.schema.json").read_bytes()))


def test_published_schemas_are_current():
    files = SCHEMAS.rglob("*.json")
    found = {path.relative_to(SCHEMAS).as_posix(): path.read_text(encoding="utf-8") for path in files}
    assert found == published_schemas(), "run `make schemas`"


@pytest.mark.parametrize("path", sorted(SCHEMAS.rglob("*.json")), ids=lambda path: path.name)
def test_each_is_a_valid_schema(path):
    Draft202012Validator.check_schema(json.loads(path.read_bytes()))


def test_an_editor_can_check_a_spell_with_the_published_schema():
    spell = YAML(typ="safe").load(PACKS / "frostbound/spells/frost-lance.yaml")
    assert validator("essence/spell").is_valid(spell)
    assert not validator("essence/spell").is_valid(spell | {"level": "three"})
    assert not validator("essence/spell").is_valid(spell | {"levle": 3})


def test_registries_are_valid(bundled_json):
    others = registry_json(PACKS / "duel", PACKS / "hedge", PACKS / "house-rules")
    frozen = json.loads((ROOT / "tests/frozen/format-1/registry.json").read_bytes())
    for registry in (bundled_json, others, frozen):
        validator("registry").validate(registry)


@pytest.mark.parametrize(
    ("entry", "key"),
    [("hedge/rule/work", "outputs"), ("hedge/charm/sour-milk", "values"), ("hedge/table/reach-cost", "name")],
)
def test_the_registry_schema_notices_a_missing_part(entry, key):
    registry = copy.deepcopy(registry_json(PACKS / "hedge"))
    del registry["entries"][entry][key]
    assert not validator("registry").is_valid(registry)
