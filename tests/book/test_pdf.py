"""The printed book, read back from its PDF."""

import re
import shutil
import subprocess
import sys

import pytest

import sortilege
from support import CONTENT, run_cli, skip_without, write_pack

MARKUP = '#read("book.json") $x^2$ @ref <label> = // #import "@preview/a:1.0.0"'
LOGO = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle cx="4" cy="4" r="4"/></svg>'


def pages_of(pdf, *options):
    skip_without(shutil.which("pdftotext"), "pdftotext")
    done = subprocess.run(
        ["pdftotext", *options, pdf, "-"], capture_output=True, encoding="utf-8", check=True
    )
    return done.stdout.split("\f")[:-1]


def letters(text):
    return re.sub(r"\W", "", text).lower()


@pytest.fixture(scope="module")
def essence(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pdf")
    done = run_cli("build", CONTENT / "essence", "-o", folder, "--pdf")
    assert done.returncode == 0, done.stderr
    return folder


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_index_gives_the_page_of_every_entry(essence, lang):
    pages = pages_of(essence / f"pdf/{lang}/essence.pdf", "-raw")
    start = max(number for number, page in enumerate(pages) if "Index" in page.splitlines()[:2])
    lines = re.findall(r"(?ms)^([^\n(].+?)\s+\([^()]+\)[\s.]*(\d+)$", "\n".join(pages[start:]))
    registry = sortilege.load(essence / "registry.json")
    names = [entry.in_language(lang)["name"] for entry in registry.entries() if entry.kind != "kind"]
    assert len(lines) == len(names)
    for name in set(names):
        given = [int(page) for listed, page in lines if letters(listed).endswith(letters(name))]
        headings = [[letters(line) for line in pages[page - 1].splitlines()] for page in given]
        assert any(letters(name) in {*page, *map(str.__add__, page, page[1:])} for page in headings), name


def test_a_reference_gives_the_page_of_its_entry(essence):
    pages = [" ".join(page.split()) for page in pages_of(essence / "pdf/en/essence.pdf", "-raw")]
    cited = {int(page) for text in pages for page in re.findall(r"Hornet dart \(p\. (\d+)\)", text, re.I)}
    [page] = cited
    assert re.search(r"Hornet dart Level 1", pages[page - 1], re.I)


def test_text_stays_text_and_the_bytes_are_the_same_each_time(tmp_path):
    entry = f"kind: page\nname: '{MARKUP}'\ndescription: 'Gare : {MARKUP} ![Un rond](logo.svg)'\n"
    pack = write_pack(tmp_path, {"a.yaml": entry, "logo.svg": LOGO}, languages=["fr"], extra="logo: logo.svg")
    for folder in ("one", "two"):
        assert (
            run_cli("build", pack, "-o", tmp_path / folder, "--paper", "letter", "--no-cache").returncode == 0
        )
    one, two = (tmp_path / folder / "pdf/fr/test.pdf" for folder in ("one", "two"))
    assert one.read_bytes() == two.read_bytes()
    assert b"/MediaBox[0 0 612 792]" in one.read_bytes().replace(b"MediaBox [", b"MediaBox[")
    assert "".join(pages_of(one)[2].split()).count("".join(MARKUP.split())) == 2


def test_a_pdf_follows_an_edit_and_its_removal_is_told(tmp_path):
    for word in ("Before", "After"):
        pack = write_pack(tmp_path, f"kind: page\nname: A\ndescription: {word}\n")
        run_cli("build", pack, "-o", tmp_path / "out", "--pdf")
        assert word in pages_of(tmp_path / "out/pdf/en/test.pdf")[2]
    said = [run_cli("build", pack, "-o", tmp_path / "out").stderr for _ in range(2)]
    assert ("The PDF of an earlier build was removed" in said[0], said[1]) == (True, "")
    assert not (tmp_path / "out/pdf").exists()


def test_without_the_extra_it_says_how_to_install_it(tmp_path):
    program = "import sys; sys.modules['typst'] = None; from sortilege.cli import main; main()"
    command = [
        sys.executable,
        "-c",
        program,
        "build",
        CONTENT,
        "-o",
        tmp_path / "out",
        "--pdf",
        "--lang",
        "en",
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, 'pip install ".[pdf]"' in done.stderr) == (1, True)
    assert not (tmp_path / "out").exists()
