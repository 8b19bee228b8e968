"""What every exporter is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

from sortilege.model.entries import ContentEntry, CoreEntry, KindEntry, RegistryData, is_content


@dataclass(frozen=True)
class ExportRequest:
    kind: KindEntry
    # The ids of the packs that the user named.
    packs: Collection[str]
    lang: str
    file_name: str

    def entries(self, registry: RegistryData) -> list[ContentEntry]:
        """Those of the packs named or, if they have none, those of the packs that they require."""
        content = (entry for entry in registry["entries"].values() if is_content(entry))
        of_kind = [entry for entry in content if entry["kind"] == self.kind["id"]]
        return [entry for entry in of_kind if entry["pack"] in self.packs] or of_kind


def core_entries(registry: RegistryData, *kinds: str) -> Iterator[CoreEntry]:
    """Chosen by their ids, since a build parses an entry only when it is read."""
    entries = registry["entries"]
    for full_id in entries:
        if full_id.split("/")[1] in kinds and not is_content(entry := entries[full_id]):
            yield entry


class Exporter(Protocol):
    def __call__(self, registry: RegistryData, request: ExportRequest, /) -> Mapping[str, bytes]:
        """The files to write, by name. One is `request.file_name`, and any other goes beside it."""
