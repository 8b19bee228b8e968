from fractions import Fraction

from playwright.sync_api import expect

from browser.driver import from_disk_and_hosted
from browser.play.table import FLARE, calculator, control, enter, expect_chance, figure, press, roll_faces

POOL = "en/gadget/rule/pool.html"
FIRST = {"rite": "flare", "power": 3, "oil": 10}


@from_disk_and_hosted
def test_an_entry_answers_at_once_and_follows_its_inputs(open_page, library):
    calc = calculator(open_page(FLARE))
    expect_chance(calc, library.odds("perform", FIRST)["lit"][True])
    expect(calc.locator(".headline-figure")).to_have_text("20%")
    expect(figure(calc, "oil_left")).to_have_text("4")
    expect(figure(calc, "reach.amount")).to_have_text("30 m")
    expect(control(calc, "rite")).to_have_count(0)

    calc.get_by_role("button", name="Power: one more").click()
    enter(calc, "wind", -2)
    odds = library.odds("perform", FIRST | {"power": 4, "wind": -2})
    expect_chance(calc, odds["lit"][True])
    expect(calc.locator("summary", has_text="More options")).to_contain_text("Wind: -2")
    chart = calc.locator(".chart[data-output=total]")
    expect(chart.get_by_role("img")).to_have_accessible_name("Total: from 7 to 22; most often 7 (10%)")
    chart.locator("summary").click()
    expect(chart.locator("tbody tr")).to_have_count(len(odds["total"]))
    rows = chart.locator("tbody tr").evaluate_all(
        "rows => rows.map(row => [row.cells[0].textContent, row.cells[1].title])"
    )
    assert {int(value): Fraction(chance) for value, chance in rows} == odds["total"]
    expect(chart.locator("tbody tr").nth(3).locator("td").nth(1)).to_have_text("70%")

    press(calc, "Reset")
    expect_chance(calc, "1/5")


def test_rolls_with_our_dice_and_with_typed_faces(open_page, library):
    calc = calculator(open_page(FLARE))
    latest = calc.locator(".roll-latest")
    press(calc, "Roll")
    faces = [int(face) for face in latest.locator(".dice strong").all_text_contents()]
    expect(figure(latest, "total")).to_have_text(
        str(library.roll("perform", FIRST, dice=faces).outputs["total"])
    )

    for typed, said in [
        ("11", "not a face of a d10"),
        ("3 3", "Too many dice"),
        ("-3", "not a face"),
        ("10", "Now roll a d6"),
    ]:
        roll_faces(calc, typed)
        expect(calc.locator(".roll-prompt")).to_contain_text(said)
    press(calc.locator(".face-buttons"), "4")
    expect(latest.locator(".verdict")).to_have_text("Lit: yes")
    trace = library.roll("perform", FIRST, dice=[10, 4]).trace
    expect(latest.locator(".trace li")).to_have_text([f"{line.label} {line.text}" for line in trace])


def test_refusals_and_bad_inputs_are_messages(open_page):
    calc = calculator(open_page(FLARE))
    for name, typed, said, mended in [
        ("power", "0", "A rite needs <b>power</b>.", 3),
        ("power", "", "Power needs a value.", 3),
        ("power", "2.5", "whole number", 3),
        ("power", "9" * 30, "limit", 3),
        ("haste", "4", "3 at most", 0),
    ]:
        enter(calc, name, typed)
        expect(calc.locator(".calc-summary .play-message")).to_contain_text(said)
        expect(calc.get_by_role("button", name="Roll", exact=True)).to_be_disabled()
        enter(calc, name, mended)
        expect_chance(calc, "1/5")


def test_only_the_impossible_is_0_and_only_the_certain_is_100(open_page):
    calc = calculator(open_page(POOL))
    for dice, need, shown in [
        (3, 18, "0.46%"),
        (3, 4, "99.54%"),
        (8, 48, "< 0.01%"),
        (8, 9, "> 99.99%"),
        (3, 3, "100%"),
        (3, 19, "0%"),
    ]:
        enter(calc, "dice", dice)
        enter(calc, "need", need)
        expect(calc.locator(".headline-figure")).to_have_text(shown)
    expect(calc.locator(".headline")).to_contain_text("No chance")


