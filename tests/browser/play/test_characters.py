import json
import re

import pytest
from playwright.sync_api import expect

from browser.driver import from_disk_and_hosted
from browser.play.table import (
    CHARACTERS,
    FLARE,
    FROZEN,
    RITES,
    calculator,
    control,
    create,
    enter,
    expect_chance,
    figure,
    load_file,
    press,
    roll_faces,
    saved_file,
    stored,
)
from support import ROOT


def formula(page, text):
    return page.locator("main [data-formula]").filter(has_text=re.compile(f"^{re.escape(text)}$")).first


@from_disk_and_hosted
def test_a_roll_is_filled_from_the_sheet_writes_to_it_and_is_undone(open_page, base, library):
    page = open_page(CHARACTERS)
    create(page, base, "Adept <b>one</b>", power=4, oil=8)
    page.goto(base + FLARE)
    calc = calculator(page)
    expect_chance(
        calc, library.odds("perform", {"rite": "flare", "power": 4, "oil": 8, "bonus": 1})["lit"][True]
    )

    changes = calc.locator(".roll-latest .roll-changes")
    for said, oil_left in [
        ("Oil 8 → 2", "0"),
        ("Oil 2 → 0 · Adept <b>one</b>: Health 6 → 2", "0"),
        ("Health 2 → 0", "0"),
    ]:
        roll_faces(calc, "7")
        expect(changes).to_contain_text(f"Adept <b>one</b>: {said}")
        expect(figure(calc, "oil_left")).to_have_text(oil_left)
    press(changes, "Undo")
    values = stored(page)["Adept <b>one</b>"]["values"]
    assert (values["oil"], values["health"]) == (0, 2)

    enter(calc, "power", 6)
    expect_chance(calc, "3/5")
    assert stored(page)["Adept <b>one</b>"]["values"]["power"] == 4


def test_formulas_show_values_and_roll(open_page, base):
    page = open_page(CHARACTERS)
    create(page, base, "Four", power=4)
    page.goto(base + FLARE)
    expect(formula(page, "40 m")).to_be_visible()
    tray = page.get_by_role("dialog", name="Roll")
    formula(page, "2d6 + 4").click()
    expect(tray.locator(".dice strong")).to_have_count(2)
    faces = map(int, tray.locator(".dice strong").all_text_contents())
    expect(figure(tray, "result")).to_have_text(str(sum(faces) + 4))
    page.keyboard.press("Escape")
    expect(formula(page, "2d6 + 4")).to_be_focused()

    formula(page, "4d4 + extra").press("Enter")
    tray.get_by_label("Extra", exact=True).fill("5")
    expect(tray.locator(".roll-result")).to_have_count(0)
    roll_faces(tray, "1 2 3 4")
    expect(figure(tray, "result")).to_have_text("15")

    press(page, "Character: Four")
    press(page, "No character")
    expect(formula(page, "2d6 + P")).to_be_visible()
    expect_chance(calculator(page), "1/5")


@pytest.mark.parametrize("base", ["loopback"], indirect=True)
def test_a_value_that_was_slow_to_load_is_not_shown_after_its_character_has_left(open_page, base):
    page = open_page(CHARACTERS)
    create(page, base, "Wren", "Winder")
    page.goto(base + "en/gadget/spring/mainspring.html")
    expect(formula(page, "14")).to_be_visible()

    held = []
    page.route("**/entries.alloy.*", lambda route: held.append(route))
    with page.expect_request("**/entries.alloy.*"):
        page.reload(wait_until="domcontentloaded")
    press(page, "Character: Wren")
    press(page, "No character")
    page.locator("script[src*=alloy]").evaluate(
        "script => script.addEventListener('load', () => setTimeout(() => { window.hasAlloys = true; }))"
    )
    held[0].continue_()
    page.wait_for_function("window.hasAlloys")
    expect(page.locator("main [data-formula]")).to_contain_text("grip", ignore_case=True)


def test_create_rename_choose_delete_and_undo(open_page, base):
    page = open_page(CHARACTERS)
    create(page, base, "First", power=1)
    panel = create(page, base, "Second", power=2)
    panel.get_by_label("Name", exact=True).fill("Renamed")
    enter(panel, "power", -1)
    expect(control(panel, "power")).to_contain_text("0 at least")
    control(panel, "schools").locator("select").select_option(label="Smoke")
    press(panel, "Remove Flame")
    expect(panel.get_by_role("button", name="Remove Flame")).to_have_count(0)
    before = stored(page)
    assert before["Renamed"]["values"] == {
        "power": 2,
        "oil": 10,
        "health": 6,
        "schools": ["lantern/school/smoke"],
    }

    press(panel, "Delete")
    assert list(stored(page)) == ["First"]
    press(page, "Undo")
    assert stored(page) == before
    press(panel, "Remove Smoke")
    expect(panel).to_contain_text("An adept needs a school.")

    page.goto(base + FLARE)
    expect(calculator(page)).to_contain_text("An adept needs a school.")
    press(page, "Character: Renamed")
    press(page, "First Adept")
    expect(formula(page, "10 m")).to_be_visible()


