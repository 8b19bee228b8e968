"""Make the same calls of the public library in either language. `cases.yaml` shows what a call is."""

import json
from functools import cache
from pathlib import Path

import sortilege
from conformance.drivers import run_node
from sortilege.runtime.registry import odds_to_json
from support import registry_json

HERE = Path(__file__).parent
ROAD = HERE / "road"
DETAILS = ("code", "message", "nearest", "matches", "missing", "limit", "step")


@cache
def road():
    return registry_json(ROAD)


def _call(library, method, first=None, options=None):
    if method == "packs":
        return library.packs
    answer = getattr(library, method)(first, **(options or {}))
    if method == "search":
        return [entry["name"] for entry in answer]
    return answer.to_json() if method == "roll" else odds_to_json(answer) if method == "odds" else answer


def in_python(registry, cases):
    loaded, answers = sortilege.Registry(registry), []
    for case in cases:
        try:
            answers.append(_call(sortilege if case.get("alone") else loaded, *case["call"]))
        except sortilege.Error as error:
            details = {name: getattr(error, name) for name in DETAILS}
            answers.append({"error": {"type": type(error).__name__, **details}})
    return json.loads(json.dumps(answers))


def in_javascript(registry, cases):
    script = (HERE / "calls.mjs").read_text(encoding="utf-8")
    return json.loads(run_node(script, {"registry": registry, "cases": cases}, modules=("sortilege",)))


def agreed(registry, cases):
    """The answers, which must be the same in both languages."""
    answers = in_python(registry, cases)
    for case, ours, theirs in zip(cases, answers, in_javascript(registry, cases), strict=True):
        assert json.dumps(ours, sort_keys=True) == json.dumps(theirs, sort_keys=True), case
    return answers
