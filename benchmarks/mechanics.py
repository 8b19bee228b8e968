"""Dice mechanics in common use, solved by icepool. Each function is one rule of the cookbook.

Its name (with hyphens) is the rule's id, its parameters are the inputs, and it returns the outputs.
An exploding die is thrown again 9 times at most, unless said otherwise.
"""

import icepool
from icepool import Deck, Die, Pool, Vector, d, d4, d6, d8, d10, d20, d100

MECHANICS, INPUTS = {}, {}


def mechanic(*inputs):
    def keep(function):
        name = function.__name__.replace("_", "-")
        MECHANICS[name], INPUTS[name] = function, inputs or [{}]
        return function

    return keep


def named(die, *names):
    return {name: die.marginals[place] for place, name in enumerate(names)}


def tally(*tests):
    return Vector(map(int, tests))


@mechanic(*({"bonus": 5, "defence": 15, "mode": mode} for mode in ("normal", "advantage", "disadvantage")))
def attack(bonus, defence, mode):
    """A d20, or the better or worse of two, plus the bonus, meets the defence. A 20 always hits and is
    critical; a 1 misses. A hit deals 2d6 + 3, and a critical 4d6 + 3."""
    die = {"normal": d20, "advantage": d20.highest(2), "disadvantage": d20.lowest(2)}[mode]

    def hits(face):
        return face == 20 or (face > 1 and face + bonus >= defence)

    return {
        "hit": die.map(hits),
        "critical": die == 20,
        "damage": die.map(lambda face: 4 @ d6 + 3 if face == 20 else 2 @ d6 + 3 if hits(face) else 0),
    }


@mechanic({"dice": 2}, {"dice": 8})
def reroll_low(dice):
    """The sum of d6s. Each 1 or 2 is thrown again, once, and the new face stands."""
    return {"damage": dice @ d6.reroll([1, 2], depth=1)}


@mechanic({"dice": 8, "save": 2, "target": 15})
def save_for_half(dice, save, target):
    """The sum of d6s, halved and rounded down if d20 + save meets the target."""
    return {
        "damage": icepool.map(
            lambda total, face: total // 2 if face + save >= target else total, dice @ d6, d20
        )
    }


@mechanic()
def dying():
    """A d20 each round, until three successes (10 or more) or three failures. A 1 is two failures; a 20
    revives at once."""

    def step(state, face):
        good, bad = state
        if good >= 3 or bad >= 3:
            return state
        return (9, bad) if face == 20 else (good + 1, bad) if face >= 10 else (good, bad + 1 + (face == 1))

    end = Die([(0, 0)]).map(step, d20, repeat=5, star=False)
    return {
        "fate": end.map(
            lambda good, bad: "revived" if good == 9 else "stable" if good >= 3 else "dead", star=True
        )
    }


@mechanic({"bonus": 9, "target": 21}, {"bonus": 0, "target": 30})
def degrees(bonus, target):
    """d20 + bonus: 3 at the target + 10, 2 at the target, 0 at the target - 10 or less, else 1. A 20 adds
    one, a 1 takes one off."""

    def degree(face):
        over = face + bonus - target
        plain = 3 if over >= 10 else 2 if over >= 0 else 0 if over <= -10 else 1
        return max(0, min(3, plain + (face == 20) - (face == 1)))

    return {"degree": d20.map(degree)}


@mechanic({"sides": 4, "modifier": 0}, {"sides": 8, "modifier": -2}, {"sides": 12, "modifier": 1})
def wild_die(sides, modifier):
    """A die of these sides and a d6 both explode. The better, plus the modifier, succeeds at 4 and raises
    at 8. Two 1s are a fumble."""

    def result(trait, wild):
        total = max(trait, wild) + modifier
        return (
            "fumble"
            if trait == wild == 1
            else "raise"
            if total >= 8
            else "success"
            if total >= 4
            else "failure"
        )

    return {"result": icepool.map(result, d(sides).explode(depth=9), d6.explode(depth=9))}


