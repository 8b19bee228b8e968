"""Steps that hold a list. Where later steps only tally it, the states keep those tallies and not the list."""

from __future__ import annotations

from itertools import count, product
from typing import TYPE_CHECKING

from sortilege.model.trees import Tree
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.odds.folds import Fold, Reader, fold
from sortilege.runtime.odds.shapes import Shape
from sortilege.runtime.odds.tallies import Several
from sortilege.runtime.odds.weights import Weights

if TYPE_CHECKING:
    from sortilege.runtime.odds.formulas import Compiler
    from sortilege.runtime.odds.nodes import Node
    from sortilege.runtime.odds.solver import Solver

# A tally may depend on so many later yes-or-no steps. It is then made for each way that they can turn out.
_MOST_ASSUMED = 2
_SERIALS = count()


class PoolSteps:
    """Collects what one plan's steps want of each list, as they are compiled from the last to the first."""

    def __init__(self, steps: list[str], booleans: frozenset[str]) -> None:
        self._positions = {name: position for position, name in enumerate(steps)}
        self._booleans = booleans
        self.shapes: dict[str, Shape] = {}
        self.needed_whole: set[str] = set()
        # The names under which the states hold the summaries, in the order in which they were asked for.
        self.columns: list[str] = []
        self._readers: dict[str, dict[str, Reader]] = {}

    def read(self, name: str, reader: Reader, place: Compiler) -> Fold:
        """Have the step `name` make a tally, and give the fold that reads it back."""
        later = sorted(
            read for read in reader.names if self._positions.get(read, -1) >= self._positions[name]
        )
        # Dice that a tally throws can be thrown early, but only if they are thrown once.
        if (
            (reader.rolls and place.is_repeated)
            or any(read in place.bound or read in self.shapes for read in reader.names)
            or len(later) > _MOST_ASSUMED
            or not self._booleans.issuperset(later)
        ):
            self.needed_whole.add(name)
            later = []
        columns = {}
        for values in product((True, False), repeat=len(later)):
            columns[values] = column = f"{name}#{next(_SERIALS)}"
            self.columns.append(column)
            self._readers.setdefault(name, {})[column] = _assuming(
                reader, dict(zip(later, values, strict=True))
            )
        return lambda scope, _, __: {scope[columns[tuple([scope[read] for read in later])]]: 1}

    def readers(self, name: str) -> dict[str, Reader]:
        return self._readers.get(name, {})


def _assuming(reader: Reader, assumed: Scope) -> Reader:
    if not assumed:
        return reader
    return reader._replace(
        tally=lambda scope, solver: reader.tally(scope | assumed, solver),
        names=reader.names.difference(assumed),
    )


def summaries(compiler: Compiler, tree: Tree, readers: list[Reader]) -> Node:
    """The node that gives a tuple with one summary of the list for each reader."""

    def tally(scope: Scope, solver: Solver) -> Several:
        return Several(solver, [reader.tally(scope, solver) for reader in readers])

    names = frozenset(name for reader in readers for name in reader.names)
    rolls, is_ranked = any(reader.rolls for reader in readers), any(reader.is_ranked for reader in readers)
    summarise = fold(compiler, tree, Reader(tally, names, rolls, is_ranked))

    def solve(scope: Scope, solver: Solver) -> Weights:
        several = tally(scope, solver)
        return solver.map(summarise(scope, solver, several), several.split, 2)

    return solve
