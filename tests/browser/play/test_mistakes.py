"""A slip of the hand, a second tab or a forgetful browser costs a character nothing."""

import json

import pytest
from playwright.sync_api import expect

from browser.play.scene import TABLE, add_character
from browser.play.table import (
    CHARACTERS,
    FLARE,
    FROZEN,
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

PERFORM = "en/lantern/rule/perform.html"


@pytest.fixture
def page(open_page, base):
    """Ada is in play, with 20 oil, on the page of a rite that costs 6."""
    opened = open_page(CHARACTERS)
    create(opened, base, "Ada", oil=20)
    opened.goto(base + FLARE)
    return opened


def oil(page, name="Ada"):
    return stored(page)[name]["values"]["oil"]


def pay(page, change):
    roll_faces(calculator(page), "5")
    expect(page.locator(".roll-latest .roll-changes")).to_contain_text(change)


def test_each_tab_keeps_its_own_character(page, base):
    other = page.context.new_page()
    create(other, base, "Bea")
    page.reload()
    pay(page, "Ada: Oil 20 → 14")
    assert oil(page, "Bea") == 10


def test_only_the_last_change_can_be_undone(page, base):
    pay(page, "20 → 14")
    pay(page, "14 → 8")
    page.get_by_text("Earlier rolls").click()
    older, newer = (page.locator(".roll-changes", has_text=text) for text in ("20 → 14", "14 → 8"))
    press(older, "Undo")
    expect(older).to_contain_text("Ada has changed since this roll.")
    assert oil(page) == 8
    press(newer, "Undo")
    press(older, "Undo")
    assert oil(page) == 20

    pay(page, "20 → 14")
    other = page.context.new_page()
    other.goto(base + CHARACTERS)
    enter(other, "oil", 19)
    expect(page.locator("summary", has_text="Ada’s sheet")).to_contain_text("Oil: 19")
    press(page.locator(".roll-latest"), "Undo")
    assert oil(page) == 19


def test_figures_are_a_forecast_and_trying_one_edits_nothing(page):
    calc = calculator(page)
    expect(calc.locator(".calc-forecast")).to_contain_text("Forecast")
    expect(calc.locator(".calc-summary [data-output=oil_left]")).to_have_text("Oil left (now 20)14")
    enter(calc, "oil", 100)
    expect(calc).to_contain_text("a roll changes nothing on the sheet")
    roll_faces(calc, "5")
    expect(figure(calc.locator(".roll-latest"), "oil_left")).to_have_text("94")
    assert oil(page) == 20


def test_a_name_typed_in_full_is_the_one_rolled(page, base):
    page.goto(base + PERFORM)
    calc = calculator(page)
    calc.get_by_role("combobox", name="Rite").fill("glow 3")
    press(calc, "Roll")
    expect(calc.locator(".roll-changes")).to_contain_text("Oil 20 → 17")


def test_a_field_that_is_rubbed_out_keeps_its_value(page, base):
    page.goto(base + CHARACTERS)
    box = control(page, "oil").locator("input")
    box.press("End")
    box.press("Backspace")
    box.press("Backspace")
    expect(control(page, "oil")).to_contain_text("Oil needs a value.")
    assert oil(page) == 20


def test_a_double_tap_or_a_second_load_adds_nobody(open_page):
    page = open_page(CHARACTERS)
    page.get_by_label("New character’s name").fill("Ada")
    page.get_by_role("button", name="Create").dblclick()
    expect(page.locator(".character-editor")).to_be_visible()
    assert list(stored(page)) == ["Ada"]

    older = json.loads(saved_file(page, page, "Save all to a file"))
    older["characters"][0]["spellbook"] = ["lantern/rite/flare"]
    for said in ("Loaded: Ada (2).", "1 character was already here."):
        load_file(page, json.dumps(older).encode())
        expect(page.locator(".play-done")).to_have_text(said)
    assert sorted(stored(page)) == ["Ada", "Ada (2)"]


def test_a_yes_or_no_that_is_only_a_detail_is_no_headline(open_page):
    calc = calculator(open_page("en/gadget/rule/wind-up.html"))
    press(calc, "Explain")
    expect(figure(calc.locator(".roll-latest"), "ticks")).to_have_text("20")
    expect(calc.locator(".headline, .verdict")).to_have_count(0)


def test_a_reload_keeps_the_inputs_and_a_new_visit_does_not(open_page, base):
    page = open_page(FLARE)
    enter(calculator(page), "power", 6)
    expect_chance(calculator(page), "1/2")
    page.reload()
    expect_chance(calculator(page), "1/2")
    page.goto(base + PERFORM)
    page.goto(base + FLARE)
    expect_chance(calculator(page), "1/5")


def test_firefox_from_disk_is_told_what_to_do(open_page):
    page = open_page(CHARACTERS, user_agent="Mozilla/5.0 (X11; rv:140.0) Gecko/20100101 Firefox/140.0")
    expect(page.locator(".play-message")).to_contain_text("Load their file on the Table page")


def test_storage_is_asked_to_last_and_safari_is_offered_a_copy(open_page, base):
    page = open_page(CHARACTERS)
    page.add_init_script(
        "Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'});"
        "navigator.storage.persist = async () => { window.wasAsked = true; return false; }"
    )
    page.reload()
    warning = page.locator(".play-message", has_text="seven days")
    page.get_by_role("button", name="Create").wait_for()
    expect(warning).to_have_count(0)
    load_file(page, FROZEN.read_bytes())
    assert json.loads(saved_file(page, warning, "Save a copy")) == json.loads(FROZEN.read_bytes())
    assert page.evaluate("window.wasAsked")

    page.goto(base + TABLE)
    add_character(page, "Anna", "barrow/sheet/delver")
    assert json.loads(saved_file(page, warning, "Save a copy"))["sortilege"] == "scene"
    assert page.evaluate("window.wasAsked")
