"""Nothing in the output folder is lost: not the last good book, and never someone else's file."""

import json
import shutil
import subprocess
import sys

import pytest

import sortilege
from build.folders import assert_same, build, contents
from sortilege.build.output import OutputRefused
from sortilege.project.files import OUTPUT_LIST
from support import PACKS, run_cli, write_files

PAGE = "html/en/hedge/charm/sour-milk.html"
NEW_CHARM = "kind: charm\nname: Warm Hearth\ntier: 1\nreach: touch\n"
# Runs the real command, and dies without cleaning up at the given use of the file system.
KILLED = """
import os, sys
event, left = sys.argv.pop(1), int(sys.argv.pop(1))
def watch(name, arguments):
    global left
    if name != event or (event == "open" and not arguments[2] & os.O_WRONLY):
        return
    if "out" in str(arguments[0]).split(os.sep):
        left -= 1
        if left < 0:
            os._exit(9)
sys.addaudithook(watch)
from sortilege.cli import main
main()
"""


@pytest.fixture
def pack(tmp_path):
    return shutil.copytree(PACKS / "hedge", tmp_path / "hedge")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def change(pack):
    """One entry comes, one goes and one changes."""
    charms = (pack / "charms.yaml").read_text(encoding="utf-8").partition("- kind: charm\n  id: sour-milk")[0]
    write_files(pack, {"hearth.yaml": NEW_CHARM, "charms.yaml": charms.replace("itches", "stings")})


def assert_cold(pack, out):
    assert build([pack], out.parent / "cold", cached=False).ok
    assert_same(out, out.parent / "cold")


def test_the_layout_is_as_documented(pack, out):
    assert run_cli("build", pack, "-o", out).returncode == 0
    expected = {"registry.json", "runtime/sortilege.mjs", "runtime/sortilege.d.mts", "html/index.html", PAGE}
    assert expected | {"markdown/en/hedge/charm/sour-milk.md"} <= contents(out).keys()
    assert contents(pack) == contents(PACKS / "hedge")


def test_bad_content_leaves_the_last_good_output(pack, out):
    build([pack], out)
    before = contents(out)
    write_files(pack, {"bad.yaml": "kind: charm\nname: Bad\ntier: 9\nreach: touch\n"})
    result = run_cli("build", pack, "-o", out)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert contents(out) == before


def test_pages_of_removed_entries_go_and_other_files_stay(pack, out):
    build([pack], out)
    theirs = {
        "CNAME": b"example.org",
        ".obsidian/app.json": b"{}",
        "markdown/en/hedge/charm/notes.md": b"mine",
    }
    write_files(out, theirs)
    change(pack)
    build([pack], out)
    assert not (out / PAGE).exists()
    assert theirs.items() <= contents(out).items()


@pytest.mark.parametrize("name", ["notes.txt", "registry.json", ".git/config"])
def test_a_folder_that_is_not_ours_is_refused(pack, out, name):
    write_files(out, {name: b"mine"})
    result = run_cli("build", pack, "-o", out)
    assert (result.returncode, "output-not-ours" in result.stderr) == (1, True)
    assert contents(out) == {name: b"mine"}


def test_the_pack_itself_is_refused(pack):
    assert run_cli("build", "-o", ".", cwd=pack).returncode == 1
    assert contents(pack) == contents(PACKS / "hedge")


def test_an_output_inside_the_pack_is_not_read_as_content(pack):
    for _ in range(2):
        assert run_cli("build", "--strict", cwd=pack).returncode == 0


@pytest.mark.parametrize(
    "name", ["markdown/en/hedge/charm/hearth.md", "markdown/en/hedge/charm/hearth.md/inner"]
)
def test_a_file_in_the_way_of_a_new_page_is_never_overwritten(pack, out, name):
    build([pack], out)
    write_files(out, {name: b"mine"})
    before = contents(out)
    change(pack)
    with pytest.raises(OutputRefused, match="hearth"):
        build([pack], out)
    assert contents(out) == before


def test_a_link_in_the_output_is_not_followed(pack, out, tmp_path):
    build([pack], out)
    (out / "markdown").rename(tmp_path / "elsewhere")
    (out / "markdown").symlink_to(tmp_path / "elsewhere")
    before = contents(tmp_path / "elsewhere")
    change(pack)
    with pytest.raises(OutputRefused):
        build([pack], out)
    assert contents(tmp_path / "elsewhere") == before


@pytest.mark.parametrize(
    "manifest", ['{"files": ["../victim"]}', '{"files": [3]}', '{"files": "x"}', "[", "[]"]
)
def test_a_bad_manifest_removes_nothing(pack, out, tmp_path, manifest):
    write_files(tmp_path, {"victim": b"mine", f"out/{OUTPUT_LIST}": manifest})
    with pytest.raises(OutputRefused):
        build([pack], out)
    assert (tmp_path / "victim").read_bytes() == b"mine"


def test_pages_that_were_deleted_or_damaged_come_back(pack, out):
    build([pack], out)
    (out / PAGE).write_bytes(b"scribble")
    (out / "registry.json").unlink()
    shutil.rmtree(out / "markdown")
    build([pack], out)
    assert_cold(pack, out)


def build_until_killed(pack, out, event, after):
    command = [sys.executable, "-c", KILLED, event, str(after), "build", pack, "-o", out]
    assert subprocess.run(command, capture_output=True, check=False).returncode == 9


@pytest.mark.parametrize(
    ("event", "after"),
    [
        ("open", 0),
        ("open", 5),
        ("os.rename", 0),
        ("os.rename", 1),
        ("os.rename", 6),
        ("os.remove", 0),
        ("os.remove", 1),
    ],
)
def test_a_killed_build_leaves_a_whole_book_and_the_next_mends_it(pack, out, event, after):
    build([pack], out)
    old = contents(out)
    change(pack)
    build([pack], out.parent / "new", cached=False)
    new = contents(out.parent / "new")
    build_until_killed(pack, out, event, after)
    left = contents(out)
    for name in old.keys() & new.keys() - {OUTPUT_LIST}:
        assert left[name] in (old[name], new[name])
    assert "hedge/rule/work" in sortilege.load(out / "registry.json")
    assert {name for name in left if not name.startswith(".sortilege")} <= set(
        json.loads(left[OUTPUT_LIST])["files"]
    )
    # Going back to the old sources is the harder case: the cache remembers them as built.
    shutil.rmtree(pack)
    shutil.copytree(PACKS / "hedge", pack)
    build([pack], out)
    assert_cold(pack, out)


@pytest.mark.parametrize(("event", "after"), [("open", 0), ("open", 9), ("os.rename", 0), ("os.rename", 3)])
def test_a_killed_first_build_is_mended(pack, out, event, after):
    build_until_killed(pack, out, event, after)
    assert build([pack], out).ok
    assert_cold(pack, out)


@pytest.mark.parametrize("other", ["hedge", "duel"])
def test_two_builds_at_once_take_turns(out, other):
    packs = [PACKS / "hedge", PACKS / other]
    runs = [subprocess.Popen([sys.executable, "-m", "sortilege", "build", it, "-o", out]) for it in packs]
    assert [run.wait(300) for run in runs] == [0, 0]
    [last] = json.loads((out / "registry.json").read_bytes())["packs"]
    assert_cold(PACKS / last, out)
