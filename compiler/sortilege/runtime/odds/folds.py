"""Takes a tally down through a list's formula to where the items come from, so the list is never made."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import reduce
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from sortilege.model.trees import Tree
from sortilege.runtime.dice import check_tries
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.odds.dealing import Holds, Source
from sortilege.runtime.odds.shapes import may_be_too_long, shape_of
from sortilege.runtime.odds.sources import of_sources, of_throws
from sortilege.runtime.odds.tallies import Each, Sets, Tally, Within, size_tally
from sortilege.runtime.odds.weights import Weights
from sortilege.runtime.pools import check_length
from sortilege.runtime.throws import check_draw
from sortilege.runtime.values import Value

if TYPE_CHECKING:
    from sortilege.runtime.odds.formulas import Compiler
    from sortilege.runtime.odds.nodes import Node
    from sortilege.runtime.odds.solver import Solver

# The distribution of a tally's summary of a list.
Fold: TypeAlias = Callable[[Scope, "Solver", Tally], Weights]
_Wrap: TypeAlias = Callable[[Scope, "Solver", Tally], Tally]


class Reader(NamedTuple):
    """The tally that a fold will be given. A pool that an earlier step throws is tallied there, by this."""

    tally: Callable[[Scope, Solver], Tally]
    names: frozenset[str]
    rolls: bool = False
    is_ranked: bool = False
    # Whether only the greatest summary that can come is wanted, and not its chance.
    wants_greatest: bool = False


def fold(compiler: Compiler, tree: Tree, reader: Reader) -> Fold:
    """A roll makes the list, and stops if it is too long. Where that may happen, its length is solved too."""
    if compiler.is_fixed(tree):
        return _listed(compiler.node(tree))
    summarise = _fold_operation(compiler, tree, reader)
    if reader.wants_greatest:
        return lambda scope, solver, tally: {max(summarise(scope, solver, tally)): 1}
    if compiler.is_measured or not may_be_too_long(compiler, tree):
        return summarise
    counter = Reader(lambda _, solver: size_tally(solver), frozenset(), wants_greatest=True)
    measure = fold(compiler._replace(is_measured=True), tree, counter)

    def checked(scope: Scope, solver: Solver, tally: Tally) -> Weights:
        for (longest,) in measure(scope, solver, size_tally(solver)):
            check_length(longest)
        return summarise(scope, solver, tally)

    return checked


def _fold_operation(compiler: Compiler, tree: Tree, reader: Reader) -> Fold:
    match tree:
        case ["name", name]:
            summary = compiler.planner.closure(compiler.pools.read(name, reader, compiler))
            return lambda scope, solver, _: {solver.evaluate(summary, 0, scope): 1}
        case ["sorted", items, _]:
            return fold(compiler, items, reader)
        case ["if", test, yes, no]:
            return _choice(compiler.node(test), fold(compiler, yes, reader), fold(compiler, no, reader))
        case ["concat", left, right] if not reader.is_ranked:
            return _joined([fold(compiler, left, reader), fold(compiler, right, reader)])
        case ["pool" | "draw" | "concat" | "without", *_] if shape_of(compiler, tree).can_be_dealt:
            return _dealt(compiler, tree)
        case ["list", *items]:
            return _joined([_item(compiler.node(item)) for item in items])
        case ["throws", count, die, _]:
            figures = compiler.together([count, die])
            return lambda scope, solver, tally: solver.branch(
                figures(scope, solver), lambda values: of_throws(tally, *values)
            )
        case ["each", name, items, body]:
            return _each(compiler, name, items, body, reader)
        case ["sets" | "unique" as operation, items] if shape_of(compiler, items).can_be_dealt:
            is_bare = operation == "unique"
            ranked = reader._replace(is_ranked=True)
            return _through(compiler, items, ranked, lambda _, __, tally: Sets(tally, is_bare=is_bare))
        case ["highest" | "lowest" as end, items, size] if compiler.is_fixed(size):
            shape = shape_of(compiler, items)
            if shape.is_sorted and shape.can_be_dealt and (shape.has_size or end == "highest"):
                return _within(compiler, tree, reader)
    return _listed(compiler.node(tree))


def _listed(lists: Node) -> Fold:
    return lambda scope, solver, tally: solver.branch(lists(scope, solver), tally.of_list)


def _item(items: Node) -> Fold:
    return lambda scope, solver, tally: solver.branch(items(scope, solver), tally.of_item)


def _choice(test: Node, yes: Fold, no: Fold) -> Fold:
    return lambda scope, solver, tally: solver.branch(
        test(scope, solver), lambda holds: (yes if holds else no)(scope, solver, tally)
    )


def _joined(parts: list[Fold]) -> Fold:
    return lambda scope, solver, tally: reduce(tally.both, [part(scope, solver, tally) for part in parts])


def _through(compiler: Compiler, items: Tree, reader: Reader, wrap: _Wrap) -> Fold:
    """A list that is made from `items`. `wrap` turns a tally of that list into a tally of those."""
    outer = reader._replace(tally=lambda scope, solver: wrap(scope, solver, reader.tally(scope, solver)))
    summarise = fold(compiler, items, outer)
    return lambda scope, solver, tally: summarise(scope, solver, wrap(scope, solver, tally))


def _each(compiler: Compiler, name: str, items: Tree, body: Tree, reader: Reader) -> Fold:
    facts, summarise = compiler.planner.facts.of(body), fold(compiler.inside(name), body, reader)

    def wrap(scope: Scope, solver: Solver, tally: Tally) -> Tally:
        return Each(tally, lambda item: summarise(solver.naming(scope, name, item), solver, tally))

    names = reader.names.union(facts.uses.keys() - {name})
    return _through(compiler, items, Reader(reader.tally, names, reader.rolls or facts.rolls), wrap)


def _within(compiler: Compiler, tree: Tree, reader: Reader) -> Fold:
    end, items, size = tree
    closure, facts = compiler.planner.closure(size), compiler.planner.facts.of(size)
    order = shape_of(compiler, items).order

    def wrap(scope: Scope, solver: Solver, tally: Tally) -> Tally:
        return Within(tally, order, end == "highest", max(solver.evaluate(closure, facts.cost, scope), 0))

    return _through(
        compiler, items, reader._replace(names=reader.names.union(facts.uses), is_ranked=True), wrap
    )


class _Part(NamedTuple):
    """One source of a pool. `figures` gives the values that `source` needs to say what it is."""

    figures: Node
    source: Callable[[Value, Scope, Solver], Source]


def _dealt(compiler: Compiler, tree: Tree) -> Fold:
    parts: list[_Part] = []
    holds = _holds(compiler, tree, parts)

    def summarise(scope: Scope, solver: Solver, tally: Tally) -> Weights:
        def follow(figures: tuple[Value, ...]) -> Weights:
            sources = [part.source(value, scope, solver) for part, value in zip(parts, figures, strict=True)]
            return of_sources(tally, sources, holds)

        return solver.branch(solver.together([part.figures(scope, solver) for part in parts]), follow)

    return summarise


def _holds(compiler: Compiler, tree: Tree, parts: list[_Part]) -> Holds:
    """Add the sources of a list to `parts`. Gives how many times the list holds a face that they show."""
    if compiler.is_fixed(tree):
        parts.append(_Part(compiler.node(tree), lambda items, *_: Source(Counter(items), len(items), True)))
    elif tree[0] == "draw":
        parts.append(_Part(compiler.together(tree[1:3]), lambda figures, *_: _deck(*figures)))
    elif tree[0] == "pool":
        attempt = compiler.inside().node(tree[2])

        def dice(count: int, scope: Scope, solver: Solver) -> Source:
            return Source(attempt(scope, solver), count) if check_tries(count) else Source({}, 0)

        parts.append(_Part(compiler.node(tree[1]), dice))
    elif tree[0] == "sorted":
        return _holds(compiler, tree[1], parts)
    else:
        left, right = _holds(compiler, tree[1], parts), _holds(compiler, tree[2], parts)
        sign = 1 if tree[0] == "concat" else -1
        return lambda counts: max(0, left(counts) + sign * right(counts))
    return itemgetter(len(parts) - 1)


def _deck(count: int, items: tuple[Value, ...]) -> Source:
    check_draw(count, items)
    return Source(Counter(items), max(count, 0), is_deck=True)
