"""An author's Markdown, with a mark for each link, embed, image and formula in it.

A mark's keys are ours and never an author's, and each class below has one that no other has.
"""

from __future__ import annotations

from typing import NotRequired, TypeAlias, TypedDict, final

from sortilege.model.declarations import Declaration, Stored, StoredFormula
from sortilege.model.texts import Translations
from sortilege.model.trees import Tree


class _Placed(TypedDict):
    # Where the mark starts and ends in the text, in code points.
    at: list[int]


@final
class LinkMark(_Placed):
    link: str
    label: NotRequired[str]
    example: NotRequired[str]
    # The id of one of the target's rulings.
    ruling: NotRequired[str]


@final
class EmbedMark(_Placed):
    embed: str
    label: NotRequired[str]
    example: NotRequired[str]
    # For part of a kind's list: the test, which reads an entry as `this`, and the entries that pass it.
    where: NotRequired[StoredFormula]
    members: NotRequired[list[str]]


@final
class ImageMark(_Placed):
    # The pack's id, then the path inside the pack.
    image: str
    label: str


@final
class FormulaMark(_Placed):
    """A formula that has dice, or that reads the variables of `kind`."""

    tree: Tree
    type: Declaration
    dice: NotRequired[bool]
    kind: NotRequired[str]
    variables: NotRequired[list[str]]


@final
class ValueMark(_Placed):
    """A formula that the compiler has worked out."""

    value: Stored
    type: Declaration


@final
class WordsMark(_Placed):
    """What is left of a link to an entry that a patch hides."""

    label: str


Mark: TypeAlias = LinkMark | EmbedMark | ImageMark | FormulaMark | ValueMark | WordsMark


class ProseVersion(TypedDict):
    text: str
    marks: NotRequired[list[Mark]]


Prose: TypeAlias = dict[str, ProseVersion]


class ExampleWords(TypedDict, total=False):
    """What an author says of an example, be it a rule's or a sheet's."""

    id: str
    name: Translations
    description: Prose


def target_of(mark: Mark) -> str | None:
    """The entry that a mark links to or embeds."""
    if "link" in mark:
        return mark["link"]
    if "embed" in mark:
        return mark["embed"]
    return None
