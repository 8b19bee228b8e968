"""A GM looks something up in the bundled games, on a phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from ruamel.yaml import YAML

from browser.driver import PHONE, build_book, overflows, visit
from support import CONTENT

QUERIES = YAML(typ="safe").load(Path(__file__).with_name("queries.yaml"))
# These come first in the file, and none of them may miss.
REPORTED = 6
OFF_SCREEN = """() => [...document.querySelectorAll('[data-list] *')].filter(element => {
    const box = element.getBoundingClientRect();
    const scrolls = element.clientWidth && element.scrollWidth > element.clientWidth + 1;
    return element.checkVisibility() && (scrolls || box.left < 0 || box.right > innerWidth);
}).map(element => element.outerHTML.slice(0, 80))"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return build_book(tmp_path_factory.mktemp("games"), CONTENT)


def search(page, query):
    page.locator("[data-search]").first.click()
    page.wait_for_selector("dialog[data-state=ready]")
    page.locator("dialog input").fill(query)
    return page.locator("dialog a")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_nine_queries_in_ten_have_their_page_in_the_first_three(browser, base, lang):
    missed = []
    with visit(browser, base, f"{lang}/index.html") as page:
        results = search(page, "")
        for query in QUERIES:
            page.locator("dialog input").fill(query[lang])
            first = results.evaluate_all("links => links.slice(0, 3).map(link => link.href.split('#')[0])")
            if not any(f"{base}{lang}/{path}.html" in first for path in query["pages"]):
                missed.append(query)
    assert len(QUERIES) == 50
    assert len(missed) <= len(QUERIES) / 10, missed
    assert [query for query in QUERIES[:REPORTED] if query in missed] == []


def test_an_excerpt_shows_rows_and_keeps_to_one_language(browser, base):
    with visit(browser, base, "fr/index.html") as page:
        first = search(page, "resisting from afar").first
        expect(first.locator("b")).to_have_text("Résister de loin")
        expect(first).not_to_contain_text("afar")
        page.locator("dialog input").fill("loin 400")
        expect(first).to_contain_text("≤ 400 | +10")


def test_back_shows_the_results_again_once(browser, base):
    with visit(browser, base, "en/index.html") as page:
        search(page, "fenix").first.click()
        expect(page.locator("h1")).to_contain_text("Phoenix")
        page.go_back()
        expect(page.locator("dialog[open] input")).to_have_value("fenix")
        expect(page.locator("dialog a").first).to_contain_text("Phoenix")
        page.reload()
        expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_list_stays_on_a_phone_s_screen(browser, base):
    with visit(browser, base, "fr/essence/spell/index.html?sort=-range", viewport=PHONE) as page:
        page.click("[data-facet=arcanes] summary")
        for arcane in ("Enchantement", "Nécromancie"):
            page.get_by_label(arcane).check()
            assert page.evaluate(OFF_SCREEN) == []
        page.keyboard.press("Escape")
        row = page.locator("[data-list] tbody tr").first
        expect(row.locator(".sorted")).to_have_attribute("data-label", "Portée")
        name, figure = (row.locator(part).bounding_box() for part in ("th", ".sorted"))
        assert abs(figure["y"] - name["y"]) < name["height"]
        for kind in ("essence/archetype", "heroics/condition", "high-magic/ars-spell", "tactics/foe"):
            page.goto(f"{base}fr/{kind}/index.html")
            page.wait_for_selector(".list-filters")
            assert page.evaluate(OFF_SCREEN) == [], kind
            assert not overflows(page), kind


def test_a_list_is_filtered_by_any_word_that_its_rows_show(browser, base):
    with visit(browser, base, "en/essence/spell/index.html") as page:
        page.wait_for_selector(".list-filters")
        rows = page.locator("[data-list] tbody tr")
        showing = rows.filter(has_text="touch").locator("th").all_inner_texts()
        assert 0 < len(showing) < rows.count()
        page.get_by_label("Filter the list").fill("touch")
        expect(rows.locator("th")).to_have_text(showing)


def test_another_language_opens_at_the_same_section(browser, base):
    with visit(browser, base, "en/essence/page/casting-spells.html#boosting", viewport=PHONE) as page:
        page.get_by_role("link", name="FR", exact=True).click()
        expect(page.locator("h2:target")).to_have_text("Majorer un sort")
        # The reader scrolls back, and the address still names the other section.
        page.locator("#critiques").evaluate("heading => heading.scrollIntoView()")
        page.get_by_role("link", name="EN", exact=True).click()
        expect(page.locator("h2:target")).to_have_text("Criticals")
        expect(page.locator("h2:target")).to_be_in_viewport()
