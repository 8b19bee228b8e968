"""Gives each new entry an id and a file, and leaves alone those that the pack already has."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from sortilege.diagnostics import Phrase, Report, Span
from sortilege.importers.destination import Destination
from sortilege.importers.errors import stopped
from sortilege.importers.plan import Locator, Plan
from sortilege.importers.table import Row
from sortilege.importers.words import short_slug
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
    def __init__(
        self, destination: Destination, plan: Plan, kind_name: str, report: Report, plural: str = ""
    ) -> None:
        self.destination = destination
        self.plan = plan
        self.report = report
        self.kind_name = kind_name
        self.folder = short_slug(plural) or self.kind_name.removesuffix("s") + "s"
        self.held = dict(destination.existing.files) if destination.existing else {}
        self.taken = {name.lower() for name in self.held}
        self.added = self.same = 0

    def add(self, row: Row, local_id: str, text: str, origin: Locator) -> None:
        name = f"{self.folder}/{local_id}.yaml"
        if name in self.held and _content(self.held[name]) == _content(text.encode()):
            self.same += 1
        elif (
            name in self.taken
            or f"{self.destination.pack_id}/{self.kind_name}/{local_id}" in self.destination.entries
        ):
            self.report.add("import-target/entry", row.span(), place=row.place(), id=local_id)
        else:
            self.plan.files[name], self.plan.origins[name] = text, origin
            self.added += 1

    def summarise(self) -> None:
        if not self.added and not self.report.has_errors():
            raise stopped(
                "import-target/nothing",
                Span(self.destination.folder),
                entries=Phrase("count.entries", {"count": self.same}),
            )
        self.plan.summary += [Phrase("import.same", {"count": self.same})] * bool(self.same)
        self.plan.summary.append(
            Phrase("import.done", {"count": self.added, "folder": self.destination.folder})
        )
