"""The main paths in Firefox, from disk and from a host, with its ordinary policy for files."""

import base64
import shutil
import subprocess

import pytest

from browser.driver import build_book, file_url, served
from browser.firefox import firefox
from browser.play.table import CHARACTERS, FLARE, HERE
from support import skip_without, write_pack

# With a few sheets only, Firefox prints well even when their page style is lost.
GLOWS = [f"glow-{number}" for number in range(92)]


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("profile")) as started:
        yield started


@pytest.fixture(scope="module")
def html(tmp_path_factory):
    folder = tmp_path_factory.mktemp("firefox")
    rites = [
        f"- {{kind: rite, id: {name}, name: {name}, school: smoke, cost: 1, target: 5}}" for name in GLOWS
    ]
    glows = write_pack(folder, "\n".join(rites), pack="glows", requires=["lantern"])
    return build_book(folder / "out", HERE / "packs" / "lantern", glows)


@pytest.fixture(params=["disk", "loopback"])
def base(request, html):
    if request.param == "disk":
        yield file_url(html)
    else:
        with served(html) as address:
            yield address


def test_a_page_is_found_and_rolls(browser, base):
    browser.open(f"{base}en/index.html")
    browser.click("[data-search]")
    browser.type("dialog input", "flaer")
    browser.wait_for("dialog[data-state=ready]")
    browser.click("dialog a b", "Flare")
    browser.wait_for("h1", "Flare")
    browser.wait_for(".calc", "%")
    browser.click(".calc button", "Roll")
    browser.wait_for(".roll-latest", "(")
    browser.send("Back")
    browser.wait_for("dialog[open] a", "Flare")


def test_a_character_follows_or_the_book_says_what_to_do(browser, base):
    browser.open(base + CHARACTERS)
    browser.type("main form input", "Ysolde")
    browser.click("main button", "Create")
    browser.wait_for(".character", "Ysolde")
    if base.startswith("file:"):
        browser.wait_for("main", "characters do not follow you to other pages")
        browser.open(base + FLARE)
        browser.wait_for(".calc", "%")
        # This also shows that the ordinary policy is in force: a relaxed one would share the storage.
        assert "Ysolde" not in browser.send("GetPageSource")["value"]
    else:
        browser.open(base + FLARE)
        browser.wait_for("[data-character-bar]", "Ysolde")


@pytest.mark.parametrize("paper", [(21, 29.7), (21.59, 27.94)], ids=["A4", "Letter"])
def test_cards_print_nine_to_a_sheet(browser, html, paper):
    skip_without(shutil.which("pdftotext"), "pdftotext")
    browser.open(f"{file_url(html)}en/cards.html#glows/rite/{','.join(GLOWS)}")
    browser.wait_for("[data-cards][aria-busy=false]")
    # The margins are those that Firefox has by default, which the cards' own must replace.
    margins = dict.fromkeys(("top", "right", "bottom", "left"), 1.27)
    size = dict(zip(("width", "height"), paper, strict=True))
    pdf = base64.b64decode(browser.send("Print", page=size, margin=margins, shrinkToFit=False)["value"])
    text = subprocess.check_output(["pdftotext", "-raw", "-", "-"], input=pdf).decode()
    found = [[word for word in sheet.split() if word in GLOWS] for sheet in text.split("\f")[:-1]]
    assert found == [GLOWS[start : start + 9] for start in range(0, len(GLOWS), 9)]
