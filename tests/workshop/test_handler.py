"""The editor's requests, on real files."""

import io
import json
import re
import zipfile
from base64 import b64decode

import pytest

from sortilege.workshop.compilation import driver
from support import CONTENT, run_cli, write_pack
from workshop.author import Author

GAME = """
- kind: kind
  id: weapon
  name: Weapon
  fields:
    bulk: {type: integer, default: 0}
    damage: formula
    parry: {optional: true, fields: {stat: {options: [wit, grit]}, bonus: integer}}
  checks: [{id: heavy, at: bulk, when: bulk > 3, message: Too heavy.}]
- {kind: weapon, id: bench, name: Bench, bulk: 2, damage: 2d6, parry: {stat: wit, bonus: 1}}
- kind: table
  id: aim
  name: Aim
  rows: [{key: near, needs: 7}, {key: far, needs: 10}]
- kind: rule
  id: swing
  name: Swing
  inputs: {weapon: {to: weapon}}
  steps:
    hit: 2d6 - weapon.bulk >= lookup("aim", "near").needs
    harm: weapon.damage()
  outputs: [hit, harm]
  examples: [{given: {weapon: bench}, dice: [4, 5, 3, 3], expect: {hit: true}}]
"""
MUG = "# Pewter.\nkind: weapon\nname: Mug\nbulk: 1  # full\ndamage: 1d4\n"


@pytest.fixture
def author(tmp_path):
    write_pack(tmp_path, GAME, pack="brawl")
    files = {
        "mug.yaml": MUG,
        "tray.yaml": "kind: weapon\nname: Tray\ndamage: 1\ndescription: Holds a [[mug]].\n",
    }
    return Author(write_pack(tmp_path, files, pack="mine", requires=["brawl"])).open("mug.yaml")


def test_a_change_reaches_the_file_and_the_page(author):
    author.set("damage", "3d8")
    assert author.saved == MUG.replace("1d4", "3d8")
    assert "3d8" in author.page


def test_a_new_field_goes_where_the_form_has_it(author):
    author.set("tags", ["tavern"])
    author.set("description", "Dented: {{ damage }}.")
    assert author.saved == MUG + "description: |\n  Dented: {{ damage }}.\ntags: [tavern]\n"


def test_a_field_that_is_cleared_and_typed_again_keeps_its_comment(author):
    author.set("bulk", None)
    assert "bulk" not in author.saved
    author.set("bulk", "2")
    assert author.saved == MUG.replace("1  #", "2  #")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_windows_keeps_its_accents_and_line_ends(author, encoding):
    text = MUG.replace("Pewter", "Étain très cabossé").replace("\n", "\r\n")
    (author.folder / "mug.yaml").write_bytes(text.encode(encoding))
    author.open("mug.yaml").set("damage", "2")
    assert author.saved == "\ufeff" * (encoding == "utf-8-sig") + text.replace("1d4", "2")


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("bulk", "many", ("error", ["bulk"])),
        ("bulk", "4", ("warning", ["bulk"])),
        ("damage", None, ("error", ["damage"])),
        ("parry", {"stat": "wit"}, ("error", ["parry", "bonus"])),
        ("description", "One.\n\nSee [[nothing]].", ("error", ["description"])),
    ],
)
def test_a_message_comes_to_its_field_and_the_value_is_saved_all_the_same(author, key, value, message):
    author.set(key, value)
    assert (author.messages, author.view["form"]["values"][key]) == ([message], value)


def test_an_error_withdraws_only_the_pages_that_need_its_entry(author):
    author.set("damage", "2d")
    assert [author.view["page"], author.open("tray.yaml").view["page"]] == [None, None]
    assert "Bench" in author.open(entry="brawl/weapon/bench").page


@pytest.mark.parametrize("broken", ["kind: weapon\nname: Mug\ndamage: 2d\n", "kind: [weapon\n"])
def test_the_last_book_stays_while_an_example_needs_an_entry_that_has_an_error(author, broken):
    example = "{given: {weapon: mug}, dice: [1, 1, 1], expect: {harm: 1}}"
    (author.folder / "rule.yaml").write_text(f"kind: patch\ntarget: swing\nadd: {{examples: [{example}]}}\n")
    assert author.open("mug.yaml").messages == []
    author.write(broken)
    assert author.open(entry="brawl/rule/swing").view["page"] is None
    assert b"mine/weapon/mug" in author.workshop.book_file("book.files/data/core.js")


