"""The bundled games, against the Python library."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

import sortilege
from browser.driver import PHONE, file_url, visit
from browser.play.scene import value
from browser.play.table import (
    CHARACTERS,
    calculator,
    control,
    create,
    enter,
    expect_chance,
    figure,
    press,
    roll_faces,
    stored,
)
from support import skip_without


@pytest.fixture(scope="module")
def games(html):
    return file_url(html), sortilege.load(html.parent / "registry.json")


def test_a_caster_casts_and_pays(browser, games):
    base, library = games
    with visit(browser, base, CHARACTERS, viewport=PHONE) as page:
        sheet = library.entries(kind="sheet", pack="essence")[0].in_language("en")["name"]
        create(page, base, "Caster", sheet, ess=4, magic=3, mana=4, hp=20)
        page.goto(base + "en/frostbound/spell/frost-lance.html")
        calc = calculator(page)
        inputs = {"spell": "frostbound/spell/frost-lance", "ess": 4, "magic": 3, "mana": 4}
        expect_chance(calc, library.odds("essence/rule/cast", inputs)["success"][True])
        expect(page.locator(".filled", has_text="40 m").first).to_be_visible()
        roll_faces(calc, "8")
        values = stored(page)["Caster"]["values"]
        assert (values["mana"], values["hp"]) == (0, 18)


def test_the_ars_composer(browser, games):
    base, library = games
    with visit(browser, base, "en/high-magic/rule/cast.html", viewport=PHONE) as page:
        calc = calculator(page)
        levels, numbers = {"virtus": 3, "locus": 1, "aetas": 0}, {"dice": 10, "affinity": 3, "perfection": 1}
        for name, number in numbers.items():
            enter(calc, name, number)
        for name, level in levels.items():
            control(calc, name).locator(f"input[value='{level}']").check()
        expect_chance(calc, library.odds("high-magic/rule/cast", levels | numbers)["success"][True])
        expect(figure(calc, "degree")).to_have_text("4")
        expect(figure(calc, "threshold")).to_have_text("8")
        control(calc, "aetas").locator("input[value='1']").check()
        expect(calc.locator(".headline")).to_contain_text("No chance")
        expect(calc.locator(".headline")).to_be_in_viewport()


def test_cards_carry_the_threshold_of_a_mage_with_perfection(browser, games):
    base, _ = games
    cards = base + "en/cards.html#high-magic/ars-spell/leaden-limbs"
    with visit(browser, base, CHARACTERS) as page:
        threshold = page.locator(".print-card dt:text-is('Threshold') + dd")
        for name, perfection, shown in [("Plain", 0, "9"), ("Perfect", 1, "8")]:
            create(page, base, name, "High mage", perfection=perfection)
            page.goto(cards)
            expect(threshold).to_have_text(shown)


def test_a_short_ars_roll_in_a_calculator_goes_on_at_the_table(browser, games):
    base, _ = games
    with visit(browser, base, CHARACTERS, viewport=PHONE) as page:
        create(page, base, "Mage", "High mage", skill_virtus=4, perfection=1)
        page.goto(base + "en/high-magic/ars-spell/leaden-limbs.html")
        roll_faces(calculator(page), "9 9 2 2 2")
        page.get_by_role("link", name="Go on at the table").click()
        expect(value(page, "Mage", "carried")).to_have_text("2")
        expect(page.locator(".primary[data-action=abandon]")).to_be_visible()


def test_extra_effort_says_what_happened_and_waits_for_the_next_turn(browser, games):
    base, _ = games
    with visit(browser, base, CHARACTERS) as page:
        create(page, base, "Hero", "Hero")
        page.goto(base + "en/heroics/rule/extra-effort.html")
        press(calculator(page), "Apply")
        expect(page.locator(".verdict:not(.no)")).to_contain_text("Next turn: Fatigued.")
        press(calculator(page), "Next turn")
        expect(page.locator("summary", has_text="Hero’s sheet")).to_contain_text("Fatigued")


def test_the_rules_of_each_sheet_answer_before_anything_is_typed(browser, html):
    base = file_url(html)
    entries = json.loads((html.parent / "registry.json").read_bytes())["entries"].values()
    sheets = [entry for entry in entries if entry["kind"] == "sheet"]
    rules = {rule for sheet in sheets for rule in sheet["rules"]} | {
        action["rule"] for sheet in sheets for action in sheet["actions"].values() if "rule" in action
    }
    silent = {}
    with visit(browser, base, CHARACTERS) as page:
        for rule in sorted(rules):
            page.goto(f"{base}fr/{rule}.html")
            calculator(page).locator(".calc-summary > :not(p), .calc-summary .play-message").first.wait_for()
            if said := page.locator(".calc-summary .play-message").all_text_contents():
                silent[rule] = said
    assert silent == {}


def test_a_calculator_starts_from_the_rule_s_first_example(browser, html):
    with visit(browser, file_url(html), "en/tactics/rule/test.html") as page:
        expect(figure(calculator(page), "target")).to_have_text("55")


@pytest.mark.parametrize("game", ["essence", "high-magic", "heroics", "tactics"])
def test_a_gm_screen_fills_one_sheet_and_cuts_no_word(browser, html, tmp_path, game):
    skip_without(shutil.which("pdftotext"), "pdftotext")
    for lang, paper in [("fr", "A4"), ("fr", "Letter"), ("en", "A4")]:
        with visit(browser, file_url(html), f"{lang}/{game}/screen.html", viewport=PHONE) as page:
            words = page.locator(".panels tbody th").all_inner_texts()
            page.pdf(path=tmp_path / "screen.pdf", format=paper, landscape=True)
            size = page.locator(".panels").evaluate("box => box.style.getPropertyValue('--print-size')")
        printed = subprocess.check_output(["pdftotext", "-raw", tmp_path / "screen.pdf", "-"]).decode()
        assert printed.count("\f") == 1
        assert float(size.removesuffix("pt")) >= 7.5
        assert {word for text in words for word in text.split()} <= set(printed.split())
