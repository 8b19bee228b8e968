import pytest
from playwright.sync_api import expect

from browser.driver import PHONE, overflows, serious_findings
from browser.play.table import CHARACTERS, FLARE, FROZEN, RITES, calculator, load_file, press, roll_faces


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_no_serious_finding_and_no_sideways_scroll(open_page, base, theme):
    page = open_page(CHARACTERS, color_scheme=theme, viewport=PHONE, reduced_motion="reduce")

    def check():
        assert serious_findings(page) == []
        assert not overflows(page)

    load_file(page, FROZEN.read_bytes())
    page.locator(".spellbook").wait_for()
    page.get_by_role("button", name="Character:").click()
    check()

    page.goto(base + FLARE)
    roll_faces(calculator(page), "9")
    page.locator(".chart summary").first.click()
    check()
    page.locator(".rollable.filled").first.click()
    page.locator(".formula-tray .dice").wait_for()
    check()

    for path, ready in [
        ("en/gadget/rule/every-type.html", ".calc"),
        ("en/gadget/rule/mesh.html", ".calc"),
        (RITES, ".play-list-tools .play-check"),
        ("en/cards.html#lantern/rite/flare", ".print-card"),
    ]:
        page.goto(base + path)
        page.locator(ready).first.wait_for()
        check()

    page.goto(base + "en/lantern/rule/perform.html")
    calculator(page).get_by_role("combobox").click()
    check()


def test_on_a_phone_the_answer_comes_before_the_inputs_and_they_stay_put(open_page):
    calc = calculator(open_page(FLARE, viewport=PHONE))
    assert calc.locator(".headline").bounding_box()["y"] < calc.locator(".field").first.bounding_box()["y"]
    less = calc.get_by_role("button", name="Power: one less")
    less.evaluate("button => button.scrollIntoView({block: 'center', behavior: 'instant'})")
    place = less.bounding_box()["y"]
    for _ in range(3):
        press(calc, "Power: one less")
    expect(calc.locator(".play-message")).to_be_visible()
    assert less.bounding_box()["y"] == pytest.approx(place, abs=2)
