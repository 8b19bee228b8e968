"""Every entry by its id, and what a reference stands for."""

from __future__ import annotations

from collections.abc import Iterable

from sortilege.compiling.read.drafts import Draft, Reading
from sortilege.compiling.read.heads import own_copy
from sortilege.compiling.read.manifest import Pack
from sortilege.diagnostics import Phrase, Report, suggest
from sortilege.formula.problem import AlreadyReported, Problem
from sortilege.schema.core import CORE_KINDS
from sortilege.source.ids import slug


class Index:
    def __init__(self, packs: list[Pack], readings: dict[str, Reading], report: Report) -> None:
        self.packs = {pack.id: pack for pack in packs}
        self.drafts: dict[str, Draft] = {}
        self._named: dict[str, list[Draft]] = {}
        self._lost = {name for pack in packs for name in readings[pack.id].lost_ids}
        self._kinds: dict[tuple[str, str], str] = {}
        self._spellings: dict[tuple[str, str | None], dict[str, str]] = {}
        written = [own_copy(draft) for pack in packs for draft in readings[pack.id].drafts]
        # Kinds come first, since an entry's id holds the name of its kind. Then come those that may be
        # misspelt kinds, so that their entries are not reported too.
        known = {*CORE_KINDS, *(it.local_id for it in written if it.kind == "kind")}
        near = {word for word in {it.kind for it in written} - known if suggest(word, ["kind"])}
        for draft in sorted(written, key=lambda it: (it.kind != "kind", it.kind not in near)):
            self._enter(draft, report)
        self.drafts = {draft.id: draft for draft in written if self.drafts.get(draft.id) is draft}
        self._spellings.clear()
        for draft in self.drafts.values():
            if draft.aliases:
                self._enter_aliases(draft, report)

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
        self.drafts[draft.id] = draft
        for name in {draft.local_id, *draft.aliases}:
            self._named.setdefault(name, []).append(draft)

    def _enter_aliases(self, draft: Draft, report: Report) -> None:
        for alias in draft.aliases:
            for other in self._named[alias]:
                if other is not draft and (other.pack, other.kind) == (draft.pack, draft.kind):
                    report.add(
                        "duplicate-id", draft.place("aliases"), also=(other.place(), "first-here"), name=alias
                    )

    def _kind_of(self, draft: Draft, report: Report) -> str | None:
        key = (draft.pack, draft.kind)
        try:
            if key not in self._kinds:
                self._kinds[key] = self.resolve(draft.kind, "kind", draft.pack)
            return self._kinds[key]
        except AlreadyReported:
            pass
        except Problem as problem:
            if problem.key != "unknown-reference":
                report.append(problem.at(draft.place("kind")))
                return None
            known = [*(it.local_id for it in self._seen_from(draft.pack, "kind")), *CORE_KINDS]
            report.add(
                "unknown-kind",
                draft.place("kind"),
                nearest=suggest(draft.kind, known),
                name=draft.kind,
                names=", ".join(known),
            )
        return None

    def resolve(self, written: str, kind: str | None, pack: str) -> str:
        """The full id of the entry of `kind` that `pack` means by `written`."""
        found, unfit = self._search(written, kind, pack)
        if found:
            return found
        last = slug(written.rpartition("/")[2])
        if last in self._lost:
            raise AlreadyReported
        raise self._unknown(written, last, kind, pack, unfit)

    def entry_named(self, written: str, pack: str) -> str | None:
        """For a text that may be no reference at all, and so is not worth a suggestion."""
        try:
            return self._search(written, None, pack)[0]
        except Problem:
            return None

    def _search(self, written: str, kind: str | None, pack: str) -> tuple[str | None, list[Draft]]:
        """The entry, or else those of its name that do not fit."""
        *before, last = map(slug, written.split("/"))
        namesakes = [it for it in self._named.get(last, ()) if kind in (None, it.kind)]
        if len(before) == 1:
            readings = [[it for it in namesakes if it.id.split("/")[part] == before[0]] for part in (1, 0)]
        else:
            readings = [[it for it in namesakes if not before or it.id.split("/")[:2] == before]]
        for candidates in readings:
            for step in ([pack], self.packs[pack].required):
                matches = [it for it in candidates if it.pack in step]
                matches = [it for it in matches if it.local_id == last] or matches
                # A patch often takes the name of what it changes, and is seldom what a link means.
                matches = [it for it in matches if it.kind != "patch" or before]
                if len(matches) == 1:
                    return matches[0].id, []
                if matches:
                    raise Problem(
                        "ambiguous-reference", name=written, matches=", ".join(it.id for it in matches)
                    )
        return None, [it for candidates in readings for it in candidates]

    def _seen_from(self, pack: str, kind: str | None) -> Iterable[Draft]:
        seen = {pack, *self.packs[pack].required}
        return (it for it in self.drafts.values() if it.pack in seen and kind in (None, it.kind))

    def _unknown(self, written: str, last: str, kind: str | None, pack: str, unseen: list[Draft]) -> Problem:
        unseen = [it for it in unseen if it.pack not in (pack, *self.packs[pack].required)]
        if unseen:
            return Problem("unknown-reference/not-required", name=written, pack=unseen[0].pack)
        if (pack, kind) not in self._spellings:
            self._spellings[pack, kind] = {it.local_id: it.id for it in self._seen_from(pack, kind)}
        nearest = suggest(last, self._spellings[pack, kind])
        if nearest and "/" in written:
            nearest = self._spellings[pack, kind][nearest]
        wanted = Phrase("of-kind", {"kind": kind.rpartition("/")[2]}) if kind else Phrase("of-any-kind")
        return Problem("unknown-reference", nearest=nearest, name=written, wanted=wanted)