def test_a_list_in_prose_follows_its_entries_without_compiling_the_core_again(author):
    (author.folder / "light.yaml").write_text(
        "kind: page\nname: L\ndescription: '![[kind/weapon where bulk = 1]]'"
    )
    assert "Mug" in author.open("light.yaml").page
    index = author.workshop.session.outcome.index
    author.open("mug.yaml").set("damage", "2d")
    assert "Mug" not in author.open("light.yaml").page
    author.open("mug.yaml").set("damage", "2d9")
    assert "Mug" in author.open("light.yaml").page
    author.open("mug.yaml").set("bulk", "2")
    assert "Mug" not in author.open("light.yaml").page
    assert author.workshop.session.outcome.index is index


def test_a_broken_manifest_or_a_crash_leaves_the_text_open(author, monkeypatch):
    text = author.open("pack.yaml").view["text"]
    author.write("name: [")
    assert (author.view["text"], author.view["form"], author.view["messages"][0]["line"]) == (
        "name: [",
        None,
        1,
    )
    author.write(text)
    author.open("mug.yaml")
    with monkeypatch.context() as patch:
        patch.setattr(driver, "compile_entries", lambda _store, ids: [1 / 0 for _ in ids])
        author.write(MUG + "# Boom.\n")
        assert "ZeroDivisionError" in author.view["messages"][0]["text"]
    author.write(MUG)
    assert author.messages == []


def test_another_editors_change_stays_unless_it_is_to_the_same_thing(author):
    (author.folder / "mug.yaml").write_text(MUG.replace("Mug", "Jug"))
    author.set("damage", "2")
    assert author.saved == MUG.replace("Mug", "Jug").replace("1d4", "2")

    (author.folder / "mug.yaml").write_text(MUG)
    assert author.set("damage", "3")["conflict"]["theirs"] == "1d4"
    (author.folder / "mug.yaml").write_text(MUG + "tags: [x]\n")
    author.write(MUG.replace("Pewter", "Tin"))
    assert author.saved == MUG.replace("Pewter", "Tin") + "tags: [x]\n"

    (author.folder / "mug.yaml").write_text(MUG)
    assert author.write("# Lead.\n")["conflict"]["theirs"] == author.saved == MUG


def test_a_house_rule_writes_only_what_differs_and_tells_the_odds(author):
    author.ask("house-rule", entry="brawl/weapon/bench")
    author.set("set.bulk", "0")
    author.set("set.parry", {"stat": "wit", "bonus": "2"})
    author.set("set.damage", "3d6")
    author.set("set.damage", "2d6")
    author.set("reason", "Lighter.")
    assert author.saved == (
        "kind: patch\ntarget: brawl/weapon/bench\nreason: Lighter.\nset: {bulk: 0, parry: {bonus: 2}}\n"
    )
    # Two dice give 9 or more 10 times in 36, and 7 or more 21 times.
    assert [effect["rows"] for effect in author.ask("effects")["effects"]] == [[["Hit", "27.78%", "58.33%"]]]
    assert "Lighter." in author.page
    assert author.ask("house-rule", entry="brawl/weapon/bench")["changes"] == []


@pytest.mark.parametrize(
    ("entry", "key", "change", "written"),
    [
        ("table/aim", "set.rows", lambda rows: [rows[0] | {"needs": "10"}, rows[1]], "{near: {needs: 10}}"),
        ("rule/swing", "set.steps", lambda steps: steps | {"hit": "2d6 = 2"}, "{hit: 2d6 = 2}"),
    ],
)
def test_a_house_rule_changes_one_row_or_one_step(author, entry, key, change, written):
    author.ask("house-rule", entry=f"brawl/{entry}")
    author.set(key, change(author.view["form"]["values"][key]))
    assert written in author.saved
    assert author.ask("effects")["effects"][0]["rows"] == [["Hit", "27.78%", "2.78%"]]


@pytest.mark.parametrize(("test", "shown"), [("= 12", "<\u00a00.01%"), ("!= 12", ">\u00a099.99%")])
def test_only_the_impossible_is_0_and_only_the_certain_is_100(author, test, shown):
    author.ask("house-rule", entry="brawl/rule/swing")
    author.set("set.steps", author.view["form"]["values"]["set.steps"] | {"hit": f"12d6 {test}"})
    assert author.ask("effects")["effects"][0]["rows"] == [["Hit", "27.78%", shown]]


def test_an_entry_of_the_game_shows_its_own_lines(author):
    assert author.open(entry="brawl/table/aim").view["text"] == (
        "- kind: table\n  id: aim\n  name: Aim\n  rows: [{key: near, needs: 7}, {key: far, needs: 10}]\n"
    )


