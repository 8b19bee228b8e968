"""The sum or the difference of two independent numbers."""

from __future__ import annotations

from itertools import zip_longest

from sortilege.runtime.odds import costs
from sortilege.runtime.odds.weights import WeightBuilder, Weights
from sortilege.runtime.values import exact

# A list as short as this is not worth cutting in two.
_FEW_WEIGHTS = 16


def summed(builder: WeightBuilder, left: Weights, right: Weights, sign: int = 1) -> Weights:
    """With a `sign` of -1, `right` is taken away."""
    if not (_has_no_gap(left) and _has_no_gap(right)):
        return builder.combine(left, right, lambda first, second: exact(first + sign * second))
    builder.spend_on_pairs(left, right)
    firsts, seconds = sorted(left), sorted(right)[::sign]
    lowest, highest = firsts[0] + sign * seconds[0], firsts[-1] + sign * seconds[-1]
    exact(max(-lowest, highest))
    weights = _convolved([left[number] for number in firsts], [right[number] for number in seconds])
    builder.spend(len(weights) * costs.KEPT)
    return dict(enumerate(weights, lowest))


def _has_no_gap(weights: Weights) -> bool:
    return set(map(type, weights)) == {int} and max(weights) - min(weights) + 1 == len(weights)


def _convolved(long: list[int], short: list[int]) -> list[int]:
    """The weights of a sum, from those of its terms, each from its lowest number up.

    This is a product of two polynomials. Karatsuba's method makes it from three products of halves, not four.
    """
    if len(long) < len(short):
        long, short = short, long
    weights = [0] * (len(long) + len(short) - 1) if short else []
    if len(short) <= _FEW_WEIGHTS:
        for shift, weight in enumerate(short):
            for place, other in enumerate(long, shift):
                weights[place] += weight * other
        return weights
    half = len(long) // 2
    low, high = _convolved(long[:half], short[:half]), _convolved(long[half:], short[half:])
    both = _convolved(_halves_added(long, half), _halves_added(short, half))
    for part, shift in ((low, 0), (high, 2 * half)):
        for place, weight in enumerate(part):
            weights[shift + place] += weight
            both[place] -= weight
    for place, weight in enumerate(both, half):
        weights[place] += weight
    return weights


def _halves_added(weights: list[int], half: int) -> list[int]:
    return list(map(sum, zip_longest(weights[:half], weights[half:], fillvalue=0)))
