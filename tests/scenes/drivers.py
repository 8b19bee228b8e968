"""Make the same calls on a scene in either runtime, and get the answers as JSON.

A call is `[method, arguments, options]`, with the method's JavaScript name. Two are the drivers' own: `look`
reads all that a screen could, and `open` opens a saved scene, by default the present one. With no
name, `act` is for whoever has the turn.
"""

import json
import re
from difflib import unified_diff
from pathlib import Path

import sortilege
from conformance.drivers import run_node
from sortilege.runtime.registry import odds_to_json
from sortilege.runtime.values import encode


def _look(scene):
    readers = {"values": scene.__getitem__, "characters": scene.character, "actions": scene.actions}
    seen = {key: {name: read(name) for name in scene.names} for key, read in readers.items()}
    last = log[-1].to_json() if (log := scene.log) else None
    state = {"names": scene.names, "turn": scene.turn, "round": scene.round, "seconds": scene.seconds}
    return state | {"last": last} | seen


def _call(scene, method, given, options):
    name = "to_json" if method == "toJSON" else re.sub("[A-Z]", lambda found: f"_{found[0].lower()}", method)
    if method == "act":
        given = [given[0] or scene.turn, *given[1:]]
    answer = getattr(scene, name)(*given, **options)
    if method == "odds":
        return odds_to_json(answer)
    return answer.to_json() if hasattr(answer, "to_json") else answer


def _play(registry, calls):
    scene = registry.scene()
    for method, given, options in calls:
        try:
            if method == "open":
                scene = registry.scene(given[0] or json.dumps(scene.to_json()), **options)
            yield encode(_look(scene) if method in ("open", "look") else _call(scene, method, given, options))
        except sortilege.Refused as refusal:
            yield {"refused": {"id": refusal.id, "message": refusal.message}}
        except sortilege.Error as error:
            yield {"error": {"type": type(error).__name__, "code": error.code, "message": error.message}}


def in_python(registry, scenes):
    loaded = sortilege.Registry(registry)
    return json.loads(json.dumps([list(_play(loaded, calls)) for calls in scenes]))


def in_javascript(registry, scenes):
    driver = Path(__file__).with_name("driver.mjs").read_text(encoding="utf-8")
    return json.loads(run_node(driver, {"registry": registry, "scenes": scenes}, modules=("sortilege",)))


def assert_same(ours, theirs):
    """They are compared as text, since Python takes `True` for 1."""
    if json.dumps(ours, sort_keys=True) == json.dumps(theirs, sort_keys=True):
        return
    texts = [json.dumps(side, sort_keys=True, indent=1).split("\n") for side in (ours, theirs)]
    raise AssertionError("\n".join(unified_diff(*texts, lineterm="")))
