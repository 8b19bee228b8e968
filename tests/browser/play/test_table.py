"""The Table page, on a phone, with a game that the scripts know nothing of."""

import json

import pytest
from playwright.sync_api import expect

from browser.driver import PHONE, overflows, serious_findings
from browser.play.scene import (
    TABLE,
    add_character,
    choose,
    drawer,
    from_menu,
    latest,
    next_turn,
    open_action,
    row,
    tap,
    throw,
    value,
)
from browser.play.table import (
    CHARACTERS,
    FLARE,
    FROZEN,
    calculator,
    control,
    create,
    enter,
    load_file,
    press,
    roll_faces,
    saved_file,
    stored,
)

DELVER = "barrow/sheet/delver"
EMBER = "barrow/charm/ember"


@pytest.fixture
def page(open_page):
    """Anna, who has the turn, and a goblin that joined from its own page."""
    opened = open_page(TABLE, viewport=PHONE, reduced_motion="reduce")
    add_character(opened, "Anna", DELVER, skill=3)
    opened.goto(opened.url.replace("table.html", "barrow/monster/goblin.html"))
    opened.get_by_role("link", name="Add to the table").click()
    expect(row(opened, "Goblin")).to_be_visible()
    return opened


def strike(page, target, faces):
    choose(open_action(page, "strike"), target)
    throw(page, faces)


def test_three_turns_with_initiative_and_conditions_that_expire(page):
    def check():
        assert serious_findings(page) == []
        assert not overflows(page)

    tap(page, "Scene")
    drawer(page).get_by_label("Always ask for my own dice").check()
    check()
    press(drawer(page), "Roll initiative")
    throw(page, "2 6")
    expect(page.locator(".roster-name strong")).to_have_text(["Goblin", "Anna"])
    expect(latest(page).locator(".step-title")).to_have_text("Initiative: Goblin 7 · Anna 5")
    expect(latest(page).locator(".dice")).to_have_count(0)

    form = open_action(page, "strike")
    expect(form.locator(".action-status")).to_have_text("Hit: 60%")
    press(form.locator(".face-buttons"), "15")
    check()
    press(form.locator(".face-buttons"), "5")
    expect(latest(page)).to_contain_text("Hit for 5.")
    expect(value(page, "Anna", "hp")).to_have_text("7/12")
    expect(row(page, "Anna")).to_contain_text("Dazed")

    next_turn(page, "Anna")
    choose(open_action(page, "chant"), EMBER)
    throw(page, "4 5")
    expect(row(page, "Goblin").locator(".status-effect")).to_contain_text("Burning 2 rounds")
    open_action(page, "learn")
    expect(latest(page)).to_contain_text("Ember")

    tap(page, "Next turn")
    throw(page, "1")
    expect(value(page, "Goblin", "hp")).to_have_text("3/4")
    expect(row(page, "Anna")).not_to_contain_text("Dazed")
    open_action(page, "guard")
    next_turn(page, "Anna")
    expect(row(page, "Goblin")).to_contain_text("Burning 1 round")
    page.locator(".scene-log > li", has_text="Hit for 5.").get_by_text("Step by step").click()
    expect(page.locator(".scene-log [open] .trace")).to_contain_text("15")
    check()


def test_the_gm_overrules_refusals_and_values_and_undoes_each(page):
    strike(page, "Goblin", "1")
    form = open_action(page, "strike")
    expect(form).to_contain_text("One action a turn.")
    expect(form.get_by_role("button", name="Roll", exact=True)).to_be_disabled()
    choose(form, "Goblin")
    form.get_by_label("Overrule").check()
    throw(page, "20 4")
    expect(latest(page).locator(".step-overruled")).to_contain_text("One action a turn.")
    expect(row(page, "Goblin").locator(".status-flag")).to_have_text("Down")

    press(page, "Edit Goblin")
    enter(drawer(page), "hp", 30)
    enter(drawer(page), "defence", 19)
    assert serious_findings(page) == []
    press(drawer(page), "Apply")
    expect(value(page, "Goblin", "hp")).to_have_text("30/4")
    expect(value(page, "Goblin", "defence")).to_have_text("19")
    press(page, "Edit Goblin")
    press(drawer(page), "Free it")
    expect(value(page, "Goblin", "defence")).to_have_text("10")

    press(page, "Edit Goblin")
    drawer(page).get_by_label("Start an effect").select_option(label="Dazed")
    drawer(page).get_by_label("Lasts").fill("3 rounds")
    press(drawer(page), "Start")
    expect(row(page, "Goblin")).to_contain_text("Dazed 3 rounds")
    press(page, "Edit Goblin")
    press(drawer(page), "Remove")
    expect(row(page, "Goblin")).to_have_count(0)

    for _ in range(5):
        tap(page, "Undo")
    expect(value(page, "Goblin", "hp")).to_have_text("4/4")
    expect(latest(page)).to_contain_text("Missed.")


