"""A change through the form leaves the rest of the file as it was typed."""

import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from sortilege.importers.writing.values import difference, merged
from sortilege.importers.writing.yaml_text import Uneditable, with_values, without_entry
from sortilege.workshop.merge import merge_texts

LAID_OUT = """\
# About it.
kind:   spell   # aligned
name: {en: 'Ice',   fr: Glace}

tags:
- cold    # first
# between
- sharp
resist: {stat: REF, threshold: 12}  # hard
rows:
  - {key: a, cost: 1}  # one
  - key: b
    cost: 2   # two
empty:   # none yet
description: |   # prose
  Two
  lines.

# The end.
"""


def loaded(text):
    """What ruamel itself reads, with every scalar as text."""

    def plain(value):
        if isinstance(value, dict):
            return {key: plain(part) for key, part in value.items()}
        return [plain(item) for item in value] if isinstance(value, list) else value.strip() or None

    return plain(YAML(typ="base").load(text))


def edited(text, **changes):
    values = loaded(text) | changes
    return with_values(text, (0,), {key: value for key, value in values.items() if value is not ...})


@pytest.mark.parametrize(
    ("changes", "old", "new"),
    [
        ({"kind": "rite"}, "spell", "rite"),
        ({"name": {"en": "Ice", "fr": "Gel, givre"}}, "Glace", '"Gel, givre"'),
        ({"name": {"fr": "Glace"}}, "en: 'Ice',   ", ""),
        ({"resist": {"stat": "REF", "threshold": "12", "half": "true"}}, "12}", "12, half: true}"),
        ({"tags": ["cold", "wet", "sharp"]}, "# first\n", "# first\n- wet\n"),
        ({"tags": ["sharp"]}, "- cold    # first", "# first"),
        ({"rows": [{"key": "a", "cost": "1"}, {"key": "b", "cost": "5"}]}, "cost: 2", "cost: 5"),
        ({"rows": [{"key": "a", "cost": "1"}, {"cost": "2"}]}, "key: b\n    ", ""),
        ({"empty": "Touché : 2d6 #3"}, "empty:", 'empty: "Touché : 2d6 #3"'),
        ({"empty": "[[ice]] melts"}, "empty:   # none yet", "empty: |   # none yet\n  [[ice]] melts"),
        ({"description": "One."}, "  Two\n  lines.", "  One."),
        ({"description": ...}, "description: |   # prose\n  Two\n  lines.", "# prose"),
        ({"level": "3"}, "  lines.\n", "  lines.\nlevel: 3\n"),
    ],
)
def test_only_what_changes_is_rewritten(changes, old, new):
    assert edited(LAID_OUT, **changes) == LAID_OUT.replace(old, new)


PIECES = [
    "a",
    "é",
    "1",
    " ",
    "\u00a0",
    "\n",
    ": ",
    " #",
    "- ",
    "[[",
    "}",
    ",",
    "'",
    '"',
    "\\",
    "*",
    "|",
    "😀",
    "\t",
]
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).map(str.strip).filter(bool)
KEYS = st.sampled_from(["en", "fr", "key", "cost", "stat"])


def maps_of(values):
    return st.dictionaries(KEYS, values, min_size=1, max_size=3)


VALUES = st.recursive(
    TEXTS,
    lambda inner: st.lists(TEXTS | maps_of(inner), min_size=1, max_size=3) | maps_of(inner),
    max_leaves=5,
)


def test_a_change_that_would_be_misread_is_refused():
    # A list of one list would be written `[[a]]`, which a pack takes for a link that lacks its quotes.
    with pytest.raises(Uneditable):
        edited(LAID_OUT, name=[["a"]])


@settings(max_examples=150)
@given(
    st.lists(
        st.tuples(st.sampled_from(["name", "resist", "empty", "description", "new"]), VALUES), max_size=3
    )
)
@example([("description", "A long line of prose. " * 12 + "The end.")])
def test_any_value_reads_back_and_no_comment_is_lost(changes):
    text, wanted = LAID_OUT, loaded(LAID_OUT)
    for key, value in changes:
        text = edited(text, **{key: value})
        wanted[key] = value
    assert loaded(text) == wanted
    assert [comment for comment in re.findall("#.*", LAID_OUT) if comment not in text] == []


def test_an_alias_is_replaced_and_its_anchor_kept():
    text = "- &base {kind: x, tags: &shared [a], mana: &cost 3}\n- <<: *base\n  tags: *shared\n"
    changed = with_values(text, (0, 1), {"kind": "x", "tags": ["a", "b"], "mana": "4"})
    assert changed == text.replace("*shared", "[a, b]\n  mana: 4")
    assert with_values(text, (0, 0), {"kind": "x", "tags": ["a"], "mana": "5"}) == text.replace("3", "5")


@pytest.mark.parametrize(
    ("text", "entry", "left"),
    [
        ("# All.\n- id: a\n  x: 1\n\n# B.\n- id: b\n", (0, 0), "# All.\n\n# B.\n- id: b\n"),
        ("id: a\n---\nid: b\n", (0,), "id: b\n"),
        ("id: a\n---\n- {id: b}\n", (1, 0), "id: a\n---\n"),
    ],
)
def test_removing_an_entry_leaves_the_others(text, entry, left):
    assert without_entry(text, entry) == left


@given(VALUES, VALUES)
def test_a_difference_laid_over_its_base_gives_what_was_wanted(base, wanted):
    if base != wanted and type(base) is type(wanted):
        assert merged(base, difference(base, wanted)) == wanted


def test_changes_to_other_lines_are_joined_and_those_to_one_line_are_not():
    assert merge_texts("a\nb\nc", "A\nb\nc", "a\nb\nC\nd") == "A\nb\nC\nd"
    assert merge_texts("a\nb\nc", "a\nB\nc", "a\nß\nc") is None


def test_a_block_that_gains_a_translation_keeps_its_lines():
    text = "- name: Ice\n  description: >-  # mine\n    Two\n    lines.\n\n    More.\n  level: 1\n"
    values = {"name": "Ice", "description": {"en": "Two lines.\nMore.", "fr": "Deux."}, "level": "1"}
    assert with_values(text, (0, 0), values) == (
        "- name: Ice\n  description:\n    en: >-  # mine\n      Two\n      lines.\n\n      More.\n"
        "    fr: Deux.\n  level: 1\n"
    )