@mechanic(*({"dice": n} for n in (0, 1, 4, 8)))
def best_of_pool(dice):
    """The best of d6s: 6 is a success, 4 or 5 partial, less is bad; two 6s are critical. With no dice, the
    worse of two, never critical."""

    def band(face):
        return "success" if face == 6 else "partial" if face >= 4 else "bad"

    if dice == 0:
        return {"result": d6.lowest(2).map(band)}
    return {
        "result": d6.pool(dice)
        .highest(2)
        .expand()
        .map(lambda two: "critical" if two == (6, 6) else band(max(two)), star=False)
    }


@mechanic({"stat": 2})
def challenge_dice(stat):
    """d6 + stat, 10 at most, beats both of two d10 (strong), one (weak) or neither (miss). Equal d10s are a
    match."""

    def result(face, one, two):
        score = min(10, face + stat)
        return ["miss", "weak", "strong"][(score > one) + (score > two)], one == two

    return named(icepool.map(result, d6, d10, d10), "result", "match")


@mechanic({"skill": 3, "opposition": 2})
def fudge(skill, opposition):
    """Four dice of -1, 0 and +1, plus the skill, less the opposition."""
    return {"shifts": 4 @ Die([-1, 0, 1]) + skill - opposition}


@mechanic(
    {"base": 2, "skill": 1, "gear": 0}, {"base": 3, "skill": 2, "gear": 1}, {"base": 5, "skill": 5, "gear": 2}
)
def push(base, skill, gear):
    """Three groups of d6s; each 6 is a success. With none, throw them all again, but for the 1s of base and
    gear. After that second throw, each 1 among the base dice is a trauma."""

    def die(locks, hurts):
        def both(first, second):
            final = first if first == 6 or (first == 1 and locks) else second
            return tally(first == 6, final == 6, final == 1 and hurts)

        return icepool.map(both, d6, d6)

    total = Die([tally(0, 0, 0)])
    for count, one in ((base, die(True, True)), (skill, die(False, False)), (gear, die(True, False))):
        total = total + count @ one if count else total
    return named(total.map(lambda v: (v[0], 0) if v[0] else (v[1], v[2]), star=False), "successes", "trauma")


@mechanic(*({"dice": n} for n in (4, 12, 20)))
def hits_and_glitch(dice):
    """d6s: 5 and 6 are hits. More than half of them showing 1 is a glitch, and a disaster if there is no
    hit."""
    counts = dice @ d6.map(lambda face: tally(face >= 5, face == 1))
    return named(
        counts.map(lambda v: (v[0], 2 * v[1] > dice, 2 * v[1] > dice and not v[0]), star=False),
        "hits",
        "glitch",
        "disaster",
    )


