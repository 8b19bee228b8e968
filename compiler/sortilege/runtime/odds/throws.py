"""The distributions of dice: what one die gives, the sum of many, and the sum of those that are kept."""

from __future__ import annotations

from collections import Counter
from itertools import accumulate
from math import gcd
from operator import mul

from sortilege.runtime.dice import check_pool
from sortilege.runtime.odds import costs
from sortilege.runtime.odds.joins import Join, repeated
from sortilege.runtime.odds.weights import WeightBuilder, Weights, bits_of, check_bits
from sortilege.runtime.values import Number, Record, add, exact

# Whole numbers count as close together if they fill one place in so many between their ends.
_SPARSENESS = 4


def faces_of(builder: WeightBuilder, die: Record) -> Weights:
    builder.spend(costs.VISIT + die["sides"] * costs.KEPT)
    return dict(Counter(die["faces"])) if die["faces"] else dict.fromkeys(range(1, die["sides"] + 1), 1)


def results(builder: WeightBuilder, die: Record) -> Weights:
    """What one die gives, after its explosions and rerolls."""
    weights = faces_of(builder, die)
    for rule in die["again"]:
        triggers = set(rule["on"])
        again = {result: weight for result, weight in weights.items() if result in triggers}
        weights = thrown_again(builder, weights, again, rule, add)
    return weights


def thrown_again(builder: WeightBuilder, once: Weights, again: Weights, rule: Record, join: Join) -> Weights:
    """A die that explodes or is rerolled. `again` is the share of `once` that sets that off."""
    builder.spend(2 * costs.VISIT + len(once) * costs.PAIR + len(rule["on"]))
    stands = {value: left for value, weight in once.items() if (left := weight - again.get(value, 0))}
    weights = once
    # Each turn allows one more throw, ahead of those that are allowed so far.
    for _ in range(rule["times"] if again else 0):
        scale = sum(weights.values())
        check_bits(scale.bit_length())
        weights = builder.combine(
            again, weights, join if rule["how"] == "explode" else lambda _, later: later
        )
        builder.spend(
            2 * costs.VISIT + len(stands) * (costs.PAIR + costs.product(scale.bit_length(), bits_of(once)))
        )
        builder.weigh_all(stands, costs.PART)
        for value, weight in stands.items():
            weights[value] = weights.get(value, 0) + weight * scale
    return weights


def thrown(
    builder: WeightBuilder, count: int, die: Record, keep: str = "kh", kept: int | None = None
) -> Weights:
    """The sum of some dice. `keep` is kh, kl, dh or dl, and `kept` is the figure that follows it."""
    if count <= 0:
        return {0: 1}
    check_pool(count, die["sides"])
    kept = count if kept is None else kept if keep in ("kh", "kl") else count - kept
    if kept < count:
        return _sum_of_kept(builder, results(builder, die), count, kept, keep in ("kh", "dl"))
    if die["faces"] or die["again"] or count == 1:
        return sum_of(builder, results(builder, die), count)
    return _sum_of_plain(builder, count, die["sides"])


def _sum_of_kept(builder: WeightBuilder, once: Weights, count: int, kept: int, is_highest: bool) -> Weights:
    """Deal out the faces from the best. Once `kept` dice are placed, the others need only be no better."""
    if kept <= 0:
        return {0: 1}
    rest = sum(once.values())
    check_bits(count * (rest.bit_length() - 1))
    # By the number of dice that are placed: their sums, and the ways for the others to show a later face.
    placed_sums: list[Weights] = [{0: 1}]
    ways_left = [rest**count]
    bits = ways_left[0].bit_length()
    totals: Weights = {}
    for face in sorted(once, reverse=is_highest):
        share = once[face]
        rest -= share
        builder.spend(costs.KEPT + costs.power(bits) + kept * costs.product(bits, share.bit_length()))
        ways_before = ways_left
        ways_left = list(accumulate([rest] * (kept - 1), mul, initial=rest ** (count - kept + 1)))[::-1]
        following: list[Weights] = [{} for _ in range(kept)]
        for placed, sums in enumerate(placed_sums):
            filling, ways = ways_before[placed], 1
            for showing in range(kept - placed):
                builder.spend(costs.product(ways.bit_length(), bits - ways.bit_length()))
                filling -= ways * ways_left[placed + showing]
                _add_shifted(builder, following[placed + showing], sums, face * showing, ways)
                ways = ways * share * (count - placed - showing) // (showing + 1)
            _add_shifted(builder, totals, sums, face * (kept - placed), filling)
        placed_sums = following
    return totals


def _add_shifted(builder: WeightBuilder, into: Weights, sums: Weights, shift: Number, ways: int) -> None:
    lengths = costs.product(max(sums.values()).bit_length(), ways.bit_length())
    builder.spend(costs.SHIFT + len(sums) * (costs.OPERATION + lengths))
    builder.weigh_all(sums, 2 * costs.PART)
    shift = exact(shift)
    for total, weight in sums.items():
        shifted = exact(total + shift)
        into[shifted] = into.get(shifted, 0) + weight * ways


def _sum_of_plain(builder: WeightBuilder, count: int, sides: int) -> Weights:
    """As `_power`. With P = (1 - x ** sides) / (1 - x), each weight follows from only three earlier ones."""
    span = count * (sides - 1)
    builder.spend(costs.VISIT + span * (2 * costs.KEPT + 4 * costs.product(count * sides.bit_length(), 0)))
    # The zeros stand for the sums below the lowest.
    weights = [0] * sides + [1]
    for place in range(1, span + 1):
        added = (
            (place - 1 + count) * weights[-1]
            + (place - sides - count * sides) * weights[-sides]
            + (span + sides + 1 - place) * weights[-sides - 1]
        )
        weights.append(added // place)
    return dict(enumerate(weights[sides:], start=count))


def sum_of(builder: WeightBuilder, once: Weights, count: int) -> Weights:
    """The sum of `count` independent numbers, one at least."""
    if count == 1:
        return once
    bits = bits_of(once)
    builder.spend(
        costs.common_divisor(bits, bits) + len(once) * (costs.OPERATION + costs.product(bits, bits))
    )
    common = gcd(*once.values())
    once = {number: weight // common for number, weight in once.items()}
    if all(type(number) is int for number in once) and max(once) - min(once) < _SPARSENESS * len(once):
        return _power(builder, once, count)
    return repeated(builder, once, count, add)


def _power(builder: WeightBuilder, once: Weights, count: int) -> Weights:
    """The weights of the sum are the coefficients of Q = P ** count, where P has those of one number.

    Since P × Q′ = count × P′ × Q, each coefficient follows from those before it, in one pass.
    """
    low, bits = min(once), bits_of(once)
    start, end = low * count, max(once) * count
    exact(max(-start, end))
    check_bits(count * (bits - 1))
    each = costs.OPERATION + costs.product(count * bits, bits + 30)
    builder.spend(3 * costs.VISIT + (end - start + 1) * (len(once) * each + costs.KEPT))
    terms = [(number - low, weight) for number, weight in once.items() if number > low]
    weights = [once[low] ** count]
    for place in range(1, end - start + 1):
        added = 0
        for step, weight in terms:
            if step <= place:
                added += ((count + 1) * step - place) * weight * weights[place - step]
        weights.append(added // (place * once[low]))
    return {number: weight for number, weight in enumerate(weights, start) if weight}
