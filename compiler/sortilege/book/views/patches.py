"""What a patch changed, from what, by which pack and why."""

from __future__ import annotations

from sortilege.book.views.values import NOTHING
from sortilege.book.writer import Writer
from sortilege.runtime.display import humanize
from sortilege.runtime.values import Declaration, Json

_HOLDERS = ("inputs", "steps", "fields", "derived", "variables", "columns")


def _parts_of(writer: Writer, target: str) -> dict[str, Declaration]:
    """The declarations that a change's path may go through."""
    if target not in writer.atlas.outlines:
        return {}
    entry = writer.store.entry(target)
    if "values" in entry:
        return dict(writer.store.entry(entry["kind"])["fields"])
    parts = {key: {"fields": entry[key]} for key in _HOLDERS if key in entry}
    return parts | ({"rows": {"of": {"fields": entry["columns"]}}} if "columns" in entry else {})


def _step_into(writer: Writer, outer: Declaration, key: str) -> tuple[str, Declaration]:
    if "keys" in outer:
        return _written(writer, key, outer["keys"]), outer["of"]
    fields: dict[str, Declaration] = outer.get("fields", {})
    inner: Declaration = next((it for name, it in fields.items() if name.lower() == key.lower()), {})
    if "label" in inner:
        return writer.local(inner["label"]), inner
    if key in writer.atlas.languages:
        return writer.text(key.upper()), inner
    return writer.words.get(key) or writer.text(humanize(key)), inner


def _written(writer: Writer, value: Json, declared: Declaration) -> str:
    """A value as its author typed it, with labels where they can be found."""
    if value is None or value == []:
        return NOTHING
    if isinstance(value, list):
        between = " ; " if isinstance(value[0], dict) else ", "
        return between.join(_written(writer, it, declared.get("of", {})) for it in value)
    if isinstance(value, dict):
        if value and all(it in writer.atlas.languages and isinstance(value[it], str) for it in value):
            return writer.local(value)
        steps = [(*_step_into(writer, declared, key), it) for key, it in value.items()]
        parts = [
            writer.say("part", label=label, value=_written(writer, it, inner)) for label, inner, it in steps
        ]
        return " · ".join(parts) or NOTHING
    text, declared = str(value), declared.get("of", declared)
    if declared.get("type") == "boolean":
        return writer.text(writer.edition.display.value(text.lower() in ("true", "yes", "oui", "vrai"), {}))
    for option in (*declared.get("options", ()), *declared.get("keywords", ())):
        if option["id"].lower() == text.lower():
            return writer.local(option["label"])
    if "to" in declared:
        ending = "/" + text.lower().rpartition("/")[2]
        named = [it for it in writer.atlas.by_kind.get(declared["to"], ()) if it.endswith(ending)]
        return writer.link(named[0]) if len(named) == 1 else writer.text(humanize(ending[1:]))
    return writer.text(text) if text.strip() else NOTHING


def changes_table(writer: Writer, patch: Json) -> str:
    rows = []
    for change in patch["changes"]:
        labels, declared = [], dict[str, Json](fields=_parts_of(writer, patch["target"]))
        for key in change["path"]:
            label, declared = _step_into(writer, declared, key)
            labels.append(label)
        before, after = change["before"], change["after"]
        if isinstance(before, list) and isinstance(after, list) and any(isinstance(it, dict) for it in after):
            before, after = [it for it in before if it not in after], [it for it in after if it not in before]
        old, new = _written(writer, before, declared), _written(writer, after, declared)
        rows.append([" › ".join(labels), old, writer.styled("ins", new)])
    head = [(writer.words[it], False) for it in ("change", "before", "after")]
    return str(writer.blocks.table(head, rows)) if rows else ""


def patch_body(writer: Writer, patch: Json) -> str:
    reason = writer.nested(writer.prose(patch.get("reason"), patch["id"]))
    return writer.join([changes_table(writer, patch), reason])


def patch_sections(writer: Writer, patch: Json) -> list[str]:
    target = patch["target"]
    name = (
        writer.link(target)
        if target in writer.atlas.outlines or "name" not in patch
        else writer.local(patch["name"])
    )
    line = writer.say("hides" if patch.get("hide") else "patches", target=writer.styled("strong", name))
    return [writer.blocks.paragraph(line), patch_body(writer, patch)]


def patch_note(writer: Writer, patch: Json) -> str:
    """For the page of the entry that it changed."""
    pack = writer.anchor(patch["id"], writer.local(writer.atlas.packs[patch["pack"]]["name"]))
    return str(writer.blocks.note("patch", writer.say("changed-by", pack=pack), patch_body(writer, patch)))
