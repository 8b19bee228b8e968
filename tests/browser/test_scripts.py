"""The pages' scripts import in one direction, and play's state needs no browser."""

import json
import re
import shutil
import subprocess

import pytest

from browser.play.table import HERE
from support import ROOT, run_cli, skip_without

SITE = ROOT / "site"
# What a script may import, by the start of its path. The first row that fits is the one that counts.
ALLOWED = {
    "runtime/": ("runtime/", "../compiler/"),
    "shared/": ("runtime/", "shared/"),
    "play/state/": ("runtime/", "shared/json.js", "play/state/"),
    "play/": ("runtime/", "shared/", "play/"),
    "offline/": ("offline/", "shared/offline-messages.js"),
    "workshop/": ("runtime/", "shared/dom.js", "shared/spelling.js", "shared/widgets.js", "workshop/"),
    "book/main.js": ("book/", "play/main.js"),
    "book/": ("runtime/", "shared/", "book/"),
}
BROWSER_ONLY = re.compile(r"\b(document|window|location|navigator|localStorage)\.\w|\bHTML\w*Element\b")


def wrong_imports(script, source):
    """An import of types counts too."""
    allowed = next(folders for start, folders in ALLOWED.items() if script.startswith(start))
    paths = [(SITE / script).parent / written for written in re.findall(r'\bfrom "(\.[^"]*)"', source)]
    names = [f"../{path.resolve().relative_to(ROOT).as_posix()}".removeprefix("../site/") for path in paths]
    return [name for name in names if not name.startswith(allowed)]


def sources(folder):
    return {path.relative_to(SITE).as_posix(): path.read_text("utf-8") for path in folder.rglob("*.js")}


def test_imports_go_one_way():
    faults = {script: wrong_imports(script, source) for script, source in sources(SITE).items()}
    assert "book/main.js" in faults
    assert {script: names for script, names in faults.items() if names} == {}


@pytest.mark.parametrize(
    ("script", "written", "name"),
    [
        ("play/state/game.js", "../../shared/dom.js", "shared/dom.js"),
        ("play/state/game.js", "../wording.js", "play/wording.js"),
        ("play/main.js", "../book/page.js", "book/page.js"),
        ("book/page.js", "../play/main.js", "play/main.js"),
        ("shared/dom.js", "../book/page.js", "book/page.js"),
        ("runtime/store.js", "../shared/json.js", "shared/json.js"),
    ],
)
def test_an_import_the_wrong_way_is_caught(script, written, name):
    assert wrong_imports(script, f'import {{\n  thing,\n}} from "{written}";') == [name]


def test_the_state_names_nothing_of_the_browser():
    assert BROWSER_ONLY.search(sources(SITE / "shared")["shared/dom.js"])
    assert [
        name for name, source in sources(SITE / "play/state").items() if BROWSER_ONLY.search(source)
    ] == []


def test_a_character_can_be_played_without_a_browser(tmp_path):
    node = shutil.which("node")
    skip_without(node, "Node")
    assert run_cli("build", HERE / "packs" / "lantern", "-o", tmp_path).returncode == 0
    command = [node, HERE / "without-browser.mjs", tmp_path / "registry.json"]
    done = subprocess.run(command, capture_output=True, text=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {"chance": "3/10", "oil": [10, 4, 10]}


def test_every_phrase_is_used():
    """The type checker finds a phrase that is missing. Some keys are built, such as `mode-${mode}`."""
    scripts = "".join(sources(SITE).values())
    words = set(re.findall(r"[\w-]+", scripts))
    catalogues = SITE.glob("*/words*.json")
    keys = [key for path in catalogues for key in json.loads(path.read_text("utf-8"))]
    built = ("mode-", "offline-", "spellbook-", "favourites-", "pane-", "variant-name", "duplicate-name")
    assert [key for key in keys if key not in words and not key.startswith(built)] == []
