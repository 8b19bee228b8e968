"""A value's declaration alone says what its parts are."""

from sortilege.model.walk import inner_types, is_formula, walk

INTEGER = {"type": "integer"}
SCHOOL = {"type": "ref", "to": "game/kind/school"}


def visited(value, declared):
    return [(part.path, part.value, part.declared["type"]) for part in walk(value, declared)]


def test_a_value_comes_before_its_parts_and_a_key_before_its_value():
    declared = {"type": "map", "keys": SCHOOL, "of": {"type": "list", "of": INTEGER}}
    value = {"game/school/fire": [4, 0]}
    assert visited(value, declared) == [
        ((), value, "map"),
        ((), "game/school/fire", "ref"),
        (("game/school/fire",), [4, 0], "list"),
        (("game/school/fire", 0), 4, "integer"),
        (("game/school/fire", 1), 0, "integer"),
    ]


def test_a_record_is_walked_in_the_order_declared_without_what_is_absent():
    declared = {"type": "record", "fields": dict.fromkeys(("first", "absent", "null", "last"), INTEGER)}
    assert visited({"last": 2, "null": None, "first": 1}, declared)[1:] == [
        (("first",), 1, "integer"),
        (("last",), 2, "integer"),
    ]
    assert visited(None, declared) == []


def test_the_same_keys_are_entered_in_a_record_and_not_in_a_measure():
    value = {"amount": 3, "unit": 4}
    assert len(visited(value, {"type": "measure"})) == 1
    assert len(visited(value, {"type": "record", "fields": dict.fromkeys(value, INTEGER)})) == 3


def test_a_measure_is_a_formula_when_it_could_have_variables():
    assert is_formula({"type": "measure", "variables": {}})
    assert not is_formula({"type": "measure"})
    assert not is_formula({"type": "record", "fields": {"variables": INTEGER}})


def test_inner_types_include_keys_and_variables():
    assert inner_types({"type": "map", "keys": SCHOOL, "of": INTEGER}) == [SCHOOL, INTEGER]
    assert inner_types({"type": "formula", "gives": "number", "variables": {"S": SCHOOL}}) == [SCHOOL]
    assert inner_types(SCHOOL) == []
