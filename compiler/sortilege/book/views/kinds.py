"""Kinds and sheets, which describe data, for readers."""

from __future__ import annotations

from sortilege.book.prose.tree import Block, Column, Inline, Labelled, Table, joined
from sortilege.book.views.declarations import (
    conditions_list,
    declarations_table,
    section,
    steps_list,
    types_of,
)
from sortilege.book.views.formulas import FormulaView
from sortilege.book.views.values import NOTHING
from sortilege.book.views.view import View
from sortilege.model.declarations import Declaration
from sortilege.model.entries import KindEntry, SheetEntry
from sortilege.runtime.declared import names_of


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


def _rule_row(view: View, sheet: SheetEntry, rule_id: str) -> list[Inline]:
    """A rule, the inputs that the sheet gives it, and the fields that its result changes."""
    language, fields, rule = view.language, sheet["fields"], view.store.rule(rule_id)
    formulas = FormulaView(language, fields | names_of(rule))
    fills = [language.label(rule["inputs"][name], name) for name in sheet["rules"][rule_id]["fills"]]
    writes = [
        (language.label(fields[name], name), " ← ", formulas.show(formula["tree"], fields[name]))
        for name, formula in sheet["rules"][rule_id]["writes"].items()
    ]
    return [language.link(rule_id), joined(", ", fills) or NOTHING, joined(" · ", writes) or NOTHING]


def sheet_sections(view: View, sheet: SheetEntry) -> list[Block]:
    language = view.language
    columns = [Column(language.words[key]) for key in ("one-rule", "fills", "writes")]
    rows = [_rule_row(view, sheet, rule_id) for rule_id in sheet["rules"]]
    return [
        *section(language, "fields", declarations_table(view, sheet["fields"], sheet["id"])),
        *section(language, "many-rule", [Table(columns, rows)] if rows else []),
    ]
