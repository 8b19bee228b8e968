"""What a GM does at the table, as steps that tests share."""

import json
from fractions import Fraction
from pathlib import Path

from playwright.sync_api import expect

HERE = Path(__file__).parent
FROZEN = HERE / "characters-v1.json"
FLARE = "en/lantern/rite/flare.html"
RITES = "en/lantern/rite/index.html"
CHARACTERS = "en/characters.html"


def calculator(page):
    found = page.locator(".calc").first
    found.wait_for()
    return found


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def control(within, name):
    return within.locator(f"[data-input={name}]")


def enter(within, name, text):
    """Type in an input, unfolding it first as a reader would."""
    box = control(within, name).locator("input").first
    box.wait_for(state="attached")
    if not box.is_visible():
        box.locator("xpath=ancestor::details[1]/summary").click()
    box.fill(str(text))


def figure(within, output):
    return within.locator(f".play-figures [data-output='{output}'] dd").first


def expect_chance(within, chance):
    expect(within.locator("[data-fraction]")).to_have_text(str(Fraction(chance)))


def roll_faces(within, faces):
    if within.get_by_role("button", name="My dice").get_attribute("aria-expanded") == "false":
        press(within, "My dice")
    within.get_by_label("The faces that you rolled").fill(faces)
    press(within, "Use these")


def create(page, base, name, sheet="Adept", **values):
    """Create a character through the page, which also puts it in play."""
    page.goto(base + CHARACTERS)
    page.get_by_label("New character’s name").fill(name)
    if page.get_by_label("Sheet", exact=True).count():
        page.get_by_label("Sheet", exact=True).select_option(label=sheet)
    press(page, "Create")
    panel = page.locator(".character", has=page.get_by_role("heading", name=name, exact=True))
    panel.locator(".character-editor").wait_for()
    for key, value in values.items():
        enter(panel, key, value)
    return page.locator(f"[data-character='{panel.get_attribute('data-character')}']")


def load_file(page, content):
    page.locator("input[type=file]").set_input_files(
        {"name": "party.json", "mimeType": "application/json", "buffer": content}
    )


def saved_file(page, within, name):
    with page.expect_download() as download:
        press(within, name)
    return Path(download.value.path()).read_text(encoding="utf-8")


def stored(page):
    """The characters in the browser's storage, by name."""
    texts = page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes(':character:'))")
    characters = [json.loads(text)["character"] for _, text in texts]
    return {character["name"]: character for character in characters}
