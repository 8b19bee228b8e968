"""Nothing in the output folder is lost: not the last good book, and never someone else's file."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest
from filelock import FileLock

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


@pytest.mark.parametrize("name", ["notes.txt", "registry.json", "html/index.html"])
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
    runs = [
        subprocess.Popen([sys.executable, "-m", "sortilege", "build", pack_path, "-o", out])
        for pack_path in packs
    ]
    assert [run.wait(300) for run in runs] == [0, 0]
    [last] = json.loads((out / "registry.json").read_bytes())["packs"]
    assert_cold(PACKS / last, out)


def test_hidden_files_do_not_make_a_folder_someone_elses(pack, out):
    theirs = {".DS_Store": b"x", ".git/config": b"y", "Thumbs.db": b"z"}
    assert build([pack], write_files(out, theirs)).ok
    assert theirs.items() <= contents(out).items()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_folders_whose_names_are_not_utf_8(pack, tmp_path):
    odd = tmp_path / os.fsdecode(b"mal\xe9fices")
    done = run_cli("build", shutil.copytree(pack, odd / "hedge"), "-o", odd / "out")
    assert done.returncode == 0, done.stderr
    assert (odd / "out" / PAGE).exists()


def test_a_read_only_subfolder_stops_the_build_before_anything_changes(pack, out, monkeypatch):
    build([pack], out)
    before = contents(out)
    change(pack)
    # The tests may run as root, who can write anywhere.
    monkeypatch.setattr(os, "access", lambda path, _: path != out / "markdown/en/hedge")
    with pytest.raises(OutputRefused, match="output-failed"):
        build([pack], out)
    assert contents(out) == before


def test_a_file_held_open_for_a_moment_is_tried_again(pack, out, monkeypatch):
    build([pack], out)
    change(pack)
    replace, refusals = os.replace, [PermissionError(), PermissionError()]

    def held_at_first(source, target):
        if str(target).endswith("registry.json") and refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", held_at_first)
    assert build([pack], out).ok
    assert not refusals
    assert_cold(pack, out)


def picture(pack, name, data):
    write_files(pack, {name: data, "map.yaml": f"kind: page\nname: Map\ndescription: '![A map]({name})'\n"})


def test_an_image_replaced_with_the_same_size_and_time_is_copied(pack, out):
    picture(pack, "map.png", b"old")
    build([pack], out)
    before = (pack / "map.png").stat()
    picture(pack, "map.png", b"new")
    os.utime(pack / "map.png", ns=(before.st_atime_ns, before.st_mtime_ns))
    build([pack], out)
    assert [path.read_bytes() for path in out.rglob("map.png")] == [b"new", b"new"]


def test_an_image_renamed_by_case_alone_is_built(pack, out):
    picture(pack, "Carte.png", b"map")
    build([pack], out)
    (pack / "Carte.png").unlink()
    picture(pack, "carte.png", b"map")
    # A second name for each copy stands in for a system that ignores case.
    for path in list(out.rglob("Carte.png")):
        if not path.with_name("carte.png").exists():
            path.with_name("carte.png").hardlink_to(path)
    assert build([pack], out).ok
    assert_cold(pack, out)


@pytest.mark.skipif(os.name == "nt", reason="no such signal there")
def test_a_build_that_waits_says_so_and_can_be_stopped(pack, out):
    out.mkdir()
    command = [sys.executable, "-m", "sortilege", "build", pack, "-o", out, "--lang", "en"]
    with (
        FileLock(out / ".sortilege-lock"),
        subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run,
    ):
        assert "Waiting for another build" in run.stderr.readline()
        run.send_signal(signal.SIGINT)
        assert "Traceback" not in run.communicate(timeout=60)[1]
    assert not (out / "registry.json").exists()
