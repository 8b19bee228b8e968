"""What rules, kinds and sheets have in common: declarations, steps and conditions."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import assert_never

from sortilege.book.language import Language
from sortilege.book.prose.tree import (
    Block,
    Column,
    Explained,
    Heading,
    Inline,
    Items,
    Link,
    Steps,
    Table,
    joined,
)
from sortilege.book.views.formulas import FormulaView
from sortilege.book.views.values import NOTHING, Values
from sortilege.book.views.view import View
from sortilege.book.writers import plain
from sortilege.model.declarations import Declaration, NumberType, Step, type_of
from sortilege.model.entries import is_content_kind
from sortilege.model.prose import Prose
from sortilege.model.trees import Tree


def section(language: Language, title_key: str, blocks: list[Block]) -> list[Block]:
    """The blocks under one of the book's own headings, or nothing if there are none."""
    return [Heading(language.words[title_key]), *blocks] if blocks else []


def types_of(steps: Mapping[str, Step]) -> dict[str, Declaration]:
    return {name: type_of(step) for name, step in steps.items()}


def _bounds(language: Language, declared: NumberType) -> str:
    ends = {
        name: language.display.number(Fraction(bound))
        for name, bound in (("low", declared.get("min")), ("high", declared.get("max")))
        if bound is not None
    }
    return language.phrase("type-" + ("-".join(ends) or declared["type"]), **ends)


def _accepted(language: Language, declared: Declaration) -> Inline:
    """What a declaration accepts."""
    match declared["type"]:
        case "ref":
            kind = declared["to"]
            return (
                language.list_link(kind, language.tagged_name(kind))
                if is_content_kind(kind)
                else language.kind_name(kind)
            )
        case "choice":
            options = joined(", ", (language.label(option, option["id"]) for option in declared["options"]))
            return (
                (options, "…" if declared.get("open") else "") if options else language.words["type-choice"]
            )
        case "list":
            return language.say("type-list", of=_accepted(language, declared["of"]))
        case "map":
            return _accepted(language, declared["keys"]), " → ", _accepted(language, declared["of"])
        case "record":
            return joined(" · ", (language.label(field, name) for name, field in declared["fields"].items()))
        case "measure":
            keywords = [language.label(keyword, keyword["id"]) for keyword in declared.get("keywords", ())]
            return joined(", ", [language.words["type-measure"], *keywords])
        case "integer" | "number":
            return _bounds(language, declared)
        case "boolean" | "text" | "prose" | "formula":
            return language.words[f"type-{declared['type']}"]
        case "nothing" | "broken":
            return NOTHING
        case _:
            assert_never(declared)


def label_with_help(language: Language, declared: Declaration, name: str) -> Inline:
    label = language.label(declared, name)
    return Explained(label, language.tagged(declared["help"])) if "help" in declared else label


def declarations_table(view: View, declarations: Mapping[str, Declaration], owner: str) -> list[Block]:
    language, rows = view.language, []
    for name, declared in declarations.items():
        usual: Inline = language.words["optional"] if declared.get("optional") else NOTHING
        if "default" in declared:
            usual = Values(view, owner).inline(declared["default"], declared)
        rows.append([label_with_help(language, declared, name), _accepted(language, declared), usual])
    columns = [Column(language.words[key]) for key in ("name", "values", "default")]
    return [Table(columns, rows)] if rows else []


def steps_list(
    language: Language, steps: Mapping[str, Step], names: Mapping[str, Declaration]
) -> list[Block]:
    formulas, lines = FormulaView(language, names), list[tuple[Inline, Inline]]()
    for name, step in steps.items():
        label, shown = language.label(names[name], name), formulas.step(step)
        # A step that is named after the rule or the table that it uses need not say so twice.
        is_repeated = shown and isinstance(shown[0], Link) and plain.words(shown[0]) == plain.words(label)
        lines.append(("" if is_repeated else label, shown))
    return [Steps(lines)] if lines else []


def conditions_list(
    view: View, conditions: Iterable[tuple[Prose, Tree]], names: Mapping[str, Declaration], owner: str
) -> list[Block]:
    """Refusals or checks: each one's message, then when it is given."""
    formulas = FormulaView(view.language, names)
    lines = [
        Explained(
            view.message(message, owner, formulas.show), view.language.say("when", test=formulas.show(test))
        )
        for message, test in conditions
    ]
    return [Items(lines)] if lines else []
