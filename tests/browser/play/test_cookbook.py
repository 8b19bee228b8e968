"""Every recipe of the cookbook has a calculator that answers and rolls."""

from playwright.sync_api import expect

import sortilege
from browser.driver import PHONE, build_book, file_url, overflows, visit
from browser.play.table import calculator
from support import ROOT


def test_every_recipe_answers_and_rolls(browser, tmp_path):
    html = build_book(tmp_path, ROOT / "docs" / "cookbook")
    rules = [rule.id for rule in sortilege.load(tmp_path / "registry.json").entries(kind="rule")]
    assert len(rules) >= 28
    with visit(browser, file_url(html), "fr/index.html", viewport=PHONE, reduced_motion="reduce") as page:
        for rule in rules:
            page.goto(f"{file_url(html)}fr/{rule}.html")
            calc = calculator(page)
            expect(
                calc.locator(".calc-summary [data-output], .calc-summary .play-message").first
            ).to_be_visible()
            calc.locator(".roll-buttons .primary").click()
            expect(calc.locator(".roll-latest > *")).to_be_visible()
            assert calc.locator(".play-message").all_text_contents() == [], rule
            assert not overflows(page), rule
