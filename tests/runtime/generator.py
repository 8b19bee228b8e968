"""Random rules. Each formula comes as text, and as a function from the named values to an icepool die.

A rule has few enough ways to fall for a test to count them all.
"""

import math
import operator
from contextlib import contextmanager
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

import icepool
from icepool import Die

from conformance.suite import rule

_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_COMPARISONS |= {"=": operator.eq, "!=": operator.ne}
# Forms that may fail, refuse, or give fractions and lists, each with the most ways that its own dice can
# fall. icepool is not asked about them. Each @ becomes a number, and each # makes a name unique.
_WILD_NUMBERS = {
    "round(@ / @)": 1,
    "ceil(@ / 3 + @ / 2)": 1,
    "mod(@, @)": 1,
    'lookup("bands", @).bonus': 1,
    'lookup("mishaps", @).harm': 4,
    '(lookup("mishaps", @).roll.to otherwise @)': 1,
    'floor(call("positive", n=@).half)': 1,
    'entry("spark").base.guard': 1,
    '(entry("spark").harm(L=min(@, 2)) otherwise 0)': 16,
    '(entry("spark").effects(L=@).depth otherwise 0)': 2,
    "size(unique([@, @] + [@]))": 1,
    "(first(item# for item# in [@, @] if item# > 1) otherwise @)": 1,
    "(if @ in [@, 2] then @ else 0)": 1,
    "(if any(item# > 1d2 for item# in [@, 2]) then 1 else @)": 4,
    "merge({a: @, b: @}, {b: @}).b": 1,
    "(min(@, 2))d(1 + min(abs(@), 3))": 16,
}
_WILD_STEPS = {
    "@ / 3": 1,
    'call("positive", n=-abs(@))': 1,
    "[@, @]": 1,
    "if @ > 1 then {a: @, b: {c: @ > 1}} else none": 1,
    'entry("spark").reach(L=@)': 1,
    'call("use", power="spark", level=min(@, 1))': 8,
    'lookup("mishaps", @).what otherwise "smoke"': 1,
}
# How many rules each level has, and the most ways that one may fall. A level calls the one before it.
_LEVELS = ((24, 8), (36, 24), (36, 72), (36, 216))


class Made(NamedTuple):
    text: str
    die: Any


def _joined(text, change, *parts):
    """`change` takes the values of independent parts, and gives a value or a die."""
    return Made(text, lambda env: icepool.map(change, *[part.die(env) for part in parts], star=False))


def _pool(count, sides):
    return count @ icepool.d(sides) if count > 0 else Die([0])


