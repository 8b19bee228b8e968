"""An entry as it reads on its own page, inside another page, and on a GM screen."""

from __future__ import annotations

from sortilege.book.index import LONGEST_EMBEDDED_LIST
from sortilege.book.views.columns import columns_of
from sortilege.book.views.grids import grid_block, kind_sections, sheet_sections, table_block
from sortilege.book.views.patches import patch_note, patch_sections
from sortilege.book.views.rules import example_note, rule_sections, rule_steps
from sortilege.book.views.stat_block import StatBlock, shown_fields
from sortilege.book.views.values import Values
from sortilege.book.writer import Writer
from sortilege.runtime.values import Declaration, Json

_DEEPEST_EMBED = 3
# Embeds inside embeds multiply, so a page has room for only so many of them.
_MOST_INNER_EMBEDS = 200
_LONGEST_DIGEST = 24
_SECTIONS = {"rule": rule_sections, "kind": kind_sections, "sheet": sheet_sections}


class _Inside:
    """Keeps track of the entries being written, one within another."""

    def __init__(self, writer: Writer, entry_id: str) -> None:
        self._writer = writer
        self._entry_id = entry_id

    def __enter__(self) -> None:
        if not self._writer.within:
            self._writer.inner_embeds = 0
        self._writer.within.append(self._entry_id)

    def __exit__(self, *_: object) -> None:
        self._writer.within.pop()


def ruling_notes(writer: Writer, entry: Json) -> list[str]:
    notes = []
    for number, ruling in enumerate(entry.get("rulings", ()), 1):
        reason = writer.blocks.labelled(
            writer.words["why"], writer.phrase(ruling["reason"], entry["id"]), "aside"
        )
        body = writer.join([writer.nested(writer.prose(ruling["text"], entry["id"])), reason])
        title = writer.anchor("rulings", writer.words["ruling"])
        notes.append(writer.blocks.note("ruling", title, body, f"ruling.{number}"))
    return notes


def _main(writer: Writer, entry: Json) -> list[str]:
    """What an entry says, wherever it is shown."""
    parts = [writer.prose(entry.get("description"), entry["id"])]
    if "values" in entry:
        block = writer.stat_block(entry["kind"])
        if lines := block.lines(entry):
            parts.insert(0, writer.blocks.stats(lines))
        parts += block.sections(entry)
    elif entry["kind"] == "table":
        parts.append(table_block(writer, entry))
    elif entry["kind"] == "grid":
        parts.append(grid_block(writer, entry))
    elif entry["kind"] == "patch":
        parts += patch_sections(writer, entry)
    return parts


def _notes(writer: Writer, entry: Json) -> list[str]:
    if "patches" not in entry and "waive" not in entry:
        return []
    patches = [writer.store.entry(it) for it in entry.get("patches", ()) if it in writer.atlas.outlines]
    waivers = [
        writer.blocks.labelled(writer.words["by-design"], writer.own(it), "aside")
        for it in entry.get("waive", {}).values()
    ]
    return [*waivers, *(patch_note(writer, it) for it in patches)]


def body(writer: Writer, entry: Json) -> tuple[str, str]:
    """The entry in two halves, between which its calculators go."""
    sections = _SECTIONS.get(entry["kind"])
    with _Inside(writer, entry["id"]):
        first = writer.join([*_main(writer, entry), *_notes(writer, entry)])
        rulings = ruling_notes(writer, entry)
        return first, writer.join(rulings + sections(writer, entry) if sections else rulings)


def _digest(writer: Writer, entries: list[Json], fields: dict[str, Declaration]) -> str:
    lines, block = [], StatBlock(writer, fields)
    for entry in entries:
        figures = [writer.say("part", label=label, value=value) for label, value, _ in block.lines(entry)]
        lines.append((writer.link(entry["id"]), writer.lead(entry.get("description"), entry["id"]), figures))
    return str(writer.blocks.digest(lines))


def _kind_list(writer: Writer, kind_id: str) -> str:
    """A few entries are shown with their first words, and many as a table."""
    ids = writer.atlas.of_kind(kind_id, writer.lang)
    entries = [writer.store.entry(it) for it in ids[:LONGEST_EMBEDDED_LIST]]
    columns = columns_of(writer.store.entry(kind_id))
    if not entries:
        return str(writer.blocks.paragraph(writer.words["empty-list"], "aside"))
    if len(ids) <= _LONGEST_DIGEST and (not columns or any("description" in it for it in entries)):
        fields = shown_fields(writer.store.entry(kind_id))
        return _digest(writer, entries, fields if len(fields) <= 10 else columns)
    names = (writer.words["name"], [writer.link(it["id"]) for it in entries])
    table = Values(writer, kind_id, kind_id).table([it["values"] for it in entries], columns, names)
    if len(ids) == len(entries):
        return table
    rest = writer.list_link(kind_id, writer.say("see-all", count=len(ids)))
    return writer.join([table, writer.blocks.paragraph(rest, "aside")])


def _framed(writer: Writer, entry: Json, label: str, *, brief: bool) -> str:
    entry_id, kind = entry["id"], entry["kind"]
    title = writer.anchor(entry_id, label) if label else writer.link(entry_id)
    with _Inside(writer, entry_id):
        if kind == "kind":
            title, parts = writer.list_link(entry_id, label), [_kind_list(writer, entry_id)]
        elif kind == "rule" and "description" not in entry:
            parts = [rule_steps(writer, entry)]
        elif kind == "rule" and brief:
            parts = [writer.blocks.paragraph(writer.lead(entry["description"], entry_id))]
        elif kind in ("table", "grid") and brief:
            parts = _main(writer, entry)[1:]
        else:
            parts = _main(writer, entry)
        if not brief:
            parts += _notes(writer, entry) + ruling_notes(writer, entry)
    style = "entry" if "values" in entry else kind
    return str(writer.blocks.embed(style, title, writer.nested(writer.join(parts))))


def embed(writer: Writer, mark: Json) -> str:
    """An embed that loops, or lies too deep, is a link."""
    target, depth = mark["embed"], len(writer.within)
    writer.inner_embeds += depth > 1
    too_many = depth > _DEEPEST_EMBED or (depth > 1 and writer.inner_embeds > _MOST_INNER_EMBEDS)
    if too_many or target not in writer.atlas.outlines:
        return str(writer.blocks.paragraph(writer.mark(mark)))
    entry = writer.store.entry(target)
    for example in entry.get("examples", ()):
        if "example" in mark and example.get("id") == mark["example"]:
            with _Inside(writer, target):
                return example_note(writer, entry, example, embedded=True)
    # A kind's own description may well embed its list.
    if "example" in mark or writer.within.count(target) > (entry["kind"] == "kind"):
        return str(writer.blocks.paragraph(writer.mark(mark)))
    return _framed(writer, entry, writer.text(mark.get("label", "")), brief=False)


def panel(writer: Writer, entry: Json) -> str:
    """The entry's part of a GM screen."""
    return _framed(writer, entry, "", brief=True)
