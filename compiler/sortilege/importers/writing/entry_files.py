"""Gives each new entry an id and a file, and leaves alone those that the pack already has."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from sortilege.diagnostics import Phrase, Report, Span
from sortilege.importers.destination import Destination
from sortilege.importers.errors import stopped
from sortilege.importers.plan import ImportOptions, Locator, NewEntry, Plan
from sortilege.importers.table import Row
from sortilege.importers.words import short_slug
from sortilege.importers.writing.update import Update
from sortilege.source.decoding import decode
from sortilege.source.ids import ID, RESERVED
from sortilege.source.nodes import SourceFile, as_written
from sortilege.source.reader import read_yaml


def assign_ids(wanted: Sequence[tuple[Row, str]], kind_name: str, report: Report) -> list[str]:
    """Each row comes with its id, or with its name. The first to ask for an id has it."""
    slugs = [text if ID.fullmatch(text) and len(text) <= 100 else short_slug(text) for _, text in wanted]
    taken, given, copies = set(slugs), dict[str, Row](), Counter[str]()
    for (row, text), first_choice in zip(wanted, slugs, strict=True):
        chosen = first_choice
        if not chosen or chosen in given or RESERVED.fullmatch(chosen):
            stem = (
                first_choice[:90].strip("-_")
                if chosen in given
                else "-".join(filter(None, (chosen, kind_name)))
            )
            chosen = stem
            while chosen in taken:
                copies[stem] += 1
                chosen = f"{stem}-{copies[stem] + 1}"
            taken.add(chosen)
            if first_choice in given:
                other = given[first_choice].place()
                report.add("import-renamed", row.span(), place=row.place(), text=text, other=other, id=chosen)
            else:
                report.add("import-renamed/unfit", row.span(), place=row.place(), text=text, id=chosen)
        given[chosen] = row
    return list(given)


def _content(data: bytes) -> tuple[list[str], list[object]]:
    """The comments at the top of a file, and its values. Quotes and line wrapping make no difference."""
    text = decode(data, "", Report()) or ""
    comments = takewhile(lambda line: line.startswith("#"), text.split("\n"))
    return list(comments), list(map(as_written, read_yaml(SourceFile("", text), Report()) or ()))


class EntryFiles:
    """Gathers the entries that the source gives, and plans what each does to the pack."""

    def __init__(self, destination: Destination, plan: Plan, options: ImportOptions, report: Report) -> None:
        self.destination = destination
        self.plan = plan
        self.report = report
        pack = destination.existing
        self.update = Update(pack, plan, options, report) if pack and options.update else None
        self.held = dict(pack.files) if pack else {}
        self.taken = {name.lower() for name in self.held}
        self.entries: list[NewEntry] = []
        self.added = self.same = 0

    def _entry(self, kind: str, local_id: str, text: str, origin: Locator, plural: str = "") -> NewEntry:
        folder = short_slug(plural) or kind.removesuffix("s") + "s"
        self.plan.texts[f"{kind}/{local_id}"] = text
        return NewEntry(f"{kind}/{local_id}", f"{folder}/{local_id}.yaml", text, origin)

    def _write(self, entry: NewEntry) -> None:
        self.plan.files[entry.file], self.plan.origins[entry.file] = entry.text, entry.origin
        self.plan.changes.append(Phrase("import.added", {"id": entry.key}))

    def define(self, kind: str, local_id: str, text: str, origin: Locator) -> None:
        """A kind or a rule is planned at once, since the rows are read by it."""
        entry = self._entry(kind, local_id, text, origin)
        if self.update and entry.key in self.update.held:
            self.update.follow(entry)
        elif entry.file in self.taken:
            raise stopped("import-target/file", Span(f"{self.destination.folder}/{entry.file}"))
        else:
            self._write(entry)

    def drop_old_rules(self) -> None:
        """The rule that rolled a column goes when the column holds dice no more."""
        if self.update:
            self.update.remove_gone(set(self.plan.texts), rules=True)

    def add(self, kind: str, local_id: str, text: str, origin: Locator, plural: str = "") -> None:
        self.entries.append(self._entry(kind, local_id, text, origin, plural))

    def _add_new(self, entry: NewEntry) -> None:
        if entry.file in self.held and _content(self.held[entry.file]) == _content(entry.text.encode()):
            self.same += 1
        elif (
            entry.file in self.taken or f"{self.destination.pack_id}/{entry.key}" in self.destination.entries
        ):
            span, place = entry.origin(())
            self.report.add("import-target/entry", span, place=place, id=entry.key.partition("/")[2])
        else:
            self._write(entry)
            self.added += 1

    def _follow(self, update: Update) -> None:
        given = frozenset(self.plan.texts)
        update.check_source(set(given))
        renames = update.renames(self.entries)
        for entry in self.entries:
            if entry.key in update.held or entry.key in renames:
                update.follow(entry, renames.get(entry.key), given)
            else:
                self._add_new(entry)
        # A row with a bad cell gives no entry, and is not gone for all that.
        if not self.report.has_errors():
            update.remove_gone({*given, *renames.values()}, rules=False)

    def finish(self) -> None:
        folder, summary = self.destination.folder, self.plan.summary
        if self.update:
            self._follow(self.update)
            count = len(self.plan.changes)
            summary[:] = [
                Phrase("import.updated" if count else "import.up-to-date", {"count": count, "folder": folder})
            ]
            return
        for entry in self.entries:
            self._add_new(entry)
        if not self.added and not self.report.has_errors():
            raise stopped(
                "import-target/nothing", Span(folder), entries=Phrase("count.entries", {"count": self.same})
            )
        if self.same:
            summary.append(Phrase("import.same", {"count": self.same}))
        summary.append(Phrase("import.done", {"count": self.added, "folder": folder}))
