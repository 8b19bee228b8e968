"""The examples in `docs/formulas.md` and `docs/library.md`."""

import doctest
import json
import re
import shutil
import subprocess

import pytest

from support import ROOT, run_cli, skip_without, write_pack

FORMULAS = (ROOT / "docs" / "formulas.md").read_text(encoding="utf-8")
LIBRARY = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", page, re.DOTALL)[1]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("docs")
    write_pack(folder, block(FORMULAS, "yaml"), pack="archery")
    built = run_cli("build", "archery", "-o", "build", cwd=folder)
    assert built.returncode == 0, built.stderr
    return folder


def test_the_explained_roll(folder):
    arguments = re.search(r"With `([^`]+)`, `sortilege roll shoot`", FORMULAS)[1].split()
    said = run_cli("roll", "shoot", *arguments, "--pack", "archery", cwd=folder).stdout
    assert block(FORMULAS, "text") in re.sub(r"(?m)^ +", "", said)


def test_the_python_session(folder, monkeypatch):
    monkeypatch.chdir(folder)
    session = doctest.DocTestParser().get_doctest(block(LIBRARY, "pycon"), {}, "library.md", None, 0)
    result = doctest.DocTestRunner().run(session)
    assert (result.failed, result.attempted) == (0, len(session.examples))


def test_the_javascript_session(folder):
    skip_without(shutil.which("node"), "Node")
    script = block(LIBRARY, "js")
    (folder / "example.mjs").write_text(script, encoding="utf-8")
    done = subprocess.run(
        ["node", "example.mjs"], cwd=folder, capture_output=True, encoding="utf-8", check=False
    )
    assert done.stdout.splitlines() == re.findall(r"; // (.*)", script), done.stderr


def test_the_command_prints_the_documented_odds(folder):
    said = run_cli(
        "odds", "shoot", "skill=3", "--registry", "build/registry.json", "--json", cwd=folder
    ).stdout
    documented = json.loads(re.search(r"^odds +(.*)", LIBRARY, re.MULTILINE)[1])
    assert json.loads(said)["outputs"]["hit"] == documented["outputs"]["hit"]
