"""The real command, on a port that the system picks."""

import http.client
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from support import run_cli, skip_without, write_files, write_pack

PAGE = "/en/test/page/entries.html"
BROKEN = "kind: page\nname: Lost\ndescription: See [[<b>nowhere]].\n"


def page_named(name):
    return f"kind: page\nname: {name}\n"


class Served:
    def __init__(self, process):
        self.process = process
        self.port = int(re.search(r"http://127\.0\.0\.1:([0-9]+)/", process.stdout.readline())[1])

    def connect(self, address, host=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request("GET", address, headers={"Host": host} if host else {})
        return closing(connection.getresponse())

    def get(self, address, host=None):
        with self.connect(address, host) as response:
            return response.status, response.read().decode()

    def until(self, wanted):
        """The first news that `wanted` accepts. Heartbeats bound the wait."""
        with self.connect("/.sortilege/events") as events:
            for _, line in zip(range(40), events, strict=False):
                if line.startswith(b"data: ") and wanted(news := json.loads(line[6:])):
                    return news
        pytest.fail("the server never sent that news")

    def until_page(self, address, text):
        self.until(lambda _: text in self.get(address)[1])


@contextmanager
def serving(*paths, port="0"):
    command = [sys.executable, "-m", "sortilege", "serve", *map(str, paths), "--port", port, "--lang", "en"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            yield Served(process)
        finally:
            process.kill()


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving(write_pack(tmp_path_factory.mktemp("served"), page_named("First"))) as server:
        yield server


def test_the_book_is_at_the_root_and_the_registry_beside_it(served):
    for address in ("/", PAGE, f"/html{PAGE}?a=1"):
        status, body = served.get(address)
        assert status == 200 and "/.sortilege/live.js" in body
    assert json.loads(served.get("/registry.json")[1])["format"] == 1
    assert served.get("/en")[0] == 302


def test_each_file_has_the_type_that_a_browser_needs(served):
    types = {
        "/runtime/sortilege.mjs": "javascript; charset=utf-8",
        "/.sortilege/live.css": "text/css; charset=utf-8",
        "/markdown/README.md": "text/plain; charset=utf-8",
        "/registry.json": "application/json",
    }
    for address, wanted in types.items():
        with served.connect(address) as response:
            assert response.getheader("Content-Type").endswith(wanted)


@pytest.mark.parametrize(
    "address",
    [
        "/../registry.json",
        "/%2e%2e/registry.json",
        "/..%5cregistry.json",
        "/.sortilege-output.json",
        "/%00",
        "/pack.yaml",
        "/markdown/",
        "/.sortilege/server.py",
        "/" + "a" * 5000,
    ],
    ids=range(9),
)
def test_nothing_but_the_output_is_served(served, address):
    assert served.get(address)[0] == 404


def test_a_foreign_host_is_refused(served):
    for address in ("/", "/.sortilege/events"):
        assert served.get(address, "localhost.example.org") == (403, "")
    assert served.get("/", f"localhost:{served.port}")[0] == 200


def test_a_busy_port_gets_a_clear_message(served, tmp_path):
    done = run_cli("serve", write_pack(tmp_path, {}), "--port", served.port)
    assert done.returncode == 1 and f"port {served.port} is in use" in done.stderr


def test_saves_in_a_pack_and_in_its_sibling_are_followed(tmp_path):
    base = write_pack(tmp_path / ".hidden", page_named("Base"), pack="base")
    pack = write_pack(tmp_path / ".hidden", page_named("First"), requires=["base"])
    with serving(pack) as server:
        write_files(base, {"entries.yaml": page_named("Sibling")})
        server.until_page("/en/base/page/entries.html", "Sibling")
        write_files(base, {"pack.yaml": "format: ["})
        server.until(lambda news: news["failed"])
        write_pack(base.parent, {"new/deep.yaml": page_named("Deep")}, pack="base")
        server.until_page("/en/base/page/deep.html", "Deep")
        shutil.rmtree(pack)
        server.until(lambda news: news["failed"])
        write_pack(base.parent, page_named("Reborn"))
        server.until_page(PAGE, "Reborn")
        assert sorted(path.name for path in pack.iterdir()) == ["entries.yaml", "pack.yaml"]
        if os.name != "nt":
            server.process.send_signal(signal.SIGINT)
            assert "Traceback" not in server.process.communicate(timeout=60)[1]
            assert server.process.returncode == 0


def test_a_browser_reloads_and_shows_errors_over_the_last_good_page(tmp_path):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    skip_without(chromium, "Chromium")
    from playwright.sync_api import sync_playwright

    pack = write_pack(tmp_path, BROKEN)
    with serving(pack) as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.set_default_timeout(90_000)
        page.goto(f"http://127.0.0.1:{server.port}{PAGE}")
        error = page.locator("details.errors pre", has_text="[[<b>nowhere]]")
        error.wait_for()
        write_files(pack, {"entries.yaml": page_named("Mended")})
        page.locator("h1", has_text="Mended").wait_for()
        assert error.count() == 0
        write_files(pack, {"entries.yaml": BROKEN})
        error.wait_for()
        page.reload()
        assert "entries.yaml:3:" in error.inner_text()
        assert "Mended" in page.locator("h1").inner_text()
        server.process.kill()
        page.get_by_text("The server has stopped").wait_for()


def test_serve_sees_what_check_sees(tmp_path):
    pack = write_pack(tmp_path, page_named("First"), requires=["base"])
    with serving(pack) as server:
        server.until(lambda news: news["failed"])
        write_pack(tmp_path, {}, pack="base")
        server.until_page(PAGE, "First")
        write_files(pack, {"#1 fire.yaml": page_named("Fire")})
        server.until_page("/en/test/page/1-fire.html", "Fire")
        write_files(pack, {"ice.yaml.txt": page_named("Ice")})
        server.until(lambda news: "ignored-file" in "".join(news["diagnostics"]))


def test_polling_sees_two_saves_in_one_second(tmp_path, monkeypatch):
    monkeypatch.setenv("WATCHFILES_FORCE_POLLING", "1")
    pack = write_pack(tmp_path, page_named("First"))
    with serving(pack) as server:
        write_files(pack, {"entries.yaml": page_named("Second")})
        server.until_page(PAGE, "Second")
        write_files(pack, {"entries.yaml": page_named("Third!")})
        server.until_page(PAGE, "Third!")
