"""What a compilation gives."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from sortilege.compiling.read.manifest import Pack
from sortilege.diagnostics import Diagnostic, Report
from sortilege.model.entries import Entry, RegistryData, RegistryHead


@dataclass(frozen=True)
class Compiled:
    diagnostics: list[Diagnostic]
    packs: list[Pack]
    # None when there are errors.
    registry: RegistryData | None
    examples_run: int

    @classmethod
    def of(
        cls,
        report: Report,
        packs: list[Pack],
        head: RegistryHead,
        entries: Mapping[str, Entry],
        examples: int,
    ) -> Compiled:
        registry: RegistryData = {**head, "entries": entries}
        return cls(report.in_order(), packs, None if report.has_errors() else registry, examples)

    @property
    def ok(self) -> bool:
        return self.registry is not None
