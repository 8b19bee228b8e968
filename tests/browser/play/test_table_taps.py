"""What spares a GM a tap, a scroll or a puzzle on the Table page, with the bundled games on a phone."""

import pytest
from playwright.sync_api import expect

from browser.driver import PHONE, build_book, file_url, serious_findings, visit
from browser.play.scene import (
    TABLE,
    add_character,
    add_foe,
    choose,
    drawer,
    latest,
    next_turn,
    open_action,
    row,
    tap,
    throw,
    value,
)
from browser.play.table import control, enter, press
from support import write_pack

CASTER = "essence/sheet/caster"
MAGE = "high-magic/sheet/mage"
COAL = "high-magic/ars-spell/gnawing-coal"


@pytest.fixture
def page(browser, html):
    with visit(browser, file_url(html), TABLE, viewport=PHONE, reduced_motion="reduce") as opened:
        yield opened


def gather(page, name, sheet, *foes, **values):
    add_character(page, name, sheet, **values)
    for foe in foes:
        add_foe(page, foe)


def aim_coal_at_a_brigand(page):
    gather(page, "Ysolde", MAGE, "Brigand")
    form = open_action(page, "cast-at")
    choose(form, COAL)
    choose(form, "Brigand")
    return form


def is_under_the_thumb(locator):
    """Whether a tap on its middle would reach it, with no scrolling."""
    return locator.evaluate("""(element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")


def chosen_targets(form):
    return form.locator(".targets > [aria-pressed=true] > strong")


def test_done_keeps_the_character_being_written(page):
    tap(page, "Add")
    form = drawer(page).locator("form")
    enter(form, "ess", 5)
    press(drawer(page), "Done")
    expect(form.get_by_label("Name", exact=True)).to_be_focused()
    form.get_by_label("Name", exact=True).fill("Anna")
    press(drawer(page), "Done")
    expect(drawer(page)).to_have_count(0)
    expect(value(page, "Anna", "mana")).to_have_text("25/25")


def test_a_second_character_does_not_take_the_values_of_the_first(page):
    tap(page, "Add")
    form = drawer(page).locator("form")
    enter(form, "ess", 5)
    for name in ("Anna", "Bram"):
        form.get_by_label("Name", exact=True).fill(name)
        press(form, "Create")
        expect(drawer(page).locator(".play-done")).to_contain_text(name)
    expect(value(page, "Bram", "mana")).to_have_text("15/15")


def test_the_foes_of_the_chosen_sheet_come_first(page):
    tap(page, "Add")
    drawer(page).get_by_label("Sheet", exact=True).select_option(label="Fighter · Lines and Postures")
    expect(drawer(page).get_by_role("button", name="Pikeman")).to_be_in_viewport()


def test_initiative_is_offered_until_the_fight_begins(page):
    gather(page, "Anna", CASTER, "Grey wolf")
    press(page.locator(".table-clock"), "Roll initiative")
    expect(latest(page)).to_contain_text("Initiative:")
    expect(page.locator(".table-clock button")).to_have_count(0)


def test_a_turn_starts_with_the_fighters_and_the_first_action_in_view(page):
    gather(page, "Maud", "tactics/sheet/fighter", "Pikeman", "Crossbowman")
    page.evaluate("scrollTo(0, 400)")
    next_turn(page, "Pikeman")
    assert is_under_the_thumb(row(page, "Maud").locator(".roster-name"))
    assert is_under_the_thumb(page.locator("[data-action=attack]"))
    for _ in range(5):
        add_foe(page, "Slinger")
    next_turn(page, "Crossbowman")
    assert is_under_the_thumb(page.locator("[data-action=attack]"))


def test_a_spell_of_two_ars_reaches_a_foe_in_four_taps(page):
    # So many dice, against so low a threshold, cannot all fail.
    gather(page, "Ysolde", MAGE, "Brigand", "Stone sentinel", psyche=40, perfection=7)
    for selector in (
        "[data-action=cast-at]",
        f'[data-key="{COAL}"]',
        "[data-key=Brigand]",
        ".drawer .primary",
    ):
        expect(page.locator(selector)).to_be_enabled()
        assert is_under_the_thumb(page.locator(selector))
        page.locator(selector).click()
    expect(row(page, "Brigand")).to_contain_text("Each turn (Gnawing Coal")


def test_a_continued_spell_asks_nothing_twice(page):
    gather(page, "Ysolde", MAGE, "Brigand", "Stone sentinel")
    form = open_action(page, "cast-at")
    choose(form, COAL)
    choose(form, "Brigand")
    throw(page, "10 1 1 1 1")
    for name in ("Brigand", "Stone sentinel", "Ysolde"):
        next_turn(page, name)
    open_action(page, "continue")
    throw(page, "10 1 1 1 1")
    expect(latest(page).locator(".step-title")).to_have_text("Ysolde: Continue the spell (Gnawing Coal, Red)")
    # Two points for two Ars leave nothing to share.
    open_action(page, "share")
    expect(latest(page)).to_contain_text("Share out the points")
    form = open_action(page, "apply")
    expect(chosen_targets(form)).to_have_text(["Brigand"])
    expect(form.locator(".action-status")).to_have_text("Each turn, for 1 round.")


def test_an_unfinished_spell_says_what_to_do_and_keeps_out_of_the_next_turn(page):
    aim_coal_at_a_brigand(page)
    throw(page, "10 1 1 1 1")
    expect(latest(page)).to_contain_text("Pass the Accumulation test to go on next turn.")
    expect(page.locator("[data-action=hold]")).to_have_count(1)
    next_turn(page, "Brigand")
    expect(page.locator(".action-grid .primary")).to_have_count(0)
    next_turn(page, "Ysolde")
    expect(page.locator(".primary[data-action=continue]")).to_have_count(1)


def test_the_forecast_gives_each_target_their_own_chance(page):
    gather(page, "Anna", CASTER, "Grey wolf", "Highwayman")
    form = open_action(page, "cast-at")
    control(form, "spell").get_by_role("combobox").fill("fire seed")
    page.keyboard.press("Enter")
    choose(form, "Grey wolf")
    choose(form, "Highwayman")
    # Anna needs a 10. To reach 13, the wolf (REF 6) then needs a 7, and the highwayman (REF 4) a 9.
    expect(form.locator(".action-status")).to_have_text(
        "Success: 10% · Target affected: Grey wolf 6% · Highwayman 8%"
    )


def test_an_action_with_no_dice_says_what_it_will_do(page):
    gather(page, "Maud", "tactics/sheet/fighter", "Pikeman", "Crossbowman")
    form = open_action(page, "attack")
    choose(form, "Pikeman")
    expect(form.locator(".action-status")).to_have_text("Hit: 45%")
    choose(form, "Crossbowman")
    expect(form.locator(".action-status")).to_have_text("Crossbowman – The front line may step in.")
    press(form, "Apply")
    row(page, "Pikeman").locator("[aria-pressed]").click()
    expect(page.locator("h2 + .action-grid > *").nth(1)).to_have_text("Opportunity attack")


def test_the_last_target_is_proposed_until_they_fall(page):
    gather(page, "Anna", CASTER, "Grey wolf", "Highwayman", "Bridge troll", attack=6, weapon=2)
    choose(open_action(page, "strike"), "Grey wolf")
    throw(page, "2")
    expect(chosen_targets(open_action(page, "strike"))).to_have_text(["Grey wolf"])
    throw(page, "9 6 6")
    form = open_action(page, "strike")
    expect(form.locator(".targets > * > strong")).to_have_text(["Highwayman", "Bridge troll", "Grey wolf"])
    expect(chosen_targets(form)).to_have_count(0)


def test_a_choice_that_a_new_target_rules_out_is_forgotten(page):
    gather(page, "Anna", CASTER, "Grey wolf", "Highwayman", ess=6, magic=9)
    for spell, target in (
        ("nail the", "Grey wolf"),
        ("traitor", "Grey wolf"),
        ("cracked bell", "Highwayman"),
    ):
        page.get_by_role("button", name=f"Edit {target}").click()
        drawer(page).get_by_label("Start an effect").select_option(label="Active spell")
        search = control(drawer(page), "spell").get_by_role("combobox")
        search.fill(spell)
        search.press("Enter")
        press(drawer(page), "Start")
    form = open_action(page, "counter")
    choose(form, "essence/spell/great-unravelling")
    choose(form, "Grey wolf")
    assert control(form, "against").bounding_box()["y"] > form.locator(".targets").bounding_box()["y"]
    choose(form, "essence/spell/nail-the-shadow")
    choose(form, "Highwayman")
    expect(form.get_by_role("button", name="Roll", exact=True)).to_be_enabled()
    expect(control(form, "against")).to_be_hidden()


def test_a_beast_is_offered_no_magic(page):
    add_foe(page, "Grey wolf")
    add_foe(page, "Renegade adept")
    expect(page.locator("[data-action]:visible > span")).to_have_text(
        ["Strike", "Resist a spell", "Other roll"]
    )
    expect(row(page, "Grey wolf")).not_to_contain_text("Mana")
    next_turn(page, "Renegade adept")
    for action in ("cast-at", "recover"):
        expect(page.locator(f"[data-action={action}]")).to_be_visible()


def test_own_dice_say_what_they_are_for_and_roll_does_not_discard_them(page):
    gather(page, "Anna", CASTER, "Grey wolf")
    form = open_action(page, "cast-at")
    choose(form, "essence/spell/hornet-dart")
    choose(form, "Grey wolf")
    press(form, "My dice")
    press(form.locator(".face-buttons"), "9")
    expect(form.locator(".roll-purpose")).to_have_text("Grey wolf \u203a Target affected \u203a Resistance")
    form.get_by_label("The faces that you rolled").fill("9 2 5")
    press(form, "Roll")
    expect(latest(page).locator(".dice strong")).to_have_text(["9", "2", "5"])


def test_the_dice_of_a_spell_are_asked_for_together(page):
    form = aim_coal_at_a_brigand(page)
    press(form, "My dice")
    expect(form.locator(".roll-prompt")).to_contain_text("Roll 5 d10.")
    press(form.locator(".face-buttons"), "9")
    expect(form.locator(".roll-prompt")).to_contain_text("Now 4 more d10.")


def test_the_chosen_spell_can_be_read_with_the_casters_figures(page):
    gather(page, "Anna", CASTER, "Grey wolf", ess=4)
    form = open_action(page, "cast-at")
    expect(form.get_by_text("What the book says")).to_be_hidden()
    choose(form, "essence/spell/stolen-breath")
    form.get_by_text("What the book says").click()
    expect(form.locator(".table-summaries .filled").first).to_have_text("40 m")
    assert serious_findings(page) == []


ONE_OF_EACH = """
- {kind: kind, id: bell, name: Bell}
- {kind: bell, id: tenor, name: Tenor}
- kind: sheet
  id: ringer
  name: Ringer
  fields: {peals: {type: integer, default: 0}}
  actions:
    ring:
      name: Ring
      inputs: {bell: {to: bell}}
      writes: {peals: peals + 1d4}
"""


def test_an_input_with_one_choice_is_not_asked(browser, tmp_path):
    book = build_book(tmp_path / "out", write_pack(tmp_path, ONE_OF_EACH))
    with visit(browser, file_url(book), TABLE, viewport=PHONE) as page:
        tap(page, "Add")
        drawer(page).get_by_label("Name", exact=True).fill("Ada")
        press(drawer(page), "Done")
        form = open_action(page, "ring")
        expect(form.get_by_role("button", name="Roll", exact=True)).to_be_enabled()
        expect(control(form, "bell")).to_be_hidden()
        throw(page, "3")
        expect(latest(page)).to_contain_text("Ada: Ring (Tenor)")
