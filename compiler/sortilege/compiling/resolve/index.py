"""Every entry by its id, and what a reference stands for. Each question is noted as a dependency."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable
from typing import NamedTuple

from sortilege.compiling.read.drafts import Draft, Reading
from sortilege.compiling.read.manifest import Pack
from sortilege.diagnostics import Diagnostic, Phrase, Report, suggest
from sortilege.diagnostics.suggestions import Vocabulary
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.model.dependencies import Memo, Recorder
from sortilege.schema.core import CORE_KINDS
from sortilege.source.ids import slug


class _Reference(NamedTuple):
    """`written` in the pack `pack`, where an entry of `kind`, or of any kind, is wanted."""

    written: str
    kind: str | None
    pack: str


class Index:
    def __init__(
        self,
        packs: list[Pack],
        readings: dict[str, Reading],
        report: Report,
        recorder: Recorder | None = None,
    ) -> None:
        self.packs = {pack.id: pack for pack in packs}
        self.drafts: dict[str, Draft] = {}
        self.recorder = recorder or Recorder()
        self._readings = readings
        self._by_name: dict[str, list[Draft]] = {}
        self._members: dict[str, list[str]] = {}
        self._lost = {name for pack in packs for name in readings[pack.id].lost_ids}
        self._added = {
            pack.id: {"/".join(map(slug, name.text.split("/"))) for name in pack.node.scalars("added")}
            for pack in packs
        }
        self._kinds: dict[tuple[str, str], str] = {}
        self._spellings: dict[tuple[str, str | None], tuple[Vocabulary, dict[str, str]]] = {}
        # A suggestion is slow to find, and a renamed entry may be missed in thousands of places.
        self._resolved = Memo(self.recorder, self._outcome)
        # The index fills drafts in and patches change them, so it works on copies.
        written = [
            Draft(draft.pack, draft.kind, draft.local_id, draft.aliases, draft.files, draft.parse)
            for pack in packs
            for draft in readings[pack.id].drafts
        ]
        _number_patches(written)
        for draft in _kinds_first(written):
            self._enter(draft, report)
        self.drafts = {draft.id: draft for draft in written if self.drafts.get(draft.id) is draft}
        self._spellings.clear()
        for draft in self.drafts.values():
            if draft.aliases:
                self._report_taken_aliases(draft, report)

    def narrowed(self, pack_ids: Container[str], report: Report) -> Index:
        """A new index of some of the packs, which no patch has changed yet."""
        packs = [pack for pack in self.packs.values() if pack.id in pack_ids]
        return Index(packs, self._readings, report, self.recorder)

    def _enter(self, draft: Draft, report: Report) -> None:
        if draft.kind == "kind" and draft.local_id in CORE_KINDS:
            report.add("bad-id/core", draft.place(), name=draft.local_id)
            return
        if draft.kind not in CORE_KINDS:
            kind = self._kind_of(draft, report)
            if kind is None:
                self._lost.add(draft.local_id)
                return
            draft.kind = kind
        draft.id = f"{draft.pack}/{draft.kind.rpartition('/')[2]}/{draft.local_id}"
        if first := self.drafts.get(draft.id):
            report.add("duplicate-id", draft.place(), also=(first.place(), "first-here"), name=draft.local_id)
            return
        draft.recorder = self.recorder
        self.drafts[draft.id] = draft
        for name in {draft.local_id, *draft.aliases}:
            self._by_name.setdefault(name, []).append(draft)

    def _report_taken_aliases(self, draft: Draft, report: Report) -> None:
        for alias in draft.aliases:
            for other in self._by_name[alias]:
                if other is not draft and (other.pack, other.kind) == (draft.pack, draft.kind):
                    also = (other.place(), "first-here")
                    report.add("duplicate-id", draft.place("aliases"), also=also, name=alias)

    def _kind_of(self, draft: Draft, report: Report) -> str | None:
        if (draft.pack, draft.kind) in self._kinds:
            return self._kinds[draft.pack, draft.kind]
        found = self._outcome(_Reference(draft.kind, "kind", draft.pack))
        if isinstance(found, str):
            self._kinds[draft.pack, draft.kind] = found
            return found
        if found and found.key == "unknown-reference":
            known = [*(kind.local_id for kind in self._seen_from(draft.pack, "kind")), *CORE_KINDS]
            nearest, names = suggest(draft.kind, known), ", ".join(known)
            report.add("unknown-kind", draft.place("kind"), nearest=nearest, name=draft.kind, names=names)
        elif found:
            report.append(found.at(draft.place("kind")))
        return None

    def resolve(self, written: str, kind: str | None, pack: str) -> str:
        """The full id of the entry of `kind` that `pack` means by `written`."""
        found = self._resolved(_Reference(written, kind, pack))
        if found is None:
            raise AlreadyReported
        if isinstance(found, Problem):
            # The caller gives the problem a place, so each gets a copy.
            raise Problem(found.key, 0, 0, found.nearest, **found.details)
        return found

    def entry_named(self, written: str, pack: str) -> str | None:
        """For a text that may be no reference at all, and so is not worth a suggestion."""
        matches = self._matches(_Reference(written, None, pack))
        return matches[0].id if len(matches) == 1 else None

    def named(self, name: str) -> list[Draft]:
        """The entries, of any pack, that have this id or alias."""
        self.recorder.note("name", name)
        return self._by_name.get(name, [])

    def members(self, kind: str) -> list[str]:
        """The full ids of a kind's entries, sorted. Those that a patch hides are among them."""
        self.recorder.note("members", kind)
        if kind not in self._members:
            self._members[kind] = sorted(draft.id for draft in self.drafts.values() if draft.kind == kind)
        return self._members[kind]

    def image(self, pack: str, name: str) -> bool | Diagnostic:
        """Whether a pack has this image or, for one that cannot go in a book, why not."""
        self.recorder.note("image", pack, name)
        return self.packs[pack].refused_images.get(name) or name in self.packs[pack].images

    def _outcome(self, reference: _Reference) -> str | Problem | None:
        """None when the entry is probably one that was too broken to read."""
        matches = self._matches(reference)
        if len(matches) == 1:
            return matches[0].id
        if matches:
            ids = ", ".join(draft.id for draft in matches)
            return Problem("ambiguous-reference", name=reference.written, matches=ids)
        name = slug(reference.written.rpartition("/")[2])
        return None if name in self._lost else self._unknown(reference, name)

    def _candidates(self, reference: _Reference) -> list[list[Draft]]:
        """A list for each way to read the reference: in `a/b`, `a` is a kind or else a pack."""
        *before, name = map(slug, reference.written.split("/"))
        named = [draft for draft in self.named(name) if reference.kind in (None, draft.kind)]
        if len(before) == 1:
            return [[draft for draft in named if draft.id.split("/")[part] == before[0]] for part in (1, 0)]
        return [[draft for draft in named if not before or draft.id.split("/")[:2] == before]]

    def _matches(self, reference: _Reference) -> list[Draft]:
        """The pack's own entries win, then those that are in no pack's `added`, then an id over an alias."""
        before, _, name = reference.written.rpartition("/")
        name = slug(name)
        for candidates in self._candidates(reference):
            for packs in ([reference.pack], self.packs[reference.pack].required):
                # A patch often takes the name of what it changes, and is seldom what a link means.
                matches = [
                    draft for draft in candidates if draft.pack in packs and (draft.kind != "patch" or before)
                ]
                matches = [draft for draft in matches if not self._is_added(draft)] or matches
                if matches := [draft for draft in matches if draft.local_id == name] or matches:
                    return matches
        return []

    def _is_added(self, draft: Draft) -> bool:
        pack, kind, name = draft.id.split("/")
        return not self._added[pack].isdisjoint((name, f"{kind}/{name}", f"{pack}/{name}", draft.id))

    def _seen_from(self, pack: str, kind: str | None) -> Iterable[Draft]:
        seen = {pack, *self.packs[pack].required}
        return (draft for draft in self.drafts.values() if draft.pack in seen and kind in (None, draft.kind))

    def _unknown(self, reference: _Reference, name: str) -> Problem:
        written, kind, pack = reference
        for candidates in self._candidates(reference):
            for draft in candidates:
                if draft.pack not in (pack, *self.packs[pack].required):
                    return Problem("unknown-reference/not-required", name=written, pack=draft.pack)
        if (pack, kind) not in self._spellings:
            full_ids = {draft.local_id: draft.id for draft in self._seen_from(pack, kind)}
            self._spellings[pack, kind] = Vocabulary(full_ids), full_ids
        vocabulary, full_ids = self._spellings[pack, kind]
        nearest = vocabulary.nearest(name)
        if nearest and "/" in written:
            nearest = full_ids[nearest]
        wanted = Phrase("of-kind", {"kind": kind.rpartition("/")[2]}) if kind else Phrase("of-any-kind")
        return Problem("unknown-reference", nearest=nearest, name=written, wanted=wanted)


def _number_patches(drafts: list[Draft]) -> None:
    """A patch with no id is named after its file or its target, so several may share a name."""
    patches = [draft for draft in drafts if draft.kind == "patch"]
    taken, counts = {(draft.pack, draft.local_id) for draft in patches}, Counter[tuple[str, str]]()
    for draft in patches:
        pack, name = draft.pack, draft.local_id
        counts[pack, name] += 1
        if counts[pack, name] > 1:
            while (pack, f"{name}-{counts[pack, name]}") in taken:
                counts[pack, name] += 1
            draft.local_id = f"{name}-{counts[pack, name]}"


def _kinds_first(drafts: list[Draft]) -> list[Draft]:
    """An entry's id holds the name of its kind, so kinds come first.

    Entries with a misspelt `kind: kind` come next, so that their own entries are not reported too.
    """
    known = {*CORE_KINDS, *(draft.local_id for draft in drafts if draft.kind == "kind")}
    misspelt = {word for word in {draft.kind for draft in drafts} - known if suggest(word, ["kind"])}
    return sorted(drafts, key=lambda draft: (draft.kind != "kind", draft.kind not in misspelt))
