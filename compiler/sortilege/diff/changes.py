"""The shape of a comparison, which is also the document that `diff --json` prints."""

from __future__ import annotations

from typing import TypedDict

from sortilege.model.declarations import Stored


class FieldChange(TypedDict):
    path: list[str]
    before: Stored
    after: Stored


class PackChange(TypedDict):
    """`before` and `after` are versions. One is None when the pack is added or removed."""

    id: str
    before: str | None
    after: str | None
    fields: list[FieldChange]


class Named(TypedDict):
    id: str
    name: str


class Removed(Named):
    hidden_by: str | None


class Changed(Named):
    fields: list[FieldChange]


Renamed = TypedDict("Renamed", {"id": str, "name": str, "from": str})


class ResultChange(TypedDict):
    """`what` is "value", "mean", "chance", "output", "refusal" or "error"."""

    what: str
    output: str | None
    value: str | None
    before: Stored
    after: Stored


class MovedExample(TypedDict):
    rule: str
    example: str
    name: str | None
    given: dict[str, Stored]
    dice: list[int] | None
    results: list[ResultChange]


class LostId(TypedDict):
    code: str
    id: str
    message: str


class Comparison(TypedDict):
    packs: list[PackChange]
    added: list[Named]
    removed: list[Removed]
    renamed: list[Renamed]
    changed: list[Changed]
    examples: list[MovedExample]
    warnings: list[LostId]
