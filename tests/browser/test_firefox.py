"""The main paths in Firefox, from disk and from a host, with its ordinary policy for files."""

import base64
import shutil
import subprocess

import pytest

from browser.driver import build_book, file_url, from_disk_and_hosted
from browser.firefox import running_firefox
from browser.play.table import CHARACTERS, FLARE, HERE
from support import skip_without, write_pack

# With a few sheets only, Firefox prints well even when their page style is lost.
GLOWS = [f"glow-{number}" for number in range(92)]


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with running_firefox(tmp_path_factory.mktemp("profile")) as started:
        yield started


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("firefox")
    rites = [
        f"- {{kind: rite, id: {name}, name: {name}, school: smoke, cost: 1, target: 5}}" for name in GLOWS
    ]
    glows = write_pack(folder, "\n".join(rites), pack="glows", requires=["lantern"])
    return build_book(folder / "out", HERE / "packs" / "lantern", glows)


@from_disk_and_hosted
def test_a_page_is_found_and_rolls(firefox, base):
    firefox.open(f"{base}en/index.html")
    firefox.click("[data-search]")
    firefox.type("dialog input", "flaer")
    firefox.wait_for("dialog[data-state=ready]")
    firefox.click("dialog a b", "Flare")
    firefox.wait_for("h1", "Flare")
    firefox.wait_for(".calc", "%")
    firefox.click(".calc button", "Roll")
    firefox.wait_for(".roll-latest", "(")
    firefox.send("Back")
    firefox.wait_for("dialog[open] a", "Flare")


@from_disk_and_hosted
def test_a_character_follows_or_the_book_says_what_to_do(firefox, base):
    firefox.open(base + CHARACTERS)
    firefox.type("main form input", "Ysolde")
    firefox.click("main button", "Create")
    firefox.wait_for(".character", "Ysolde")
    if base.startswith("file:"):
        firefox.wait_for("main", "characters do not follow you to other pages")
        firefox.open(base + FLARE)
        firefox.wait_for(".calc", "%")
        # This also shows that the ordinary policy is in force: a relaxed one would share the storage.
        assert "Ysolde" not in firefox.send("GetPageSource")["value"]
    else:
        firefox.open(base + FLARE)
        firefox.wait_for("[data-character-bar]", "Ysolde")


@pytest.mark.parametrize("paper", [(21, 29.7), (21.59, 27.94)], ids=["A4", "Letter"])
def test_cards_print_nine_to_a_sheet(firefox, book, paper):
    skip_without(shutil.which("pdftotext"), "pdftotext")
    firefox.open(f"{file_url(book)}en/cards.html#glows/rite/{','.join(GLOWS)}")
    firefox.wait_for("[data-cards][aria-busy=false]")
    # The margins are those that Firefox has by default, which the cards' own must replace.
    margins = dict.fromkeys(("top", "right", "bottom", "left"), 1.27)
    size = dict(zip(("width", "height"), paper, strict=True))
    pdf = base64.b64decode(firefox.send("Print", page=size, margin=margins, shrinkToFit=False)["value"])
    text = subprocess.check_output(["pdftotext", "-raw", "-", "-"], input=pdf).decode()
    found = [[word for word in sheet.split() if word in GLOWS] for sheet in text.split("\f")[:-1]]
    assert found == [GLOWS[start : start + 9] for start in range(0, len(GLOWS), 9)]
