"""A field, an input or an output may have any name, and a text that looks like an id is only a text."""

from playwright.sync_api import expect

from browser.play.table import (
    CHARACTERS,
    calculator,
    control,
    create,
    enter,
    expect_chance,
    figure,
    press,
    stored,
)

SIGNED = "en/names/charm/signed.html"
OAK = "en/names/wand/oak.html"
ASK = "en/names/rule/ask.html"


def test_inputs_and_outputs_of_any_name(open_page):
    calc = calculator(open_page(SIGNED))
    expect_chance(calc, "5/6")
    expect(figure(calc, "refused")).to_have_text("2")
    amount, unit, inner = control(calc, "amount").locator("input").all()
    expect(inner).to_have_value("")
    amount.fill("3")
    unit.fill("m")
    inner.fill("10")
    control(calc, "tree").locator("input").first.fill("oak")
    enter(calc, "constructor", 1)
    expect_chance(calc, "2/3")
    shown = {"refused": "11", "text": "oak", "amount.amount": "3", "amount.unit": "m", "tree.tree": "1"}
    for output, text in shown.items():
        expect(figure(calc, output)).to_have_text(text)

    press(calc, "Roll")
    latest = calc.locator(".roll-latest")
    expect(figure(latest, "amount")).to_have_text("Amount: 3; Unit: m; Constructor: 10")
    expect(figure(latest, "tree")).to_have_text("Text: oak; Tree: 1")


def test_a_required_input_of_an_inherited_name_is_asked_for(open_page):
    calc = calculator(open_page(ASK))
    expect(figure(calc, "value")).to_have_text("8")
    enter(calc, "constructor", "")
    expect(calc.locator(".calc-summary")).to_have_text("Constructor needs a value.")


def test_a_sheet_with_fields_of_any_name(open_page, base):
    page = open_page(CHARACTERS)
    create(page, base, "Ada", "Wearer", constructor=5, text="hello")
    page.wait_for_function("Object.values(localStorage).some((text) => text.includes('hello'))")

    page.goto(base + ASK)
    calc = calculator(page)
    press(calc, "Apply")
    expect(calc.locator(".roll-changes")).to_contain_text("Constructor 5 → 10")
    assert stored(page)["Ada"]["values"] == {"constructor": 10, "text": "hello"}
    press(calc, "Undo")
    assert stored(page)["Ada"]["values"]["constructor"] == 5

    page.goto(base + OAK)
    expect(page.locator(".rollable.filled")).to_have_text("1d6 + 5")

    # Only one of the two charms has a `constructor`, so they must not share an answer.
    page.goto(base + "en/names/charm/index.html")
    page.get_by_role("button", name="Chance").wait_for()
    expect(page.locator("tbody tr td:first-of-type")).to_have_text(["16.7%", "50%"])


def test_a_formula_asks_for_a_variable_of_an_inherited_name(open_page):
    page = open_page(OAK)
    page.locator(".rollable").click()
    tray = page.locator(".formula-tray")
    tray.get_by_label("Maker", exact=True).fill("100")
    press(tray, "Roll")
    assert 101 <= int(figure(tray, "result").text_content()) <= 106


def test_a_text_that_looks_like_an_id_loads_nothing(open_page, base):
    page = open_page(CHARACTERS)
    requested = []
    page.on("request", lambda request: requested.append(request.url.rpartition("/")[2]))
    page.goto(base + SIGNED)
    calc = calculator(page)
    control(calc, "tree").locator("input").first.fill("lantern/school/flame")
    expect(figure(calc, "text")).to_have_text("lantern/school/flame")
    assert [name for name in requested if name.startswith("entries.")] == ["entries.charm.0.js"]
