"""The packs' YAML files. The index needs only their ids, so an unchanged file is seldom parsed again."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from sortilege.build.processes import Job, Processes
from sortilege.build.staleness import digest
from sortilege.compiling.read.drafts import Draft, Reading, is_yaml, read_chapters, read_file
from sortilege.compiling.read.manifest import Pack
from sortilege.diagnostics import Diagnostic, Report
from sortilege.source.nodes import Mapping

# A pack's id, and a file's path in it.
FileKey: TypeAlias = tuple[str, str]


class Summary(NamedTuple):
    """All that reading a file gives, but for the source of its entries."""

    # The kind as written, the id and the aliases of each entry.
    names: list[tuple[str, str, tuple[str, ...]]]
    lost_ids: list[str]
    diagnostics: list[Diagnostic]


# Each file's digest, and its summary.
Summaries: TypeAlias = dict[FileKey, tuple[bytes, Summary]]


class Sources:
    """Drafts read through this object, so they follow the files when `update` gives it newer ones."""

    def __init__(self) -> None:
        self.packs: dict[str, Pack] = {}
        # The digest of each source, Markdown included.
        self.digests: dict[FileKey, bytes] = {}
        self._parsed: dict[FileKey, list[Draft]] = {}

    def update(self, packs: list[Pack], known: Summaries, processes: Processes) -> Summaries:
        """Take these packs, and give the summary of each file. `known` holds those of an earlier build."""
        self.packs, self._parsed = {pack.id: pack for pack in packs}, {}
        self.digests = {(pack.id, name): digest(data) for pack in packs for name, data in pack.files.items()}
        digests = {file: found for file, found in self.digests.items() if is_yaml(file[1])}
        changed = [file for file, found in digests.items() if file not in known or known[file][0] != found]
        fresh = dict(processes.each(changed, self.summaries, _summariser, self))
        return {
            file: (found, fresh[file]) if file in fresh else known[file] for file, found in digests.items()
        }

    def summaries(self, files: Sequence[FileKey]) -> list[Summary]:
        return [self._summary(file) for file in files]

    def _summary(self, file: FileKey) -> Summary:
        reading, report = Reading(), Report()
        read_file(self.packs[file[0]], file[1], reading, report)
        self._parsed[file] = reading.drafts
        names = [(draft.kind, draft.local_id, draft.aliases) for draft in reading.drafts]
        return Summary(names, sorted(reading.lost_ids), list(report))

    def readings(self, summaries: Summaries, report: Report) -> dict[str, Reading]:
        """What `read_pack` gives for each pack."""
        readings = {pack_id: Reading() for pack_id in self.packs}
        for file, (_, summary) in summaries.items():
            pack_id, name = file
            readings[pack_id].drafts += [
                Draft(pack_id, kind, local_id, aliases, (name,), partial(self._node, file, position))
                for position, (kind, local_id, aliases) in enumerate(summary.names)
            ]
            readings[pack_id].lost_ids.update(summary.lost_ids)
            report.extend(summary.diagnostics)
        for pack_id, pack in self.packs.items():
            read_chapters(pack, readings[pack_id], report)
        return readings

    def _node(self, file: FileKey, position: int) -> Mapping:
        if file not in self._parsed:
            self._summary(file)
        return self._parsed[file][position].node

    def release(self, draft: Draft) -> None:
        """Free a file of one entry once that is compiled, since parsed files take much memory."""
        file = (draft.pack, draft.files[0])
        if len(self._parsed.get(file, ())) == 1:
            del self._parsed[file]

    def release_all(self) -> None:
        self._parsed.clear()

    def __getstate__(self) -> dict[str, object]:
        """A worker parses for itself what it needs."""
        return vars(self) | {"_parsed": {}}


def _summariser(sources: Sources) -> Job[FileKey, Summary]:
    return sources.summaries
