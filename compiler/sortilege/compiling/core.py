"""What is known once the kinds, rules, tables and other core entries are compiled."""

from __future__ import annotations

from dataclasses import dataclass

from sortilege.compiling.lower.content import ContentLowerer
from sortilege.compiling.patch.history import Applied
from sortilege.compiling.resolve.index import Index
from sortilege.compiling.resolve.system import System
from sortilege.diagnostics import Span
from sortilege.model.entries import CoreEntry, Example, RegistryHead
from sortilege.model.sheets import PlayExample
from sortilege.source.nodes import Mapping, packs_in

# Any entry may read those of these kinds, so a build takes them all as one dependency.
SYSTEM_KINDS = ("kind", "rule", "table", "patch")


@dataclass(frozen=True)
class Core:
    system: System
    patches: dict[str, Applied]
    # The validated source of every core entry.
    nodes: dict[str, Mapping]
    head: RegistryHead
    # The core entries that have no error.
    entries: dict[str, CoreEntry]
    # Each entry that a patch hides, with the place where the patch says so.
    hidden: dict[str, Span]
    content: ContentLowerer

    @property
    def index(self) -> Index:
        return self.system.index

    def examples_written_in(self, pack: str) -> list[tuple[str, Mapping, Example]]:
        """Each one's rule, source and JSON. A patch can add or change an example of another pack's rule."""
        return [
            (full_id, node, example)
            for full_id, entry in self.entries.items()
            if entry["kind"] == "rule"
            for node, example in zip(self.nodes[full_id].mappings("examples"), entry["examples"], strict=True)
            if self._writer_of(node) == pack
        ]

    def plays_written_in(self, pack: str) -> list[tuple[str, Mapping, PlayExample]]:
        """The same for the sheets' examples of play."""
        return [
            (full_id, node, example)
            for full_id, entry in self.entries.items()
            if entry["kind"] == "sheet"
            for node, example in zip(
                self.nodes[full_id].mappings("examples"), entry.get("examples", ()), strict=True
            )
            if self._writer_of(node) == pack
        ]

    def _writer_of(self, example: Mapping) -> str:
        return max(writers_of(example), key=list(self.index.packs).index)


def writers_of(example: Mapping) -> set[str]:
    """The packs that have written any part of an example that is run."""
    run = (part for key, part in example.values.items() if key not in ("id", "name", "description"))
    return {example.file.pack}.union(*map(packs_in, run))
