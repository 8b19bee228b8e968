"""What formulas can see of the packs: entries, units, and the types of kinds, tables and rules."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any, TypeAlias

from sortilege.compiling.resolve.index import Index
from sortilege.compiling.resolve.units import CORE_UNITS
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import Signature, Typed
from sortilege.formula.types import Type
from sortilege.runtime.store import COMMON_FIELDS
from sortilege.runtime.values import Json
from sortilege.schema.validate import FirstPass

# The full id of a kind, a table or a rule; or a kind's id and the name of one of its derived fields.
Part: TypeAlias = tuple[str, ...]


class NotYet(Exception):
    """A part that has to be lowered first."""

    def __init__(self, part: Part) -> None:
        self.part = part


class System:
    """The parts lowered so far. One that is too broken to use is None."""

    def __init__(self, index: Index, first_pass: FirstPass | None = None) -> None:
        self.index = index
        self.first_pass = first_pass
        # The kinds, tables and rules that have an error.
        self.broken: set[str] = set()
        self.units: dict[str, Json] = dict(CORE_UNITS)
        self.parts: dict[Part, Any] = {}
        self.worlds = {pack: PackWorld(self, pack) for pack in index.packs}

    def need(self, *part: str) -> Any:
        if part not in self.parts:
            raise NotYet(part)
        if self.parts[part] is None:
            raise AlreadyReported
        return self.parts[part]


class PackWorld:
    """The system as one pack sees it."""

    def __init__(self, system: System, pack: str) -> None:
        self.system = system
        self.pack = pack
        # The units by spelling, and how many there were when that was worked out.
        self._spelled: tuple[int, dict[str, tuple[str, str]]] = (0, {})

    def resolve(self, name: str, kind: str | None) -> str:
        return self.system.index.resolve(name, kind, self.pack)

    def entry(self, name: str, kind: str | None) -> Typed:
        full_id = self.resolve(name, kind)
        return Typed(full_id, {"type": "ref", "to": self.system.index.drafts[full_id].kind})

    def field_names(self, kind: str) -> Collection[str]:
        if "/" not in kind:
            return COMMON_FIELDS
        lowered = self.system.need(kind)
        return [*lowered.fields, *lowered.derived_names, *COMMON_FIELDS]

    def field(self, kind: str, name: str) -> Type:
        if name in COMMON_FIELDS:
            return COMMON_FIELDS[name]
        declared: Type = self.system.need(kind).fields.get(name) or self.system.need(kind, name)
        return declared

    def table(self, name: str) -> tuple[str, Type, Type]:
        full_id = self.resolve(name, "table")
        table = self.system.need(full_id)
        return full_id, table.key_type, {"type": "record", "fields": table.body["columns"]}

    def rule(self, name: str) -> Signature:
        signature: Signature = self.system.need(self.resolve(name, "rule")).signature
        return signature

    def _units(self) -> dict[str, Json]:
        """The pack's own units come first, so that they win over a core unit of the same name."""
        owners = [self.pack, *reversed(self.system.index.packs[self.pack].required)]
        added = {
            name: it
            for owner in owners
            for name, it in self.system.units.items()
            if name.startswith(f"{owner}/")
        }
        return added | CORE_UNITS

    def unit(self, name: str) -> tuple[str, str] | None:
        if self._spelled[0] != len(self.system.units):
            units = reversed(self._units().items())
            by_spelling = {
                word: (unit_id, it["dimension"]) for unit_id, it in units for word in it["spellings"]
            }
            self._spelled = (len(self.system.units), by_spelling)
        spelled = name.lower()
        return self._spelled[1].get(spelled) or self._spelled[1].get(spelled.rstrip("."))

    def unit_names(self, dimension: str | None) -> Collection[str]:
        units = [it for it in self._units().values() if dimension in (None, it["dimension"])]
        lang = self.system.index.packs[self.pack].languages[0]
        usual = [it["many"].get(lang, it["spellings"][0]) for it in units]
        return list(dict.fromkeys([*usual, *(spelling for it in units for spelling in it["spellings"])]))

    def dimensions(self) -> Collection[str]:
        return list(dict.fromkeys(it["dimension"] for it in self._units().values()))
