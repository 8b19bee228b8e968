"""The reader's own dice, pools and records as results, and rolls on a table."""

from playwright.sync_api import expect

from browser.play.table import calculator, figure, press, roll_faces


def test_zero_is_the_highest_face_and_the_dice_are_counted(open_page):
    calc = calculator(open_page("en/gadget/rule/zeros.html"))
    for typed, said in [("", "Roll 2 d10."), ("0", "Now roll a d10."), ("0 3", "Now roll a d100.")]:
        roll_faces(calc, typed)
        expect(calc.locator(".roll-prompt")).to_contain_text(said)
    roll_faces(calc, "0 3 00")
    expect(figure(calc.locator(".roll-latest"), "total")).to_have_text("113")


def test_a_die_with_its_own_faces_takes_what_it_shows(open_page):
    calc = calculator(open_page("en/gadget/rule/signs.html"))
    roll_faces(calc, "3")
    expect(calc.locator(".roll-prompt")).to_contain_text("“3” is not one of the possible results")
    roll_faces(calc, "+1 1")
    expect(calc.locator(".roll-prompt")).to_contain_text("2 results to give")
    expect(calc.locator(".face-buttons button")).to_have_text(["-1", "0", "1"])
    press(calc.locator(".face-buttons"), "-1")
    press(calc.locator(".face-buttons"), "0")
    expect(calc.locator(".roll-latest .dice li")).to_have_text(["1", "1", "-1", "0"])
    expect(figure(calc.locator(".roll-latest"), "total")).to_have_text("1")


def test_a_pool_reads_from_the_top_and_records_take_a_line_each(open_page):
    calc = calculator(open_page("en/gadget/rule/hand.html"))
    expect(calc.locator(".chart[data-output=faces] tbody th").first).to_have_text("4, 3, 2, 1")
    roll_faces(calc, "2 5 2 6")
    latest = calc.locator(".roll-latest")
    expect(figure(latest, "faces")).to_have_text("6, 5, 2, 2")
    expect(figure(latest, "groups").locator("li")).to_have_text(
        ["Face: 2; Size: 2", "Face: 6; Size: 1", "Face: 5; Size: 1"]
    )


def test_a_table_is_rolled_from_its_page_with_the_dice_of_its_text(open_page):
    calc = calculator(open_page("en/gadget/table/finds.html"))
    roll_faces(calc, "6")
    expect(calc.locator(".roll-prompt")).to_contain_text("2 more d4")
    roll_faces(calc, "6 1 4")
    expect(figure(calc, "find")).to_have_text("Some Gears and 50 coins.")
    press(calc, "Roll on this table")
    expect(calc.get_by_text("Earlier rolls")).to_be_visible()
