"""Three turns of each bundled game, through the Table page, on a phone."""

import pytest
from playwright.sync_api import expect

from browser.driver import PHONE, file_url, overflows, serious_findings, visit
from browser.play.scene import (
    TABLE,
    add_character,
    add_foe,
    choose,
    drawer,
    latest,
    next_turn,
    open_action,
    row,
    tap,
    throw,
    value,
)
from browser.play.table import control, enter, press

DART = "essence/spell/hornet-dart"


@pytest.fixture
def page(browser, html):
    with visit(browser, file_url(html), TABLE, viewport=PHONE, reduced_motion="reduce") as opened:
        yield opened
        # An open drawer hides the rest of the page from the check.
        opened.keyboard.press("Escape")
        check(opened)


def check(page):
    assert serious_findings(page) == []
    assert not overflows(page)


def search(within, name):
    within.get_by_role("combobox").fill(name)
    within.get_by_role("combobox").press("Enter")


def test_essence(page):
    add_character(page, "Anna", "essence/sheet/caster", ess=4, magic=4)
    add_foe(page, "Highwayman")
    press(page, "Edit Anna")
    drawer(page).get_by_text("Other values").click()
    search(control(drawer(page), "spellbook"), "hornet")
    press(drawer(page), "Apply")

    # A known spell at a foe takes four taps, and none of them needs scrolling.
    for selector in (
        "[data-action=cast-at]",
        f'[data-key="{DART}"]',
        "[data-key=Highwayman]",
        ".drawer .primary",
    ):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)
        page.locator(selector).click()
    expect(latest(page)).to_contain_text("Hornet Dart) → Highwayman")
    tap(page, "Undo")

    form = open_action(page, "cast-at")
    search(control(form, "spell"), "nail the shadow")
    choose(form, "Highwayman")
    expect(form.locator(".action-status")).to_contain_text("Success: 50% · Target affected")
    check(page)
    throw(page, "8 4")
    expect(value(page, "Anna", "mana")).to_have_text("14/20")
    expect(row(page, "Highwayman")).to_contain_text("Nail the Shadow")

    next_turn(page, "Highwayman")
    open_action(page, "strike")
    throw(page, "6 3")
    expect(value(page, "Anna", "hp")).to_have_text("17/20")
    open_action(page, "concentrate")
    throw(page, "8")

    next_turn(page, "Anna")
    form = open_action(page, "cast-at")
    choose(form, DART)
    choose(form, "Highwayman")
    throw(page, "5 2 6")
    expect(value(page, "Highwayman", "hp")).to_have_text("4/10")
    open_action(page, "drop")
    expect(value(page, "Anna", "maintained")).to_have_text("0")
    expect(row(page, "Highwayman")).not_to_contain_text("Nail the Shadow")


def test_high_magic(page):
    add_character(
        page, "Ysolde", "high-magic/sheet/mage", psyche=10, prescience=2, perfection=1, skill_virtus=3
    )
    add_foe(page, "Brigand")
    choose(open_action(page, "pool"), "2")
    press(drawer(page), "Apply")
    expect(value(page, "Ysolde", "dice_left")).to_have_text("12")
    form = open_action(page, "cast")
    for ars, level in (("virtus", 3), ("locus", 1)):
        control(form, ars).locator(f"input[value='{level}']").check()
    expect(control(form, "virtus").locator(".pick:visible")).to_have_count(4)
    check(page)
    throw(page, "9 9 9 1 1 1 1 1 1 1 1 1")
    expect(value(page, "Ysolde", "carried")).to_have_text("3")

    next_turn(page, "Brigand")
    open_action(page, "strike")
    throw(page, "9 3 6 1")
    expect(value(page, "Ysolde", "hp")).to_have_text("17/20")

    next_turn(page, "Ysolde")
    expect(value(page, "Ysolde", "dice_left")).to_have_text("8")
    choose(open_action(page, "continue"), "2")
    throw(page, "9 1")
    expect(latest(page)).to_contain_text("Cast.")
    expect(value(page, "Ysolde", "carried")).to_have_text("0")
    expect(page.locator(".primary[data-action=share]")).to_be_visible()


def test_heroics(page):
    add_character(page, "Mistral", "heroics/sheet/hero", points=2)
    add_foe(page, "Iron bruiser")
    choose(open_action(page, "extra-effort"), "heroics/benefit/power")
    check(page)
    press(drawer(page), "Apply")
    expect(latest(page)).to_contain_text("Next turn: Fatigued.")
    open_action(page, "strike")
    throw(page, "3")
    open_action(page, "reroll")
    throw(page, "4")
    press(open_action(page, "strike"), "Apply")
    open_action(page, "resist")
    throw(page, "3")
    expect(row(page, "Iron bruiser")).to_contain_text("Stunned")

    next_turn(page, "Iron bruiser")
    expect(page.locator("[data-action=strike]")).to_contain_text("A condition stops this hero from acting.")

    next_turn(page, "Mistral")
    expect(row(page, "Iron bruiser")).not_to_contain_text("Stunned")
    expect(value(page, "Mistral", "fatigue")).to_have_text("Fatigued")
    open_action(page, "recover")
    expect(value(page, "Mistral", "fatigue")).to_have_text("Fresh")
    expect(value(page, "Mistral", "points")).to_have_text("0")


def test_tactics(page):
    add_character(page, "Maud", "tactics/sheet/fighter", weapon=12)
    add_foe(page, "Pikeman")
    choose(open_action(page, "change-posture"), "tactics/posture/defensive")
    press(drawer(page), "Apply")
    open_action(page, "attack")
    check(page)
    throw(page, "34 71 18")
    expect(value(page, "Pikeman", "hp")).to_contain_text("18/")

    next_turn(page, "Pikeman")
    open_action(page, "change-line")
    expect(value(page, "Pikeman", "line")).to_have_text("Back line")
    page.reload()
    expect(value(page, "Pikeman", "line")).to_have_text("Back line")

    next_turn(page, "Maud")
    enter(open_action(page, "test"), "chance", 50)
    choose(drawer(page), "dodge")
    throw(page, "00")
    expect(latest(page)).to_contain_text("Fumble.")
    expect(control(open_action(page, "test"), "chance").locator("input")).to_have_value("50")
