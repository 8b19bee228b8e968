"""Gives each new entry an id and a file, and leaves alone those that the pack already has."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from sortilege.diagnostics import Phrase, Report, Span, counted
from sortilege.importers.destination import Ground, Locator, Plan
from sortilege.importers.table import Row, stopped
from sortilege.importers.words import short_slug
from sortilege.runtime.values import Json
from sortilege.source.ids import ID, RESERVED


def settle_ids(wanted: Sequence[tuple[Row, str]], kind_name: str, report: Report) -> list[str]:
    """Each row comes with its id, or with its name. The first to ask for an id has it."""
    slugs = [it if ID.fullmatch(it) and len(it) <= 100 else short_slug(it) for _, it in wanted]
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


class Filer:
    def __init__(self, ground: Ground, plan: Plan, kind: Json, report: Report) -> None:
        self.ground = ground
        self.plan = plan
        self.report = report
        self.kind_name: str = kind["id"].rpartition("/")[2]
        # A new kind has no plural yet to name its folder.
        self.folder = (
            short_slug(kind.get("plural", {}).get("en", "")) or self.kind_name.removesuffix("s") + "s"
        )
        self.held = dict(ground.target.files) if ground.target else {}
        self.taken = {name.lower() for name in self.held}
        self.added = self.same = 0

    def add(self, row: Row, local_id: str, text: str, origin: Locator) -> None:
        name = f"{self.folder}/{local_id}.yaml"
        if self.held.get(name, b"").replace(b"\r\n", b"\n") == text.encode():
            self.same += 1
        elif (
            name in self.taken or f"{self.ground.pack_id}/{self.kind_name}/{local_id}" in self.ground.entries
        ):
            self.report.add("import-target/entry", row.span(), place=row.place(), id=local_id)
        else:
            self.plan.files[name], self.plan.origins[name] = text, origin
            self.added += 1

    def sum_up(self) -> None:
        if not self.added and not self.report.has_errors():
            raise stopped("import-target/nothing", Span(self.ground.folder), **counted(entries=self.same))
        self.plan.summary += [Phrase("import.same", {"count": self.same})] * bool(self.same)
        self.plan.summary.append(Phrase("import.done", {"count": self.added, "folder": self.ground.folder}))
