"""No file, and no older state in a scene, costs a stored character anything."""

import json

import pytest
from playwright.sync_api import expect

from browser.driver import PHONE
from browser.play.scene import TABLE, add_foe, drawer, row, tap, value
from browser.play.table import CHARACTERS, FROZEN, create, enter, load_file, press, saved_file, stored

DELVER = "barrow/sheet/delver"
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
    saved = {"sortilege": "characters", "format": 1, "characters": characters}
    return json.dumps(saved, ensure_ascii=False).encode()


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
    anna = {"id": "a", "name": "Anna", "sheet": DELVER, "spellbook": ["barrow/charm/gone"]}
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


@pytest.mark.parametrize(
    "own_keys", [{"state": "wounded"}, {"state": None}, {"state": {"effects": 3}, "_state": []}]
)
def test_a_state_that_no_scene_wrote_is_kept_through_play(open_page, base, own_keys):
    """Before there were scenes, `state` was one of the keys that a character was free to have."""
    page = open_page(CHARACTERS)
    dee = {"id": "d", "name": "Dee", "sheet": DELVER, "values": {}, "spellbook": []} | own_keys
    load_file(page, characters_file(dee))
    expect(page.locator(".character-editor")).to_contain_text("“state” is kept")
    assert json.loads(saved_file(page, page, "Save all to a file"))["characters"] == [dee]

    page.get_by_role("link", name="Bring to the table").click()
    press(page, "Edit Dee")
    drawer(page).get_by_label("Start an effect").select_option(label="Dazed")
    press(drawer(page), "Start")
    expect(row(page, "Dee")).to_contain_text("Dazed")
    expect(row(page, "Dee")).not_to_contain_text("(copy)")
    page.goto(base + CHARACTERS)
    expect(page.locator(".character-editor")).to_contain_text("Dazed")
    assert own_keys.items() <= stored(page)["Dee"].items()


def test_a_spellbook_may_be_longer_than_a_list_in_a_formula(open_page):
    page = open_page(CHARACTERS)
    spellbook = [f"other/spell/s{number}" for number in range(10_001)]
    load_file(page, characters_file({"name": "Dee", "sheet": DELVER, "spellbook": spellbook}))
    expect(page.locator(".spellbook li")).to_have_count(len(spellbook))


def test_a_numbered_name_is_not_taken_for_a_copy_of_another_character(open_page):
    page = open_page(CHARACTERS)
    guards = [{"id": name, "name": name, "sheet": DELVER} for name in ("Guard (2)", "Guard")]
    load_file(page, characters_file(*guards))
    expect(page.locator(".play-done")).to_have_text("Loaded: Guard (2), Guard.")


def test_accents_are_read_right_or_the_file_is_refused(open_page):
    page = open_page(CHARACTERS)
    load_file(page, FROZEN.read_text(encoding="utf-8").encode("cp1252"))
    expect(page.locator(".play-message")).to_contain_text("another encoding than UTF-8")
    assert stored(page) == {}
    for encoding in ("utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"):
        name = f"Éloïse \ufffd {encoding}"
        text = characters_file({"name": name, "sheet": DELVER}).decode()
        load_file(page, f"\ufeff{text}".encode(encoding))
        expect(page.locator(".play-done")).to_have_text(f"Loaded: {name}.")


def test_the_name_that_a_page_gives_a_new_tab_replaces_nothing(page, base):
    before = page.evaluate("({...localStorage})")
    held = {key.removeprefix("sortilege:"): "{}" for key in before}
    with page.expect_popup() as opening:
        name = f"sortilege-unsaved:{json.dumps(held)}"
        page.evaluate("([address, name]) => void open(address, name)", [base + TABLE, name])
    opening.value.locator(".table").wait_for()
    assert opening.value.evaluate("({...localStorage})") == before
    expect(value(opening.value, "Ada", "oil")).to_have_text("20")


@pytest.mark.parametrize("later_oil", [None, 3])
def test_a_change_that_full_storage_refused_is_saved_later_but_not_over_a_newer_one(page, base, later_oil):
    page.evaluate(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; null"
    )
    set_oil(page, 15)
    assert stored_oil(page) == 20
    if later_oil:
        other = page.context.new_page()
        other.goto(base + TABLE)
        set_oil(other, later_oil)
        page.wait_for_function("Object.values(localStorage).some((text) => text.includes('\"oil\":3'))")
    page.reload()
    expect(value(page, "Ada", "oil")).to_have_text(str(later_oil or 15))
    assert stored_oil(page) == (later_oil or 15)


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
