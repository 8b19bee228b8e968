"""An entry as it reads on its own page, inside another page, and on a GM screen."""

from __future__ import annotations

from typing import assert_never

from sortilege.book.language import Language
from sortilege.book.prose.reader import EmbedPlace
from sortilege.book.prose.tree import (
    Anchored,
    Block,
    Digest,
    DigestLine,
    Embed,
    Inline,
    Labelled,
    Link,
    Nested,
    Note,
    Paragraph,
    Stats,
)
from sortilege.book.views.columns import columns_of
from sortilege.book.views.examples import example_note
from sortilege.book.views.grids import grid_blocks
from sortilege.book.views.kinds import kind_sections
from sortilege.book.views.patches import changed_by, patch_blocks, patch_note, patches_of
from sortilege.book.views.rules import rule_sections, rule_steps
from sortilege.book.views.sheets import play_note, sheet_sections
from sortilege.book.views.stat_block import long_fields, shown_fields, stat_lines
from sortilege.book.views.tables import table_blocks
from sortilege.book.views.values import Values
from sortilege.book.views.view import View
from sortilege.model.entries import CoreEntry, Entry, KindEntry, is_content

_DEEPEST_EMBED = 3
# Embeds inside embeds multiply, so a page has room for only so many of them.
_MOST_INNER_EMBEDS = 200
_LONGEST_DIGEST = 24
_MOST_DIGEST_FIELDS = 10


def new_view(language: Language) -> View:
    """Each page starts its own."""
    return View(language, _embed)


def entry_body(view: View, entry: Entry) -> tuple[list[Block], list[Block]]:
    """The entry in two halves, between which its calculators go."""
    with view.inside(entry["id"]):
        first = _main(view, entry) + _notes(view, entry)
        second = ruling_notes(view, entry) + ([] if is_content(entry) else _reference(view, entry))
    if "source" in entry:
        second.append(Labelled(view.language.words["source"], view.language.tagged(entry["source"]), "aside"))
    return first, second


def ruling_notes(view: View, entry: Entry) -> list[Block]:
    words, notes = view.language.words, list[Block]()
    for number, ruling in enumerate(entry.get("rulings", ()), 1):
        reason = Labelled(words["why"], view.run_together(ruling["reason"], entry["id"]), "aside")
        blocks: list[Block] = [Nested(view.prose(ruling["text"], entry["id"])), reason]
        note = Note("ruling", Link("rulings", words["ruling"]), blocks, f"ruling.{number}")
        # A ruling with an id keeps its numbered address too.
        notes.append(Anchored(f"ruling.{ruling['id']}", note) if "id" in ruling else note)
    return notes


def screen_panel(view: View, entry: Entry) -> Embed:
    """The entry's part of a GM screen, which has no room for notes or for long texts."""
    with view.inside(entry["id"]):
        if is_content(entry):
            blocks = _main(view, entry)
        elif entry["kind"] == "rule" and "description" in entry:
            blocks = [Paragraph(view.lead(entry["description"], entry["id"]))]
        elif entry["kind"] == "grid":
            blocks = grid_blocks(view, entry, explained=False)
        elif entry["kind"] == "table":
            blocks = _figures(view, entry)
        else:
            blocks = _embedded(view, entry)
    blocks += [Paragraph(changed_by(view, patch), "aside") for patch in patches_of(view, entry)]
    return _framed(view, entry, "", blocks)


def _main(view: View, entry: Entry) -> list[Block]:
    """What an entry says, wherever it is shown."""
    description = view.prose(entry.get("description"), entry["id"])
    if not is_content(entry):
        return description + _figures(view, entry)
    fields = shown_fields(view.store.kind(entry["kind"]))
    lines = stat_lines(view, entry, fields, stressed=True)
    return [*([Stats(lines)] if lines else []), *description, *long_fields(view, entry, fields)]


def _figures(view: View, entry: CoreEntry) -> list[Block]:
    """What follows a core entry's description, wherever it is shown."""
    match entry["kind"]:
        case "table":
            return table_blocks(view, entry)
        case "grid":
            return grid_blocks(view, entry)
        case "patch":
            return patch_blocks(view, entry)
        case "page" | "rule" | "kind" | "sheet":
            return []
        case _:
            assert_never(entry)


