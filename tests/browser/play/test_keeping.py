"""No file, and no older state in a scene, costs a stored character anything."""

import json

import pytest
from playwright.sync_api import expect

from browser.driver import PHONE
from browser.play.scene import TABLE, add_foe, drawer, row, tap, value
from browser.play.table import CHARACTERS, FLARE, FROZEN, create, enter, load_file, press, saved_file, stored

EMBER = "barrow/charm/ember"


@pytest.fixture
def page(open_page, base):
    """Ada is at the table with 20 oil, and so is a goblin."""
    opened = open_page(CHARACTERS, viewport=PHONE, reduced_motion="reduce")
    create(opened, base, "Ada", oil=20).get_by_role("link", name="Bring to the table").click()
    expect(value(opened, "Ada", "oil")).to_have_text("20")
    add_foe(opened, "Goblin")
    return opened


def characters_file(*characters):
    return json.dumps({"sortilege": "characters", "format": 1, "characters": characters}).encode()


def set_oil(page, oil, name="Ada"):
    press(page, f"Edit {name}")
    enter(drawer(page), "oil", oil)
    press(drawer(page), "Apply")
    expect(value(page, name, "oil")).to_have_text(str(oil))


def stored_oil(page):
    return stored(page)["Ada"]["values"]["oil"]


def test_an_older_scene_holds_a_copy_however_far_it_is_undone(page):
    set_oil(page, 15)
    press(page, "Edit Ada")
    press(drawer(page), "Play later")
    tap(page, "Scene")
    older = saved_file(page, drawer(page), "Save to a file")
    press(drawer(page), "Close")
    set_oil(page, 3)

    tap(page, "Scene")
    load_file(page, older.encode())
    expect(value(page, "Ada", "oil")).to_have_text("15")
    tap(page, "Undo")
    expect(page.locator(".roster-name strong")).to_have_text(["Ada", "Goblin"])
    tap(page, "Undo")
    expect(value(page, "Ada", "oil")).to_have_text("20")
    assert stored_oil(page) == 3
    expect(row(page, "Ada")).to_contain_text("(copy)")

    tap(page, "Add")
    press(drawer(page), "Ada")
    press(drawer(page), "Done")
    set_oil(page, 2, "Ada (2)")
    assert stored_oil(page) == 2


def test_one_who_left_and_changed_comes_back_by_an_undo_as_a_copy(page, base):
    press(page, "Edit Ada")
    press(drawer(page), "Remove")
    page.goto(base + CHARACTERS)
    enter(page, "oil", 3)
    page.wait_for_function("Object.values(localStorage).some((text) => text.includes('\"oil\":3'))")
    page.goto(base + TABLE)
    tap(page, "Undo")
    set_oil(page, 19)
    assert stored_oil(page) == 3


def test_a_spellbook_field_drops_a_lost_entry_and_outlasts_an_older_scene(open_page, base):
    page = open_page(CHARACTERS)
    anna = {"id": "a", "name": "Anna", "sheet": "barrow/sheet/delver", "spellbook": ["barrow/charm/gone"]}
    load_file(page, characters_file(anna))
    press(page, "Remove barrow/charm/gone")
    expect(page.locator(".spellbook li")).to_have_count(0)

    page.get_by_role("link", name="Bring to the table").click()
    expect(row(page, "Anna")).to_be_visible()
    # Another book, which has more charms, has taught her one since she joined.
    page.evaluate("""() => {
        const record = JSON.parse(localStorage["sortilege:character:a"]);
        record.character.spellbook.push("barrow/charm/later");
        localStorage["sortilege:character:a"] = JSON.stringify(record);
    }""")
    page.goto(f"{base}en/{EMBER}.html")
    page.get_by_role("button", name="Add to Anna").click()
    page.get_by_role("button", name="Remove from Anna").wait_for()
    assert sorted(stored(page)["Anna"]["spellbook"]) == [EMBER, "barrow/charm/later"]


def test_a_damaged_state_is_refused_in_a_file_and_set_apart_in_storage(open_page, base):
    page = open_page(CHARACTERS)
    damaged = {"id": "d", "name": "Dee", "sheet": "lantern/sheet/adept", "state": {"effects": 3}}
    load_file(page, characters_file(damaged))
    expect(page.locator(".play-message")).to_contain_text("Character 1 has a missing or damaged “state”")

    record = json.dumps({"format": 1, "character": damaged})
    planted = {"sortilege:character:d": record, "sortilege:settings": json.dumps({"chosen": ["d"]})}
    page.evaluate("items => Object.assign(localStorage, items)", planted)
    create(page, base, "Ada")
    assert saved_file(page, page.locator(".play-message", has_text="damaged"), "Save a copy") == record
    page.goto(base + FLARE)
    expect(page.get_by_role("button", name="Character: Ada")).to_be_visible()


def test_accents_are_read_right_or_the_file_is_refused(open_page):
    page = open_page(CHARACTERS)
    text = FROZEN.read_text(encoding="utf-8")
    load_file(page, text.encode("cp1252"))
    expect(page.locator(".play-message")).to_contain_text("another encoding than UTF-8")
    assert stored(page) == {}
    load_file(page, text.encode("utf-8-sig"))
    expect(page.locator(".play-done")).to_contain_text("Loaded: Adepte à la lanterne.")


def test_the_table_says_what_became_of_a_file_of_another_book(page):
    tap(page, "Scene")
    load_file(page, characters_file({"name": "Zed", "sheet": "other/sheet/hero"}))
    expect(page.locator(".table-notices")).to_contain_text("1 character belongs to another book")


def test_a_character_who_cannot_be_created_keeps_the_name_and_gets_a_reason(open_page):
    page = open_page(CHARACTERS)
    name = page.get_by_label("New character’s name")
    name.fill("a" * 201)
    press(page, "Create")
    expect(page.locator(".play-message")).to_contain_text("200")
    expect(name).to_have_value("a" * 201)
