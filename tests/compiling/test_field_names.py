"""Any field may have any name, even one that our own JSON uses as a key."""

import json
import re

import pytest

import sortilege
from sortilege.formula.parser import KEYWORDS
from sortilege.model import declarations, entries, prose
from sortilege.schema.parts import CONTENT_KEYS
from support import run_cli, write_pack

# Read from the model, so that a key added there is tried here too.
OUR_KEYS = sorted(
    {
        key
        for module in (declarations, entries, prose)
        for shape in vars(module).values()
        if isinstance(shape, type) and issubclass(shape, dict)
        for key in shape.__annotations__
    }.union(["items", "en", "fr", "get", "constructor"]).difference(KEYWORDS)
)
FIELD_NAMES = [name for name in OUR_KEYS if name not in CONTENT_KEYS]
# Each declaration, a value as written, and the same as the library gives it. Between them, they have the
# shapes that our own keys hold.
SHAPES = {
    "words": ({"options": ["elder", "younger"]}, "elder", "elder"),
    "numbers": ({"type": "list", "of": "integer"}, [1, 2], [1, 2]),
    "prose": ("prose", "Bright", "Bright"),
}


def pack_with(folder, declared, value):
    def every(names, held):
        return dict.fromkeys(names, held)

    holders = {
        "a_record": {"fields": every(OUR_KEYS, declared)},
        "a_map": {"type": "map", "of": declared},
        "a_list": {"type": "list", "of": {"fields": every(OUR_KEYS, declared)}},
    }
    parts = every(OUR_KEYS, value)
    written = [
        {
            "kind": "kind",
            "id": "rune",
            "name": "Rune",
            "fields": every(FIELD_NAMES, declared) | holders,
            "derived": {"copy": "a_record"},
        },
        {
            "kind": "rune",
            "id": "fehu",
            "name": "Fehu",
            "description": "{{ a_record }} {{ a_map }} {{ image }} {{ marks }} ![[runes]] ![[carve#once]]",
            **every(FIELD_NAMES, value),
            "a_record": parts,
            "a_map": parts,
            "a_list": [parts],
        },
        {
            "kind": "table",
            "id": "runes",
            "name": "Runes",
            "columns": every(OUR_KEYS, declared),
            "rows": [{"key": 1, **parts}],
        },
        {
            "kind": "rule",
            "id": "carve",
            "name": "Carve",
            "inputs": every(OUR_KEYS, declared),
            "steps": {"a_row": 'lookup("runes", 1)', "a_copy": 'entry("fehu").a_record'},
            "outputs": [*OUR_KEYS, "a_row", "a_copy"],
            "examples": [{"id": "once", "given": parts, "expect": {"marks": value}}],
        },
        {
            "kind": "sheet",
            "id": "carver",
            "name": "Carver",
            "fields": every(OUR_KEYS, declared),
            "rules": ["carve"],
        },
        {"kind": "page", "id": "spare", "name": "Spare"},
    ]
    write_pack(folder, json.dumps(written), pack="runes")
    patches = [{"kind": "patch", "target": "spare", "hide": True}]
    patches += [{"kind": "patch", "target": "fehu", "set": {"a_map": {"spare": value}}}]
    return write_pack(folder, json.dumps(patches), pack="house", requires=["runes"])


def test_the_keys_include_those_that_once_crashed():
    assert {"marks", "text", "tree", "image", "at", "amount", "unit", "values", "label", "type"} < set(
        FIELD_NAMES
    )


@pytest.mark.parametrize("shape", SHAPES)
def test_every_key_of_ours_can_name_a_value(tmp_path, shape):
    declared, written, expected = SHAPES[shape]
    built = run_cli("build", pack_with(tmp_path, declared, written), "--strict", "-o", tmp_path / "out")
    assert built.returncode == 0, built.stderr

    registry, parts = sortilege.load(tmp_path / "out/registry.json"), dict.fromkeys(OUR_KEYS, expected)
    rune = registry["runes/rune/fehu"]
    assert [rune[name] for name in FIELD_NAMES] == [expected] * len(FIELD_NAMES)
    assert rune["a_record"] == rune["copy"] == rune["a_list"][0] == parts
    assert rune["a_map"] == parts | {"spare": expected}
    roll = registry.roll("carve", dict.fromkeys(OUR_KEYS, written))
    assert roll.outputs == parts | {"a_row": {"key": 1, **parts}, "a_copy": parts}
    assert roll.to_json()["trace"]

    page = (tmp_path / "out/html/en/runes/rune/fehu.html").read_text(encoding="utf-8")
    for name in FIELD_NAMES:
        assert re.search(rf">{name.replace('_', ' ').capitalize()}\b", page), name


@pytest.mark.parametrize(("word", "numbers"), [("text", "marks"), ("image", "at"), ("text", "tree")])
def test_two_fields_alone_are_not_taken_for_prose_an_image_or_a_formula(tmp_path, word, numbers):
    written = f"""
        - kind: kind
          id: rune
          name: Rune
          fields: {{{word}: {{options: [elder, younger]}}, {numbers}: {{type: list, of: integer}}}}
        - {{kind: rune, id: fehu, name: Fehu, {word}: elder, {numbers}: [1, 2]}}
    """
    built = run_cli("build", write_pack(tmp_path, written), "-o", tmp_path / "out")
    assert built.returncode == 0, built.stderr
    assert "Elder" in (tmp_path / "out/html/en/test/rune/fehu.html").read_text(encoding="utf-8")
