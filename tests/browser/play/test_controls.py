"""What a control shows is what is used and saved."""

import pytest
from playwright.sync_api import expect

from browser.driver import PHONE, build_book, serious_findings
from browser.play.scene import TABLE, drawer, open_action, tap
from browser.play.table import CHARACTERS, calculator, control, create, enter, figure, press, stored
from support import write_pack

PACK = """
- kind: sheet
  id: scribe
  name: Scribe
  fields:
    motto: {type: text, default: Onward}
    notes: {type: prose, optional: true}
    share: {type: number, default: 10/3}
    purse: {type: map, keys: {options: [gold, silver]}, of: integer, default: {gold: 5, silver: 9}}
    power: {type: integer, default: 1}
  actions:
    bid:
      name: Bid
      inputs: {stake: {type: integer, default: 15}}
      asks: [stake]
      choices: {stake: "range(1, 20)"}
      writes: {power: stake + 1d4}
- {kind: kind, id: rat, name: Rat, sheet: scribe}
- kind: table
  id: bows
  name: Bows
  columns: {maker: text}
  rows:
    - {key: short, maker: Ash & <Co>}
    - {key: long, maker: Ash & <Co>}
    - {key: horn, maker: Yew}
- kind: rule
  id: shoot
  name: Shoot
  inputs:
    maker: {type: text, picks: {from: bows, column: maker}}
  steps:
    said: maker
  outputs: [said]
"""
RATS = "".join(f"- {{kind: rat, id: rat-{number}, name: Rat {number}}}\n" for number in range(20))


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("controls")
    return build_book(folder / "out", write_pack(folder, PACK + RATS))


@pytest.fixture
def page(open_page, base):
    opened = open_page(CHARACTERS, viewport=PHONE)
    create(opened, base, "Ada")
    return opened


def saved_values(page):
    """Edits are saved in order, so one more shows that those before it are done."""
    enter(page, "power", 77)
    page.wait_for_function("Object.values(localStorage).some((text) => text.includes('\"power\":77'))")
    return stored(page)["Ada"]["values"]


def test_a_text_can_be_emptied(page):
    enter(page, "motto", "")
    assert saved_values(page)["motto"] == ""


def test_a_prose_keeps_its_lines(page):
    page.get_by_label("Notes").fill("One.\nTwo.")
    assert saved_values(page)["notes"] == "One.\nTwo."
    page.reload()
    expect(page.get_by_label("Notes")).to_have_value("One.\nTwo.")
    assert serious_findings(page) == []


def test_one_more_than_a_fraction_is_the_next_whole_number(page):
    press(page, "Share: one more")
    assert saved_values(page)["share"] == 4


def test_a_key_given_twice_is_refused_and_replaces_nothing(page):
    purse = control(page, "purse")
    purse.get_by_label("Purse 2", exact=True).select_option("gold")
    assert saved_values(page)["purse"] == {"gold": 5, "silver": 9}
    expect(purse).to_contain_text("“Gold” is there twice.")
    press(purse, "Remove Purse 1")
    page.wait_for_function("!Object.values(localStorage).some((text) => text.includes('silver'))")
    assert stored(page)["Ada"]["values"]["purse"] == {"gold": 9}


def test_texts_are_picked_from_a_table(open_page):
    calc = calculator(open_page("en/test/rule/shoot.html"))
    expect(calc.locator(".pick > strong")).to_have_text(["Ash & <Co>", "Yew"])
    expect(calc.locator(".pick:has(:checked) > strong")).to_have_text(["Ash & <Co>"])
    calc.get_by_role("radio", name="Yew").check()
    expect(figure(calc, "said")).to_have_text("Yew")


def test_a_menu_of_numbers_shows_the_one_that_will_be_used(page):
    page.get_by_role("link", name="Bring to the table").click()
    page.locator("[data-action=bid]").wait_for()
    expect(control(open_action(page, "bid"), "stake").locator("select")).to_have_value("15")


def test_the_menu_of_foes_is_ready_for_the_same_one_again(open_page):
    page = open_page(TABLE, viewport=PHONE)
    tap(page, "Add")
    menu = drawer(page).get_by_label("Rat · Test")
    menu.select_option(label="Rat 1")
    expect(drawer(page)).to_contain_text("At the table: Rat 1.")
    expect(menu).to_have_value("")
