"""`suggest` compares many words at once. These tests compare them one by one, the slow and plain way."""

from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sortilege.diagnostics import suggest

WORDS = st.text("abcÉé-", min_size=1, max_size=9)


@cache
def shared_letters(first, second):
    if not first or not second:
        return 0
    if first[0] == second[0]:
        return 1 + shared_letters(first[1:], second[1:])
    return max(shared_letters(first[1:], second), shared_letters(first, second[1:]))


@given(WORDS, st.lists(WORDS, max_size=30), st.sampled_from([0, 60, 75]))
def test_the_first_of_the_most_alike_is_suggested(word, known, least):
    def likeness(name):
        return Fraction(200 * shared_letters(word.lower(), name.lower()), len(word) + len(name))

    alike = [name for name in known if likeness(name) >= least]
    assert suggest(word, known, least) == max(alike, key=likeness, default=None)


@pytest.mark.parametrize(
    ("word", "meant"), [("watter", "water"), ("FIER", "fire"), ("wter", "water"), ("stone", None), ("", None)]
)
def test_common_slips(word, meant):
    assert suggest(word, ["", "air", "fire", "water"]) == meant


def test_a_slip_is_found_among_ten_thousand_ids():
    ids = [f"frost-lance-{number}" for number in range(10_000)]
    assert suggest("frost-lnace-7421", ids) == "frost-lance-7421"
