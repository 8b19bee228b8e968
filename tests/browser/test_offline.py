"""A hosted book with no network."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from browser.driver import PHONE, build_book, overflows, served
from serve.test_serve import serving
from support import PACKS, write_files

CHARM = "en/hedge/charm/sour-milk.html"


@pytest.fixture
def page(browser):
    with browser.new_context(viewport=PHONE, locale="en-GB") as context:
        context.set_default_timeout(60_000)
        yield context.new_page()


@pytest.fixture
def pack(tmp_path):
    return shutil.copytree(PACKS / "hedge", tmp_path / "packs" / "hedge")


def rename_the_charm(pack):
    text = (pack / "charms.yaml").read_text(encoding="utf-8")
    write_files(pack, {"charms.yaml": text.replace("Sour Milk", "Curdled Cream")})


def until(page, state):
    expect(page.locator(".offline")).to_have_attribute("data-state", state)


def test_after_one_visit_any_page_opens_searches_and_rolls(page, pack, tmp_path):
    with served(build_book(tmp_path / "out", pack)) as base:
        page.goto(base)
        until(page, "copied")
        assert not overflows(page)
        manifest = page.request.get(page.locator("link[rel=manifest]").evaluate("link => link.href")).json()
        assert all(page.request.get(base + icon["src"]).ok for icon in manifest["icons"])
    page.goto(base + CHARM)
    until(page, "ready")
    page.keyboard.press("/")
    page.keyboard.type("netle")
    page.get_by_role("option", name="Nettle Stitch").first.click()
    expect(page.locator("h1")).to_have_text("Nettle Stitch")
    page.locator("[data-calculator]").first.get_by_role("button", name="Roll").first.click()
    expect(page.locator("[data-calculator]").first).to_contain_text("1d4 (")


def test_a_new_edition_is_taken_whole_and_an_open_page_keeps_its_own(page, pack, tmp_path):
    read_charm = f"fetch(new URL('../../../{CHARM}', location)).then(response => response.text())"
    with served(build_book(tmp_path / "out", pack)) as base:
        page.goto(base)
        until(page, "copied")
        rename_the_charm(pack)
        html = build_book(tmp_path / "out", pack)

        # A half-published edition changes nothing.
        hidden = (html / CHARM).rename(tmp_path / "hidden")
        page.goto(base + CHARM)
        until(page, "ready")
        hidden.rename(html / CHARM)

        page.reload()
        until(page, "renewed")
        expect(page.locator("h1")).to_have_text("Sour Milk")
        assert "Curdled" not in page.evaluate(read_charm)
    page.get_by_role("button", name="Open it").click()
    expect(page.locator("h1")).to_have_text("Curdled Cream")


def test_a_very_large_book_asks_first(page, pack, tmp_path):
    html = build_book(tmp_path / "out", pack)
    edition = html / "book.files/edition.json"
    edition.write_text(json.dumps(json.loads(edition.read_text()) | {"bytes": 90_000_000}))
    with served(html) as base:
        page.goto(base)
        expect(page.locator(".offline.pinned")).to_contain_text("90 MB")
        page.get_by_role("button", name="Not now").click()
        expect(page.locator(".offline.pinned")).to_have_count(0)
        assert page.evaluate(f"caches.match('{base}{CHARM}')") is None
        page.get_by_role("button", name="Copy it").click()
        until(page, "copied")


def test_serve_shows_no_stale_page_where_a_book_was_once_hosted(page, pack, tmp_path):
    with served(build_book(tmp_path / "out", pack), at_root=True) as base:
        page.goto(base)
        until(page, "copied")
    rename_the_charm(pack)
    with serving(pack, port=base.rstrip("/").rpartition(":")[2]):
        page.goto(base + CHARM)
        expect(page.locator("h1")).to_have_text("Curdled Cream")
        page.reload()
        assert page.evaluate("navigator.serviceWorker.getRegistrations().then(found => found.length)") == 0
