"""Saved scenes and characters files: they open whole, stay small, and say so when they are damaged."""

import copy
import json
from functools import cache

import pytest

import sortilege
from conformance.suite import trial_with
from scenes.drivers import assert_same, in_javascript, in_python
from support import PACKS, ROOT, registry_json

FROZEN = ROOT / "tests/frozen"
PLAY = ROOT / "tests/browser/play"
SAVE = ["toJSON", [], {}]


def read(path):
    return json.loads(path.read_bytes())


@cache
def barrow():
    return registry_json(PACKS / "barrow")


def in_both(registry, *scenes):
    answers = in_python(registry, scenes)
    assert_same(answers, in_javascript(registry, scenes))
    return answers


def opening(saved):
    return ["open", [saved], {}]


def test_characters_of_the_first_release_open_whole():
    text = (PLAY / "characters-v1.json").read_text(encoding="utf-8")
    adept, pilot = json.loads(text)["characters"]
    calls = [opening(f"\ufeff{text}"), ["set", [adept["name"], {"oil": 2}], {}], ["nextTurn", [], {}], SAVE]
    ((look, _, _, saved),) = in_both(registry_json(PLAY / "packs/lantern"), calls)
    assert look["values"][adept["name"]]["power"] == 4
    assert look["characters"][adept["name"]]["sheet"] == "lantern/sheet/adept"
    assert (look["values"]["Pilot"], look["actions"]["Pilot"]) == ({"speed": "7/2"}, [])
    assert saved["turn"] == "Pilot"
    adept["values"]["oil"] = 2
    for before, after in zip((adept, pilot), saved["characters"], strict=True):
        assert {key: after[key] for key in before} == before


def test_a_value_that_no_longer_fits_stays_saved():
    values = {"grit": "lots", "skill": 5}
    anna = {"name": "Anna", "sheet": "barrow/sheet/delver", "values": values, "spellbook": ["gone/charm/x"]}
    file = {"sortilege": "characters", "format": 1, "characters": [anna, anna]}
    learn = ["set", ["Anna", {"spellbook": ["ember"]}], {}]
    ((look, _, saved),) = in_both(barrow(), [opening(file), learn, SAVE])
    assert look["names"] == ["Anna", "Anna (2)"]
    assert look["characters"]["Anna"]["unfit"] == ["grit"]
    assert (look["values"]["Anna"]["grit"], look["values"]["Anna"]["hp"]) == (3, 12)
    assert saved["characters"][0]["values"] == values | {"hp": 12, "breath": 5}
    assert saved["characters"][0]["spellbook"] == ["barrow/charm/ember", "gone/charm/x"]


def test_no_other_entry_stands_in_for_one_that_is_gone():
    fields = {"blade": {"to": "blade"}, "motto": "text", "hp": {"type": "integer", "default": 3}}
    registry = trial_with(
        [
            {"kind": "kind", "id": "blade", "name": "Blade", "fields": {"harm": "integer"}},
            {"kind": "blade", "id": "axe", "name": "Axe", "harm": 5},
            {
                "kind": "sheet",
                "id": "hero",
                "name": "Hero",
                "fields": fields,
                "derived": {"harm": "blade.harm"},
            },
        ]
    )
    anna = {"name": "Anna", "sheet": "trial/sheet/hero", "values": {"blade": "trial/blade/gone"}}
    file = {"sortilege": "characters", "format": 1, "characters": [anna]}
    calls = [opening(file), ["set", ["Anna", {"blade": "axe"}], {}], ["look", [], {}]]
    ((opened, _, mended),) = in_both(registry, calls)
    described = opened["characters"]["Anna"]
    texts = {name: value["text"] for name, value in described["values"].items()}
    assert texts == {"blade": "none", "motto": "none", "hp": "3", "harm": "none"}
    assert "its entry is gone" in described["flags"][0]["message"]
    assert (mended["values"]["Anna"]["harm"], mended["characters"]["Anna"]["flags"]) == (5, [])


def test_a_sheet_of_the_first_release_plays():
    calls = [
        ["add", ["ship", "Gull", {"hands": 4}], {}],
        ["act", ["Gull", "sing", {"shanty": "capstan"}], {"seed": 1}],
    ]
    registry = read(FROZEN / "format-1/registry.json")
    ((_, done, look),) = in_both(registry, [*calls, ["look", [], {}]])
    roll = sortilege.Registry(registry).roll("sing", {"shanty": "capstan", "voices": 4}, seed=1).to_json()
    assert {key: done[key] for key in roll} == roll
    assert look["values"]["Gull"]["cargo"] == roll["outputs"]["hauled"]


def test_the_frozen_scene_opens_goes_on_and_is_undone():
    saved, registry = (read(FROZEN / "scene-1" / name) for name in ("scene.json", "registry.json"))
    look, undo = ["look", [], {}], ["undo", [], {}]
    going_on = [
        opening(saved),
        SAVE,
        ["act", ["Anna", "riposte", {}], {"dice": [2]}],
        ["passTime", ["3 minutes"], {}],
        look,
    ]
    (opened, again, _, _, later), back = in_both(
        registry, going_on, [opening(saved), *[undo] * len(saved["log"]), look]
    )
    assert {key: again[key] for key in saved} == saved
    assert (opened["names"], opened["turn"], opened["round"]) == (["Anna", "Wight", "Goblin"], "Wight", 2)
    assert opened["values"]["Wight"]["defence"] == 9
    assert [effect["effect"] for effect in opened["characters"]["Goblin"]["effects"]] == ["asleep"]
    assert (later["values"]["Wight"]["hp"], later["values"]["Anna"]["breath"]) == (8, 0)
    assert back[-1]["names"] == []


