"""Files that are dropped on the editor."""

import io
import zipfile
from base64 import b64decode

import pytest

from sortilege.workshop.transfer import read_pack_zip
from support import registry_json, run_cli, write_pack
from workshop.author import Author

GAME = "kind: kind\nid: weapon\nname: Weapon\nfields: {damage: formula}\n"
WEAPON = "brawl/kind/weapon"
SHEET = "name,damage\nFork,1d2\n"
RECORD = ".sortilege-import.json"


@pytest.fixture
def author(tmp_path):
    write_pack(tmp_path, GAME, pack="brawl")
    return Author(write_pack(tmp_path, {}, pack="mine", requires=["brawl"]))


def entries(author):
    return registry_json(author.folder)["entries"]


def damage(author, name):
    return entries(author)[f"mine/weapon/{name}"]["values"]["damage"]["text"]


def test_a_spreadsheet_is_imported_or_refused_whole(author):
    refused = author.drop({"a.csv": SHEET + "Spoon,2d\n"}, WEAPON)
    assert refused["refused"] and refused["notice"]["messages"][0]["line"] == 3
    assert [path.name for path in author.folder.iterdir()] == ["pack.yaml"]
    author.drop({"a.csv": SHEET}, WEAPON)
    assert damage(author, "fork") == "1d2"


def test_the_command_can_follow_what_was_dropped(author, tmp_path):
    author.drop({"a.csv": SHEET}, WEAPON)
    (tmp_path / "a.csv").write_text(SHEET.replace("1d2", "1d4"))
    result = run_cli("import", tmp_path / "a.csv", "--into", author.folder, "--update")
    assert (result.returncode, damage(author, "fork")) == (0, "1d4")


def test_a_file_that_is_dropped_again_is_followed_and_the_authors_changes_stay(author):
    author.drop({"a.csv": SHEET + "Ladle,1d6\n"}, WEAPON)
    author.open("weapons/fork.yaml").set("description", "Bent.")
    author.drop({"a.csv": SHEET.replace("1d2", "1d4") + "Spoon,1d6\n"}, WEAPON)
    assert damage(author, "fork") == "1d4" and "Bent." in author.open("weapons/fork.yaml").saved
    assert sorted(path.stem for path in author.folder.glob("weapons/*")) == ["fork", "spoon"]


def test_undo_takes_back_the_record_too(author):
    changes = author.drop({"a.csv": SHEET}, WEAPON)["changes"]
    assert RECORD not in author.view["files"]
    undoing = [change | {"before": change["after"], "after": change["before"]} for change in changes]
    author.ask("write", changes=undoing)
    assert [path.name for path in author.folder.rglob("*") if path.is_file()] == ["pack.yaml"]


def test_the_record_goes_into_the_zip_and_comes_out_of_it(author, tmp_path):
    author.drop({"a.csv": SHEET}, WEAPON)
    data = b64decode(author.ask("pack-zip")["zip"])
    assert f"mine/{RECORD}" in zipfile.ZipFile(io.BytesIO(data)).namelist()
    assert read_pack_zip(data, "mine.zip")[1][RECORD] == (author.folder / RECORD).read_bytes()
    (tmp_path / "mine.zip").write_bytes(data)
    checked = run_cli("check", tmp_path / "mine.zip")
    assert checked.returncode == 0 and "warning[" not in checked.stderr


def test_notes_make_a_new_kind(author):
    notes = {"Rat.md": "---\nsize: 1\n---\nFlees an [[Owl]].\n", "Owl.md": "---\nsize: 2\n---\nHoots.\n"}
    author.drop(notes, "beast")
    rat = entries(author)["mine/beast/rat"]
    assert (rat["values"], rat["description"]["en"]["marks"][0]["link"]) == ({"size": 1}, "mine/beast/owl")


def test_a_list_becomes_a_table_that_rolls(author):
    author.drop({"omens.csv": "d4,Omen\n1-3,Rain\n4,Crows\n"}, "table")
    table = entries(author)["mine/table/omens"]
    assert len(table["rows"]) == 2 and "die" in table
