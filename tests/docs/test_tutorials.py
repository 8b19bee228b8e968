"""Follows each page from top to bottom, in an empty folder.

A block whose first line names a file is saved. A `sh` block is run, and the `text` block after it holds
lines that it must print. Set SORTILEGE_COMMAND to follow the pages with an installed command.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from sortilege import cli
from support import ROOT, write_files, write_pack
from workshop.author import Author

COMMAND = shlex.split(os.environ.get("SORTILEGE_COMMAND", "")) or [sys.executable, "-m", "sortilege"]
PIECE = re.compile(r"(?ms)^```(\w+)\n(.*?)^```|(?:Change|Remplacez) `(\w+)` (?:to|par) `(\w+)`")
FILE_NAME = re.compile(r"(?:#|<!--) (\S+)(?: -->)?\n")


def squeezed(text):
    return " ".join(text.split())


def run(line, folder, lang):
    """The exit status, and all that was printed."""
    program, *arguments = shlex.split(line)
    assert program == "sortilege"
    is_server = arguments[0] == "serve"
    with subprocess.Popen(
        [*COMMAND, *arguments, *(["--port", "0"] if is_server else [])],
        cwd=folder,
        env=os.environ | {"LC_ALL": "C.UTF-8" if lang == "en" else "fr_FR.UTF-8"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        if not is_server:
            printed = process.communicate(timeout=300)[0]
            return process.returncode, printed
        try:
            url = next(found[0] for it in process.stdout if (found := re.search(r"http://127\S+/", it)))
            with build_opener(ProxyHandler({})).open(url, timeout=60) as response:
                return 0, response.read().decode()
        finally:
            process.kill()


@pytest.mark.parametrize("page", ["tutorial.md", "tutorial.fr.md", "packs.md", "commands.md"])
def test_a_reader_who_follows_the_page_gets_what_it_shows(tmp_path, page):
    lang = "fr" if ".fr." in page else "en"
    pieces = PIECE.findall((ROOT / "docs" / page).read_text(encoding="utf-8"))
    saved, printed = None, ""
    for position, (language, body, typo, mend) in enumerate(pieces):
        if typo:
            saved.write_text(saved.read_text(encoding="utf-8").replace(typo, mend), encoding="utf-8")
        elif language == "sh":
            results = [run(line, tmp_path, lang) for line in body.strip().split("\n")]
            printed = "".join(text for _, text in results)
            shows_a_fault = any(
                "-->" in it[1] and it[0] == "text" for it in pieces[position + 1 : position + 2]
            )
            assert {status for status, _ in results} == {int(shows_a_fault)}, printed
        elif language == "text":
            for line in body.strip().split("\n"):
                assert squeezed(line) in squeezed(printed)
        else:
            name = FILE_NAME.match(body)[1]
            saved = write_files(tmp_path, {name: body}) / name
    packs = " ".join(it.parent.name for it in tmp_path.glob("*/pack.yaml"))
    status, printed = run(f"sortilege build {packs} --strict -o last", tmp_path, lang)
    assert packs and status == 0, printed


@pytest.mark.parametrize(("page", "lang"), [("tutorial.md", "en"), ("tutorial.fr.md", "fr")])
def test_each_word_in_bold_is_on_the_workshops_screen(tmp_path, page, lang):
    author = Author(write_pack(tmp_path, {}, languages=[lang]), lang)
    shown = {game["name"] for game in author.view["games"]}
    author.ask("require", game="essence")
    author.ask("house-rule", entry="essence/spell/fire-seed")
    shown |= {field["label"] for field in author.view["form"]["fields"]}
    shown |= {entry["name"] for entry in author.view["entries"]}
    words = json.loads((ROOT / "site" / "workshop" / "words.json").read_bytes())
    kind = author.view["kinds"][0]["name"].lower()
    shown |= {phrase[lang].replace("{kind}", kind) for phrase in words.values()}
    named = re.findall(r"\*\*(.+?)\*\*", (ROOT / "docs" / page).read_text(encoding="utf-8"))
    assert named and set(map(squeezed, named)) - set(map(squeezed, shown)) == set()


def test_the_reference_names_every_command_and_option():
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    for name in cli.cli.list_commands(None):
        assert f"[`{name} " in page
        if name not in ("import", "export"):
            for option in cli.cli.get_command(None, name).params:
                assert option.opts[0][0] != "-" or any(it in page for it in option.opts), option