def _reference(view: View, entry: CoreEntry) -> list[Block]:
    """The sections that only a core entry's own page has."""
    match entry["kind"]:
        case "rule":
            return rule_sections(view, entry)
        case "kind":
            return kind_sections(view, entry)
        case "sheet":
            return sheet_sections(view, entry)
        case "page" | "table" | "grid" | "patch":
            return []
        case _:
            assert_never(entry)


def _notes(view: View, entry: Entry) -> list[Block]:
    """What the entry extends, why it waives a check, and what patches have changed in it."""
    waivers = entry.get("waive", {}).values() if is_content(entry) else ()
    notes: list[Block] = [
        Labelled(view.language.words["by-design"], view.own_text(reason), "aside") for reason in waivers
    ]
    if is_content(entry) and "extends" in entry:
        notes.insert(
            0, Labelled(view.language.words["based-on"], view.language.link(entry["extends"]), "aside")
        )
    return notes + [patch_note(view, patch) for patch in patches_of(view, entry)]


def _embed(view: View, place: EmbedPlace) -> Block:
    """An embed that loops, or lies too deep, is a link."""
    target, depth = place.mark["embed"], len(view.within)
    view.inner_embeds += depth > 1
    is_too_much = depth > _DEEPEST_EMBED or (depth > 1 and view.inner_embeds > _MOST_INNER_EMBEDS)
    if is_too_much or not view.index.named(target):
        return Paragraph(place.link)
    entry = view.store.entry(target)
    if view.has_example(target, place.mark) and not is_content(entry):
        with view.inside(target):
            return _embedded_example(view, entry, place.mark["example"])
    # A kind's own description may well embed its list.
    if "example" in place.mark or view.within.count(target) > (entry["kind"] == "kind"):
        return Paragraph(place.link)
    with view.inside(target):
        blocks = (
            _embedded(view, entry, place.mark.get("members"))
            + _notes(view, entry)
            + ruling_notes(view, entry)
        )
    return _framed(view, entry, place.mark.get("label", ""), blocks)


def _embedded_example(view: View, entry: CoreEntry, example_id: str) -> Note:
    if entry["kind"] == "sheet":
        play = next(play for play in entry["examples"] if play.get("id") == example_id)
        return play_note(view, entry, play, embedded=True)
    rule = view.store.rule(entry["id"])
    example = next(example for example in rule["examples"] if example.get("id") == example_id)
    return example_note(view, rule, example, embedded=True)


def _embedded(view: View, entry: Entry, members: list[str] | None = None) -> list[Block]:
    """`members` narrows a kind's list."""
    if not is_content(entry):
        if entry["kind"] == "kind":
            return _kind_list(view, entry, members)
        if entry["kind"] == "rule" and "description" not in entry:
            return rule_steps(view, entry)
    return _main(view, entry)


def _framed(view: View, entry: Entry, label: str, blocks: list[Block]) -> Embed:
    title: Inline
    if entry["kind"] == "kind":
        title = view.language.list_link(entry["id"], label)
    else:
        title = Link(entry["id"], label) if label else view.language.link(entry["id"])
    return Embed("entry" if is_content(entry) else entry["kind"], title, [Nested(blocks)])


def _kind_list(view: View, kind: KindEntry, members: list[str] | None) -> list[Block]:
    """A few entries are shown with their first words, and many as a table."""
    language, kind_id, columns = view.language, kind["id"], columns_of(kind)
    if members is None:
        ids, total = view.index.first_members(kind_id, language.lang)
    else:
        ids, total = view.index.first_of(members, language.lang)
    entries = [entry for entry in map(view.store.entry, ids) if is_content(entry)]
    if not entries:
        return [Paragraph(language.words["empty-list"], "aside")]
    if total <= _LONGEST_DIGEST and (not columns or any("description" in entry for entry in entries)):
        fields = shown_fields(kind) if len(shown_fields(kind)) <= _MOST_DIGEST_FIELDS else columns
        lines = []
        for entry in entries:
            stats = stat_lines(view, entry, fields)
            figures = [language.say("part", label=stat.label, value=stat.value) for stat in stats]
            lead = view.lead(entry.get("description"), entry["id"])
            lines.append(DigestLine(language.link(entry["id"]), lead, figures))
        return [Digest(lines)]
    names = (language.words["name"], [language.link(entry_id) for entry_id in ids])
    blocks = Values(view, kind_id, kind_id).table([entry["values"] for entry in entries], columns, names)
    if total > len(ids):
        blocks.append(
            Paragraph(language.list_link(kind_id, language.phrase("see-all", count=total)), "aside")
        )
    return blocks
