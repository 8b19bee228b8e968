"""A sheet for readers: its examples of play, what a character is made of, and what they can do."""

from __future__ import annotations

from collections.abc import Iterator

from sortilege.book.language import Language
from sortilege.book.prose.tree import (
    Block,
    Column,
    Explained,
    Inline,
    Items,
    Labelled,
    Nested,
    Note,
    Paragraph,
    Table,
    Trace,
    TraceLine,
    joined,
)
from sortilege.book.views.declarations import declarations_table, section, steps_list, types_of
from sortilege.book.views.examples import framed_example
from sortilege.book.views.values import NOTHING
from sortilege.book.views.view import View
from sortilege.model.declarations import Declaration
from sortilege.model.entries import SheetEntry, is_content
from sortilege.model.sheets import TARGET, Action, Effect, PlayExample, PlayStep, Procedure, actions_of


def _step_blocks(view: View, sheet: SheetEntry, step: PlayStep) -> Iterator[Block]:
    language = view.language
    yield Nested(view.prose(step.get("note"), sheet["id"]))
    if refusals := step.get("refused"):
        refusal = refusals.get(language.lang) or next(iter(refusals.values()))
        yield Labelled(
            refusal["title"], language.say("part", label=language.words["refused"], value=refusal["message"])
        )
    if versions := step.get("told"):
        told = versions.get(language.lang) or next(iter(versions.values()))
        yield Labelled(told["title"], told["headline"])
        if told["trace"]:
            yield Trace([TraceLine(line["label"], line["text"], 1) for line in told["trace"]])
        if changes := [change["text"] for change in told["changes"] if not change["quiet"]]:
            yield Paragraph(joined(" · ", changes), "aside")


def play_note(view: View, sheet: SheetEntry, example: PlayExample, *, embedded: bool = False) -> Note:
    blocks: list[Block] = [Nested(view.prose(example.get("description"), sheet["id"]))]
    blocks += [block for step in example["steps"] for block in _step_blocks(view, sheet, step)]
    return framed_example(
        view, view.language.words["example-of-play"], example, blocks, sheet["id"] if embedded else None
    )


def _changed(
    language: Language, sheet: SheetEntry, procedure: Procedure, target: SheetEntry
) -> Iterator[Inline]:
    """The fields that a procedure writes, and the effects that it starts or ends."""
    for key in dict.fromkeys(
        [*procedure.get("writes", ()), *procedure.get("starts", ()), *procedure.get("ends", ())]
    ):
        owner, name = (target, key.removeprefix(TARGET)) if key.startswith(TARGET) else (sheet, key)
        if name in owner["fields"]:
            if owner["fields"][name].get("quiet"):
                continue
            label = language.label(owner["fields"][name], name)
        elif name in owner.get("effects", ()):
            label = language.tagged(owner["effects"][name]["name"])
        else:
            continue
        yield language.say("of-target", name=label) if key.startswith(TARGET) else label


def _action_row(view: View, sheet: SheetEntry, name: str, action: Action) -> list[Inline]:
    language, target, procedures = view.language, sheet, list[Procedure]([action])
    if targets := action.get("targets"):
        procedures.append(targets)
        other = view.store.entry(targets["sheet"])
        target = other if not is_content(other) and other["kind"] == "sheet" else sheet
    rules = list(dict.fromkeys(procedure["rule"] for procedure in procedures if "rule" in procedure))
    title = (
        language.tagged(action["name"])
        if "name" in action
        else language.tagged_name(rules[0])
        if rules
        else name
    )
    changed = [label for procedure in procedures for label in _changed(language, sheet, procedure, target)]
    return [
        Explained(title, language.tagged(action["help"])) if "help" in action else title,
        joined(", ", map(language.link, rules)) or NOTHING,
        joined(", ", changed) or NOTHING,
    ]


def _effect_line(language: Language, effect: Effect) -> Inline:
    name = language.tagged(effect["name"])
    return Explained(name, language.tagged(effect["help"])) if "help" in effect else name


def sheet_sections(view: View, sheet: SheetEntry) -> list[Block]:
    language, words = view.language, view.language.words
    columns = [Column(words[key]) for key in ("action", "one-rule", "writes")]
    rows = [
        _action_row(view, sheet, *item) for item in actions_of(sheet).items() if not item[1].get("unlisted")
    ]
    fields = {name: declared for name, declared in sheet["fields"].items() if not declared.get("quiet")}
    derived = {name: step for name, step in sheet.get("derived", {}).items() if not step.get("quiet")}
    effects = sheet.get("effects", {})
    return [
        *section(
            language, "examples", [play_note(view, sheet, example) for example in sheet.get("examples", ())]
        ),
        *section(language, "fields", declarations_table(view, fields, sheet["id"])),
        *section(language, "derived", steps_list(language, derived, _names(sheet))),
        *section(language, "many-rule", [Table(columns, rows)] if rows else []),
        *section(
            language,
            "effects",
            [Items([_effect_line(language, effect) for effect in effects.values()])] if effects else [],
        ),
    ]


def _names(sheet: SheetEntry) -> dict[str, Declaration]:
    """What a derived value may name."""
    names = sheet["fields"] | types_of(sheet.get("derived", {}))
    for name, effect in sheet.get("effects", {}).items():
        names[name] = {"type": "boolean", "label": effect["name"]}
        if effect["fields"]:
            names[name] = {
                "type": "list",
                "of": {"type": "record", "fields": effect["fields"]},
                "label": effect["name"],
            }
    return names
