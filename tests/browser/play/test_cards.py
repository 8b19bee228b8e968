import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from browser.driver import PHONE, from_disk_and_hosted
from browser.play.table import CHARACTERS, FLARE, RITES, create, press
from support import skip_without

SPILLING = """cards => cards.filter(card => {
    const box = card.querySelector('.card-body').getBoundingClientRect();
    const range = document.createRange();
    range.selectNodeContents(card.querySelector('.card-text'));
    return [...range.getClientRects()].some(r => r.bottom > box.bottom + 1 || r.right > box.right + 1);
}).map(card => card.textContent)"""


def cards(page):
    page.locator("[data-cards][aria-busy=false]").wait_for()
    return page.locator(".print-card")


def test_long_text_shrinks_then_continues_and_none_is_lost(open_page):
    page = open_page("en/cards.html#glows/rite/saga,tale,lantern/rite/spark,gone", viewport=PHONE)
    found = cards(page)
    expect(page.get_by_text("Not in this book: lantern/rite/gone")).to_be_visible()
    sizes = found.evaluate_all(
        "cards => cards.map(card => parseFloat(card.style.getPropertyValue('--card-size')))"
    )
    assert set(sizes[:-2]) == {6.5}
    assert 6.5 <= sizes[-2] < sizes[-1] == 9
    saga = found.filter(has=page.get_by_role("heading", name="saga"))
    expect(saga.last.locator(".card-foot")).to_have_text(f"{len(sizes) - 2}/{len(sizes) - 2}")
    text = " ".join(saga.locator(".card-text").all_inner_texts())
    assert re.findall(r"word(\d+)", text) == [str(n) for n in range(600)]
    assert sum(map(len, re.findall(r"\bx+\b", text))) == 2500
    steps = saga.locator("li").evaluate_all("items => items.map(li => [li.value, li.textContent.trim()])")
    assert steps == [[n + 1, f"step{n}"] for n in range(40)]
    for media in ("screen", "print"):
        page.emulate_media(media=media)
        assert found.evaluate_all(SPILLING) == []


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_list_prints_nine_to_a_sheet(open_page, tmp_path, paper):
    skip_without(shutil.which("pdftotext"), "pdftotext")
    page = open_page(RITES)
    press(page, "Print as cards")
    names = cards(page).locator("> h2").all_text_contents()
    assert len(set(names)) == 46
    page.pdf(path=tmp_path / "cards.pdf", format=paper)
    printed = subprocess.run(
        ["pdftotext", "-raw", tmp_path / "cards.pdf", "-"], capture_output=True, check=True
    )
    sheets = printed.stdout.decode("utf-8").split("\f")[:-1]
    found = [[line for line in sheet.split("\n") if line in names] for sheet in sheets]
    assert found == [names[at : at + 9] for at in range(0, len(names), 9)]


@from_disk_and_hosted
def test_a_spellbook_prints_with_its_owner_s_figures(open_page, base):
    page = open_page("en/cards.html")
    expect(page.get_by_text("Nothing is selected")).to_be_visible()
    create(page, base, "Four", power=4)
    page.goto(base + FLARE)
    press(page, "Add to Four’s spellbook")
    page.goto(base + CHARACTERS)
    page.get_by_role("link", name="Print as cards").click()
    expect(cards(page)).to_contain_text(["It flies 40 m, deals 2d6 + 4"])


def test_an_owner_s_figure_goes_to_its_own_field_whatever_the_labels(open_page, base):
    page = open_page(CHARACTERS)
    create(page, base, "Wren", "Winder")
    page.goto(base + "en/cards.html#gadget/spring/mainspring")
    expect(cards(page).locator("dd")).to_have_text(["12", "3"])
