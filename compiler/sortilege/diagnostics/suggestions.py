"""Finds the known word that a misspelt one most likely stands for.

Two words are alike by the share of their letters that they have in common, in the same order. Comparing
a word with 10,000 ids one at a time takes too long when thousands of links are wrong. So all the known
words of one length lie side by side in the bits of one integer, and are compared at once.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

_LETTERS_COMPARED = 100
_LEAST_LIKENESS = 60


class _WordsOfOneLength:
    """Each word has one bit for each letter, then a spare bit that keeps a carry out of the next word."""

    def __init__(self, length: int, words: dict[int, str]) -> None:
        self.length = length
        self._positions = list(words)
        self._first_bits = int(f"{1:0{length + 1}b}" * len(words), 2)
        self._spare_bits = self._first_bits << length
        self._letter_bits = self._spare_bits - self._first_bits
        self._bits_of: dict[str, int] = defaultdict(int)
        for slot, word in enumerate(words.values()):
            for bit, letter in enumerate(word, slot * (length + 1)):
                self._bits_of[letter] |= 1 << bit

    def closest(self, word: str) -> tuple[int, int]:
        """The most letters that any of these shares with `word`, and the position of the first that does."""
        # This is the usual bit-vector method for the longest common subsequence.
        unshared = self._letter_bits
        for letter in word:
            matches = unshared & self._bits_of.get(letter, 0)
            unshared = ((unshared + matches) | (unshared ^ matches)) & self._letter_bits
        # Each round takes one shared letter from every word. The last words to have any are the closest.
        shared, count, last = unshared ^ self._letter_bits, 0, 1
        while shared:
            count, last = count + 1, shared
            shared &= (shared | self._spare_bits) - self._first_bits
        lowest_bit = (last & -last).bit_length() - 1
        return count, self._positions[lowest_bit // (self.length + 1)]


class Vocabulary:
    """Known words. A caller who has thousands keeps one of these, rather than hand them over each time."""

    def __init__(self, known: Iterable[str]) -> None:
        self._known = list(known)
        by_length: dict[int, dict[int, str]] = defaultdict(dict)
        for position, word in enumerate(self._known):
            if folded := word[:_LETTERS_COMPARED].casefold():
                by_length[len(folded)][position] = folded
        self._groups = [_WordsOfOneLength(length, words) for length, words in by_length.items()]

    def nearest(self, word: str, least: int = _LEAST_LIKENESS) -> str | None:
        """The known word that is most like `word`, if at least `least` per cent. The first wins a tie."""
        word = word[:_LETTERS_COMPARED].casefold()

        def likeness(shared: int, length: int) -> float:
            return 200 * shared / (len(word) + length)

        def at_best(group: _WordsOfOneLength) -> float:
            return likeness(min(len(word), group.length), group.length)

        best, best_position = float(least), len(self._known)
        for group in sorted(self._groups, key=at_best, reverse=True):
            if at_best(group) < best:
                break
            shared, position = group.closest(word)
            score = likeness(shared, group.length)
            if score > best or (score == best and position < best_position):
                best, best_position = score, position
        return self._known[best_position] if best_position < len(self._known) else None


_recent_vocabulary = lru_cache(maxsize=32)(Vocabulary)


def suggest(word: str, known: Iterable[str], least: int = _LEAST_LIKENESS) -> str | None:
    return _recent_vocabulary(tuple(known)).nearest(word, least)
