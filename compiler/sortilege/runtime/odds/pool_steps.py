"""Steps that hold a list. Where later steps only tally it, the states keep those tallies and not the list."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING

from sortilege.model.trees import Tree
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.odds.folds import Reader, fold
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
        self.most_items: dict[str, int] = {}
        self.needed_whole: set[str] = set()
        # The names under which the states hold the summaries, in the order in which they were asked for.
        self.columns: list[str] = []
        # The formulas that `read` has given, in order.
        self.summaries: list[Tree] = []
        self._readers: dict[str, dict[str, Reader]] = {}

    def read(self, name: str, reader: Reader, place: Compiler) -> Tree:
        """Have the step `name` make a tally, and give the formula that reads its summary back."""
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
        self.summaries.append(summary := self._summary(name, reader, later))
        return summary

    def _summary(self, name: str, reader: Reader, later: list[str]) -> Tree:
        """There is a column for each way that the `later` steps can turn out."""
        if later:
            step, *others = later
            cases = [self._summary(name, _assuming(reader, step, holds), others) for holds in (True, False)]
            return ["if", ["name", step], *cases]
        self.columns.append(column := f"{name}#{next(_SERIALS)}")
        self._readers.setdefault(name, {})[column] = reader
        return ["name", column]

    def readers(self, name: str) -> dict[str, Reader]:
        return self._readers.get(name, {})


def _assuming(reader: Reader, step: str, holds: bool) -> Reader:
    return reader._replace(
        tally=lambda scope, solver: reader.tally(scope | {step: holds}, solver), names=reader.names - {step}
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
