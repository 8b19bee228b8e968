"""What a patch changed, from what, by which pack and why.

A change holds its values as their authors typed them, so the target's declarations only lend labels.
"""

from __future__ import annotations

import re
from typing import assert_never

from sortilege.book.addresses import last_part, pack_of
from sortilege.book.language import Language
from sortilege.book.prose.tree import (
    Block,
    Column,
    Inline,
    Link,
    Nested,
    Note,
    Paragraph,
    Styled,
    Table,
    joined,
)
from sortilege.book.views.declarations import types_of
from sortilege.book.views.values import NOTHING
from sortilege.book.views.view import View
from sortilege.model.contents import contents_of, contents_of_example
from sortilege.model.declarations import Declaration, Stored
from sortilege.model.entries import Change, CoreEntry, Entry, Example, PatchEntry, RuleEntry, is_content
from sortilege.model.parts import item_type, options_of
from sortilege.model.trees import words_in
from sortilege.runtime.display import humanize

_UNDECLARED: Declaration = {"type": "nothing"}
_FORMULA_PIECE = re.compile(r'("[^"]*"|\w+|[<>!]=|\*)')
_SIGNS = {"*": "×", ">=": "≥", "<=": "≤", "!=": "≠"}
_MOST_SHARED_ITEMS = 12
_TRUE_WORDS = ("true", "yes", "oui", "vrai")


def _record(**fields: Declaration) -> Declaration:
    return {"type": "record", "fields": fields}


def _core_type(entry: CoreEntry) -> Declaration:
    match entry["kind"]:
        case "rule":
            return _record(inputs=_record(**entry["inputs"]), steps=_record(**types_of(entry["steps"])))
        case "kind":
            derived = _record(**types_of(entry["derived"]))
            return _record(
                fields=_record(**entry["fields"]), variables=_record(**entry["variables"]), derived=derived
            )
        case "table":
            row = _record(**entry["columns"])
            return _record(columns=row, rows={"type": "list", "of": row})
        case "sheet":
            return _record(fields=_record(**entry["fields"]))
        case "page" | "patch" | "grid":
            return _UNDECLARED
        case _:
            assert_never(entry)


def _target_type(view: View, target: str) -> Declaration:
    """The target as a record, which the path of a change goes through."""
    if not view.index.named(target):
        return _UNDECLARED
    entry = view.store.entry(target)
    return _record(**view.store.kind(entry["kind"])["fields"]) if is_content(entry) else _core_type(entry)


def _step_into(language: Language, outer: Declaration, key: str) -> tuple[Inline, Declaration]:
    """The label and the type of what lies under a key."""
    if outer["type"] == "map":
        return _typed_value(language, key, outer["keys"]), outer["of"]
    fields = outer["fields"] if outer["type"] == "record" else {}
    inner = next((field for name, field in fields.items() if name.lower() == key.lower()), _UNDECLARED)
    if "label" in inner:
        return language.tagged(inner["label"]), inner
    if key in language.index.languages:
        return key.upper(), inner
    return language.words.get(key) or humanize(key), inner


def _typed_value(language: Language, value: Stored, declared: Declaration) -> Inline:
    if value is None or value in ([], {}):
        return NOTHING
    if isinstance(value, list):
        between = " ; " if isinstance(value[0], dict) else ", "
        return joined(
            between, (_typed_value(language, item, item_type(declared) or declared) for item in value)
        )
    if not isinstance(value, dict):
        return _typed_scalar(language, str(value), item_type(declared) or declared)
    languages = {lang for pack in language.index.packs.values() for lang in pack["languages"]}
    is_translated = all(key in languages and isinstance(value[key], str) for key in value)
    if is_translated and declared["type"] not in ("record", "map"):
        return language.tagged(value)
    parts = []
    for key, part in value.items():
        label, inner = _step_into(language, declared, key)
        parts.append(language.say("part", label=label, value=_typed_value(language, part, inner)))
    return joined(" · ", parts)


def _typed_scalar(language: Language, text: str, declared: Declaration) -> Inline:
    if declared["type"] == "boolean":
        return language.value_words(text.lower() in _TRUE_WORDS, declared)
    if declared["type"] == "ref":
        name = last_part(text.lower())
        found = language.index.ending_with(declared["to"], name)
        return language.link(found[0]) if len(found) == 1 else humanize(name)
    for option in options_of(declared):
        if option["id"].lower() == text.lower():
            return language.label(option, option["id"])
    return text.strip() or NOTHING


def _typed_formula(language: Language, text: str, names: dict[str, Declaration]) -> Inline:
    """A step as its author typed it, in the reader's words. The old one has no tree to print."""
    parts: list[Inline] = []
    for piece in _FORMULA_PIECE.split(" ".join(text.split())):
        if declared := names.get(piece.lower()):
            parts.append(Styled("var", language.label(declared, piece)))
        else:
            parts.append(_SIGNS.get(piece) or language.words.get(f"typed-{piece}", piece))
    return tuple(parts)


