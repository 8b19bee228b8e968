"""Random rules over pools, special dice, draws, repeats and tables, made by filling in forms.

In a form, a capital letter in angle brackets stands for another form of that sort, and # makes a name unique.
"""

import re
from itertools import count, islice, product
from random import Random

from conformance.suite import rule

# Each form has about the most ways that its own dice can fall.
FORMS = {
    # A small count or place.
    "K": {"1": 1, "2": 1, "(2)": 1, "3": 1, "given": 1, "(given - 2)": 1, "1d2": 2, "min(2, <N>)": 1},
    # A term of dice, and one die.
    "D": {
        "2d3": 9,
        "2d[0, 1, 1]": 9,
        "explode(2d2, times=1)": 9,
        "explode(1d3, on=[1, 3], times=2)": 15,
        "reroll(2d2, on=[1])": 9,
        "reroll(explode(1d2, times=1), on=[1, 3], times=2)": 15,
        "explode(reroll(1d3, on=[2]), on=[2, 3], times=1)": 21,
        "1d2!": 11,
    },
    "F": {"1d2": 2, "1d3": 3, "d[-1, 2, 2]": 3, "explode(1d2, times=1)": 3, 'roll("coin").side': 3},
    "N": {
        "<D>": 1,
        "<F>": 1,
        "(<N> + <N>)": 1,
        "(if <B> then <N> else <N>)": 1,
        "3d[0, 1]dl1": 8,
        "3d2dh(<K>)": 8,
        "explode(3d2kh(<K>), times=1)": 27,
        "reroll(2d2kl1, on=[1])": 9,
        "round(2d[0.5, 1, 3] * 2)": 9,
        "sum(<P>)": 1,
        "size(<P>)": 1,
        "size(unique(<P>))": 1,
        "count(x# > <C> for x# in <P>)": 1,
        "sum(x# * <C> for x# in <P>)": 1,
        "sum(if <T> then x# else 1 for x# in <P>)": 1,
        "sum(if x# > 1 then 1d2 else x# for x# in <P>)": 4,
        "sum(highest(<P>, <K>))": 1,
        "sum(lowest(<P>, <K>))": 1,
        "(max(<P>) otherwise 0)": 1,
        "(min(<P>) otherwise 0)": 1,
        "(first(<P>) otherwise 0)": 1,
        "((<P>)[<K>] otherwise 0)": 1,
        "(sets(<P>)[<K>].face otherwise 0)": 1,
        "(first(x# for x# in sets(<P>) if x#.size > 1).face otherwise 0)": 1,
        "sum(x#.size * x#.size for x# in sets(<P>))": 1,
        "(max(<R>).b otherwise 0)": 1,
        "sum(x#.b for x# in highest(<R>, 1))": 1,
        "sum(x#.a for x# in <R>)": 1,
        "sum(x# for x# in range(1, <K>))": 1,
        'roll("omens").harm': 10,
        "round(6 * mean(2d3kh1 + given))": 1,
        "round(9 * chance(count(x# > 1 for x# in pool(given, 1d3)) = 1))": 1,
        'size(entries("power"))': 1,
        'call("by-table", table="steep", key=min(<N>, 5)).sure': 1,
        # These fail or are refused on some rolls, unless a test spares them.
        "(if <B> then 0 else sum(floor(6 / (x# - 1)) for x# in <P>))": 1,
        'sum(floor(call("positive", n=x# - <C>).half) for x# in <P>)': 1,
    },
    # A number, and a test, with no dice of their own.
    "C": {"1": 1, "2": 1, "given": 1},
    "T": {"given > 1": 1, "given > 2": 1},
    "B": {
        "<N> > <C>": 1,
        "<C> in <P>": 1,
        "any(x# = <C> for x# in <P>)": 1,
        "all(x# > <C> for x# in <P>)": 1,
        '"small" in pool(2, roll("coin").size)': 9,
    },
    # A pool straight from its source, and any pool.
    "S": {
        "pool(<K>, <F>)": 3,
        "pool(3, 1d2)": 8,
        "pool(2, 1d3)": 9,
        "throws(<D>)": 1,
        "draw(<K>, [1, 2, 2, 3])": 12,
        "draw(2, range(0, 2))": 6,
    },
    "P": {
        "<S>": 1,
        "(<S>)": 1,
        "(<P> + <P>)": 1,
        "without(<P>, <P>)": 1,
        "without(<P>, [<C>])": 1,
        "highest(<P>, <K>)": 1,
        "lowest(<P>, <K>)": 1,
        "(if <B> then <P> else <P>)": 1,
        "[x# for x# in <P> if x# != <C>]": 1,
        "[3 - x# for x# in <P>]": 1,
        "[if <T> and x# > 1 then 1d2 else x# for x# in <P>]": 4,
        "draw(1, <P> + [1])": 3,
        "pool([<N>, <N>])": 1,
    },
    # A pool of records.
    "R": {
        "pool(2, d[{a: 1, b: 2}, {a: 1, b: 0}, {a: 0, b: 5}])": 9,
        "pool({a: 1d(x#), b: x#} for x# in [2, 3])": 6,
    },
}
# A named step of one sort also serves where these are asked for.
_SERVES = {"N": "NC", "B": "BT", "P": "PS", "R": "R"}
_SLOT = re.compile(r"<([A-Z])>")
_MOST_WAYS = 100

