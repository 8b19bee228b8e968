"""What the compiler makes of a sheet, and of its author's mistakes."""

import json
import re
from contextlib import suppress
from random import Random

import pytest

import sortilege
from compiling.harness import read, shown
from sortilege.project.find import MemoryFolder, compile_paths
from support import PACKS, ROOT, registry_json, write_pack

BARROW = {path.name: path.read_text(encoding="utf-8") for path in sorted((PACKS / "barrow").iterdir())}


def compiled(changes):
    return compile_paths(
        [MemoryFolder("barrow", {name: text.encode() for name, text in (BARROW | changes).items()})]
    )


def edited(name, old, new):
    assert old in BARROW[name]
    return compiled({name: BARROW[name].replace(old, new, 1)})


def test_an_example_of_play_is_kept_with_its_log():
    result = compiled({})
    assert (result.diagnostics, result.registry["format"]) == ([], 2)
    steps = result.registry["entries"]["barrow/sheet/delver"]["examples"][0]["steps"]
    assert steps[3]["told"]["fr"]["title"] == "Snik : Frapper → Anna"
    assert "Anna: Hit points 12 → 7" in [change["text"] for change in steps[3]["told"]["en"]["changes"]]
    assert steps[4]["refused"]["en"] == {"title": "Snik: Stand guard", "message": "One action a turn."}


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("delver.yaml", "Anna.hp: 7", "Anna.hp: 8", "expects Anna.hp to be 8, but it is 7"),
        ("delver.yaml", "Anna.hp: 7", "Ana.hp: 7", 'did you mean "Anna.hp"'),
        ("delver.yaml", "from: goblin", "from: gobln", 'did you mean "goblin"'),
        ("delver.yaml", ", refused: acted", "", "One action a turn."),
        ("delver.yaml", "dice: [15, 5]", "dice: [15]", "d6"),
        ("delver.yaml", "include: [creature]", "include: [delver]", "delver → delver"),
        ("delver.yaml", "while: humming", "while: huming", 'did you mean "humming"'),
        ("delver.yaml", "  breath: {type", "  grit: integer\n  breath: {type", "grit"),
        ("creature.yaml", "target.hp: target.hp - damage", "target.hpp: 0", 'did you mean "target.hp"'),
        ("creature.yaml", "lasts: 2 rounds", "lasts: 2", "unit"),
        ("creature.yaml", "until: turn-start", "until: turn-strat", 'did you mean "turn-start"'),
        ("creature.yaml", "when: damage >= 5", "when: 1d6 >= 5", "dice"),
        ("creature.yaml", "rule: strike", "rule: strke", 'did you mean "strike"'),
    ],
)
def test_one_mistake_gives_one_message(name, old, new, words):
    found = [each for each in edited(name, old, new).diagnostics if each.severity == "error"]
    assert len(found) == 1, shown(found)
    assert words in shown(found)


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list) and key not in ("label", "name"):
            yield from slots(value[key])


def try_every_action(registry):
    scene = sortilege.Registry(registry).scene()
    with suppress(sortilege.Error):
        scene.add("delver", "Anna", seed=1)
        scene.add("wight", seed=1)
        for action in scene.actions("Anna"):
            inputs = {
                name: wanted["choices"][0]["id"]
                for name, wanted in action["inputs"].items()
                if wanted.get("choices")
            }
            with suppress(sortilege.Error):
                scene.act(
                    "Anna",
                    action["id"],
                    inputs,
                    targets=["Wight"] if action["targets"] else [],
                    seed=2,
                    overrule=True,
                )
            scene.next_turn(seed=3)
        scene.pass_time("10 minutes", seed=4)


def test_any_edit_of_a_sheet_gives_a_message_or_a_sheet_that_plays():
    outcomes = set()
    for seed in range(40):
        rng = Random(seed)
        name = rng.choice(["creature.yaml", "delver.yaml"])
        sheet = read(BARROW[name])[0][0]
        (holder, key), (source, borrowed) = rng.sample(list(slots(sheet)), 2)
        holder[key] = json.loads(json.dumps(rng.choice([source[borrowed], [], {}, None, "x"])))
        result = compiled({name: json.dumps(sheet)})
        assert "left-out" not in [each.code for each in result.diagnostics], seed
        outcomes.add(result.ok)
        if result.registry:
            try_every_action(result.registry)
    assert outcomes == {True, False}


def test_a_house_rule_changes_an_action_and_hides_another(tmp_path):
    patches = """
        - {kind: patch, id: quiet, target: barrow/rule/withstand, hide: true}
        - {kind: patch, id: hardy, target: barrow/creature, set: {actions: {guard: {writes: {hp: hp + 1}}}}}
    """
    house = write_pack(tmp_path, patches, requires=["barrow"])
    scene = sortilege.Registry(registry_json(PACKS / "barrow", house)).scene()
    scene.add("delver", "Anna", {"hp": 3})
    scene.act("Anna", "guard")
    assert scene["Anna"]["hp"] == 4
    assert "chant" not in [action["id"] for action in scene.actions("Anna")]


def test_the_first_sheet_of_the_manual_plays(tmp_path):
    blocks = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/scenes.md").read_text(encoding="utf-8"))
    sheet, monsters, example = (
        next(block for block in blocks if block.startswith(start))
        for start in ("kind: sheet", "- {kind: kind", "examples:")
    )
    files = {"creature.yaml": sheet + example, "monsters.yaml": monsters, "strike.yaml": blocks[0]}
    result = compile_paths([write_pack(tmp_path, files)])
    assert (result.diagnostics, result.examples_run) == ([], 1), shown(result.diagnostics)
