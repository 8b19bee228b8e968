"""The page's own thread solves only the means of the roll or the sheet at hand. The worker does the rest.

The work is counted, not timed: the book's script is edited so that each solver that a page makes is noted.
"""

import pytest
from playwright.sync_api import expect

from browser.driver import build_book, file_url, visit
from browser.play.scene import TABLE, drawer, latest, open_action, row, tap, throw, value
from browser.play.table import calculator, control, create, press, roll_faces
from sortilege.runtime.limits import MEAN_WORK, SMALL_MEAN_WORK
from support import write_pack

SOLVER = "class Solver extends WeightBuilder {"
WORK = "solvers.reduce((sum, solver) => sum + solver.limit - Math.max(solver.workLeft, 0), 0)"
# Each of these takes more than half of a roll's budget, and each `n` makes another.
HEAVY = "mean(max(1d400, 1d400) + {n})"
ENTRIES = f"""
- kind: rule
  id: positive
  name: Positive
  inputs: {{n: integer}}
  refuse: [{{id: none, when: n < 1, because: There is nothing to halve.}}]
  steps: {{half: n / 2}}
  outputs: [half]
- kind: rule
  id: late-refusal
  name: Late refusal
  steps:
    die: 1d6
    half: if die > 1 then 1d1000 * 1d1000 * 1d1000 else call("positive", n=0).half
  outputs: [half]
- kind: rule
  id: search
  name: Search
  inputs: {{rank: {{type: choice, options: [a, b, c, d, e, f]}}}}
  refuse: [{{id: low, when: typical > 0 and rank != "f", because: Too low.}}]
  steps:
    typical: {HEAVY.format(n='(if rank = "a" then 1 else 2)')}
    hit: 1d2 = 1
  outputs: [hit]
- &wordy
  kind: rule
  id: wordy
  name: Wordy
  steps:
    typical: {HEAVY.format(n=1)}
    die:
      formula: 1d6
      says: "{{{{ sum({HEAVY.format(n="n + typical")} for n in range(2, 50)) }}}}"
  outputs: [die]
- {{<<: *wordy, id: study}}
- kind: sheet
  id: scholar
  name: Scholar
  fields: {{luck: {{type: integer, default: 0}}}}
  derived: {{{", ".join(f"guess{n}: '{HEAVY.format(n=n)}'" for n in range(20))}}}
  glance: [luck]
  actions:
    study: {{rule: study, writes: {{luck: die}}}}
"""


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("heavy")
    html = build_book(folder / "out", write_pack(folder, ENTRIES))
    (script,) = [path for path in html.rglob("*.js") if f"\n{SOLVER}" in path.read_text(encoding="utf-8")]
    noting = script.read_text(encoding="utf-8").replace(SOLVER, f"{SOLVER} place = solvers.push(this);")
    script.write_text(f"globalThis.solvers = [];\n{noting}", encoding="utf-8")
    return file_url(html)


def test_a_refusal_after_a_die_solves_nothing(browser, base):
    with visit(browser, base, "en/test/rule/late-refusal.html") as page:
        expect(calculator(page)).to_contain_text("too many cases")
        roll_faces(calculator(page), "1")
        expect(page.locator(".roll-prompt")).to_have_text("There is nothing to halve.")
        assert page.evaluate(WORK) == 0


def test_the_search_for_first_inputs_solves_nothing(browser, base):
    with visit(browser, base, "en/test/rule/search.html") as page:
        expect(calculator(page).locator("[data-fraction]")).to_have_text("1/2")
        expect(control(page, "rank").locator(":checked")).to_have_text("F")
        assert page.evaluate(WORK) == 0


def test_a_mean_is_solved_once_for_all_rolls_and_their_traces(browser, base):
    with visit(browser, base, "en/test/rule/wordy.html") as page:
        roll_faces(calculator(page), "4")
        expect(page.locator(".roll-latest .trace")).to_contain_text("1d6 (4)")
        work = page.evaluate(WORK)
        assert MEAN_WORK / 2 < work <= MEAN_WORK + SMALL_MEAN_WORK
        press(calculator(page), "Roll")
        expect(page.locator(".roll-result")).to_have_count(2)
        assert page.evaluate(WORK) == work


def test_a_sheet_full_of_means_has_one_budget_for_them_all(browser, base):
    with visit(browser, base, "en/index.html") as page:
        create(page, base, "Ada")
        page.goto(base + "en/test/rule/study.html")
        roll_faces(calculator(page), "4")
        expect(page.locator(".roll-latest .roll-changes")).to_contain_text("Luck 0 → 4")
        assert MEAN_WORK < page.evaluate(WORK) <= 2 * (MEAN_WORK + SMALL_MEAN_WORK)


def test_the_table_solves_no_more_than_a_calculator(browser, base):
    with visit(browser, base, TABLE) as page:
        for name in ("Ada", "Bea", "Cy"):
            tap(page, "Add")
            drawer(page).get_by_label("Name", exact=True).fill(name)
            press(drawer(page), "Create")
            expect(row(page, name)).to_be_attached()
            press(drawer(page), "Done")
        open_action(page, "study")
        throw(page, "4")
        expect(latest(page)).to_contain_text("Luck 0 → 4")
        expect(value(page, "Ada", "luck")).to_have_text("4")
        assert MEAN_WORK < page.evaluate(WORK) <= 2 * (MEAN_WORK + SMALL_MEAN_WORK)
