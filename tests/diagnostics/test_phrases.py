"""Every catalogue of phrases has one layout, `key: {en: …, fr: …}`, and says the same in both languages."""

import json
import re
import tomllib
from string import Formatter

import pytest

from sortilege.diagnostics import counted, message
from sortilege.diagnostics.catalogue import LANGUAGES
from support import ROOT

PATTERNS = ("compiler/**/*.toml", "compiler/**/phrases.json", "compiler/**/words*.json", "site/**/words.json")
CATALOGUES = sorted(path.relative_to(ROOT).as_posix() for glob in PATTERNS for path in ROOT.glob(glob))


def placeholders(template):
    """Some phrases are never filled, and show braces as an author types them."""
    return {name for _, name, spec, _ in Formatter().parse(template) if name and not spec}


def forms(version):
    return [version] if isinstance(version, str) else version


def faults_of_phrase(versions):
    if versions.keys() != set(LANGUAGES):
        yield "lacks a language"
        return
    details = [set().union(*map(placeholders, forms(version))) for version in versions.values()]
    if details[0] != details[1]:
        yield "has other placeholders in French"
    for version in versions.values():
        if not isinstance(version, str) and (len(version) != 2 or "count" not in details[0]):
            yield "has a list that is not a singular and a plural for {count}"
        if any(re.search(r"\w\(e?s\)", form) for form in forms(version)):
            yield "has a plural in brackets"


def faults(table, path=""):
    """Phrases may be grouped in tables, and a diagnostic has its severity and its hint beside its words."""
    versions = {key: part for key, part in table.items() if not isinstance(part, dict) and key != "severity"}
    if versions:
        yield from (f"{path} {fault}" for fault in faults_of_phrase(versions))
    for key, part in table.items():
        if isinstance(part, dict):
            yield from faults(part, f"{path}.{key}" if path else key)


@pytest.mark.parametrize("name", CATALOGUES)
def test_both_languages_say_the_same(name):
    parse = tomllib.loads if name.endswith(".toml") else json.loads
    assert list(faults(parse((ROOT / name).read_text(encoding="utf-8")))) == []


def test_the_patterns_find_the_catalogues_of_each_part():
    for part in ("/diagnostics/", "/cli/", "/schema/", "sortilege/book/", "/runtime/", "site/"):
        assert any(part in name for name in CATALOGUES), part


@pytest.mark.parametrize(
    "phrase",
    [
        {"en": "a"},
        {"en": "{a}", "fr": "{b}"},
        {"en": ["a", "b"], "fr": "c"},
        {"en": ["{count}"], "fr": "{count}"},
        {"en": "spell(s)", "fr": "sorts"},
        {"en": "a", "fr": "b", "hint": {"fr": "c"}},
    ],
)
def test_a_faulty_phrase_is_caught(phrase):
    assert len(list(faults({"key": phrase}))) == 1


def test_each_number_of_a_sentence_has_its_own_plural():
    details = counted(packs=1, entries=2, examples=0, warnings=1)
    assert [message("cli.checked", lang, **details) for lang in LANGUAGES] == [
        "Checked 2 entries in 1 pack and ran 0 examples, with 1 warning.",
        "Vérification de 2 entrées dans 1 pack et essai de 0 exemple, avec 1 avertissement.",
    ]
