"""The starter pack, its workflow, and the editor's schemas."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from sortilege.project import starter
from sortilege.schema.core import CORE_KINDS
from sortilege.schema.described import core_schema
from sortilege.schema.editor import entries_schema, manifest_schema
from support import CONTENT, PACKS, ROOT, registry_json, run_cli, skip_without, write_files


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def load(text):
    return YAML(typ="safe").load(text)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_starter_builds_strictly_and_is_wired_to_its_schemas(tmp_path, lang):
    pack = tmp_path / "Grimoire d’été"
    assert run_cli("new", pack, "--lang", lang).returncode == 0
    before = contents(pack)
    built = run_cli("build", pack, "--strict", "-o", tmp_path / "out")
    assert built.returncode == 0, built.stderr
    assert list((tmp_path / "out/html" / lang).glob("grimoire-d*ete/spell/*.html"))
    assert contents(pack) == before
    assert {".gitignore", ".github", ".vscode", ".sortilege"} <= {path.name for path in pack.iterdir()}
    for path in pack.rglob("*.yaml"):
        text = path.read_text(encoding="utf-8")
        # A line that names a schema would win over the settings, and break once the file is copied elsewhere.
        assert "$schema" not in text or path.name == "pack.yaml"
        name = f".sortilege/{'pack' if path.name == 'pack.yaml' else 'entries'}.schema.json"
        assert name in (pack / ".vscode/settings.json").read_text(encoding="utf-8")
        schema = json.loads((pack / name).read_bytes())
        Draft7Validator.check_schema(schema)
        Draft7Validator(schema).validate(load(text))


@pytest.mark.parametrize("name", ["essence", "rule", "con", "魔法", "1984", "a: #b", "x" * 200])
def test_any_folder_name_gives_a_pack(tmp_path, name):
    folder = tmp_path / "here" / name
    starter.write_starter(folder, "en")
    assert len(registry_json(folder)["packs"]) == 2


@pytest.mark.parametrize("name", ["pack.yaml", "notes.yml", "welcome.md", "photos/a.png"])
def test_new_writes_nothing_among_other_things(tmp_path, name):
    before = contents(write_files(tmp_path, {name: "mine"}))
    done = run_cli("new", tmp_path)
    assert done.returncode == 1 and "already there" in done.stderr
    assert contents(tmp_path) == before


def test_new_joins_a_fresh_repository_and_keeps_its_files(tmp_path):
    files = dict.fromkeys(
        [".gitignore", "README.md", ".git/HEAD", ".vscode/settings.json", "spells.csv"], "mine"
    )
    before = contents(write_files(tmp_path, files))
    done = run_cli("new", ".", cwd=tmp_path)
    assert done.returncode == 0 and ".gitignore" in done.stderr and "yaml-language-server" in done.stderr
    assert before.items() <= contents(tmp_path).items()


def test_schemas_follow_a_packs_own_kinds(tmp_path):
    pack = shutil.copytree(PACKS / "hedge", tmp_path / "hedge")
    assert run_cli("schemas", cwd=pack).returncode == 0
    validator = Draft7Validator(json.loads((pack / ".sortilege/entries.schema.json").read_bytes()))
    charm = {"kind": "charm", "name": "A", "tier": 1, "reach": "touch"}
    assert all(map(validator.is_valid, (charm, [charm], charm | {"tags": "one"}, None)))
    for wrong in (charm | {"tier": 4}, charm | {"reach": "far"}, charm | {"teir": 1}, {"name": "A"}):
        assert not validator.is_valid(wrong) and not validator.is_valid([wrong])
    assert (pack / ".vscode/settings.json").exists()


def test_schemas_are_not_written_through_a_link(tmp_path):
    pack = shutil.copytree(PACKS / "duel", tmp_path / "duel")
    (tmp_path / "elsewhere").mkdir()
    (pack / ".sortilege").symlink_to(tmp_path / "elsewhere")
    assert run_cli("schemas", pack).returncode == 1
    assert not list((tmp_path / "elsewhere").iterdir())


def test_the_editor_finds_no_fault_in_the_bundled_packs(bundled_json):
    for folder in (*filter(os.path.isdir, CONTENT.iterdir()), PACKS / "frostbound"):
        entries = Draft7Validator(entries_schema(bundled_json, folder.name, "en"))
        for path in folder.rglob("*.yaml"):
            validator = Draft7Validator(manifest_schema("en")) if path.name == "pack.yaml" else entries
            for document in YAML(typ="safe").load_all(path.read_text(encoding="utf-8")):
                assert validator.is_valid(json.loads(json.dumps(document))), path


def _keys(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
        inner = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values()]
        for part in (*inner, schema.get("items"), schema.get("additionalProperties")):
            yield from _keys(part)


@pytest.mark.parametrize("name", ["pack", *CORE_KINDS])
def test_every_core_key_has_help_in_both_languages(name):
    for (key, english), (_, french) in zip(
        *(_keys(core_schema(name, language)) for language in ("en", "fr")), strict=True
    ):
        assert english.get("description") != french.get("description"), key


GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc1"}}


@pytest.mark.parametrize(
    ("origin", "source"),
    [
        ({"url": "https://example.org/s.git"} | GIT, "git+https://example.org/s.git@abc1"),
        ({"url": "https://me:secret@example.org/s.git"} | GIT, "git+https://example.org/s.git@abc1"),
        ({"url": "https://example.org/s.whl"}, "https://example.org/s.whl"),
        ({"url": "https://example.org/s.whl?token=secret"}, ""),
        ({"url": "https://example.org/it's.whl"}, ""),
        ({"url": "ssh://git@example.org/s.git"} | GIT, ""),
        ({"url": "file:///downloads/s.whl"}, ""),
        ({}, ""),
    ],
)
def test_the_workflow_installs_from_where_this_copy_came(tmp_path, monkeypatch, origin, source):
    assert starter.install_source(json.dumps(origin)) == source
    monkeypatch.setattr(starter, "_own_source", lambda: source)
    setting = _install_step(tmp_path)["env"]["SORTILEGE_SOURCE"]
    assert setting == "${{ vars.SORTILEGE_SOURCE " + (f"|| '{source}' " if source else "") + "}}"


def _install_step(folder):
    starter.write_starter(folder, "fr")
    steps = load((folder / ".github/workflows/book.yml").read_text(encoding="utf-8"))["jobs"]["build"][
        "steps"
    ]
    return next(step for step in steps if "env" in step)


@pytest.mark.parametrize("folder", [ROOT / ".github", ROOT / "templates/starter/shared/dot-github"])
def test_no_workflow_uses_an_action_that_runs_on_node_20(folder):
    oldest = {
        "checkout": 5,
        "setup-node": 5,
        "setup-python": 6,
        "upload-pages-artifact": 5,
        "deploy-pages": 5,
    }
    text = "".join(path.read_text(encoding="utf-8") for path in folder.glob("workflows/*"))
    used = re.findall(r"uses: actions/([\w-]+)@v([0-9]+)", text)
    assert used and [name for name, version in used if int(version) < oldest[name]] == []


@pytest.mark.parametrize(("source", "installs"), [("", False), ("sortilege", False), ("tools/s.whl", True)])
def test_the_workflow_never_installs_by_bare_name(tmp_path, source, installs):
    skip_without(shutil.which("bash"), "bash")
    script = 'python() { echo "ran $*"; }\n' + _install_step(tmp_path)["run"]
    done = subprocess.run(
        ["bash", "-c", script],
        env=os.environ | {"SORTILEGE_SOURCE": source},
        capture_output=True,
        check=False,
    )
    assert done.returncode == (not installs)
    assert done.stdout.startswith(b"ran -m pip install tools/s.whl" if installs else b"::error::")


def test_a_starter_that_is_cut_short_leaves_nothing(tmp_path, monkeypatch):
    opened, real_open = [], Path.open

    def interrupted(path, mode="r", *arguments, **options):
        opened.extend([path] if mode == "x" else [])
        if len(opened) == 4:
            raise KeyboardInterrupt
        return real_open(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", interrupted)
    with pytest.raises(KeyboardInterrupt):
        starter.write_starter(tmp_path / "mine", "en")
    assert list(tmp_path.iterdir()) == []