def test_a_scene_survives_a_reload_a_second_tab_and_a_file(page, library):
    strike(page, "Goblin", "15 3")
    page.reload()
    expect(page.locator(".roster-name strong")).to_have_text(["Anna", "Goblin"])
    other = page.context.new_page()
    other.goto(page.url)
    expect(value(other, "Goblin", "hp")).to_have_text("1/4")
    next_turn(other, "Goblin")
    expect(row(page, "Goblin")).to_have_attribute("aria-current", "true")
    tap(page, "Undo")
    expect(row(other, "Anna")).to_have_attribute("aria-current", "true")
    other.close()

    tap(page, "Scene")
    saved = saved_file(page, drawer(page), "Save to a file")
    assert library.scene(saved)["Goblin"]["hp"] == 1
    press(drawer(page), "Clear the table")
    expect(page.get_by_text("Nobody is at the table yet.")).to_be_visible()
    press(page.locator(".table-notices"), "Undo")
    expect(value(page, "Goblin", "hp")).to_have_text("1/4")

    from_menu(page, "Clear the table")
    tap(page, "Scene")
    load_file(page, saved[:100].encode())
    expect(drawer(page)).to_contain_text("Nothing was loaded")
    load_file(page, saved.encode())
    expect(value(page, "Goblin", "hp")).to_have_text("1/4")
    tap(page, "Undo")
    expect(value(page, "Goblin", "hp")).to_have_text("4/4")


def test_a_stored_scene_of_a_later_format_is_left_as_it_is(page):
    later = json.dumps({"sortilege": "scene", "format": 99})
    key = page.evaluate("Object.keys(localStorage).find((key) => key.includes(':scene:'))")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, later])
    page.reload()
    tap(page, "Add")
    assert saved_file(page, page.locator(".play-message", has_text="left as it is"), "Save a copy") == later


def test_a_character_is_the_same_at_the_table_on_their_sheet_and_in_a_calculator(open_page, base):
    page = open_page(CHARACTERS, viewport=PHONE)
    create(page, base, "Ada", oil=20).get_by_role("link", name="Bring to the table").click()
    expect(value(page, "Ada", "oil")).to_have_text("20")
    form = open_action(page, "perform")
    form.get_by_role("combobox").fill("flare")
    form.get_by_role("combobox").press("Enter")
    throw(page, "9")
    assert stored(page)["Ada"]["values"]["oil"] == 14

    page.goto(base + FLARE)
    roll_faces(calculator(page), "9")
    expect(page.locator(".roll-changes")).to_contain_text("14 → 8")
    page.goto(base + TABLE)
    expect(value(page, "Ada", "oil")).to_have_text("8")
    tap(page, "Undo")
    assert stored(page)["Ada"]["values"]["oil"] == 14


def test_characters_of_the_first_release_join_whole(open_page):
    page = open_page(TABLE, viewport=PHONE)
    tap(page, "Scene")
    load_file(page, FROZEN.read_bytes())
    name = "Adepte à la lanterne"
    press(page, f"Edit {name}")
    expect(control(drawer(page), "schools")).to_contain_text("Flame")
    enter(drawer(page), "oil", 7)
    press(drawer(page), "Apply")
    expect(value(page, name, "oil")).to_have_text("7")
    expected = json.loads(FROZEN.read_text(encoding="utf-8"))["characters"]
    expected[0]["values"]["oil"] = 7
    assert stored(page) == {character["name"]: character for character in expected}


def test_those_who_join_from_a_file_roll_initiative_with_the_gm_s_dice(page):
    tap(page, "Scene")
    drawer(page).get_by_label("Always ask for my own dice").check()
    press(drawer(page), "Roll initiative")
    throw(page, "1 4")
    tap(page, "Scene")
    party = [{"name": name, "sheet": DELVER, "values": {"skill": 0}} for name in ("Slow", "Quick")]
    load_file(page, json.dumps({"sortilege": "characters", "format": 1, "characters": party}).encode())
    expect(drawer(page).get_by_role("heading")).to_have_text("Slow")
    press(drawer(page).locator(".face-buttons"), "1")
    expect(drawer(page).get_by_role("heading")).to_have_text("Quick")
    throw(page, "6")
    expect(page.locator(".roster-name strong")).to_have_text(["Quick", "Goblin", "Anna", "Slow"])
    expect(page.locator(".table-notices")).to_have_text("Loaded: Slow, Quick.")
