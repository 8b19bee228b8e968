"""The editor in Chromium. The same walks are made in both of its homes."""

import io
import json
import threading
import time
import zipfile
from contextlib import contextmanager

import openpyxl
import pytest
from playwright.sync_api import expect

from browser.driver import PHONE, overflows, serious_findings, served, visit
from sortilege.workshop.publish import NODE_MODULES, publish
from sortilege.workshop.server import Server
from support import ROOT, run_cli, skip_without, write_pack
from workshop.author import SPELL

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
STORE = """async ({files, localStorage: kept}) => {
  for (const [key, value] of Object.entries(kept)) localStorage.setItem(key, JSON.stringify(value));
  const opening = indexedDB.open("sortilege-workshop", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("files");
    for (const [path, text] of Object.entries(files)) store.put(new TextEncoder().encode(text), path);
    opening.result.createObjectStore("state").put("first", "revision");
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    skip_without((NODE_MODULES / "pyodide").exists(), "Pyodide")
    folder = tmp_path_factory.mktemp("site") / "dist" / "workshop"
    publish(folder)
    return folder


@contextmanager
def editing(folder, port=0):
    with Server(port, folder, "fr") as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture(params=["edit", "static"])
def address(request, tmp_path):
    """That of a workshop whose pack is empty."""
    if request.param == "static":
        with served(request.getfixturevalue("site")) as base:
            yield base
    else:
        with editing(write_pack(tmp_path, {}, languages=["fr"])) as server:
            yield server.url


class Screen:
    def __init__(self, page):
        self.page = page
        self.book = page.frame_locator("iframe:not(.loading)").locator("main")
        self.text = self.box("Texte du fichier")

    def box(self, label):
        return self.page.get_by_label(label, exact=True)

    def field(self, key):
        return self.page.locator(f'[data-path="{key}"]')

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name, exact=True)

    def press(self, name, within="body"):
        self.button(name, within).click()

    def name(self, button, name):
        self.press(button)
        self.page.get_by_role("dialog").get_by_label("Nom").fill(name)
        self.page.keyboard.press("Enter")

    def wait_until_open(self, name):
        expect(self.page.locator(".heading h2")).to_have_text([name])

    def wait_until_saved(self):
        expect(self.page.locator(".status")).to_have_attribute("data-state", "saved")

    def download(self, button, path):
        with self.page.expect_download() as started:
            self.press(button)
        started.value.save_as(path)
        return path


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


def test_the_page_follows_a_key_without_waiting_for_a_fresh_load(browser, tmp_path):
    folder = write_pack(tmp_path, {"hail.yaml": SPELL}, requires=["essence"], languages=["fr"])
    with editing(folder) as server, visit(browser, server.url, "", locale="fr-FR") as page:
        screen = Screen(page)
        screen.press("Hail Sling")
        calculator = screen.book.locator("[data-calculator]").first
        expect(calculator).to_contain_text("%")
        odds = calculator.text_content()
        page.clock.install()
        page.clock.pause_at(time.time() + 60)
        for description, paragraphs in [("Un.\n\nDeux.", 2), ("Trois.", 1), ("", 0)]:
            screen.box("Description").fill(description)
            expect(screen.book.locator("> p:not([class])")).to_have_text(description.split()[:paragraphs])
        screen.box("Difficulté").fill("19")
        expect(screen.book.locator(".stats")).to_contain_text("19")
        assert calculator.text_content() == odds
        page.clock.resume()
        expect(calculator).not_to_have_text(odds)
        expect(calculator).to_contain_text("%")


def test_odds_that_are_older_than_the_text_are_never_shown(browser, tmp_path):
    folder = write_pack(tmp_path, {"hail.yaml": SPELL}, requires=["essence"], languages=["fr"])
    with editing(folder) as server, visit(browser, server.url, "", locale="fr-FR") as page:
        screen = Screen(page)
        screen.press("Hail Sling")
        chance = screen.book.locator(".headline-figure").first
        expect(chance).to_be_visible()
        page.clock.install()
        page.clock.pause_at(time.time() + 60)
        screen.box("Difficulté").fill("1")
        expect(screen.book.locator(".stats div", has_text="Difficulté").locator("dd")).to_have_text("1")
        assert not chance.is_visible()
        # The error comes during the pause, so the fresh load never does.
        screen.box("Dégâts").fill("3d4 + ES")
        expect(page.get_by_text("La page suivra")).to_be_visible()
        page.clock.run_for(5000)
        assert not chance.is_visible()
        page.clock.resume()
        screen.box("Dégâts").fill("3d4")
        expect(chance).to_be_visible()
        expect(chance).to_have_text("95 %")


def test_nothing_is_lost_to_a_reload_or_a_second_tab(browser, address):
    with visit(browser, address, "", locale="fr-FR", service_workers="allow") as page:
        first = Screen(page)
        first.name("Nouveau fichier", "notes")
        first.text.fill("kind: page\nname: Notes\n")
        first.press("Formulaire")
        expect(first.box("Description")).to_be_visible()
        # The second keystroke is still waiting for the first when the page goes.
        page.evaluate("""() => {
          const box = document.querySelector("[aria-label=Description]");
          for (box.value of ["Un", "Un mot"]) box.dispatchEvent(new Event("input"));
          location.reload();
        }""")
        second = Screen(page.context.new_page())
        second.page.goto(address)
        second.press("Notes")
        for screen in (first, second):
            expect(screen.box("Description")).to_have_value("Un mot")

        # A hidden tab asks for no news, so each goes on from what it last saw.
        for screen in (first, second):
            screen.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
        first.box("Nom").fill("Carnet")
        first.box("Description").fill("Le mien")
        first.wait_until_saved()
        second.box("Description").fill("Le sien")
        expect(second.page.get_by_role("textbox", name="L’autre version")).to_have_value("Le mien")
        assert serious_findings(second.page) == []
        second.press("Garder l’autre")
        expect(second.box("Description")).to_have_value("Le mien")
        second.press("Défaire")
        expect(second.box("Description")).to_have_value("Le sien")
        expect(second.box("Nom")).to_have_value("Carnet")


def test_what_is_typed_while_the_command_is_stopped_is_saved_at_its_next_start(browser, tmp_path):
    folder = write_pack(tmp_path, {"notes.yaml": "kind: page\nname: Notes\n"}, languages=["fr", "en"])
    with browser.new_context() as context:
        with editing(folder) as server:
            old = Screen(context.new_page())
            old.page.goto(server.url)
            old.press("Notes")
            (folder / "notes.yaml").write_text("kind: page\nname: Carnet  # à moi\n", encoding="utf-8")
            expect(old.box("Nom (français)")).to_have_value("Carnet")
        old.box("Nom (anglais)").fill("Notebook")
        expect(old.page.locator(".status")).to_contain_text("ne répond plus")
        with editing(folder, server.server_address[1]) as server:
            new = Screen(context.new_page())
            new.page.goto(server.url)
            new.press("Carnet")
            old.page.close()
            expect(new.box("Nom (anglais)")).to_have_value("Notebook")
    saved = (folder / "notes.yaml").read_text(encoding="utf-8")
    assert saved == "kind: page\nname: {fr: Carnet, en: Notebook}  # à moi\n"


def test_the_static_workshop_opens_released_storage_and_zips_offline(browser, site, tmp_path):
    assert sum(path.stat().st_size for path in site.rglob("*") if path.is_file()) < 25_000_000
    with zipfile.ZipFile(tmp_path / "cadeau.zip", "w") as archive:
        archive.writestr("pack.yaml", "format: 1\nname: Cadeau\nrequires: [mes-sorts]\n")
    with browser.new_context() as context:
        screen = Screen(page := context.new_page())
        context.set_default_timeout(60_000)
        with served(site) as base:
            page.goto(base + "NOTICE.txt")
            page.evaluate(STORE, json.loads((ROOT / "tests/frozen/workshop-1/stored.json").read_bytes()))
            page.goto(base)
            screen.press("Accueil")
            expect(screen.book).to_contain_text("Bienvenue à la table.")
        context.set_offline(True)
        screen.press("Mes packs")
        with page.expect_file_chooser() as chooser:
            screen.press("Ouvrir un zip")
        chooser.value.set_files(tmp_path / "cadeau.zip")
        expect(page.locator(".top h1")).to_have_text("Cadeau")
        screen.box("Rechercher").fill("accueil")
        screen.press("Accueil")
        expect(screen.book).to_contain_text("Bienvenue à la table.")
