"""What a formula may name, and what checking it gives."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol, TypeAlias

from sortilege.formula.types import BROKEN, awaits_variables
from sortilege.model.declarations import Declaration, Stored
from sortilege.model.trees import Tree

# The trees, by their `repr`, that are known to have a value.
Facts: TypeAlias = frozenset[str]


# Neither this nor a scope is ever changed. They are not frozen, since that makes them slow to build.
@dataclass(slots=True)
class Typed:
    tree: Tree
    type: Declaration
    # Whether the value depends on a die.
    dice: bool = False
    when_true: Facts = frozenset()
    when_false: Facts = frozenset()
    # In an entry's prose, the field's own JSON: there a formula is written out and an absent field is known.
    stored: Stored = None
    # How many items a list is known to have at least.
    fewest: int = 0


# What a test with an error would have shown is unknown, so after it any value may be taken as present.
ANY_FACT = "?"
FAILED = Typed(None, BROKEN, when_true=frozenset({ANY_FACT}), when_false=frozenset({ANY_FACT}))


@dataclass(frozen=True)
class Signature:
    id: str
    inputs: Mapping[str, Declaration]
    outputs: Mapping[str, Declaration]
    rolls: bool
    depth: int


class World(Protocol):
    """The packs as one pack sees them. A method raises `Problem` with no place; the checker gives it one."""

    def entry(self, name: str, kind: str | None) -> Typed: ...

    def field_names(self, kind: str) -> Collection[str]: ...

    def field(self, kind: str, name: str) -> Declaration: ...

    def table(self, name: str) -> tuple[str, Declaration, Declaration]:
        """Its full id, the type of its keys and the type of a row."""

    def rolled_table(self, name: str) -> tuple[str, list[dict[str, Declaration]]]:
        """Its full id, then its columns and those of every table that a roll on it can lead to."""

    def members(self, kind: str) -> str:
        """The full id of a kind, whose entries the formula lists."""

    def rule(self, name: str) -> Signature: ...

    def unit(self, name: str) -> tuple[str, str] | None:
        """A unit's id and dimension."""

    def unit_names(self, dimension: str | None) -> Collection[str]: ...


@dataclass(slots=True)
class Scope:
    world: World
    # By name, in any case.
    names: Mapping[str, Typed] = field(default_factory=dict)
    # "none" also bars other formulas and derived fields, so that a field's formula can never reach itself.
    calls: Literal["none", "dice-free", "any"] = "any"
    facts: Facts = frozenset()
    # Names that exist but may not be read here, each with the key of the message that says why.
    barred: Mapping[str, str] = field(default_factory=dict)

    def knowing(self, facts: Facts) -> Scope:
        return replace(self, facts=self.facts | facts) if facts else self

    def type_of(self, written: str) -> Declaration | None:
        name = spelled_in(written, self.names)
        return self.names[name].type if name else None

    def holds_formula(self, written: str) -> bool:
        declared = self.type_of(written)
        return bool(declared and (awaits_variables(declared) or declared["type"] == "broken"))

    def naming(self, names: Mapping[str, Typed]) -> Scope:
        return replace(self, names={**self.names, **names})


def spelled_in(written: str, known: Collection[str]) -> str | None:
    """The known name that differs from `written` by case at most."""
    if written in known:
        return written
    lowered = written.lower()
    return next((name for name in known if name.lower() == lowered), None)