def test_an_offer_outlives_the_sheet_of_its_target():
    saved, registry = (read(FROZEN / "scene-1" / name) for name in ("scene.json", "registry.json"))
    saved["characters"][1]["sheet"] = "gone/sheet/wight"
    riposte = ["act", ["Anna", "riposte", {}], {"targets": ["Goblin"], "dice": [2]}]
    ((look, done),) = in_both(registry, [opening(saved), riposte])
    assert (look["actions"]["Anna"][0]["id"], look["actions"]["Wight"]) == ("riposte", [])
    assert done["title"] == "Anna: Riposte → Goblin"


def test_a_whole_number_may_be_written_with_a_point():
    saved, registry = (read(FROZEN / "scene-1" / name) for name in ("scene.json", "registry.json"))
    with_points = json.dumps(json.loads(json.dumps(saved), parse_int=float))
    (clean,), (rewritten,) = in_both(registry, [opening(saved)], [opening(with_points)])
    assert (rewritten, rewritten["round"]) == (clean, 2)


def test_a_long_scene_grows_as_its_log_does():
    scene, sizes = sortilege.Registry(barrow()).scene(), []
    scene.add("delver", "Anna")
    scene.add("goblin")
    for _ in range(3):
        for _ in range(30):
            scene.start_effect("Anna", "humming", {"charm": "lullaby"})
            scene.set("Goblin", {"hp": len(scene.log)})
        sizes.append(len(json.dumps(scene.to_json())))
    assert sizes[2] - sizes[1] < 1.05 * (sizes[1] - sizes[0])


def test_the_log_keeps_its_latest_steps(monkeypatch):
    monkeypatch.setattr("sortilege.runtime.scene.scene.LOG_STEPS", 2)
    scene = sortilege.Registry(barrow()).scene()
    for _ in range(3):
        scene.add("goblin")
    assert [step.number for step in scene.log] == [2, 3]
    assert len(scene.names) == 3


def test_what_is_not_a_scene_or_is_too_large_is_named():
    sound = read(FROZEN / "scene-1/scene.json")
    crowd = [{"name": "A", "sheet": "a"}] * 501
    files = {
        "{": "scene-not-saved",
        "[1]": "scene-not-saved",
        json.dumps(sound | {"format": 2}): "scene-newer",
        json.dumps(sound | {"turn": "Nobody"}): "scene-damaged",
        json.dumps({"sortilege": "characters", "format": 1, "characters": crowd}): "scene-oversized",
        json.dumps({"sortilege": "characters", "format": 1, "characters": [{"name": "A"}]}): "scene-damaged",
    }
    (answers,) = in_both(barrow(), list(map(opening, files)))
    assert [answer["error"]["code"] for answer in answers] == list(files.values())
    assert answers[-1]["error"]["message"] == "the saved scene is damaged at characters[1].sheet"


def damaged_copies(sound, holder):
    """Each part is given a value of another shape in turn."""
    for key in list(holder) if isinstance(holder, dict) else range(min(len(holder), 2)):
        part = holder[key]
        holder[key] = [] if isinstance(part, dict) else {}
        yield copy.deepcopy(sound)
        holder[key] = part
        if isinstance(part, dict | list) and key not in ("fr", "tree", "fields", "examples"):
            yield from damaged_copies(sound, part)


def test_any_damage_gives_one_of_our_errors_or_none():
    saved, registry = (read(FROZEN / "scene-1" / name) for name in ("scene.json", "registry.json"))
    saved["log"] = saved["log"][-1:]
    play = [["passTime", ["1 minute"], {}], ["undo", [], {}], ["undo", [], {}]]
    answers = in_both(registry, *([opening(damaged), *play] for damaged in damaged_copies(saved, saved)))
    assert {opened.get("error", {}).get("code") for opened, *_ in answers} == {
        None,
        "scene-damaged",
        "scene-not-saved",
    }


def test_both_runtimes_draw_the_line_of_damage_in_the_same_place():
    saved, registry = (read(FROZEN / "scene-1" / name) for name in ("scene.json", "registry.json"))
    logged = saved["log"][-1]
    logs = [
        [logged | {"told": {}}],
        [logged | {"undo": [{"path": ["characters", 0], "was": [], "drop": 1e300}]}],
    ]
    # Each of these is a space to one runtime only.
    odd_names = [{"name": name, "sheet": "a"} for name in ("\x1c", "\ufeff")]
    file = {"sortilege": "characters", "format": 1, "characters": odd_names}
    ((untold, dropping, opened),) = in_both(
        registry, [*(opening(saved | {"log": log}) for log in logs), opening(file)]
    )
    assert untold["error"]["message"].endswith("at log[1].told")
    assert dropping["error"]["message"].endswith("at log[1].undo[1].drop")
    assert opened["names"] == ["\x1c", "\ufeff"]


def test_a_damaged_sheet_is_blamed_on_the_registry():
    registry = copy.deepcopy(barrow())
    del registry["entries"]["barrow/sheet/delver"]["actions"]["chant"]["writes"]["breath"]["tree"]
    ((answer,),) = in_both(registry, [["add", ["delver", "Anna", {}], {}]])
    assert answer["error"]["code"] == "damaged-registry"


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_log_reads_the_same_without_the_packs(lang):
    saved = read(FROZEN / "scene-1/scene.json")
    scene = sortilege.Registry(registry_json(PACKS / "duel")).scene(saved, lang=lang)
    assert [step.to_json() for step in scene.log] == [logged["told"][lang] for logged in saved["log"]]
