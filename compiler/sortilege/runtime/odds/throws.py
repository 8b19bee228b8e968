"""The distributions of dice: what one die gives, the sum of many, and the sum of those that are kept."""

from __future__ import annotations

from collections import Counter
from itertools import accumulate
from math import gcd
from operator import sub

from sortilege.runtime.dice import check_pool
from sortilege.runtime.odds import costs
from sortilege.runtime.odds.costs import size_factor
from sortilege.runtime.odds.dealing import Pool, Reading, Source, deal
from sortilege.runtime.odds.joins import Join, repeated
from sortilege.runtime.odds.weights import WeightBuilder, Weights, check_bits
from sortilege.runtime.values import Number, Record, exact

# Whole numbers count as close together if they fill one place in so many between their ends.
_SPARSENESS = 4


def add(left: Number, right: Number) -> Number:
    return exact(left + right)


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
    builder.spend(len(once) * costs.PAIR + len(rule["on"]))
    stands = {value: left for value, weight in once.items() if (left := weight - again.get(value, 0))}
    weights = once
    # Each turn allows one more throw, ahead of those that are allowed so far.
    for _ in range(rule["times"] if again else 0):
        scale = sum(weights.values())
        check_bits(scale.bit_length())
        weights = builder.combine(
            again, weights, join if rule["how"] == "explode" else lambda _, later: later
        )
        builder.spend(len(stands) * costs.PAIR * size_factor(scale))
        builder.weigh_all(stands)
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
        return _sum_of_kept(builder, Source(results(builder, die), count), kept, keep in ("kh", "dl"))
    if die["faces"] or die["again"]:
        return sum_of(builder, results(builder, die), count)
    return _sum_of_plain(builder, count, die["sides"])


def _sum_of_kept(builder: WeightBuilder, dice: Source, kept: int, is_highest: bool) -> Weights:
    if kept <= 0:
        return {0: 1}
    reading = Reading(0, add, lambda face, _, count: {exact(face * count): 1}, is_ranked=False, reach=kept)
    return deal(builder, Pool([dice], sorted(dice.faces, reverse=is_highest)), reading)


def _sum_of_plain(builder: WeightBuilder, count: int, sides: int) -> Weights:
    """Adding a die is a sliding sum, as wide as the die, over the weights so far."""
    builder.spend(costs.VISIT + count * (count + 1) * sides + count * sides * costs.KEPT)
    weights, padding = [1] * sides, [0] * sides
    for _ in range(count - 1):
        running = list(accumulate(weights + padding[1:]))
        weights = list(map(sub, running, padding + running))
    return dict(enumerate(weights, start=count))


def sum_of(builder: WeightBuilder, once: Weights, count: int) -> Weights:
    """The sum of `count` independent numbers, one at least."""
    if count == 1:
        return once
    builder.spend(len(once) * costs.PAIR * size_factor(sum(once.values())) ** 3)
    common = gcd(*once.values())
    once = {number: weight // common for number, weight in once.items()}
    if all(type(number) is int for number in once) and max(once) - min(once) < _SPARSENESS * len(once):
        return _power(builder, once, count)
    return repeated(builder, once, count, add)


def _power(builder: WeightBuilder, once: Weights, count: int) -> Weights:
    """The weights of the sum are the coefficients of Q = P ** count, where P has those of one number.

    Since P × Q′ = count × P′ × Q, each coefficient follows from those before it, in one pass.
    """
    low, whole = min(once), sum(once.values())
    start, end = low * count, max(once) * count
    exact(max(-start, end))
    check_bits(count * (whole.bit_length() - 1))
    factor = size_factor(whole**count) * size_factor(whole)
    builder.spend((end - start + 1) * (len(once) * costs.PAIR + costs.KEPT) * factor)
    terms = [(number - low, weight) for number, weight in once.items() if number > low]
    weights = [once[low] ** count]
    for place in range(1, end - start + 1):
        added = 0
        for step, weight in terms:
            if step <= place:
                added += ((count + 1) * step - place) * weight * weights[place - step]
        weights.append(added // (place * once[low]))
    return {number: weight for number, weight in enumerate(weights, start) if weight}