def test_huge_inputs_give_a_message_and_can_still_be_rolled(open_page):
    calc = calculator(open_page(POOL))
    enter(calc, "dice", 1_000_000)
    expect(calc.locator(".calc-summary")).to_contain_text("limit")
    enter(calc, "sides", 10_000)
    enter(calc, "dice", 900)
    expect(calc.locator(".calc-summary")).to_contain_text("too many cases")
    press(calc, "Roll")
    assert 900 <= int(figure(calc.locator(".roll-latest"), "total").text_content()) <= 9_000_000


def test_every_type_of_input(open_page):
    calc = calculator(open_page("en/gadget/rule/every-type.html"))
    expect(figure(calc, "summed")).to_have_text("104")
    expect(control(calc, "count")).to_contain_text("(2 to 6)")
    expect(control(calc, "count").locator("input")).to_have_accessible_description("How many cogs.")

    enter(calc, "share", "0,3")
    control(calc, "doubled").locator("input").check()
    expect(figure(calc, "scaled")).to_have_text("2.4")
    enter(calc, "note", "<i>hello</i>")
    expect(figure(calc, "said")).to_have_text("<i>hello</i>")
    enter(calc, "word", "tock")
    expect(figure(calc, "heard")).to_have_text("Tock")

    press(control(calc, "sizes"), "Add…")
    control(calc, "sizes").locator("input").nth(1).fill("20")
    control(calc, "tones").locator("select").select_option("high")
    control(calc, "tone").locator("select").select_option("high")
    control(calc, "weights").locator("input").nth(1).fill("300")
    enter(calc, "box", 4000)
    enter(calc, "spare", 50_000)
    expect(figure(calc, "summed")).to_have_text(str(21 + 2 + 300 + 4000 + 50_000))
    press(calc, "Remove Sizes 1")
    press(calc, "Remove Low")
    expect(figure(calc, "summed")).to_have_text(str(20 + 1 + 300 + 4000 + 50_000))

    control(calc, "span").locator("select").select_option("km")
    expect(figure(calc, "metres")).to_have_text("1000")
    control(calc, "span").locator("select").select_option("near")
    expect(figure(calc, "metres")).to_have_text("0")


def test_many_entries_are_searched_without_accents(open_page, library):
    calc = calculator(open_page("fr/lantern/rule/perform.html"))
    box = calc.get_by_role("combobox", name="Rite")
    box.click()
    expect(calc.get_by_role("listbox").get_by_role("option")).to_have_count(30)
    box.fill("etinc")
    box.press("Enter")
    expect(box).to_have_value("Étincelle")
    expect_chance(calc, library.odds("perform", FIRST | {"rite": "spark"})["lit"][True])
    expect(calc.locator(".headline-figure")).to_have_text("70 %")
    box.fill("zzz")
    box.press("Tab")
    expect(calc.locator(".calc-summary")).to_contain_text("Il manque une valeur")


def test_cells_are_picked_and_the_first_pick_is_not_a_refused_one(open_page):
    calc = calculator(open_page("en/gadget/rule/mesh.html"))
    expect_chance(calc, "1/3")
    calc.get_by_role("radio", name="Large").check()
    expect_chance(calc, "5/6")
    calc.get_by_role("radio", name="None").check()
    expect(calc).to_contain_text("Pick a gear.")


def test_games_without_a_yes_or_no(open_page, base, library):
    page = open_page("en/duel/rule/thrust.html")
    calc = calculator(page)
    enter(calc, "skill", 0)
    deep = calc.locator(".calc-summary tr", has_text="Deep").locator("td").first
    expect(deep).to_have_attribute("title", str(library.odds("thrust", {"skill": 0})["wound"]["deep"]))

    page.goto(base + "en/hedge/charm/nettle-stitch.html")
    enter(calc, "boost", 1)
    expect(figure(calc, "strain")).to_have_text("3")
    roll_faces(calc, "2, 4")
    expect(figure(calc.locator(".roll-latest"), "healed")).to_have_text("6")


def test_a_measure_or_a_formula_is_picked_for_its_value(open_page):
    calc = calculator(open_page("en/gadget/rule/hoist.html"))
    expect(calc.locator(".pick:has(:checked) > strong")).to_have_text(["2 m", "10"])
    expect(figure(calc, "metres")).to_have_text("12")
    control(calc, "length").get_by_role("radio", name="1 km").check()
    expect(figure(calc, "metres")).to_contain_text("010")
    control(calc, "links").get_by_role("radio", name="1d6").check()
    expect(control(calc, "links").locator(".field-problem")).to_contain_text("1d6")
