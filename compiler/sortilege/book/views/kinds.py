"""A kind, which describes data, for readers."""

from __future__ import annotations

from sortilege.book.prose.tree import Block, Labelled
from sortilege.book.views.declarations import (
    conditions_list,
    declarations_table,
    section,
    steps_list,
    types_of,
)
from sortilege.book.views.view import View
from sortilege.model.declarations import Declaration
from sortilege.model.entries import KindEntry


def kind_sections(view: View, kind: KindEntry) -> list[Block]:
    language, kind_id = view.language, kind["id"]
    names: dict[str, Declaration] = {"this": {"type": "ref", "to": kind_id}}
    checks = [(check["message"], check["tree"]) for check in kind["checks"]]
    return [
        Labelled(language.words["whole-list"], language.list_link(kind_id)),
        *section(language, "fields", declarations_table(view, kind["fields"], kind_id)),
        *section(language, "variables", declarations_table(view, kind["variables"], kind_id)),
        *section(
            language, "derived", steps_list(language, kind["derived"], names | types_of(kind["derived"]))
        ),
        *section(language, "checks", conditions_list(view, checks, names, kind_id)),
    ]
