"""Files as people save and type them give what the clean file gives."""

import codecs
import unicodedata

import pytest

from compiling.harness import CHARM, brief, compiled, edited, read
from sortilege.source import parsers
from support import diagnostics, registry_json, write_pack

CLEAN = """\
kind: charm
name: {en: Frost, fr: Éclair d’été}
level: 3
ritual: true
schools:
  - water
range: ESS * 10 m
duration: instant
shape: cone
damage: 2d6 + ESS
description: |
  Touché\u00a0: {{ damage }}\u202f!
  \tÀ «\u00a0côté\u00a0».
"""
PLAIN = CLEAN.replace("\u202f", " ")


@pytest.fixture(params=["fast", "pure"], autouse=True)
def _parser(request):
    """Where there is no C parser, the result is the same."""
    both = list(parsers.PARSERS)
    parsers.PARSERS[:] = both if request.param == "fast" else both[-1:]
    yield
    parsers.PARSERS[:] = both


def frost(text, name="frost.yaml", warnings=()):
    result = compiled({name: text})
    assert [it.code for it in result.diagnostics] == list(warnings)
    return result.registry["entries"]["base/charm/frost"]


def test_the_clean_file_keeps_the_blanks_of_its_prose():
    text = frost(CLEAN)["description"]["en"]["text"]
    assert text == "Touché\u00a0: {{ damage }}\u202f!\n\tÀ «\u00a0côté\u00a0».\n"


