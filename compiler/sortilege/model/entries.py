"""A registry, its packs and its entries. `kind` tells entries apart."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, NotRequired, TypeAlias, TypedDict

from sortilege.model.declarations import Declaration, Step, Stored, StoredFormula, StoredNumber
from sortilege.model.prose import ExampleWords, Prose
from sortilege.model.sheets import SheetBody
from sortilege.model.texts import Translations
from sortilege.model.trees import Tree

if TYPE_CHECKING:
    from typing_extensions import TypeIs


class Ruling(TypedDict):
    text: Prose
    reason: Prose
    id: NotRequired[str]


class EntryDetails(TypedDict, total=False):
    """What any entry may have."""

    description: Prose
    tags: list[str]
    source: Translations
    aliases: list[str]
    rulings: list[Ruling]
    patches: list[str]


class EntryHead(EntryDetails):
    """What every entry has."""

    id: str
    pack: str
    name: Translations


class ContentDetails(TypedDict, total=False):
    waive: dict[str, Translations]
    # The entry that this one starts from. `values` is whole, so only a reader needs to be told.
    extends: str


class ContentEntry(EntryHead, ContentDetails):
    """An entry of a pack's own kind, whose full id is `kind`. An absent field has no key in `values`."""

    kind: str
    values: dict[str, Stored]


class Check(TypedDict):
    id: str
    severity: Literal["warning", "error"]
    text: str
    tree: Tree
    message: Prose
    at: NotRequired[str]


class KindDetails(TypedDict, total=False):
    plural: Translations
    rules: list[str]
    # The sheet with which its entries join a scene.
    sheet: str


class KindEntry(EntryHead, KindDetails):
    kind: Literal["kind"]
    variables: dict[str, Declaration]
    fields: dict[str, Declaration]
    derived: dict[str, Step]
    checks: list[Check]


class Refusal(TypedDict):
    id: str
    text: str
    tree: Tree
    because: Prose
    # The inputs and steps that its test and its message name.
    reads: list[str]


class ThrownDie(TypedDict):
    sides: int
    face: int


class ExampleChance(TypedDict):
    output: str
    value: Stored
    chance: str


class ExampleRefusal(TypedDict):
    id: str
    message: Translations


class StoredTraceLine(TypedDict):
    step: str
    label: str
    text: str
    value: Stored
    depth: int


class Example(ExampleWords, total=False):
    given: dict[str, Stored]
    dice: list[ThrownDie]
    outputs: dict[str, Stored]
    trace: dict[str, list[StoredTraceLine]]
    odds: list[ExampleChance]
    refused: ExampleRefusal


class RuleEntry(EntryHead):
    kind: Literal["rule"]
    inputs: dict[str, Declaration]
    refuse: list[Refusal]
    steps: dict[str, Step]
    outputs: list[str]
    examples: list[Example]


class TableDetails(TypedDict, total=False):
    # Its text may be no formula of the same meaning: `d66` has the tree of two dice, as tens and units.
    die: StoredFormula


class TableEntry(EntryHead, TableDetails):
    kind: Literal["table"]
    by: Literal["key", "up_to", "roll"]
    columns: dict[str, Declaration]
    rows: list[dict[str, Stored]]


class PageEntry(EntryHead):
    kind: Literal["page"]


class Change(TypedDict):
    """`before` and `after` are as their authors wrote them: texts, in lists and maps."""

    path: list[str]
    before: Stored
    after: Stored


class PatchBody(TypedDict):
    target: str
    changes: list[Change]
    reason: NotRequired[Prose]
    hide: NotRequired[bool]


class PatchEntry(EntryHead, PatchBody):
    kind: Literal["patch"]


class SheetEntry(EntryHead, SheetBody):
    kind: Literal["sheet"]


class GridDetails(TypedDict, total=False):
    # The numbers along each axis whose input is an integer, by the input's name.
    numbers: dict[str, list[int]]


class GridEntry(EntryHead, GridDetails):
    kind: Literal["grid"]
    rule: str
    rows: str
    columns: str
    show: str
    given: dict[str, Stored]


CoreEntry: TypeAlias = KindEntry | RuleEntry | TableEntry | PageEntry | PatchEntry | SheetEntry | GridEntry
Entry: TypeAlias = CoreEntry | ContentEntry


class PackDetails(TypedDict, total=False):
    description: Prose
    source: Translations
    license: Translations
    authors: list[str]
    screen: list[str]
    keep_for: list[str]
    added: list[str]
    accent: str
    logo: str


class PackInfo(PackDetails):
    id: str
    name: Translations
    version: str
    languages: list[str]
    requires: list[str]
    contents: list[str]


class UnitSize(TypedDict):
    """`size` is in the base unit of the dimension. A unit that has none converts to no other."""

    dimension: str
    size: NotRequired[StoredNumber]


class Unit(UnitSize):
    one: Translations
    many: Translations
    spellings: list[str]


class RegistryHead(TypedDict):
    format: int
    languages: list[str]
    packs: dict[str, PackInfo]
    units: dict[str, Unit]


class RegistryData(RegistryHead):
    entries: Mapping[str, Entry]


def is_content_kind(kind: str) -> bool:
    """A pack's own kinds go by a full id, and core kinds by one word."""
    return "/" in kind


def is_content(entry: Entry) -> TypeIs[ContentEntry]:
    """Test this before matching on `kind`, since only the kinds of core entries are literals."""
    return "/" in entry["kind"]