class RuleMaker:
    """`callees` are earlier makers whose rules this one may call."""

    def __init__(self, rule_id, seed, most_ways, callees=(), *, wild=False):
        self.id, self.random, self.callees, self.wild = rule_id, Random(seed), callees, wild
        self.numbers, self.truths = ["given"], []
        self.steps, self.parts = {}, []
        self.ways, self.most_ways, self.repeats = 1, most_ways, 1
        # How many levels of calls kept in a step lie below this rule.
        self.depth = 0
        self.serial = 0
        self._states = {}
        for position in range(self.random.randint(1, 5)):
            self._add_step(f"s{position}")
        self._add("result", self.number(2), self.numbers)
        self.outputs = [name for name in self.steps if name == "result" or self.random.random() < 0.7]

    def entry(self):
        return rule(self.id, self.steps, self.outputs, inputs={"given": "integer"})

    def _afford(self, ways):
        """Take dice that fall in that many ways, if the rule has room for them."""
        if fits := self.ways * ways**self.repeats <= self.most_ways:
            self.ways *= ways**self.repeats
        return fits

    @contextmanager
    def _twice(self):
        self.repeats *= 2
        yield
        self.repeats //= 2

    def _callee(self):
        callee = self.random.choice(self.callees) if self.callees else None
        return callee if callee and self._afford(callee.ways) else None

    def _add_part(self, name, made, names):
        self.parts.append((name, made))
        names.append(name)

    def _add(self, name, made, names):
        self.steps[name] = made.text
        self._add_part(name, made, names)

    def _add_step(self, name):
        kind = self.random.random()
        if self.random.random() < 0.5 and (callee := self._callee()):
            self._keep_call(name, callee)
        elif self.wild and kind > 0.8:
            self.steps[name] = self._wild(_WILD_STEPS, 1)
        elif kind < 0.2:
            self._add(name, self.truth(2), self.truths)
        elif kind < 0.35:
            number, truth = self.number(1), self.truth(1)
            self._add_part(f"{name}.a", number, self.numbers)
            self._add_part(f"{name}.b", truth, self.truths)
            self.steps[name] = f"{{a: {number.text}, b: {truth.text}}}"
        elif kind < 0.6:
            self._add(name, self._dice(), self.numbers)
        else:
            self._add(name, self.number(self.random.randint(1, 3)), self.numbers)

    def _keep_call(self, name, callee):
        """A step that holds all the outputs of a call, so that later steps can read several of them."""
        given = self._leaf()
        self.depth = max(self.depth, callee.depth + 1)
        self._add(name, _joined(f'call("{callee.id}", given={given.text})', callee.states, given), [])
        for position, (part, _) in enumerate(callee.parts, start=1):
            if part.partition(".")[0] in callee.outputs and part in (*callee.numbers, *callee.truths):
                read = Made(None, lambda env, position=position: Die([env[name][position]]))
                self._add_part(
                    f"{name}.{part}", read, self.numbers if part in callee.numbers else self.truths
                )

    def states(self, given):
        """The joint distribution of the input and of every step, or part of one."""
        if given not in self._states:
            names, states = ["given"], Die([(given,)])
            for name, made in self.parts:

                def advance(state, made=made, known=tuple(names)):
                    die = made.die(dict(zip(known, state, strict=True)))
                    return die.map(lambda value: (*state, value), star=False)

                states = states.map(advance, star=False)
                names.append(name)
            self._states[given] = states
        return self._states[given]

    def solved(self, given, name):
        return self.states(given).marginals[1 + [part for part, _ in self.parts].index(name)]

    def _named(self, names):
        name = self.random.choice(names[-4:])
        return Made(name, lambda env: Die([env[name]]))

    def _dice(self):
        count, sides = self.random.choice((1, 1, 1, 2, 3)), self.random.randint(2, 4)
        while not self._afford(sides**count):
            count -= 1
        if count > 1 and self.random.random() < 0.6:
            mode, kept = self.random.choice(("kh", "kl")), self.random.randint(1, count)
            keep = icepool.d(sides).highest if mode == "kh" else icepool.d(sides).lowest
            return Made(f"{count}d{sides}{mode}{kept}", lambda _: keep(count, kept))
        return Made(f"{count}d{sides}", lambda _: _pool(count, sides))

    def _leaf(self):
        kind = self.random.random()
        if kind < 0.2 and 2 * self.ways <= self.most_ways:
            return self._dice()
        if kind < 0.85:
            return self._named(self.numbers)
        number = self.random.randint(-1, 4)
        return Made(f"({number})", lambda _: Die([number]))

    def _wild(self, forms, depth):
        self.serial += 1
        form = next(form for form in self.random.sample(list(forms), len(forms)) if self._afford(forms[form]))
        first, *rest = form.replace("#", str(self.serial)).split("@")
        return first + "".join(self.number(depth).text + piece for piece in rest)

    def number(self, depth):
        if depth <= 0:
            return self._leaf()
        if self.wild and self.random.random() < 0.35:
            return Made(self._wild(_WILD_NUMBERS, depth - 1), None)
        kind, first = self.random.randrange(11), self.number(depth - 1)
        if kind == 0:
            name, rounding = self.random.choice((("floor", math.floor), ("ceil", math.ceil)))
            return _joined(f"{name}({first.text} / 2)", lambda value: rounding(Fraction(value, 2)), first)
        if kind == 1 and self._afford(4):
            return _joined(f"(min({first.text}, 2))d2", lambda count: _pool(min(count, 2), 2), first)
        if kind == 2:
            return self._count(first, depth)
        if kind == 3 and (callee := self._callee()):
            text = f'call("{callee.id}", given={first.text}).result'
            return _joined(text, lambda given: callee.solved(given, "result"), first)
        if kind == 4:
            return self._loop(first, depth)
        second = self.number(depth - 1)
        if kind in (5, 6):
            return self._choice(self.truth(depth - 1), first, second)
        if kind == 7:
            pick = self.random.choice((min, max))
            return _joined(f"{pick.__name__}({first.text}, {second.text})", pick, first, second)
        sign = self.random.choice("++-*")
        return _joined(f"({first.text} {sign} {second.text})", _ARITHMETIC[sign], first, second)

    def _choice(self, test, yes, no):
        text = f"(if {test.text} then {yes.text} else {no.text})"
        return Made(text, lambda env: test.die(env).if_else(yes.die(env), no.die(env)))

    def _count(self, tries, depth):
        with self._twice():
            test = self.truth(depth - 1)

        def die(env):
            return tries.die(env).clip(0, 2) @ test.die(env).if_else(1, 0)

        return Made(f"count(min({tries.text}, 2), {test.text})", die)

    def _loop(self, first, depth):
        self.serial += 1
        item = f"item{self.serial}"
        self.numbers.append(item)
        with self._twice():
            body = self.number(depth - 1)
        self.numbers.pop()

        def die(env):
            return first.die(env).map(lambda value: body.die(env | {item: value}) + body.die(env | {item: 2}))

        return Made(f"sum({body.text} for {item} in [{first.text}, 2])", die)

    def truth(self, depth):
        kind = self.random.random()
        if kind < 0.2 and self.truths:
            return self._named(self.truths)
        if kind > 0.9:
            inner = self.truth(depth - 1)
            return _joined(f"(not {inner.text})", operator.not_, inner)
        if kind > 0.6 and depth > 0:
            word, join = self.random.choice((("and", operator.and_), ("or", operator.or_)))
            left, right = self.truth(depth - 1), self.truth(depth - 1)
            return _joined(f"({left.text} {word} {right.text})", join, left, right)
        sign = self.random.choice(list(_COMPARISONS))
        left, right = self.number(depth - 1), self.number(0)
        return _joined(f"({left.text} {sign} {right.text})", _COMPARISONS[sign], left, right)


def makers(*, wild=False, seed=0):
    made, callees = [], []
    for count, most_ways in _LEVELS:
        numbers = range(len(made), len(made) + count)
        callees = [
            RuleMaker(f"made-{number}", seed + number, most_ways, callees, wild=wild) for number in numbers
        ]
        made += callees
    return made