SUPPORT = [
    {
        "kind": "table",
        "id": "coin",
        "name": "Coin",
        "die": "1d3",
        "columns": {"side": "integer", "size": {"options": ["small", "large"]}},
        "rows": [{"roll": "1-2", "side": 1, "size": "small"}, {"roll": 3, "side": 2, "size": "large"}],
    },
    rule(
        "walk",
        {"step": "pool(stride, 1d2)", "there": "here + count(x = 2 for x in step)", "far": "there > 2"},
        ["there", "far"],
        inputs={"here": {"type": "integer", "max": 9}, "stride": {"type": "integer", "default": 1}},
    ),
]


class PoolRuleMaker:
    """The rule starts with a pool from `source`, and a step that is the form `reader` over that pool."""

    def __init__(self, rule_id, seed, source, reader):
        self.id, self.random = rule_id, Random(seed)
        self.steps, self.names = {}, {sort: [] for sort in FORMS}
        self.ways, self.serial = 1, 0
        self._add("s0", "P", self._filled(source, FORMS["S"][source], 1))
        sort, form = reader
        self._add("s1", sort, self._filled(form.replace("<P>", "s0", 1), FORMS[sort][form], 2))
        for position in range(2, self.random.randint(2, 5)):
            self._add(f"s{position}", self.random.choice("PPRNNB*"))
        self._add("result", "N")
        self.outputs = [name for name in self.steps if name == "result" or self.random.random() < 0.3]

    def entry(self):
        return rule(self.id, self.steps, self.outputs, inputs={"given": "integer"})

    def _add(self, name, sort, formula=None):
        if sort == "*":
            self.steps[name] = self._repeat()
            made = [("N", f"{name}.there"), ("N", f"{name}.times"), ("B", f"{name}.far")]
        else:
            self.steps[name] = formula or self._form(sort, self.random.randint(1, 3))
            made = [(sort, name)]
        for made_sort, text in made:
            for served in _SERVES[made_sort]:
                self.names[served].append(text)

    def _repeat(self):
        self.ways *= 6
        choose = self.random.choice
        until = choose([None, "far", f"there > {self._form('C', 0)}", "here = there and 1d2 = 1"])
        return {
            "repeat": "walk",
            "given": {"here": self._form("N", 0)},
            "next": choose([{"here": "there"}, {"here": "there + 1", "stride": "2 - stride"}]),
            "at_most": choose([1, "given", 3]),
        } | ({"until": until} if until else {})

    def _form(self, sort, depth):
        names = self.names[sort]
        if names and self.random.random() < (0.5 if sort in "CT" or depth > 0 else 0.9) and depth < 2:
            return self.random.choice(names)
        forms = FORMS[sort]
        fitting = [form for form in forms if depth > 0 or not re.search("<[NBPR]>", form)] or list(forms)
        affordable = [form for form in fitting if self.ways * forms[form] <= _MOST_WAYS]
        if names and not affordable:
            return self.random.choice(names)
        form = self.random.choice(affordable) if affordable else min(fitting, key=forms.get)
        return self._filled(form, forms[form], depth)

    def _filled(self, form, ways, depth):
        self.ways *= ways
        self.serial += 1
        return _SLOT.sub(lambda slot: self._form(slot[1], depth - 1), form.replace("#", str(self.serial)))


def pool_makers(seed=0):
    """A rule for each source and each form that reads a pool, with few enough ways to fall to count them."""
    readers = [(sort, form) for sort in "NBP" for form in FORMS[sort] if "<P>" in form]
    seeds, made = count(seed), []
    for source, reader in product(FORMS["S"], readers):
        tries = (PoolRuleMaker(f"pool-{len(made)}", number, source, reader) for number in islice(seeds, 5000))
        made.append(next(maker for maker in tries if maker.ways <= _MOST_WAYS))
    return made
