"""The cases of `cases/*.yaml`, played in both runtimes.

A file has `packs` (folders of the repository) and `cases`. A case has a `name`, a `sheet` and `steps`, which
are written as in an example of play (docs/scenes.md). Besides, a step may have:

- `call: [method, arguments…]` for any other method, and the options `seed`, `overrule`, `lasts` and `lang`;
- `error`, the code of the error that it must raise;
- `answer` and `scene`, whose keys are dotted paths into what the call gives, and what `look` then gives.
  In a list, a path goes by position, or by an item's `id`, `name` or `effect`. `#` counts the items.
"""

from functools import cache
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from scenes.drivers import assert_same, in_javascript, in_python
from support import ROOT, registry_json

FILES = {
    path.stem: YAML(typ="safe").load(path) for path in sorted(Path(__file__).parent.glob("cases/*.yaml"))
}
CASES = [
    pytest.param(name, position, id=f"{name}: {case['name']}")
    for name, file in FILES.items()
    for position, case in enumerate(file["cases"])
]
LOOK = ["look", [], {}]
OPTIONS = ("dice", "seed", "targets", "overrule", "lasts", "lang")


def call_of(step, sheet):
    options, given = {key: step[key] for key in OPTIONS if key in step}, step.get("given", {})
    if "call" in step:
        return [step["call"][0], step["call"][1:], options]
    verb = next(verb for verb in ("add", "act", "turn", "wait", "moment", "set", "remove") if verb in step)
    word = step[verb]
    method, arguments = {
        "add": ("add", [step.get("from", sheet), word, given]),
        "act": ("act", [step.get("who"), word, given]),
        "turn": ("nextTurn" if word == "next" else "rollInitiative", []),
        "wait": ("passTime", [word]),
        "set": ("set", [word, given]),
    }.get(verb, (verb, [word]))
    # A step that is given no dice must throw none.
    return [method, arguments, ({} if "seed" in step else {"dice": []}) | options]


def calls_of(case):
    """Each step, then a look at the scene, and last the saved scene."""
    calls = [call for step in case["steps"] for call in (call_of(step, case.get("sheet")), LOOK)]
    return [*calls, ["toJSON", [], {}]]


@cache
def compiled(*folders):
    return registry_json(*(ROOT / folder for folder in folders))


@cache
def played(name):
    registry = compiled(*FILES[name]["packs"])
    scenes = [calls_of(case) for case in FILES[name]["cases"]]
    return registry, scenes, in_python(registry, scenes)


@cache
def played_in_javascript(name):
    return in_javascript(*played(name)[:2])


def at(data, path):
    for key in str(path).split("."):
        if key == "#":
            data = len(data)
        elif isinstance(data, list) and not key.isdigit():
            data = next((item for item in data if key in map(item.get, ("id", "name", "effect"))), None)
        else:
            data = data[int(key) if isinstance(data, list) else key]
    return data


def shortened(value):
    """A case may name an entry by the last part of its id."""
    if isinstance(value, list):
        return list(map(shortened, value))
    return value.rpartition("/")[2] if isinstance(value, str) and value.count("/") == 2 else value


def expected_value(name, step, answer, look):
    """As in an example of play: an output, or a character's value, or whether they bear an effect."""
    told = answer if isinstance(answer, dict) and "outputs" in answer else {"outputs": {}, "character": None}
    if name in told["outputs"]:
        return told["outputs"][name]
    who, _, name = name.rpartition(".")
    who = who or step.get("who") or (answer if isinstance(answer, str) else told["character"]) or look["turn"]
    if name in look["values"][who]:
        return look["values"][who][name]
    return at(look["characters"][who]["effects"], name) is not None


def check_step(step, answer, look, look_before):
    failure = {key: answer[key] for key in ("refused", "error") if isinstance(answer, dict) and key in answer}
    if "refused" in step:
        assert step["refused"] is True or at(failure, "refused.id") == step["refused"]
    elif "error" in step:
        assert at(failure, "error.code") == step["error"]
    assert failure.keys() == {key for key in ("refused", "error") if key in step}, failure
    if failure and look_before:
        assert look == look_before
    found = {name: expected_value(name, step, answer, look) for name in step.get("expect", {})}
    found |= {path: at(answer, path) for path in step.get("answer", {})}
    found |= {path: at(look, path) for path in step.get("scene", {})}
    expected = step.get("expect", {}) | step.get("answer", {}) | step.get("scene", {})
    assert_same(*({key: shortened(value) for key, value in side.items()} for side in (found, expected)))


@pytest.mark.parametrize(("name", "position"), CASES)
def test_python_plays_the_case(name, position):
    answers = played(name)[2][position]
    for number, step in enumerate(FILES[name]["cases"][position]["steps"]):
        print("step", number + 1, step)
        check_step(step, *answers[2 * number : 2 * number + 2], answers[2 * number - 1] if number else None)


@pytest.mark.parametrize(("name", "position"), CASES)
def test_javascript_gives_the_same_answers(name, position):
    for ours, theirs in zip(played(name)[2][position], played_in_javascript(name)[position], strict=True):
        assert_same(ours, theirs)