def test_an_image_is_served_before_its_page_is_loaded_again(author):
    assert "<img" not in author.page
    picture = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
    author.set("description", f"![Mug]({author.ask('image', name='mug.svg', data=picture)['image']})")
    [source] = re.findall(r'<img src="(?:\.\./)*([^"]+)"', author.view["html"])
    assert author.workshop.book_file(source) == picture


def test_a_variant_extends_its_original(author):
    author.ask("variant", entry="brawl/weapon/bench", name="Long Bench")
    author.set("damage", "3d6")
    assert author.saved == "kind: weapon\nname: Long Bench\nextends: brawl/weapon/bench\ndamage: 3d6\n"
    assert (author.messages, author.view["form"]["values"]["bulk"]) == ([], "2")
    assert author.ask("effects")["effects"][0]["rows"] == [["Damage", "7 on average", "10.5 on average"]]


def test_renaming_leaves_an_alias_that_keeps_links_working(author):
    author.ask("rename", entry=author.entry, name="Chope d’étain")
    assert author.saved == MUG.replace("Mug", "Chope d’étain") + "aliases: [mug]\n"
    assert sorted(path.name for path in author.folder.iterdir()) == [
        "chope-d-etain.yaml",
        "pack.yaml",
        "tray.yaml",
    ]
    assert "chope-d-etain.html" in author.open("tray.yaml").page


def test_a_copy_never_takes_the_place_of_another_entry(author):
    author.ask("duplicate", entry=author.entry, name="Bench")
    assert (author.entry, author.saved, author.messages) == (
        "mine/weapon/bench-2",
        MUG.replace("Mug", "Bench"),
        [],
    )


def test_entries_that_share_a_file_are_edited_and_deleted_one_by_one(author):
    lines = [
        "- {kind: weapon, id: cup, name: Cup, damage: 1}\n",
        "- {kind: weapon, id: mug, name: Mug, damage: 2}\n",
    ]
    author.write("".join(lines))
    author.open("mug.yaml", "mine/weapon/mug").set("damage", "5")
    author.ask("delete", file="mug.yaml", entry="mine/weapon/cup")
    assert author.saved == lines[1].replace("2", "5")
    author.ask("delete", file="mug.yaml", entry="mine/weapon/mug")
    assert not (author.folder / "mug.yaml").exists()


def test_a_chapter_joins_the_contents_and_leaves_them(author):
    author.ask("add-chapter", name="À boire")
    assert (author.entry, author.saved, author.messages) == ("mine/page/a-boire", "# À boire\n\n", [])
    author.ask("delete", **author.view["selection"])
    assert (author.view["files"], author.messages) == (["pack.yaml", "mug.yaml", "tray.yaml"], [])


def test_the_downloaded_book_is_the_one_that_build_writes(author, tmp_path):
    svg = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
    author.set("description", f"![Mug]({author.ask('image', name='Ma chope.SVG', data=svg)['image']})")
    assert run_cli("build", author.folder, "-o", tmp_path / "out").returncode == 0
    html = tmp_path / "out" / "html"
    built = {
        path.relative_to(html).as_posix(): path.read_bytes() for path in html.rglob("*") if path.is_file()
    }
    archive = zipfile.ZipFile(io.BytesIO(b64decode(author.ask("book-zip")["zip"])))
    # The lists for reading offline hold digests, which a build takes in a faster way.
    listing, edition = (built.pop(f"book.files/{name}.json") for name in ("listing", "edition"))
    assert json.loads(archive.read("book.files/listing.json")).keys() == json.loads(listing).keys()
    assert json.loads(archive.read("book.files/edition.json"))["bytes"] == json.loads(edition)["bytes"]
    assert {name: archive.read(name) for name in built} == built
    assert built["book.files/images/mine/images/ma-chope.svg"] == svg
    assert [name for name, data in built.items() if author.workshop.book_file(name) != data] == []


@pytest.mark.parametrize("game", [path.name for path in sorted(CONTENT.iterdir())])
def test_each_kind_of_each_game_starts_as_a_sound_entry_with_a_page(tmp_path, game):
    author = Author(write_pack(tmp_path, {}, languages=["fr"]), "fr")
    author.ask("require", game=game)
    kinds = [kind["id"] for kind in author.view["kinds"] if kind["can_create"]]
    for kind in kinds:
        author.ask("create", kind=kind, name="Épreuve")
        assert "Épreuve" in author.page, kind
    assert kinds and [message for message in author.view["messages"] if message["severity"] == "error"] == []
