"""The pack that is being edited, compiled afresh whenever its files have changed."""

from __future__ import annotations

import secrets
from pathlib import Path

from sortilege.compiling.read.drafts import is_yaml
from sortilege.compiling.read.manifest import Pack
from sortilege.diagnostics import Report, Span
from sortilege.model.entries import Entry, RegistryData, is_content
from sortilege.project.find import FoundPacks
from sortilege.project.folders import MANIFEST_NAMES
from sortilege.source.nodes import Mapping
from sortilege.source.reader import read_yaml
from sortilege.workshop.compilation.driver import Compilation, Outcome
from sortilege.workshop.files import PackFiles
from sortilege.workshop.preview import Preview
from sortilege.workshop.refusal import Refusal
from sortilege.workshop.subject import Subject, Subjects


class Session:
    def __init__(self, folder: Path) -> None:
        self.files = PackFiles(folder)
        self._compilation = Compilation()
        # The files of the required packs, and the registry that they gave.
        self._without_pack: tuple[object, RegistryData] | None = None
        self._seen: object = None
        self._known: dict[str, Entry] = {}
        # It changes whenever the files do, so that an editor can ask for news at little cost.
        self.version = ""
        # None while the manifest has an error.
        self.pack: Pack | None = None
        self.outcome: Outcome
        # The last book that could be made.
        self.preview: Preview | None = None
        self.refresh()

    def refresh(self) -> None:
        found = FoundPacks.at([self.files.folder])
        seen = (
            [(pack.node.file.text, pack.files, list(pack.images)) for pack in found.packs],
            list(found.report),
            # Without a pack, nothing else tells that one of its files has changed.
            any(pack.named for pack in found.packs) or secrets.token_hex(),
        )
        if seen == self._seen:
            return
        self._seen, self.version = seen, secrets.token_hex(8)
        try:
            self._compile(found.packs, found.report)
        except Exception as error:
            # The files must stay open as text, or the author could not take back what led to this.
            report = Report()
            report.add("left-out", Span(self.files.folder.name), name=f"{self.files.folder.name} ({error!r})")
            self._compile([], report)

    def _compile(self, packs: list[Pack], report: Report) -> None:
        self.outcome = outcome = self._compilation.update(packs, report)
        self.pack = next((pack for pack in packs if pack.named), None)
        self._known |= {name: entry for name, entry in outcome.entries.items() if not is_content(entry)}
        if self.has_book:
            self.preview = Preview(outcome, self.preview)

    @property
    def has_book(self) -> bool:
        """Whether the preview is of the files as they are now."""
        return self.pack is not None and self.outcome.is_core_sound

    def sound_pack(self) -> Pack:
        if self.pack is None:
            raise Refusal("workshop.mend-manifest")
        return self.pack

    @property
    def manifest_name(self) -> str:
        return self.sound_pack().node.file.path.rpartition("/")[2]

    def manifest_node(self) -> Mapping:
        """As it was typed. Validation has respelt the pack's own node."""
        documents = read_yaml(self.sound_pack().node.file, Report())
        assert documents and isinstance(documents[0], Mapping)
        return documents[0]

    def registry_without_pack(self) -> RegistryData:
        """The game as it is without this pack's house rules."""
        index, required = self.outcome.index, self.sound_pack().required
        files = [(index.packs[name].node.file.text, index.packs[name].files) for name in required]
        if self._without_pack is None or self._without_pack[0] != files:
            self._without_pack = files, self._compilation.part_for_rolling(index, required)
        return self._without_pack[1]

    def subjects(self, lang: str) -> Subjects:
        return Subjects(self.outcome, self._known, lang)

    def entries_in(self, file: str | None) -> list[str]:
        own = self.pack.id if self.pack else None
        return [
            name
            for name, draft in self.outcome.index.drafts.items()
            if draft.pack == own and file in draft.files
        ]

    def subject(self, file: str | None, entry: str | None, lang: str) -> Subject | None:
        """What a form can edit of this file, if anything."""
        if self.pack and file and file.lower() in MANIFEST_NAMES:
            return Subject(self.manifest_node(), self.subjects(lang).forms.of_pack())
        if file and is_yaml(file) and entry and entry in self.entries_in(file):
            return self.subjects(lang).of_entry(entry)
        return None
