"""Our own choices never pass for the source's rules: the text marks them, alike in both languages."""

import pytest

from support import CONTENT, registry_json


@pytest.fixture(scope="module")
def entries():
    return registry_json(CONTENT)["entries"]


def marked(value, lang):
    """The rulings that one language's prose marks, anywhere inside a value."""
    if isinstance(value, list):
        return {ruling for item in value for ruling in marked(item, lang)}
    if not isinstance(value, dict):
        return set()
    if "ruling" in value:
        return {(value["link"], value["ruling"])}
    return marked([value[lang]] if lang in value else [*value.values()], lang)


def test_both_languages_mark_the_same_rulings(entries):
    assert [name for name, entry in entries.items() if marked(entry, "en") != marked(entry, "fr")] == []


def test_every_ruling_is_marked_somewhere(entries):
    rulings = {(name, ruling["id"]) for name, entry in entries.items() for ruling in entry.get("rulings", ())}
    assert rulings - marked(entries, "en") == set()
