"""The type of a field, an input, a column or a step, as the registry holds it. `type` tells them apart."""

from __future__ import annotations

from collections.abc import Container, Mapping
from typing import TYPE_CHECKING, Any, Literal, NotRequired, Required, TypeAlias, TypedDict, cast

from sortilege.model.texts import Translations
from sortilege.model.trees import Tree

if TYPE_CHECKING:
    from sortilege.model.prose import Prose

# A value as JSON. Its shape is set by a pack's declaration, so only `walk` and its like can know it.
Stored: TypeAlias = Any
# A whole number, or a fraction such as "7/2".
StoredNumber: TypeAlias = int | str


class StoredMeasure(TypedDict):
    """A keyword such as "touch" stands in `unit`, with no amount."""

    amount: StoredNumber | None
    unit: str


class StoredFormula(TypedDict):
    text: str
    tree: Tree
    unit: NotRequired[str]
    dice: NotRequired[bool]
    variables: NotRequired[list[str]]
    label: NotRequired[Translations]


class Option(TypedDict):
    id: str
    # A choice that a formula has only named gets its label when the formula is stored.
    label: NotRequired[Translations]
    # What a measure's keyword is worth.
    equals: NotRequired[StoredMeasure]


# Where a calculator finds the rows to choose a value from.
Picks = TypedDict("Picks", {"from": str, "rows": str, "column": str})


class Common(TypedDict, total=False):
    """The keys that a declaration of any type may have."""

    label: Translations
    symbol: Translations
    help: Translations
    optional: bool
    default: Stored
    filter: bool
    quiet: bool
    # A number is shown with its sign, as a bonus is: +2.
    signed: bool
    picks: Picks


class NumberType(Common, total=False):
    type: Required[Literal["integer", "number"]]
    min: StoredNumber
    max: StoredNumber


class BooleanType(Common):
    type: Literal["boolean"]


class TextType(Common):
    type: Literal["text"]


class ProseType(Common):
    type: Literal["prose"]


class ChoiceType(Common):
    type: Literal["choice"]
    options: list[Option]
    open: NotRequired[bool]


class RefType(Common):
    type: Literal["ref"]
    # A core kind's name, or the full id of a pack's kind.
    to: str
    # The full id of a table. Any table given here has its key and its columns, so formulas can read them.
    like: NotRequired[str]
    # In a table's column: a roll on the table in this cell is laid over the row.
    follow: NotRequired[bool]


class ListType(Common):
    type: Literal["list"]
    of: Declaration
    min: NotRequired[int]
    max: NotRequired[int]
    # Only a formula gives a pool: a list with no order of its own, held from highest to lowest.
    pool: NotRequired[bool]


class MapType(Common):
    type: Literal["map"]
    of: Declaration
    keys: Declaration


class RecordType(Common):
    type: Literal["record"]
    fields: dict[str, Declaration]
    # While a formula is checked, the only output of a call, which can stand for the whole record.
    sole: NotRequired[str]


class FormulaType(Common):
    type: Literal["formula"]
    gives: Literal["number", "integer", "boolean"]
    variables: dict[str, Declaration]
    dice: NotRequired[bool]


class MeasureType(Common, total=False):
    """With `variables`, its values are stored as formulas. Without, they are an amount and a unit."""

    type: Required[Literal["measure"]]
    dimension: str
    keywords: list[Option]
    variables: dict[str, Declaration]
    dice: bool


class NothingType(Common):
    """The type of `none`, and of the items of `[]`."""

    type: Literal["nothing"]


class BrokenType(Common):
    """The type of what has an error. It fits anywhere, and never reaches a registry."""

    type: Literal["broken"]


# The types whose values hold no other values. A new one that goes here needs no case in `walk`.
SimpleType: TypeAlias = (
    NumberType
    | BooleanType
    | TextType
    | ProseType
    | ChoiceType
    | RefType
    | FormulaType
    | MeasureType
    | NothingType
    | BrokenType
)
Declaration: TypeAlias = SimpleType | ListType | MapType | RecordType


class Step(Common):
    """A rule's step or a derived field. The keys of its declaration lie beside those of its formula."""

    text: str
    tree: Tree
    dice: bool
    # The author's own words for the formula.
    says: NotRequired[Prose]


def make_step(declared: Declaration, text: str, tree: Tree, *, dice: bool) -> Step:
    return cast(Step, {**declared, "text": text, "tree": tree, "dice": dice})


def type_of(step: Step) -> Declaration:
    return cast(Declaration, step)


def with_keys(declared: Declaration, keys: Common) -> Declaration:
    """A copy with these keys too. A type checker cannot follow `|` through a union."""
    return cast(Declaration, {**declared, **keys})


def with_words(declared: Declaration, words: Common) -> Declaration:
    """A copy with a label and its like, which a registry lists straight after the type."""
    return cast(Declaration, {"type": declared["type"], **words, **declared})


def with_fallbacks(declared: Declaration, keys: Common) -> Declaration:
    """A copy with these keys too, but where it has one already its own value stays."""
    return cast(Declaration, {**keys, **declared})


def without_formula(step: Step) -> Declaration:
    """A step as other rules see it: the declaration of an output."""
    hidden = ("text", "tree", "dice", "quiet", "says")
    return cast(Declaration, {key: value for key, value in step.items() if key not in hidden})


def is_broken(declared: Declaration) -> bool:
    return declared["type"] == "broken"


def is_required(declared: Declaration) -> bool:
    return "default" not in declared and not declared.get("optional") and not is_broken(declared)


def missing_inputs(inputs: Mapping[str, Declaration], given: Container[str]) -> list[str]:
    return [name for name, declared in inputs.items() if name not in given and is_required(declared)]
