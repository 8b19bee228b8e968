"""One author, from an empty pack to a book, with `sortilege edit` and on the static site."""

import io
import json
import zipfile

import openpyxl
from playwright.sync_api import expect

from browser.driver import PHONE, overflows, serious_findings, visit
from support import run_cli
from workshop.screen import Screen

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
SPREADSHEET = [
    ["Nom", "Niveau", "Arcanes", "Mana", "Difficulté", "Portée", "Durée"],
    ["Brume", 1, "water", 2, 8, "10 m", "instant"],
]
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


def write_a_spell(screen):
    page = screen.page
    page.get_by_role("button", name="Essence et Mana").click()
    screen.name("Créer\u00a0: sort", "Fronde de grêle")
    screen.wait_until_open("Fronde de grêle")
    for label, value in {"Niveau": "3", "Mana": "60", "Difficulté": "14"}.items():
        screen.box(label).fill(value)
    expect(screen.field("mana")).to_contain_text("environ 6 points de mana, et non 60")
    screen.box("Dégâts").fill("3d4 + ES")
    expect(screen.field("damage")).to_contain_text("vouliez-vous dire")
    expect(page.get_by_text("La page suivra")).to_be_visible()
    assert serious_findings(page) == []
    screen.box("Dégâts").fill("3d4 + ESS")
    screen.box("Mana").fill("6")
    screen.box("Arcanes").select_option(label="Eau")
    screen.box("Portée, choix").select_option(label="Toucher")
    screen.box("Description").press_sequentially("Grêle : {{dég\n, comme [[graine de f\n. ")
    with page.expect_file_chooser() as chooser:
        screen.press("Image", '[data-path="description"]')
    chooser.value.set_files({"name": "Grêlon.svg", "mimeType": "image/svg+xml", "buffer": SVG})
    expect(screen.book.get_by_alt_text("Grêlon")).to_have_js_property("naturalWidth", 9)
    for words in ("3d4 + ESS, comme Graine de feu", "Eau", "Toucher", "%"):
        expect(screen.book).to_contain_text(words)


def edit_it_as_text(screen):
    screen.press("Texte")
    expect(screen.text).to_be_visible()
    written = screen.text.input_value().replace("mana: 6", "mana:   6  # pas plus")
    screen.text.fill(written.replace("level: 3", "level: [3"))
    expect(screen.page.locator(".lines .error")).to_have_count(1)
    assert serious_findings(screen.page) == []
    screen.text.fill(written)
    screen.press("Formulaire")
    screen.box("Mana").fill("7")
    screen.press("Texte")
    expect(screen.text).to_have_value(written.replace("6  #", "7  #"))


def rename_copy_and_undo(screen):
    screen.name("Renommer", "Grêle")
    screen.wait_until_open("Grêle")
    screen.name("Dupliquer", "Grésil")
    screen.wait_until_open("Grésil")
    screen.press("Supprimer")
    expect(screen.button("Grésil")).to_have_count(0)
    screen.press("Défaire")
    screen.wait_until_open("Grésil")


def change_the_game(screen):
    screen.box("Rechercher").fill("graine de feu")
    screen.press("Graine de feu")
    screen.wait_until_open("Graine de feu")
    screen.name("Créer une variante", "Pépin")
    screen.wait_until_open("Pépin")
    screen.box("Mana").fill("8")
    expect(screen.page.locator(".effects")).to_contain_text("Mana restant")
    screen.press("Graine de feu", ".heading")
    screen.press("Créer une règle maison")
    screen.box("Raison").fill("Trop faible.")
    screen.box("Dégâts").fill("4d6")
    expect(screen.page.locator(".effects")).to_contain_text("Dégâts", use_inner_text=True)
    expect(screen.book).to_contain_text("Trop faible.")
    assert serious_findings(screen.page) == []
    screen.box("Rechercher").fill("")


def drop_a_workbook(screen):
    workbook, stream = openpyxl.Workbook(), io.BytesIO()
    for row in SPREADSHEET:
        workbook.active.append(row)
    workbook.save(stream)
    screen.page.evaluate(DROP, ["sorts.xlsx", list(stream.getvalue())])
    screen.press("Importer")
    screen.press("Fermer")
    screen.page.evaluate(DROP, ["Rat.md", list(b"---\ntaille: 1\n---\nIl ronge les cordes.\n")])
    screen.page.get_by_label("Que contient-il").select_option("/new")
    screen.page.get_by_label("Comment les appeler").fill("Bête")
    screen.press("Importer")
    screen.press("Fermer")


def test_an_author_writes_a_pack_that_the_command_line_builds_alike(browser, address, tmp_path):
    with visit(browser, address, "", locale="fr-FR", service_workers="allow") as page:
        screen = Screen(page)
        for step in (write_a_spell, edit_it_as_text, rename_copy_and_undo, change_the_game, drop_a_workbook):
            step(screen)

        page.set_viewport_size(PHONE)
        screen.press("Sommaire", ".pane-tabs")
        screen.press("Brume")
        expect(screen.box("Mana")).to_have_value("2")
        assert not overflows(page) and serious_findings(page) == []
        screen.press("Page")
        expect(screen.book.get_by_role("heading", name="Brume")).to_be_visible()
        screen.press("Sommaire", ".pane-tabs")
        screen.press("Créer, partager…")
        pack = screen.download("Télécharger le pack", tmp_path / "pack.zip")
        book = zipfile.ZipFile(screen.download("Télécharger le livre", tmp_path / "book.zip"))

    built = run_cli("build", pack, "-o", tmp_path / "out")
    assert built.returncode == 0, built.stderr
    registry = json.loads((tmp_path / "out" / "registry.json").read_bytes())
    assert json.loads(book.read("registry.json")) == registry
    own = {name.partition("/")[2] for name in registry["entries"] if not name.startswith("essence/")}
    assert own == {
        "spell/grele",
        "spell/gresil",
        "spell/pepin",
        "spell/brume",
        "patch/fire-seed",
        "kind/bete",
        "bete/rat",
    }
    pages = [name for name in book.namelist() if name.endswith(".html")]
    assert (
        pages
        and [name for name in pages if book.read(name) != (tmp_path / "out/html" / name).read_bytes()] == []
    )