SAVED = {
    "utf-8-mark": CLEAN.encode("utf-8-sig"),
    "utf-16-le": codecs.BOM_UTF16_LE + CLEAN.encode("utf-16-le"),
    "utf-16-be": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16-le-no-mark": CLEAN.encode("utf-16-le"),
    "utf-16-be-no-mark": CLEAN.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "only-line-separators": CLEAN.replace("\n", "\u2028"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "dashes-first": f"---\n{CLEAN}",
    "dashes-last": f"{CLEAN}---\n",
    "dots-last": f"{CLEAN}...\n",
    "version-1.1": f"%YAML 1.1\n---\n{CLEAN}",
    "version-1.3": f"%YAML 1.3\n---\n{CLEAN}",
    "fenced": f"```yaml\n{CLEAN}```\n",
    "ctrl-z": f"{CLEAN}\x1a",
    "no-break-indent": CLEAN.replace("\n  ", "\n\u00a0\u00a0"),
    "no-break-after-colon": CLEAN.replace("level: ", "level:\u00a0").replace("en: ", "en:\u00a0"),
    "no-break-before-colon": CLEAN.replace("level:", "level\u202f:").replace(" fr:", "\u00a0fr\u00a0:"),
    "no-break-after-dash": CLEAN.replace("- ", "-\u00a0"),
    "no-break-at-the-end": CLEAN.replace("|\n", "|\u00a0\n").replace("été}", "été\u00a0}\u00a0"),
    "tabs-after-values": CLEAN.replace("3\n", "3\t\n\t\n")
    .replace("true", "true\t# why")
    .replace(": c", ":\tc"),
    "zero-width": CLEAN.replace("level", "\ufefflevel\u200b"),
    "case": CLEAN.replace("kind: charm", "Kind: Charm")
    .replace("schools", "Schools")
    .replace("water", "Water")
    .replace("instant", "Instant")
    .replace("cone", "CONE")
    .replace("fr:", "FR:"),
    "tags": CLEAN.replace("level: 3", "level: !!int 3").replace("cone", "!!str cone"),
    "list-of-one": CLEAN.replace("\n  - water", " water"),
    "anchors": CLEAN.replace("level: 3", "<<: [&a {level: 3}, *a, {level: 4, shape: ray}]"),
    **{f"level-{it}": CLEAN.replace("level: 3", f"level: {it}") for it in ('"3"', "03", "3.0", "+3", "3,0")},
    **{f"ritual-{it}": CLEAN.replace("true", it) for it in ("yes", "Oui", "TRUE", "vrai")},
}


@pytest.mark.parametrize("form", SAVED)
def test_same_entry(form):
    found, clean = frost(SAVED[form]), frost(CLEAN)
    if form == "case":
        assert found["values"]["duration"].pop("text") != clean["values"]["duration"].pop("text")
    assert found == clean


def test_odd_but_sound_utf_8_is_utf_8():
    motto = "ç`Ⱥ" + "word " * 25 + "¶#*"
    assert frost(f'{CHARM}motto: "{motto}"\n')["values"]["motto"] == {"en": motto}


def test_a_missing_id_is_not_taken_for_a_misspelt_kind():
    found = compiled({"two.yaml": "- {kind: page, name: A}\n- {id: b, name: B}\n"}).diagnostics
    assert [fault.key for fault in found] == ["missing-key/id", "missing-key/kind"]


def test_windows_1252_is_read_with_a_warning():
    assert frost(PLAIN.encode("cp1252"), warnings=["legacy-encoding"]) == frost(PLAIN)


def test_a_file_in_two_encodings_gets_the_warning():
    mixed = PLAIN.encode().replace("Touché".encode(), "Touché".encode("cp1252"))
    assert "legacy-encoding" in [found.code for found in compiled({"frost.yaml": mixed}).diagnostics]


@pytest.mark.parametrize("sign", "\u2028\u2029\x85\x0b\x0c")
def test_a_word_processors_line_break_is_a_space(sign):
    assert frost(f"{CHARM}motto: one{sign}two\n")["values"]["motto"] == {"en": "one two"}
    assert brief(compiled({"frost.yaml": f"motto: one{sign}two\n{CHARM}shape: rya\n"}).diagnostics) == [
        "7:8 unknown-choice"
    ]


@pytest.mark.parametrize(
    "blank", [it for it in map(chr, range(0xA0, 0x3001)) if unicodedata.category(it) == "Zs"], ids=ascii
)
def test_any_blank_may_lay_a_file_out(blank):
    assert frost(CLEAN.replace("\n  - ", f"\n{blank}\n{blank}{blank}-{blank}")) == frost(CLEAN)
    assert read(f'a: "b\n{blank}')[1][0].key == "yaml-syntax/unclosed"


@pytest.mark.parametrize("text", ["", "\n", "# later\n", "---\n", "\ufeff"])
def test_an_empty_file_holds_nothing(text):
    assert compiled({"empty.yaml": text}).registry == compiled().registry


@pytest.mark.parametrize("word", ["no", "Non", "false", "faux"])
def test_no(word):
    assert frost(f"{CHARM}ritual: {word}\n")["values"]["ritual"] is False


@pytest.mark.parametrize("name", ["1984", "No", "1.10", "007", "2024-13-45", "1e3", "0x10", "12:30", "C#"])
def test_a_text_is_as_typed(name):
    assert frost(CHARM.replace("Frost", name))["name"] == {"en": name}


def test_a_version_is_as_typed():
    assert compiled(edited("pack.yaml", "1.10", "1.100")).registry["packs"]["base"]["version"] == "1.100"


TEN_METRES_EACH = ["measure", ["*", ["name", "ESS"], 10], "m"]


@pytest.mark.parametrize(
    ("field", "written", "tree"),
    [
        ("damage", "2D6 + ess", ["+", ["dice", 2, 6], ["name", "ESS"]]),
        ("damage", "d6 − 1", ["-", ["dice", 1, 6], 1]),
        ("damage", "d6 – 1", ["-", ["dice", 1, 6], 1]),
        ("range", "ESS × 10 m", TEN_METRES_EACH),
        ("range", "ESS x 10m", TEN_METRES_EACH),
        ("range", "ESSx10\u00a0mètres", TEN_METRES_EACH),
        ("range", "1,5 m", ["measure", ["decimal", 3, 2], "m"]),
        ("duration", "2 tours", ["measure", 2, "round"]),
    ],
)
def test_formulas_as_in_a_book(field, written, tree):
    text = CHARM.replace("range: 10 m\n", "" if field == "range" else "range: 10 m\n")
    assert frost(f"{text}{field}: {written}\n")["values"][field]["tree"] == tree


def test_flow_syntax_that_only_the_pure_parser_takes():
    assert read("a: [why?]\nb: {u: a://b}\n") == ([{"a": ["why?"], "b": {"u": "a://b"}}], [])


def test_json_escapes_for_an_emoji():
    assert read('a: "\\ud83d\\ude00"\n') == ([{"a": "😀"}], [])


def test_anchors_in_turn_do_not_add_up_to_a_deep_file():
    documents, found = read("".join(f"a{n}: &a{n} [1]\nb{n}: [[ [*a{n}] ]]\n" for n in range(60)))
    assert (documents[0]["b59"], found) == ([[[["1"]]]], [])


PAGE = "kind: page\nname: Page\n"


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("ending", ["yaml", "yml", "YAML"])
def test_a_files_name_gives_its_id(tmp_path, form, ending):
    pack = write_pack(tmp_path, {unicodedata.normalize(form, f"Éclair de givre.{ending}"): PAGE})
    assert list(registry_json(pack)["entries"]) == ["test/page/eclair-de-givre"]


def test_what_is_not_content_is_ignored(tmp_path):
    clutter = [".github/ci.yml", ".venv/a.yaml", "venv/pyvenv.cfg", "venv/a.yaml", "._a.yaml", "a.yaml~"]
    clutter += ["a.yaml.bak", "#a.yaml#", ".#a.yaml", "~$a.yaml", "node_modules/a.yaml", "README.md"]
    pack = write_pack(tmp_path, dict.fromkeys(clutter, "{{ not: yaml") | {"#1 page.yaml": PAGE})
    assert diagnostics(pack) == []
    assert list(registry_json(pack)["entries"]) == ["test/page/1-page"]


def test_a_chapters_front_matter_is_not_shown():
    page = compiled({"intro.md": "---\ntags:\n  - a\n---\n# Title\nText\n"}).registry["entries"][
        "base/page/intro"
    ]
    assert (page["name"], page["description"]["en"]["text"].strip()) == ({"en": "Title"}, "Text")


@pytest.mark.parametrize(
    ("start", "name"),
    [
        ("# **1\\. Magic** {#magic}", "1. Magic"),
        ("# Tuning to C#", "Tuning to C#"),
        ("## #1 Rule ##", "#1 Rule"),
        ("```\n# comment\n```\n# Title", "Title"),
        ("---\ndate created: today\n\ntags:\n- a\n---\n# Title", "Title"),
    ],
)
def test_a_chapters_name_is_its_heading_as_it_shows(start, name):
    page = compiled({"intro.md": f"{start}\nText\n"}).registry["entries"]["base/page/intro"]
    assert page["name"] == {"en": name}
    assert "---" not in page["description"]["en"]["text"]
