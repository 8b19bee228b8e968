"""What a printed formula is made of, and how the words of an operation go around its operands."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import NamedTuple, TypeAlias

from sortilege.model.operations import ATOM, OPERATIONS, form_of
from sortilege.model.texts import translate
from sortilege.runtime.phrases import phrase


class Term(NamedTuple):
    """The label of a name or of a field. `lang` is not the reader's if the label has no translation."""

    text: str
    lang: str


class Mention(NamedTuple):
    """The name of an entry, which a book can link to."""

    entry_id: str
    text: str


# No piece is escaped for any format.
Piece: TypeAlias = str | Term | Mention


class Printed(NamedTuple):
    pieces: list[Piece]
    binding: int = ATOM

    def within(self, needed: int) -> list[Piece]:
        """In brackets, if it binds less tightly than its place needs."""
        return self.pieces if self.binding >= needed else ["(", *self.pieces, ")"]


def text_of(pieces: Iterable[Piece]) -> str:
    return "".join(piece if isinstance(piece, str) else piece.text for piece in pieces)


def merged(pieces: Iterable[Piece]) -> list[Piece]:
    """Plain words in a row become one piece."""
    fewer: list[Piece] = []
    for piece in filter(None, pieces):
        if isinstance(piece, str) and fewer and isinstance(fewer[-1], str):
            fewer[-1] += piece
        else:
            fewer.append(piece)
    return fewer


def joined(parts: Iterable[list[Piece]], separator: str = ", ") -> list[Piece]:
    return [piece for part in parts for piece in (separator, *part)][1:]


def filled(template: str, /, **details: list[Piece]) -> list[Piece]:
    pieces: list[Piece] = []
    # The split gives plain words and the names in braces by turns.
    for position, part in enumerate(re.split(r"\{(\w+)\}", template)):
        pieces += details[part] if position % 2 else [part]
    return pieces


def in_form(operation: str, operands: Sequence[Printed], lang: str, *, brief: bool) -> Printed:
    """An operation as the table words it. Surplus operands are listed in the place of the last."""
    form, names = form_of(operation, brief=brief), list(OPERATIONS[operation]["operands"])
    needs = chain(form["needs"], repeat(form["needs"][-1]))
    parts = [operand.within(needed) for operand, needed in zip(operands, needs, strict=False)]
    separator = ", " if brief else phrase("separator", lang)
    parts[len(names) - 1 :] = [joined(parts[len(names) - 1 :], separator)]
    text = form["text"] if isinstance(form["text"], str) else translate(form["text"], lang)
    return Printed(filled(text, **dict(zip(names, parts, strict=True))), form["binding"])
