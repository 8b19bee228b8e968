"""Charts across an input, and counts that leave the page free."""

from playwright.sync_api import expect

from browser.driver import PHONE, overflows, serious_findings
from browser.play.table import FLARE, calculator, enter, expect_chance, press

POOL = "en/gadget/rule/pool.html"


def expect_rows(calc, rows):
    expect(calc.locator(".plot tbody tr")).to_have_text(["".join(cells) for cells in rows])


def test_a_chance_is_drawn_across_an_input_and_over_a_second_set(open_page):
    page = open_page(POOL, viewport=PHONE)
    calc = calculator(page)
    enter(calc, "need", 6)
    calc.get_by_text("Chart and compare").click()
    calc.get_by_label("From", exact=True).fill("1")
    calc.get_by_label("To", exact=True).fill("2")
    # One d6 reaches 6 once in 6, and two do 26 times in 36.
    expect_rows(calc, [("1", "16.7%"), ("2", "72.2%")])

    press(calc, "Keep these inputs to compare")
    enter(calc, "sides", 4)
    expect_rows(calc, [("1", "0%", "16.7%"), ("2", "37.5%", "72.2%")])
    expect(calc.locator(".plot-keys li")).to_have_text(["Sides: 4", "Sides: 6"])
    assert serious_findings(page) == []
    assert not overflows(page)

    calc.get_by_label("Follow").select_option(label="Total")
    expect_rows(calc, [("1", "2.5", "3.5"), ("2", "5", "7")])
    calc.get_by_label("Across").select_option(label="Its own values")
    expect(calc.locator(".plot tbody tr").first).to_have_text("31.6%0.46%")
    expect(calc.locator(".plot tbody tr")).to_have_count(16)


def test_only_the_impossible_is_0_and_only_the_certain_is_100(open_page):
    calc = calculator(open_page(POOL))
    enter(calc, "need", 5)
    calc.get_by_text("Chart and compare").click()
    calc.get_by_label("From", exact=True).fill("4")
    calc.get_by_label("To", exact=True).fill("5")
    enter(calc, "sides", 10)
    # Four d10 fall short of 5 once in 10,000, and five never do.
    expect_rows(calc, [("4", "99.99%"), ("5", "100%")])


def test_a_short_range_of_a_number_is_drawn_in_fractions(open_page):
    calc = calculator(open_page("en/gadget/rule/slip.html"))
    calc.get_by_text("Chart and compare").click()
    expect_rows(calc, [(f"0.{tenths}", f"{tenths}0%") for tenths in range(1, 10)])
    calc.get_by_label("From", exact=True).fill("0.85")
    expect_rows(calc, [(str(hundredths / 100), f"{hundredths}%") for hundredths in range(85, 91)])
    press(calc, "Wear: one more")
    expect_chance(calc, "9/10")


def test_a_refused_value_is_a_gap(open_page):
    calc = calculator(open_page(FLARE))
    calc.get_by_text("Chart and compare").click()
    calc.get_by_label("To", exact=True).fill("3")
    expect_rows(calc, [("0", "—"), ("1", "10%"), ("2", "10%"), ("3", "20%")])


def test_odds_are_counted_in_a_worker_which_is_stopped_when_the_inputs_change(open_page):
    page = open_page(POOL)
    calc = calculator(page)
    expect_chance(calc, "5/8")
    [worker] = page.workers
    # A count that never ends stands for a long one, whatever the speed of the machine.
    worker.evaluate("self.onmessage = () => { for (;;); }; null")
    enter(calc, "need", 11)
    expect(calc.locator(".calc-summary")).to_have_text("Counting…")
    press(calc, "Roll")
    expect(calc.locator(".roll-latest .dice li")).to_have_count(3)
    enter(calc, "need", 18)
    expect_chance(calc, "1/216")
