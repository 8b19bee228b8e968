"""A reader's paths through the book, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from browser.driver import (
    DESKTOP,
    PHONE,
    build_book,
    file_url,
    from_disk_and_hosted,
    overflows,
    serious_findings,
    visit,
)
from support import write_pack

SONGS = "fr/choir/song/index.html"


@pytest.fixture
def book(choir_html):
    return choir_html


def names(page):
    return page.locator("[data-list] tbody th")


@from_disk_and_hosted
def test_search_forgives_and_opens(browser, base):
    with visit(browser, base, "fr/credits.html") as page:
        page.keyboard.press("/")
        first = page.get_by_role("option").first
        for typed, found in [
            ("coeur d'ete", "Cœur d’été"),
            ("zehpyr", "Zéphyr"),
            ("ECLAI", "Éclair"),
            ("tonerre", "Éclair"),
            ("summer", "Cœur d’été"),
            ("chants", "Chants"),
            ("mûrir orge", "Cœur d’été"),
        ]:
            page.get_by_role("combobox").fill(typed)
            expect(first.locator("b")).to_have_text(found)
        expect(first.locator("mark")).to_have_text(["mûrir", "orge"])
        page.get_by_role("combobox").fill("qqqq")
        expect(page.locator("dialog [role=status]")).to_contain_text("Aucun résultat")
        page.get_by_role("combobox").fill("coeur leger")
        page.keyboard.press("ArrowDown")
        page.keyboard.press("ArrowUp")
        page.keyboard.press("Enter")
        expect(page.locator("h2:target")).to_have_text("Cœur léger")


@from_disk_and_hosted
def test_filters_and_sorting_are_kept_in_the_address(browser, base):
    with visit(browser, base, SONGS) as page:
        page.get_by_role("button", name="Portée").click()
        expect(names(page)).to_have_text(["Eau", "Lullaby", "Éclair", "Cœur d’été", "Zéphyr"])
        page.get_by_role("button", name="Portée").click()
        page.click("[data-facet=reach] summary")
        page.get_by_label("De", exact=True).fill("5")
        expect(names(page)).to_have_text(["Zéphyr", "Cœur d’été", "Éclair"])
        page.click("[data-facet=schools] summary")
        page.get_by_label("Vent").check()
        expect(names(page)).to_have_text(["Zéphyr", "Cœur d’été"])
        page.reload()
        expect(names(page)).to_have_text(["Zéphyr", "Cœur d’été"])
        page.get_by_role("link", name="EN", exact=True).click()
        expect(names(page)).to_have_text(["Zephyr", "Summer Heart"])
        page.get_by_role("button", name="Clear filters").click()
        expect(names(page)).to_have_count(5)


@from_disk_and_hosted
def test_an_address_alone_filters(browser, base):
    both = "f.schools=choir/school/wind&f.schools=choir/school/rain"
    with visit(browser, base, SONGS) as page:
        for query, expected in {
            "sort=nothing&min.rank=x": ["Cœur d’été", "Eau", "Éclair", "Lullaby", "Zéphyr"],
            "q=coeur": ["Cœur d’été"],
            "pack=house": ["Lullaby"],
            "tag=warm": ["Cœur d’été"],
            "f.rank=1&f.reach=touch": ["Eau"],
            "min.reach=1&unit.reach=km": ["Zéphyr"],
            f"{both}&mode.schools=all": ["Cœur d’été"],
            "f.schools=choir/school/wind&mode.schools=none": ["Eau", "Éclair"],
        }.items():
            page.goto(f"{base}{SONGS}?{query}")
            page.wait_for_selector(".list-filters")
            expect(names(page)).to_have_text(expected)


@from_disk_and_hosted
def test_a_link_shows_a_preview_whose_links_work(browser, base):
    with visit(browser, base, "en/choir/index.html") as page:
        page.locator("main").get_by_role("link", name="Summer Heart").hover()
        preview = page.get_by_role("tooltip")
        expect(preview).to_contain_text("Ripens barley")
        page.keyboard.press("Escape")
        expect(preview).to_have_count(0)
        page.locator("main").get_by_role("link", name="Water").hover()
        preview.get_by_role("link", name="Rain").click()
        expect(page.locator("h1")).to_have_text("Rain")


@from_disk_and_hosted
def test_theme_and_language_are_remembered(browser, base):
    with visit(browser, base, "en/choir/song/summer.html") as page:
        light = page.evaluate("getComputedStyle(document.body).backgroundColor")
        page.get_by_role("button", name="Light or dark").click()
        page.get_by_role("link", name="FR", exact=True).click()
        expect(page.locator("h1")).to_have_text("Cœur d’été")
        expect(page.locator("body")).not_to_have_css("background-color", light)
        page.goto(f"{base}index.html", wait_until="commit")
        expect(page).to_have_url(re.compile("/fr/index.html$"))


def test_a_phone_reads_the_book_without_scripts(browser, choir_html):
    with visit(
        browser, file_url(choir_html), "index.html", viewport=PHONE, java_script_enabled=False
    ) as page:
        expect(page.locator("[data-search]:visible")).to_have_count(0)
        page.get_by_role("link", name="Songs (4)").click()
        page.get_by_role("link", name="Summer Heart").last.click()
        page.get_by_role("button", name="Menu").click()
        page.locator(".menu").get_by_role("link", name="Singing").click()
        expect(page.locator("h1")).to_have_text("Singing")


def test_a_long_list_is_drawn_as_it_is_scrolled(browser, tmp_path):
    things = "".join(
        f"- {{kind: thing, id: t{n}, name: Thing {n}, description: Number {n}.}}\n" for n in range(320)
    )
    pack = write_pack(tmp_path, f"- {{kind: kind, id: thing, name: Thing}}\n{things}")
    with visit(browser, file_url(build_book(tmp_path / "out", pack)), "en/test/thing/index.html") as page:
        expect(page.locator(".list-status")).to_contain_text("320 entries")
        assert names(page).count() < 100
        page.mouse.wheel(0, 100_000)
        expect(names(page).nth(60)).to_have_text("Thing 60")
        page.get_by_label("Filter the list").fill("31")
        # Each is found in its own chunk of data, by the same hash as the build's.
        for number in (31, 310, 311, 312):
            page.get_by_role("link", name=f"Thing {number}", exact=True).hover()
            expect(page.get_by_role("tooltip")).to_contain_text(f"Number {number}.")


@pytest.mark.parametrize(("theme", "viewport"), [("light", PHONE), ("dark", DESKTOP)], ids=["phone", "dark"])
def test_every_type_of_page_is_accessible_and_fits(browser, choir_html, theme, viewport):
    base = file_url(choir_html)
    pages = ["index", "rulings", "choir/index", "choir/screen", "choir/page/singing", "choir/rule/sing"]
    with visit(browser, base, SONGS, viewport=viewport, color_scheme=theme) as page:
        page.click("[data-facet=reach] summary")
        assert not overflows(page)
        assert serious_findings(page) == []
        page.get_by_role("button", name="Rechercher").click()
        page.get_by_role("combobox", name="Rechercher").fill("chant")
        page.wait_for_selector("dialog[data-state=ready]")
        assert serious_findings(page) == []
        for path in [*pages, "choir/song/flash", "house/print"]:
            page.goto(f"{base}fr/{path}.html")
            assert not overflows(page), path
            assert serious_findings(page) == [], path