def _step_names(target: Declaration) -> dict[str, Declaration]:
    """What the steps of a rule, or the derived fields of a kind, may name."""
    groups = target["fields"].values() if target["type"] == "record" else ()
    return {
        name.lower(): declared
        for group in groups
        if group["type"] == "record"
        for name, declared in group["fields"].items()
    }


def _change_row(language: Language, change: Change, declared: Declaration) -> list[Inline]:
    path, names, labels = change["path"], _step_names(declared), []
    if path[0] in ("steps", "derived") and len(path) > 1 and path[2:] in ([], ["formula"]):
        texts = [change["before"], change["after"]]
        if path[1] in names and all(isinstance(text, str | None) for text in texts):
            old, new = (_typed_formula(language, text, names) if text else NOTHING for text in texts)
            return [language.label(names[path[1]], path[1]), old, Styled("ins", new)]
    for key in path:
        label, declared = _step_into(language, declared, key)
        labels.append(label)
    before, after = change["before"], change["after"]
    if isinstance(before, list) and isinstance(after, list):
        old, new = _typed_lists(language, before, after, declared)
    else:
        old, new = _typed_value(language, before, declared), _typed_value(language, after, declared)
    return [joined(" › ", labels), old, Styled("ins", new)]


def _typed_lists(
    language: Language, before: list[Stored], after: list[Stored], declared: Declaration
) -> tuple[Inline, Inline]:
    """Rows, and the items of a long list, are shown only if they differ. An ellipsis stands for the rest."""
    shared = set(map(repr, before)).intersection(map(repr, after))
    is_whole = len(shared) <= _MOST_SHARED_ITEMS and not any(isinstance(item, dict) for item in after)

    def shown(items: list[Stored]) -> Inline:
        if is_whole or not shared:
            return _typed_value(language, items, declared)
        own = [item for item in items if repr(item) not in shared]
        return ("… ", _typed_value(language, own, declared)) if own else "…"

    return shown(before), shown(after)


def _changes_and_reason(view: View, patch: PatchEntry) -> list[Block]:
    language, declared = view.language, _target_type(view, patch["target"])
    columns = [Column(language.words[key]) for key in ("change", "before", "after")]
    rows = [_change_row(language, change, declared) for change in patch["changes"]]
    reason = Nested(view.prose(patch.get("reason"), patch["id"]))
    return [Table(columns, rows), reason] if rows else [reason]


def patch_blocks(view: View, patch: PatchEntry) -> list[Block]:
    """For the patch's own page."""
    language, target = view.language, patch["target"]
    # A patch that hides its target has taken the target's name.
    name = (
        language.link(target)
        if view.index.named(target) or "name" not in patch
        else language.tagged(patch["name"])
    )
    line = language.say("hides" if patch.get("hide") else "patches", target=Styled("strong", name))
    return [Paragraph(line), *_changes_and_reason(view, patch)]


def patches_of(view: View, entry: Entry) -> list[PatchEntry]:
    patches = map(view.store.entry, filter(view.index.named, entry.get("patches", ())))
    return [patch for patch in patches if not is_content(patch) and patch["kind"] == "patch"]


def changed_by(view: View, patch: PatchEntry) -> Inline:
    pack = Link(patch["id"], view.language.tagged(view.index.packs[patch["pack"]]["name"]))
    return view.language.say("changed-by", pack=pack)


def patch_note(view: View, patch: PatchEntry) -> Note:
    """For the page of the entry that it changed."""
    return Note("patch", changed_by(view, patch), _changes_and_reason(view, patch))


def later_patches(view: View, rule: RuleEntry, example: Example) -> list[PatchEntry]:
    """The patches, of packs that its author did not know, that change something which an example reads."""
    known = view.index.with_required(rule["pack"])
    if all(pack_of(patch_id) in known for patch_id in view.index.ids_of("patch")):
        return []
    waiting, seen, found = [rule["id"], *contents_of_example(example, rule).ids], set(), []
    while waiting:
        if (entry_id := waiting.pop()) in seen or not view.index.named(entry_id):
            continue
        seen.add(entry_id)
        entry = view.store.entry(entry_id)
        found += [patch for patch in patches_of(view, entry) if patch["pack"] not in known]
        if is_content(entry):
            waiting.append(entry["kind"])
        waiting += [word for tree in contents_of(entry, view.store.entries).trees for word in words_in(tree)]
    # A patch that brings examples of its own has had them run under it.
    return [patch for patch in found if all(change["path"][0] != "examples" for change in patch["changes"])]
