"""A served workshop, and what an author does on its screen in French."""

import threading
from contextlib import contextmanager

from playwright.sync_api import expect

from sortilege.workshop.server import Server


@contextmanager
def editing(folder, port=0):
    with Server(port, folder, "fr") as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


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
