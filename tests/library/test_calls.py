"""Both libraries give the results written in `cases.yaml`, and the same cards and searches."""

import re
from functools import cache

import pytest
from ruamel.yaml import YAML

import sortilege
from library.calls import HERE, agreed, in_javascript, in_python, road
from support import write_pack

CASES = YAML(typ="safe").load(HERE / "cases.yaml")


@cache
def answers(make_calls):
    return make_calls(road(), CASES)


def parts_named(found, wanted):
    if isinstance(wanted, dict) and isinstance(found, dict):
        return {key: parts_named(found.get(key, "missing"), part) for key, part in wanted.items()}
    if isinstance(wanted, list) and isinstance(found, list) and len(found) == len(wanted):
        return list(map(parts_named, found, wanted))
    return found


@pytest.mark.parametrize("make_calls", [in_python, in_javascript])
@pytest.mark.parametrize("at", range(len(CASES)), ids=[" ".join(case["call"][:2]) for case in CASES])
def test_case(make_calls, at):
    found, wanted = answers(make_calls)[at], CASES[at]["gives"]
    assert repr(parts_named(found, wanted)) == repr(wanted), found


def test_traces_and_messages_are_alike():
    assert answers(in_python) == answers(in_javascript)


def test_the_dice_of_prose_follow_those_of_the_rule_and_are_traced():
    roll = sortilege.Registry(road()).roll("travel", seed=1)
    table_die, coins = roll.dice
    assert table_die == sortilege.roll("1d4", seed=1).dice[0]
    assert roll.outputs["met"] == f"An Ogre with {coins.face * 10} coins"
    assert (roll.trace[-1].label, roll.trace[-1].value) == ("Text", coins.face * 10)
    assert not any("{{" in line.text or "[[" in line.text for line in roll.trace)


def test_no_bundled_card_shows_its_source(bundled_json):
    options = [{"lang": "en"}, {"lang": "fr", "format": "text", "variables": {"ESS": 4}}]
    cases = [{"call": ["render", full_id, given]} for full_id in bundled_json["entries"] for given in options]
    for case, card in zip(cases, agreed(bundled_json, cases), strict=True):
        assert not re.search(r"\{\{|\[\[|ESS \*", card), case
        assert "format" not in case["call"][2] or "**" not in card, case


def test_each_bundled_spell_comes_first_by_its_name_with_or_without_a_typo(bundled_json):
    spells = [entry for entry in bundled_json["entries"].values() if entry["kind"] == "essence/kind/spell"]
    names = [entry["name"]["fr"] for entry in spells if "fr" in entry["name"]]
    mistyped = [re.sub(r"(\w{3})(\w)(\w)", r"\1\3\2", name, count=1) for name in names]
    cases = [
        {"call": ["search", typed, {"kind": "essence/spell", "lang": "fr"}]} for typed in names + mistyped
    ]
    assert [found[0] for found in agreed(bundled_json, cases)] == names + names


def test_an_ambiguous_name_lists_its_matches(bundled):
    with pytest.raises(sortilege.Error) as raised:
        bundled.roll("cast")
    assert "essence/rule/cast" in raised.value.matches
    assert len(raised.value.matches) > 1


def test_a_compile_error_is_an_error_too(tmp_path):
    with pytest.raises(sortilege.Error) as raised:
        sortilege.compile(write_pack(tmp_path, "kind: nothing-known\nname: x"), lang="fr-FR")
    assert (raised.value.code, raised.value.nearest) == ("compile-failed", None)
    assert raised.value.diagnostics[0].lang == "fr"
    assert raised.value.message == str(raised.value) != ""
