"""A rule's formulas in words: labels in place of names, and links to the tables and rules that they use."""

from __future__ import annotations

from collections.abc import Mapping
from typing import assert_never

from sortilege.book.language import Language
from sortilege.book.prose.tree import Inline, Styled
from sortilege.model.declarations import Declaration, Step
from sortilege.model.trees import Tree
from sortilege.runtime.printer import Mention, Piece, Printer, Term


class FormulaView:
    """`names` declares what the formulas may name."""

    def __init__(self, language: Language, names: Mapping[str, Declaration]) -> None:
        self._language = language
        self._printer = Printer(language.display, names)

    def show(self, tree: Tree, expected: Declaration | None = None) -> Inline:
        return tuple(map(self._piece, self._printer.pieces(tree, expected)))

    def step(self, step: Step) -> tuple[Inline, ...]:
        """The author's own words for a step, or else its formula."""
        return tuple(map(self._piece, self._printer.step(step)))

    def _piece(self, piece: Piece) -> Inline:
        match piece:
            case str():
                return piece
            case Term():
                return Styled("var", self._language.tagged({piece.lang: piece.text}))
            case Mention():
                return self._language.link(piece.entry_id)
            case _:
                assert_never(piece)