@mechanic({"calm": 3, "hunger": 1, "difficulty": 3}, {"calm": 7, "hunger": 3, "difficulty": 4})
def hunger_dice(calm, hunger, difficulty):
    """Two groups of d10s: 6 or more is a success, and each pair of 10s adds two. Meeting the difficulty is
    a win: critical with such a pair, and messy if a hunger die also shows 10. Anything less is a failure,
    which is bestial if a hunger die shows 1."""

    def result(counts):
        passes, tens, hungry_tens, hungry_ones = counts
        successes = passes + 2 * (tens // 2)
        if successes < difficulty:
            return successes, "bestial" if hungry_ones else "failure"
        return successes, "win" if tens < 2 else "messy" if hungry_tens else "critical"

    counts = calm @ d10.map(lambda f: tally(f >= 6, f == 10, 0, 0)) + hunger @ d10.map(
        lambda f: tally(f >= 6, f == 10, f == 10, f == 1)
    )
    return named(counts.map(result, star=False), "successes", "result")


@mechanic(*({"bonus": n} for n in (-2, 0, 1)))
def bonus_die(bonus):
    """One units die and 1 + |bonus| tens dice, each 0 to 9; 00 is 100. Keep the lowest reading, or the
    highest if the bonus is negative."""
    keep = min if bonus >= 0 else max
    return {
        "reading": icepool.map(
            lambda units, *tens: keep(10 * ten + units or 100 for ten in tens), *[d10 - 1] * (2 + abs(bonus))
        )
    }


@mechanic({"skill": 45})
def doubles(skill):
    """d100 at or under the skill succeeds. 11, 22 … 99 and 100 make a success critical, and a failure a
    fumble."""

    def result(face):
        double = face % 11 == 0 or face == 100
        return ("critical" if double else "success") if face <= skill else "fumble" if double else "failure"

    return {"result": d100.map(result)}


@mechanic({"rolled": 3, "kept": 2}, {"rolled": 6, "kept": 3}, {"rolled": 10, "kept": 5})
def roll_and_keep(rolled, kept):
    """The sum of the highest few of some d10s, each of which explodes twice at most."""
    return {"total": d10.explode(depth=2).highest(rolled, kept)}


@mechanic(*({"dice": n} for n in (4, 7, 10)))
def widest_set(dice):
    """Among d10s, the largest set of equal faces, the higher one on a tie. Width and height are 0 if all
    faces differ."""
    best = d10.pool(dice).largest_count_and_outcome()
    return named(
        best.map(lambda width, height: (width, height) if width > 1 else (0, 0), star=True), "width", "height"
    )


@mechanic({"sizes": [8, 8, 6]}, {"sizes": [10, 8, 8, 6, 6]})
def mixed_dice(sizes):
    """A die of each size. 1s are hitches, and set aside. The total is the two highest faces, taking the
    smaller die on a tie. The effect is the size of the largest die left, or 4."""

    def result(dice):
        live = sorted((die for die in dice if die[0] > 1), key=lambda die: (-die[0], die[1]))
        return (
            sum(face for face, _ in live[:2]),
            max([size for _, size in live[2:]] + [4]),
            len(dice) - len(live),
        )

    thrown = Pool([Die([(face, size) for face in range(1, size + 1)]) for size in sizes]).expand()
    return named(thrown.map(result, star=False), "total", "effect", "hitches")


@mechanic({"good": 2, "bad": 2}, {"good": 5, "bad": 4})
def symbol_dice(good, bad):
    """Dice whose faces are (successes, boons). Good: (0,0) (1,0) (1,0) (2,0) (0,1) (0,1) (1,1) (0,2). Bad:
    (0,0) (-1,0) (-2,0) (0,-1) (0,-1) (0,-1) (0,-2) (-1,-1). A success is costly when boons are negative."""

    def die(*faces):
        return Die([Vector(face) for face in faces])

    total = good @ die((0, 0), (1, 0), (1, 0), (2, 0), (0, 1), (0, 1), (1, 1), (0, 2)) + bad @ die(
        (0, 0), (-1, 0), (-2, 0), (0, -1), (0, -1), (0, -1), (0, -2), (-1, -1)
    )
    return named(
        total.map(lambda v: (v[0], v[1], v[0] > 0 > v[1]), star=False), "successes", "boons", "costly"
    )


@mechanic({"attackers": 3, "defenders": 2}, {"attackers": 1, "defenders": 2})
def paired_battle(attackers, defenders):
    """Each side's d6s are sorted and compared in pairs from the top. The attacker loses each pair that it
    does not win."""

    def lost(ours, theirs):
        return sum(a <= b for a, b in zip(ours[::-1], theirs[::-1], strict=False))

    return {"losses": icepool.map(lost, d6.pool(attackers).expand(), d6.pool(defenders).expand(), star=False)}


@mechanic()
def doubling_die():
    """A d10. On a 1, throw again and double, four times at most; a fifth 1 counts as 1."""
    die = d10
    for _ in range(4):
        die = d10.map(lambda face, later=die: 2 * later if face == 1 else face, star=False)
    return {"value": die}


@mechanic({"action": 3, "danger": 2}, {"action": 6, "danger": 5})
def cancelling(action, danger):
    """Each danger d6 cancels one action d6 of the same face. Best is the highest left, or 1; each 6 left
    after the first is a boon."""
    left = (d6.pool(action) - d6.pool(danger)).expand()
    return named(
        left.map(lambda dice: (max((*dice, 1)), max(0, dice.count(6) - 1)), star=False), "best", "boons"
    )


@mechanic({"sides": 8, "uses": 1}, {"sides": 20, "uses": 30})
def usage_die(sides, uses):
    """At each use, a 1 or 2 steps the die down: 20, 12, 10, 8, 6, 4, then 0, where it stays."""
    smaller = {20: 12, 12: 10, 10: 8, 8: 6, 6: 4, 4: 0}

    def use(size):
        return d(size).map(lambda face: smaller[size] if face <= 2 else size) if size else 0

    return {"left": Die([sides]).map(use, repeat=uses)}


@mechanic()
def encounter():
    """A d66 table: 11-26, 2d6 goblins; 31-46, 1d4 wolves; 51-63, one pedlar; 64-66, a d4 table: 1-3, 3d4
    skeletons; 4, one wight."""

    def some(what, number):
        return Die([number]).map(lambda n: (what, n))

    crypt = d4.map(lambda face: some("skeletons", 3 @ d4) if face <= 3 else some("wight", 1))

    def row(roll):
        return (
            some("goblins", 2 @ d6)
            if roll <= 26
            else some("wolves", d4)
            if roll <= 46
            else some("pedlar", 1)
            if roll <= 63
            else crypt
        )

    return named((10 * d6 + d6).map(row), "what", "number")


@mechanic({"cards": 5}, {"cards": 13})
def aces(cards):
    """The aces among cards dealt from 52."""
    return {"aces": Deck({1: 4, 0: 48}).deal(cards).sum()}


@mechanic({"cards": 3})
def best_card(cards):
    """The highest of cards dealt from 22, numbered 1 to 22."""
    return {"best": Deck(range(1, 23)).deal(cards).highest(1).sum()}


@mechanic({"a": 12, "b": 15, "rounds": 3}, {"a": 20, "b": 20, "rounds": 10}, {"a": 45, "b": 60, "rounds": 20})
def duel(a, b, rounds):
    """a and b are hit points. Each round, A hits on d20 + 5 >= 15 for 1d8 + 3; then B, if standing, on d20
    + 4 >= 16 for 1d6 + 2. The winner is `a`, `b`, or `nobody` when the rounds run out."""
    blow_a = d20.map(lambda face: d8 + 3 if face + 5 >= 15 else 0).simplify()
    blow_b = d20.map(lambda face: d6 + 2 if face + 4 >= 16 else 0).simplify()

    def one(a, b):
        return (
            icepool.map(lambda x, y: (a, 0) if x >= b else (max(0, a - y), b - x), blow_a, blow_b)
            if a and b
            else (a, b)
        )

    end = Die([(a, b)]).map(one, star=True, repeat=rounds)
    return {"winner": end.map(lambda a, b: "a" if b == 0 else "b" if a == 0 else "nobody", star=True)}


@mechanic({"dice": 3}, {"dice": 12})
def ten_again(dice):
    """d10s: 8 or more is a success, and each 10 brings another die, 9 times at most for each of the
    first."""
    die = d10.map(lambda face: int(face >= 8))
    for _ in range(9):
        die = d10.map(lambda face, later=die: 1 + later if face == 10 else int(face >= 8), star=False)
    return {"successes": dice @ die}


@mechanic({"points": 7})
def three_checks(points):
    """Three d20s, to be at most 12, 13 and 14; the points pay for any excess. Two 1s always succeed, and
    two 20s always fail."""

    def passes(*faces):
        excess = sum(max(0, face - limit) for face, limit in zip(faces, (12, 13, 14), strict=False))
        return faces.count(1) >= 2 or (faces.count(20) < 2 and excess <= points)

    return {"success": icepool.map(passes, d20, d20, d20)}
