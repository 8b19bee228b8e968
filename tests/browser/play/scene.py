"""What a GM does on the Table page, as steps that tests share."""

from playwright.sync_api import expect

from browser.play.table import enter, press, roll_faces

TABLE = "en/table.html"


def drawer(page):
    return page.locator(".drawer[open]")


def row(page, name):
    return page.locator(f'.roster > [data-name="{name}"]')


def value(page, name, field):
    return row(page, name).locator(f"[data-value={field}] strong")


def latest(page):
    return page.locator(".table-latest")


def tap(page, label):
    """Press one of the buttons at the foot of the screen."""
    press(page.locator(".table-bar"), label)


def from_menu(page, label):
    tap(page, "Scene")
    press(drawer(page), label)


def add_character(page, name, sheet, **values):
    tap(page, "Add")
    form = drawer(page).locator("form")
    form.get_by_label("Name", exact=True).fill(name)
    form.get_by_label("Sheet", exact=True).select_option(value=sheet)
    for field, typed in values.items():
        enter(form, field, typed)
    press(form, "Create")
    expect(row(page, name)).to_be_attached()
    press(drawer(page), "Done")


def add_foe(page, name):
    tap(page, "Add")
    press(drawer(page), name)
    press(drawer(page), "Done")


def open_action(page, action):
    button = page.locator(f'[data-action="{action}"]').first
    if not button.is_visible():
        page.locator(".table-actions summary").click()
    button.click()
    return drawer(page)


def choose(form, key):
    """Tap a choice or a target."""
    form.locator(f'[data-key="{key}"]').click()


def throw(page, faces):
    roll_faces(drawer(page), faces)
    expect(drawer(page)).to_have_count(0)


def next_turn(page, name):
    tap(page, "Next turn")
    expect(row(page, name)).to_have_attribute("aria-current", "true")