def test_lists_and_the_spellbook(open_page, base, library):
    page = open_page(CHARACTERS)
    create(page, base, "Four", power=4)
    page.goto(base + "en/lantern/rite/veil.html")
    expect(page.get_by_text("Not open to Four.")).to_be_visible()
    press(page, "Add to Four’s spellbook")
    page.goto(base + FLARE)
    press(page, "Add to Four’s spellbook")
    calculator(page)
    press(page, "Four: 40%")
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_focused()

    page.goto(base + RITES)
    rows = page.locator("main tbody tr:visible")
    for name, rite, bonus in [
        ("Flare", "flare", 1),
        ("Veil", "veil", 0),
        ("Sunrise", "sunrise", 1),
        ("Glow 12", "glow-12", 0),
    ]:
        chance = library.odds("perform", {"rite": rite, "power": 4, "oil": 10, "bonus": bonus})["lit"].get(
            True, 0
        )
        expect(rows.filter(has_text=name).get_by_text(f"{chance * 100}%", exact=True)).to_be_visible()
    page.get_by_label("Open to Four").check()
    expect(rows).to_have_count(3)
    page.get_by_label("In the spellbook").check()
    expect(rows).to_have_count(1)
    press(page, "Character: Four")
    press(page, "No character")
    expect(rows).to_have_count(46)
    expect(page.locator("main thead")).not_to_contain_text("Chance")

    page.goto(base + CHARACTERS)
    page.get_by_role("heading", name="Four").click()
    expect(page.locator(".spellbook a")).to_have_text(["Flare", "Veil <img src=x>"])
    press(page, "Remove Flare")
    assert stored(page)["Four"]["spellbook"] == ["lantern/rite/veil"]


def test_a_version_1_file_loads_follows_aliases_and_loses_nothing(open_page, base):
    page = open_page(CHARACTERS)
    load_file(page, FROZEN.read_bytes())
    expect(page.locator(".play-done")).to_contain_text("1 character belongs to another book")
    expect(page.locator(".play-tag")).to_contain_text("Flame")
    expect(page.locator(".spellbook li")).to_contain_text(
        ["Flare40%", "Not in this book: lantern/rite/withdrawn"]
    )
    load_file(page, FROZEN.read_bytes())
    expect(page.locator(".play-done")).to_have_text("2 characters were already here.")

    enter(page, "oil", 7)
    expected = json.loads(FROZEN.read_text(encoding="utf-8"))
    expected["characters"][0]["values"]["oil"] = 7
    assert json.loads(saved_file(page, page, "Save all to a file")) == expected
    load_file(page, FROZEN.read_bytes())
    expect(page.locator(".character h2")).to_have_text(["Adepte à la lanterne (2)", "Adepte à la lanterne"])

    page.goto(base + FLARE)
    page.get_by_role("button", name="Remove from").click()
    assert stored(page)["Adepte à la lanterne"]["spellbook"] == ["lantern/rite/withdrawn"]


def test_the_documented_file_loads(open_page):
    example = re.search(
        r"```json\n(.*?)```", (ROOT / "docs" / "playing.md").read_text(encoding="utf-8"), re.DOTALL
    )[1]
    page = open_page(CHARACTERS)
    load_file(page, example.encode())
    expect(page.locator(".play-done")).to_be_visible()
    assert json.loads(saved_file(page, page, "Save all to a file")) == json.loads(example)


def test_a_bad_file_is_explained_and_loads_nothing(open_page):
    page = open_page(CHARACTERS)
    sound = json.loads(FROZEN.read_text(encoding="utf-8"))
    for content, said in [
        (FROZEN.read_bytes()[:200], "cut short"),
        (b"\x89PNG\x00\xff", "not a file of characters"),
        (b"null", "not a file of characters saved by"),
        (json.dumps(sound | {"format": 2}).encode(), "It has format 2"),
        (
            json.dumps(sound | {"characters": [sound["characters"][0], {"name": "A"}]}).encode(),
            "Character 2 has",
        ),
    ]:
        load_file(page, content)
        expect(page.locator(".play-message")).to_contain_text(said)
    assert stored(page) == {}


def test_damaged_storage_is_left_as_it_is(open_page, base):
    page = open_page(CHARACTERS)
    odd = {"id": "c", "name": "Odd", "sheet": "lantern/sheet/adept", "values": {"power": "lots"}}
    kept = {"sortilege:character:a": '{"format": 1, "charac', "sortilege:character:b": '{"format": 9}'}
    planted = kept | {
        "sortilege:character:c": json.dumps({"format": 1, "character": odd, "later": True}),
        "sortilege:settings": "[oops",
    }
    page.evaluate("items => Object.assign(localStorage, items)", planted)
    create(page, base, "New")
    damaged = page.locator(".play-message", has_text="damaged")
    assert saved_file(page, damaged, "Save a copy") == kept["sortilege:character:a"]
    expect(page.get_by_text("saved by a newer book")).to_be_visible()

    panel = page.locator("[data-character=c]")
    panel.locator("summary").click()
    expect(panel).to_contain_text("cannot use what is saved for Odd under: Power")
    enter(panel, "oil", 1)
    now = page.evaluate("({...localStorage})")
    assert kept.items() <= now.items()
    record = json.loads(now["sortilege:character:c"])
    assert (record["later"], record["character"]["values"]) == (True, {"power": "lots", "oil": 1})


@pytest.mark.parametrize(
    "blocker",
    [
        "Object.defineProperty(window, 'localStorage', "
        "{get() { throw new DOMException('', 'SecurityError'); }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_characters_last_as_long_as_the_tab(open_page, base, blocker):
    page = open_page(CHARACTERS)
    page.add_init_script(blocker)
    create(page, base, "Four", power=4)
    expect(page.get_by_text("blocked or full")).to_be_visible()
    page.goto(base + FLARE)
    expect(formula(page, "40 m")).to_be_visible()


@pytest.mark.parametrize("base", ["loopback"], indirect=True)
def test_two_tabs_keep_in_step(open_page, base):
    page = open_page(CHARACTERS)
    panel = create(page, base, "Four", power=4)
    other = page.context.new_page()
    other.goto(base + FLARE)
    roll_faces(calculator(other), "5")
    expect(control(panel, "oil").locator("input")).to_have_value("4")
    enter(panel, "power", 5)
    expect(formula(other, "50 m")).to_be_visible()
