"""Random rules. Each formula comes as text, and as a function from the named values to an icepool die."""

import math
import operator
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

import icepool
from icepool import Die

from conformance.suite import rule

_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_COMPARISONS |= {"=": operator.eq, "!=": operator.ne}
# Forms that may fail, refuse, or give fractions and lists. icepool is not asked about them.
_WILD_NUMBERS = (
    "round({n} / {n})",
    "ceil({n} / 3 + {n} / 2)",
    "mod({n}, {n})",
    'lookup("bands", {n}).bonus',
    'lookup("mishaps", {n}).harm',
    '(lookup("mishaps", {n}).roll.to otherwise {n})',
    'floor(call("positive", n={n}).half)',
    'entry("spark").base.guard',
    '(entry("spark").harm(L=min({n}, 2)) otherwise 0)',
    '(entry("spark").effects(L={n}).depth otherwise 0)',
    "size(unique([{n}, {n}] + [{n}]))",
    "(first(item# for item# in [{n}, {n}] if item# > 1) otherwise {n})",
    "(if {n} in [{n}, 2] then {n} else 0)",
    "(if any(item# > {n} for item# in [1, 2]) then 1 else {n})",
    "merge({{a: {n}, b: {n}}}, {{b: {n}}}).b",
    "(min({n}, 2))d(1 + min(abs({n}), 3))",
)
_WILD_STEPS = (
    "{n} / 3",
    'call("positive", n=-abs({n}))',
    "[{n}, {n}]",
    "if {n} > 1 then {{a: {n}, b: {{c: {n} > 1}}}} else none",
    'entry("spark").reach(L={n})',
    'call("use", power="spark", level=min({n}, 1))',
    'lookup("mishaps", {n}).what otherwise "smoke"',
)


class Made(NamedTuple):
    text: str
    die: Any


def _joined(text, change, *parts):
    """`change` takes the values of independent parts, and gives a value or a die."""
    return Made(text, lambda env: icepool.map(change, *[it.die(env) for it in parts], star=False))


def _pool(count, sides):
    return count @ icepool.d(sides) if count > 0 else Die([0])


class RuleMaker:
    """`callees` are earlier makers whose rules this one may call."""

    def __init__(self, rule_id, seed, callees=(), *, wild=False):
        self.id, self.random, self.callees, self.wild = rule_id, Random(seed), callees, wild
        self.numbers, self.truths = ["given"], []
        self.steps, self.parts = {}, []
        self.dice_left = self.random.randint(2, 4)
        self.serial = 0
        for at in range(self.random.randint(1, 5)):
            self._add_step(f"s{at}")
        self._add("result", self.number(2), self.numbers)
        self.outputs = [name for name in self.steps if name == "result" or self.random.random() < 0.6]

    def entry(self):
        return rule(self.id, self.steps, self.outputs, inputs={"given": "integer"})

    def _add(self, name, made, names):
        self.steps[name] = made.text
        self.parts.append((name, made))
        names.append(name)

    def _add_step(self, name):
        kind = self.random.random()
        if self.wild and kind > 0.8:
            self.steps[name] = self._wild(_WILD_STEPS, 1)
        elif kind < 0.2:
            self._add(name, self.truth(2), self.truths)
        elif kind < 0.35:
            number, truth = self.number(1), self.truth(1)
            self._add(f"{name}.a", number, self.numbers)
            self._add(f"{name}.b", truth, self.truths)
            self.steps[name] = f"{{a: {self.steps.pop(f'{name}.a')}, b: {self.steps.pop(f'{name}.b')}}}"
        elif kind < 0.5:
            self._add(name, self._dice(), self.numbers)
        else:
            self._add(name, self.number(self.random.randint(1, 3)), self.numbers)

    def solved(self, given):
        """A die for each step or part of one, from the joint distribution of them all."""
        names, states = ["given"], Die([(given,)])
        for name, made in self.parts:

            def advance(state, made=made, known=tuple(names)):
                return made.die(dict(zip(known, state, strict=True))).map(lambda it: (*state, it))

            states = states.map(advance, star=False)
            names.append(name)
        return {name: states.marginals[at] for at, name in enumerate(names)}

    def _named(self, names):
        name = self.random.choice(names[-3:])
        return Made(name, lambda env: Die([env[name]]))

    def _dice(self):
        count, sides = self.random.choice((1, 1, 1, 2, 3)), self.random.randint(2, 4)
        count = min(count, self.dice_left)
        self.dice_left -= count
        if count > 1 and self.random.random() < 0.6:
            mode, kept = self.random.choice(("kh", "kl")), self.random.randint(1, count)
            keep = icepool.d(sides).highest if mode == "kh" else icepool.d(sides).lowest
            return Made(f"{count}d{sides}{mode}{kept}", lambda _: keep(count, kept))
        return Made(f"{count}d{sides}", lambda _: _pool(count, sides))

    def _leaf(self):
        kind = self.random.random()
        if kind < 0.35 and self.dice_left > 0:
            return self._dice()
        if kind < 0.8:
            return self._named(self.numbers)
        number = self.random.randint(-1, 4)
        return Made(f"({number})", lambda _: Die([number]))

    def _wild(self, forms, depth):
        self.serial += 1
        first, *rest = self.random.choice(forms).replace("#", str(self.serial)).split("{n}")
        pieces = [piece.replace("{{", "{").replace("}}", "}") for piece in (first, *rest)]
        return pieces[0] + "".join(self.number(depth).text + piece for piece in pieces[1:])

    def number(self, depth):
        if depth <= 0:
            return self._leaf()
        if self.wild and self.random.random() < 0.35:
            return Made(self._wild(_WILD_NUMBERS, depth - 1), None)
        kind, first = self.random.randrange(11), self.number(depth - 1)
        if kind == 0:
            name, rounding = self.random.choice((("floor", math.floor), ("ceil", math.ceil)))
            return _joined(f"{name}({first.text} / 2)", lambda it: rounding(Fraction(it, 2)), first)
        if kind == 1:
            return _joined(f"(min({first.text}, 2))d2", lambda it: _pool(min(it, 2), 2), first)
        if kind == 2:
            return self._count(first, self.truth(depth - 1))
        if kind == 3 and self.callees:
            callee = self.random.choice(self.callees)
            text = f'call("{callee.id}", given={first.text}).result'
            return _joined(text, lambda it: callee.solved(it)["result"], first)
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

    def _count(self, tries, test):
        def die(env):
            return tries.die(env).clip(0, 2) @ test.die(env).if_else(1, 0)

        return Made(f"count(min({tries.text}, 2), {test.text})", die)

    def _loop(self, first, depth):
        self.serial += 1
        item = f"item{self.serial}"
        self.numbers.append(item)
        body = self.number(depth - 1)
        self.numbers.pop()

        def die(env):
            return first.die(env).map(lambda it: body.die(env | {item: it}) + body.die(env | {item: 2}))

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


def makers(count, *, wild=False, seed=0):
    """The first few call no other, and the rest may call those."""
    callees = [RuleMaker(f"made-{at}", seed + at, wild=wild) for at in range(8)]
    return callees + [RuleMaker(f"made-{at}", seed + at, callees, wild=wild) for at in range(8, count)]
