"""A damaged registry is reported as one, and nothing else is."""

import copy
import random
from collections import Counter
from contextlib import suppress

import pytest

import sortilege
from conformance.drivers import RUNTIMES
from conformance.suite import trial
from runtime.test_properties import FAMILIES, INPUTS, generated
from sortilege.model.trees import branches
from sortilege.runtime import operators
from sortilege.runtime.formula_types import check_formulas
from sortilege.runtime.shapes import CheckedStore


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_damage_inside_an_entry(runtime):
    data = copy.deepcopy(trial())
    del data["entries"]["trial/rule/test"]["inputs"]
    data["entries"]["trial/rule/die"]["steps"]["first"]["tree"] = ["no-such-operation", 1]
    data["entries"]["trial/rule/shared"]["steps"]["twice"]["tree"] = ["name", "nobody"]
    data["entries"]["trial/power/spark"]["values"]["reach"] = 7
    asked = [{"ask": ask, "rule": name} for ask in ("roll", "odds") for name in ("test", "die", "shared")]
    asked += [{"ask": "describe", "rule": "test"}, {"ask": "get", "rule": "spark", "lang": "en"}]
    assert {answer["error"]["code"] for answer in RUNTIMES[runtime](data, asked)} == {"damaged-registry"}


def test_a_fault_of_ours_is_not_blamed_on_the_registry(monkeypatch):
    monkeypatch.setattr(operators, "exact", lambda number: number + "")
    registry = sortilege.Registry(trial())
    for ask in (registry.roll, registry.odds):
        with pytest.raises(TypeError):
            ask("shared")


def test_every_entry_that_the_compiler_writes_is_sound(bundled_json):
    for data in (trial(), bundled_json):
        store = CheckedStore(data)
        assert [store.entry(full_id) for full_id in data["entries"]] == list(data["entries"].values())


def damaged_in_turn(holder):
    """Remove each key, then give it a value of another shape, and mend it afterwards."""
    for key in list(holder) if isinstance(holder, dict) else ():
        sound = holder.pop(key)
        yield key
        holder[key] = [] if isinstance(sound, dict) else {}
        yield key
        holder[key] = sound
        # The types inside a formula are not checked again.
        for part in [] if key == "tree" else sound if isinstance(sound, list) else [sound]:
            yield from damaged_in_turn(part)


@pytest.mark.parametrize(
    ("full_id", "rule", "inputs"),
    [
        ("trial/rule/test", "test", {"ess": 0}),
        ("trial/rule/use", "use", {"power": "spark"}),
        ("trial/rule/echo", "echo", {"whole": 1, "some": [11], "size": "small", "far": "touch"}),
        ("trial/power/spark", "use", {"power": "spark"}),
        ("trial/kind/power", "use", {"power": "spark"}),
        ("trial/table/mishaps", "mishap", {}),
    ],
)
def test_no_missing_or_misshapen_key_gives_a_traceback(full_id, rule, inputs):
    data = copy.deepcopy(trial())
    noticed = 0
    for _ in damaged_in_turn(data["entries"][full_id]):
        try:
            registry = sortilege.Registry(data)
            dict(registry[full_id])
            with suppress(sortilege.Refused, sortilege.RuleError, sortilege.InputError):
                registry.roll(rule, inputs, seed=1).to_json()
                registry.odds(rule, inputs)
        except sortilege.RegistryError:
            noticed += 1
    assert noticed > 20


WRONG_OPERANDS = ["word", None, 3, True, ["list", "word"], ["record", {"a": 1}], ["/", 1, 2], ["dice", 1, 4]]


def edited_in_turn(data, rule_ids):
    """A copy of each rule, with another tree in place of one operand or of one whole step."""
    chance = random.Random(1)
    for rule_id in rule_ids:
        entry = copy.deepcopy(data["entries"][f"trial/rule/{rule_id}"])
        step = chance.choice(list(entry["steps"].values()))
        places = [(step, "tree")] + [
            (holder, key)
            for branch in branches(step["tree"])
            for place, operand in enumerate(branch[1:], 1)
            for holder, key in (
                [(operand, name) for name in operand] if isinstance(operand, dict) else [(branch, place)]
            )
        ]
        holder, key = chance.choice(places)
        holder[key] = chance.choice([*WRONG_OPERANDS, *(["name", name] for name in entry["steps"])])
        yield entry


@pytest.mark.parametrize("runtime", RUNTIMES)
@pytest.mark.parametrize("family", FAMILIES)
def test_a_formula_edited_by_hand_gives_an_answer_or_one_of_our_errors(family, runtime):
    made, data = generated(family)
    edited = {entry["id"]: entry for entry in edited_in_turn(data, [maker.id for maker in made])}
    asked = [{"ask": "roll", "rule": full_id, "inputs": INPUTS, "seed": 1} for full_id in edited]
    asked += [{"ask": "odds", "rule": full_id, "inputs": INPUTS} for full_id in edited]
    answers = RUNTIMES[runtime](data | {"entries": data["entries"] | edited}, asked)
    types = Counter(answer["error"]["type"] for answer in answers if "error" in answer)
    assert set(types) <= {"RegistryError", "RuleError", "UnknownEntry"}
    assert types["RegistryError"] > len(asked) / 5


def test_no_formula_that_the_compiler_writes_is_taken_for_an_edited_one(bundled_json):
    for data in (trial(), bundled_json, *(generated(family)[1] for family in FAMILIES)):
        store, taken = CheckedStore(data), []
        for entry in data["entries"].values():
            try:
                check_formulas(store, entry)
            except sortilege.RegistryError:
                taken.append(entry["id"])
        assert taken == []
