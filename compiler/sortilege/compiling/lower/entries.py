"""What entries of several kinds have: a name, a description, rulings, and the words of examples."""

from __future__ import annotations

from collections.abc import Sequence

from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.doubts import note_missing_brackets
from sortilege.compiling.lower.prose import lower_prose
from sortilege.compiling.read.drafts import Draft
from sortilege.compiling.read.manifest import checked_id
from sortilege.formula.scope import Scope
from sortilege.model.entries import EntryDetails, EntryHead, Ruling, is_content_kind
from sortilege.model.prose import ExampleWords
from sortilege.source.ids import slug
from sortilege.source.nodes import Mapping


def lower_head(lowering: Lowering, draft: Draft, node: Mapping, scope: Scope) -> EntryHead:
    name = lowering.text(node.values.get("name"))
    return {"id": draft.id, "pack": draft.pack, "name": name, **lower_details(lowering, draft, node, scope)}


def lower_details(lowering: Lowering, draft: Draft, node: Mapping, scope: Scope) -> EntryDetails:
    """`scope` has the names that the entry's prose may quote."""
    details: EntryDetails = {}
    kind = draft.kind if is_content_kind(draft.kind) else None
    if "description" in node.values:
        details["description"] = lower_prose(lowering, node.values["description"], scope, kind)
    if tags := node.scalars("tags"):
        note_missing_brackets(lowering, node.values["tags"])
        details["tags"] = list(dict.fromkeys(tag.text.strip() for tag in tags))
    if "source" in node.values:
        details["source"] = lowering.text(node.values["source"], translated=False)
    if draft.aliases:
        details["aliases"] = list(draft.aliases)
    if rulings := [ruling for ruling in node.mappings("rulings") if not ruling.faulty]:
        details["rulings"] = _lower_rulings(lowering, rulings, scope, kind)
    return details


def _lower_rulings(lowering: Lowering, nodes: list[Mapping], scope: Scope, kind: str | None) -> list[Ruling]:
    rulings, taken = [], set()
    for node in nodes:
        text, reason = (lower_prose(lowering, node.values[key], scope, kind) for key in ("text", "reason"))
        ruling: Ruling = {"text": text, "reason": reason}
        if named := node.scalar("id"):
            ruling["id"] = checked_id(named.text, named, lowering.report)
            if ruling["id"] in taken:
                lowering.error("duplicate-name", named.span, name=ruling["id"])
            taken.add(ruling["id"])
        rulings.append(ruling)
    return rulings


def add_example_words(lowering: Lowering, nodes: list[Mapping], examples: Sequence[ExampleWords]) -> None:
    """For the examples of a rule or a sheet. Running them adds the rest."""
    taken = set()
    for written, words in zip(nodes, examples, strict=True):
        if named := written.scalar("id"):
            words["id"] = slug(named.text)
            if words["id"] in taken:
                lowering.error("duplicate-name", named.span, name=named.text)
            taken.add(words["id"])
        if "name" in written.values:
            words["name"] = lowering.text(written.values["name"])
        if "description" in written.values:
            words["description"] = lower_prose(lowering, written.values["description"], lowering.scope())
