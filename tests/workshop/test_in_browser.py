"""The editor in Chromium: its page keeps up with the typing, and nothing typed is lost."""

import json
import time
import zipfile

from playwright.sync_api import expect

from browser.driver import serious_findings, served, visit
from support import ROOT, write_pack
from workshop.author import SPELL
from workshop.screen import Screen, editing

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
