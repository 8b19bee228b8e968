"""What formulas can see of the packs: entries, units, and the types of kinds, tables and rules."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from sortilege.compiling.resolve.index import Index
from sortilege.compiling.resolve.units import CORE_UNITS
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.formula.scope import Signature, Typed
from sortilege.model.declarations import Declaration, Step, Stored, StoredFormula, type_of
from sortilege.model.entries import Refusal, Unit, is_content_kind
from sortilege.runtime.store import COMMON_FIELDS
from sortilege.schema.validate import FirstPass

Lowered = TypeVar("Lowered")


class Part(NamedTuple):
    """Something that a formula may depend on: a kind, a table, a rule, or a derived field of a kind."""

    entry: str
    derived_field: str = ""


class NotYet(Exception):
    """A formula needs a part that has to be lowered first."""

    def __init__(self, part: Part) -> None:
        self.part = part


@dataclass(frozen=True)
class Kind:
    variables: dict[str, Declaration]
    fields: dict[str, Declaration]
    derived_names: list[str]


@dataclass(frozen=True)
class Table:
    by: Literal["key", "up_to", "roll"]
    key_type: Declaration
    columns: dict[str, Declaration]
    rows: list[dict[str, Stored]]
    die: StoredFormula | None
    # The tables that its `follow` cells name, each once.
    followed: list[str]
    # How many tables one roll may go through, this one included.
    depth: int


@dataclass(frozen=True)
class Rule:
    signature: Signature
    refusals: list[Refusal]
    steps: dict[str, Step]


class System:
    """The parts lowered so far. Asking for one raises `NotYet` before its turn has come, and
    `AlreadyReported` if it was too broken to use.
    """

    def __init__(self, index: Index, first_pass: FirstPass | None = None) -> None:
        self.index = index
        self.first_pass = first_pass
        self.units: dict[str, Unit] = dict(CORE_UNITS)
        self.kinds: dict[Part, Kind] = {}
        self.derived_fields: dict[Part, Step] = {}
        self.tables: dict[Part, Table] = {}
        self.rules: dict[Part, Rule] = {}
        # The parts that have had their turn, whether or not it went well.
        self.done: set[Part] = set()
        # The core entries that have an error. Some are still sound enough to check other entries against.
        self.broken: set[str] = set()
        self.views = {pack: PackView(self, pack) for pack in index.packs}

    def kind(self, full_id: str) -> Kind:
        return self._find(self.kinds, Part(full_id))

    def derived_field(self, kind: str, name: str) -> Step:
        return self._find(self.derived_fields, Part(kind, name))

    def table(self, full_id: str) -> Table:
        return self._find(self.tables, Part(full_id))

    def rule(self, full_id: str) -> Rule:
        return self._find(self.rules, Part(full_id))

    def _find(self, lowered: dict[Part, Lowered], part: Part) -> Lowered:
        if part in lowered:
            return lowered[part]
        raise AlreadyReported if part in self.done else NotYet(part)

    def add_unit(self, unit_id: str, unit: Unit) -> None:
        self.units[unit_id] = unit
        for view in self.views.values():
            view.unit_spellings.clear()


class PackView:
    """The system as one pack sees it. This is the `World` in which the pack's formulas are checked."""

    def __init__(self, system: System, pack: str) -> None:
        self.system = system
        self.pack = pack
        # Each spelling of a unit, with the unit's id and dimension. It is filled when first needed.
        self.unit_spellings: dict[str, tuple[str, str]] = {}

    def resolve(self, name: str, kind: str | None) -> str:
        return self.system.index.resolve(name, kind, self.pack)

    def entry(self, name: str, kind: str | None) -> Typed:
        full_id = self.resolve(name, kind)
        return Typed(full_id, {"type": "ref", "to": self.system.index.drafts[full_id].kind})

    def field_names(self, kind: str) -> Collection[str]:
        if not is_content_kind(kind):
            return COMMON_FIELDS
        lowered = self.system.kind(kind)
        return [*lowered.fields, *lowered.derived_names, *COMMON_FIELDS]

    def field(self, kind: str, name: str) -> Declaration:
        if name in COMMON_FIELDS:
            return COMMON_FIELDS[name]
        return self.system.kind(kind).fields.get(name) or type_of(self.system.derived_field(kind, name))

    def table(self, name: str) -> tuple[str, Declaration, Declaration]:
        full_id = self.resolve(name, "table")
        table = self.system.table(full_id)
        return full_id, table.key_type, {"type": "record", "fields": table.columns}

    def rolled_table(self, name: str) -> tuple[str, list[dict[str, Declaration]]]:
        """Its full id, then its columns and those of each table that a roll on it may lead to."""
        full_id = self.resolve(name, "table")
        if self.system.table(full_id).die is None:
            raise Problem("bad-table/no-die", name=name)
        reached, seen = [full_id], {full_id}
        for table_id in reached:
            fresh = [followed for followed in self.system.table(table_id).followed if followed not in seen]
            reached += fresh
            seen.update(fresh)
        return full_id, [self.system.table(table_id).columns for table_id in reached]

    def members(self, name: str) -> str:
        """The full id of a kind whose entries a formula lists. They are found only when it runs."""
        return self.resolve(name, "kind")

    def rule(self, name: str) -> Signature:
        return self.system.rule(self.resolve(name, "rule")).signature

    def _units(self) -> dict[str, Unit]:
        """The pack's own units come first, so that they win over a core unit of the same name."""
        owners = [self.pack, *reversed(self.system.index.packs[self.pack].required)]
        added = {
            unit_id: unit
            for owner in owners
            for unit_id, unit in self.system.units.items()
            if unit_id.startswith(f"{owner}/")
        }
        return added | CORE_UNITS

    def unit(self, name: str) -> tuple[str, str] | None:
        if not self.unit_spellings:
            for unit_id, unit in reversed(self._units().items()):
                self.unit_spellings |= dict.fromkeys(unit["spellings"], (unit_id, unit["dimension"]))
        spelled = name.lower()
        return self.unit_spellings.get(spelled) or self.unit_spellings.get(spelled.rstrip("."))

    def unit_names(self, dimension: str | None) -> Collection[str]:
        units = [unit for unit in self._units().values() if dimension in (None, unit["dimension"])]
        lang = self.system.index.packs[self.pack].languages[0]
        usual = [unit["many"].get(lang, unit["spellings"][0]) for unit in units]
        return list(dict.fromkeys([*usual, *(spelling for unit in units for spelling in unit["spellings"])]))

    def dimensions(self) -> Collection[str]:
        return list(dict.fromkeys(unit["dimension"] for unit in self._units().values()))
