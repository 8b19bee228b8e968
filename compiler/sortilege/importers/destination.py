"""The pack that an import writes to, with the packs that it builds on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from sortilege.compiling.compile import compile_core, compile_packs
from sortilege.compiling.read.drafts import read_pack
from sortilege.compiling.read.manifest import Pack, in_build_order, read_manifest
from sortilege.compiling.resolve.index import Index
from sortilege.compiling.result import Compiled
from sortilege.diagnostics import Diagnostic, Report
from sortilege.diagnostics.catalogue import LANGUAGES
from sortilege.importers.errors import Stopped
from sortilege.importers.kinds import kinds_among
from sortilege.importers.plan import PastImport, Plan
from sortilege.importers.words import short_slug
from sortilege.importers.writing.new_yaml import document
from sortilege.importers.writing.places import read_places
from sortilege.model.entries import Entry, KindEntry
from sortilege.schema.core import CORE_KINDS
from sortilege.source.ids import RESERVED
from sortilege.source.nodes import SourceFile
from sortilege.source.reader import read_yaml
from sortilege.spreadsheet.headers import FieldPath

MANIFEST = "pack.yaml"


@dataclass
class Destination:
    """`existing` is the pack at `folder`, if there is one yet. It is among `packs`."""

    packs: list[Pack]
    existing: Pack | None
    folder: str
    folder_name: str
    history: Sequence[PastImport] = ()

    @cached_property
    def pack_id(self) -> str:
        if self.existing:
            return self.existing.id
        name = short_slug(self.folder_name) or "spells"
        taken = RESERVED.fullmatch(name) or name in CORE_KINDS or any(pack.id == name for pack in self.packs)
        return f"{name}-pack" if taken else name

    @cached_property
    def entries(self) -> dict[str, Entry]:
        compiled = compile_packs(self.packs, Report()) if self.packs else None
        if compiled and not compiled.ok:
            raise Stopped(*(found for found in compiled.diagnostics if found.severity == "error"))
        return dict(compiled.registry["entries"]) if compiled and compiled.registry else {}

    def own_kind(self, name: str) -> KindEntry | None:
        """The kind that this word means inside the target pack."""
        kinds = kinds_among(self.entries)
        for pack in (self.existing.id, *reversed(self.existing.required)) if self.existing else ():
            if found := kinds.get(f"{pack}/kind/{name}"):
                return found
        return None

    def manifest(self, languages: Sequence[str], requires: Sequence[str] = (), **details: object) -> str:
        title = self.folder_name.replace("-", " ").replace("_", " ").strip() or self.pack_id
        name = in_languages(title[0].upper() + title[1:], languages)
        keys = {
            "format": 1,
            "id": self.pack_id,
            "name": name,
            "version": "0.1.0",
            "languages": list(languages),
        }
        return document(keys | ({"requires": list(requires)} if requires else {}) | details)

    def _packs_with(self, plan: Plan, report: Report) -> list[Pack]:
        """The packs as they would be after the import, in memory."""
        written = {name: text.encode() for name, text in (plan.files | plan.edits).items()}
        pack = self.existing
        name = pack.node.file.path.rpartition("/")[2] if pack else MANIFEST
        if name in written:
            pack = read_manifest(
                written.pop(name), f"{self.folder}/{name}", self.folder, self.folder_name, report
            )
        if pack is None:
            raise Stopped(*report)
        if self.existing:
            removed = set(plan.removals)
            kept = {name: data for name, data in self.existing.files.items() if name not in removed}
            pack = replace(pack, files=kept | written, images=self.existing.images, named=True)
        else:
            pack = replace(pack, files=written, named=True)
        packs = {other.id: replace(other) for other in self.packs} | {pack.id: pack}
        return in_build_order(packs, report)

    def compile_with(self, plan: Plan) -> Compiled:
        report = Report()
        return compile_packs(self._packs_with(plan, report), report)

    def kind_after(self, plan: Plan, name: str, report: Report) -> KindEntry:
        """A kind that the plan writes. The entries that are there need not suit it yet."""
        found = Report()
        packs = self._packs_with(plan, found)
        core = compile_core(Index(packs, {pack.id: read_pack(pack, found) for pack in packs}, found), found)
        kind = kinds_among(core.entries).get(f"{self.pack_id}/kind/{name}")
        if kind is None or found.has_errors():
            self.report_at_source(Compiled(found.in_order(), packs, None, 0), plan, report)
            raise Stopped
        return kind

    def report_at_source(self, compiled: Compiled, plan: Plan, report: Report) -> None:
        """Reports each fault of the new files at the cell or the record that it came from."""
        prefix = next(pack for pack in compiled.packs if pack.id == self.pack_id).path_of("")
        untranslated, texts = False, plan.files | plan.edits
        for found in compiled.diagnostics:
            name = found.file.removeprefix(prefix)
            if name not in plan.origins or name not in texts:
                report.extend([found] if found.severity == "error" else [])
            elif found.code != "missing-translation" or not untranslated:
                untranslated |= found.code == "missing-translation"
                span, place = plan.origins[name](_field_path_at(texts[name], found))
                worded = {lang: found.in_language(lang) for lang in LANGUAGES}
                key = "import-cell/checked" if found.severity == "error" else "import-warning"
                report.add(
                    key,
                    span,
                    place=place,
                    why={lang: version.message for lang, version in worded.items()},
                    mend={lang: version.hint or "" for lang, version in worded.items()},
                )


def in_languages(text: str, languages: Sequence[str]) -> str | dict[str, str]:
    return dict.fromkeys(languages, text) if len(languages) > 1 else text


def _field_path_at(text: str, found: Diagnostic) -> FieldPath:
    """The value of a file of one entry that a diagnostic points at."""
    if read_yaml(SourceFile("", text), Report()) is None:
        return ()
    return read_places(text).path_to(SourceFile("", text).offset(found.line, found.column))[1:]
