"""Put the same questions to either runtime, and get the answers as JSON.

A question is `{ask, rule, inputs, seed, dice, lang}`, where `ask` is roll, odds, describe or get.
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

import sortilege
from sortilege.book.assets.bundle import single_module
from sortilege.runtime.errors import WordedError
from sortilege.runtime.registry import odds_to_json
from sortilege.runtime.values import encode
from support import skip_without


def _answer(registry, ask, rule, inputs=None, **options):
    try:
        if ask == "roll":
            return registry.roll(rule, inputs, **options).to_json()
        if ask == "odds":
            return odds_to_json(registry.odds(rule, inputs, **options))
        if ask == "describe":
            return registry.describe(rule, **options)
        entry = registry[rule].in_language(options["lang"])
        return encode(dict(entry)) | {"id": entry.id, "kind": entry.kind, "pack": entry.pack}
    except sortilege.Refused as refusal:
        return {"refused": {"id": refusal.id, "message": refusal.message}}
    except WordedError as error:
        return {"error": {"type": type(error).__name__, "code": error.code, "message": error.message}}


def in_python(registry, questions):
    loaded = sortilege.Registry(registry)
    return json.loads(json.dumps([_answer(loaded, **question) for question in questions]))


def run_node(script, given=None, files=None, modules=("sortilege", "engine")):
    """What a script prints. It may import each of the runtime's `modules` as `./NAME.mjs`."""
    skip_without(shutil.which("node"), "Node")
    bundles = {f"{name}.mjs": single_module(f"runtime/{name}.js") for name in modules}
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (bundles | {"main.mjs": script} | (files or {})).items():
            Path(folder, name).write_text(text, encoding="utf-8")
        done = subprocess.run(
            ["node", "main.mjs"],
            cwd=folder,
            input=json.dumps(given),
            capture_output=True,
            encoding="utf-8",
            timeout=600,
            check=False,
        )
    assert done.returncode == 0, done.stderr
    return done.stdout


def in_javascript(registry, questions):
    driver = Path(__file__).with_name("driver.mjs").read_text(encoding="utf-8")
    return json.loads(run_node(driver, {"registry": registry, "questions": questions}))


RUNTIMES = {"python": in_python, "javascript": in_javascript}


def assert_runtimes_agree(registry, questions):
    """Give the answers. They are compared as text, since Python takes `True` for 1."""
    answers = in_python(registry, questions)
    for question, ours, theirs in zip(questions, answers, in_javascript(registry, questions), strict=True):
        assert as_text(ours) == as_text(theirs), question
    return answers


def as_text(answer):
    return json.dumps(answer, sort_keys=True, ensure_ascii=False, indent=1)
