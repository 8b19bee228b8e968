"""Formulas about any entry of a kind, and `![[kind where test]]`, which lists those that pass a test."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace

from sortilege.compiling.lower.context import Lowering
from sortilege.formula.compile import names_read
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import FAILED, Scope, Typed
from sortilege.formula.types import BOOLEAN
from sortilege.model.prose import EmbedMark
from sortilege.source.nodes import Scalar

_THIS = ["name", "this"]
# The test may hold lists, two deep.
QUERY = re.compile(
    r"""(?P<embed>!)?\[\[\s*+(?P<kind>[^\[\]|\s]{1,300}+)\s++where\s
        (?P<test>(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\])++)\]\]""",
    re.VERBOSE | re.IGNORECASE,
)


def member_scope(lowering: Lowering, kind_id: str, read: set[str] | None) -> Scope:
    """The fields of an entry of this kind. Of the derived ones, only those in `read` need their type yet."""
    kind, view = lowering.system.kind(kind_id), lowering.system.views[lowering.pack.id]
    names = {"this": Typed(_THIS, {"type": "ref", "to": kind_id})}
    for name in view.field_names(kind_id):
        names[name] = FAILED
        if name not in kind.derived_names or read is None or name.lower() in read:
            with suppress(AlreadyReported):
                names[name] = Typed(["get", _THIS, name], view.field(kind_id, name))
    barred = dict.fromkeys(kind.variables, "unknown-name/variable")
    return replace(lowering.scope(names, calls="dice-free"), barred=barred)


def query_at(lowering: Lowering, node: Scalar, at: int) -> re.Match[str] | None:
    """An entry may be linked by its name, as in `[[Places where we meet]]`, and that is no query."""
    found = QUERY.match(node.text, at)
    name = found and re.split(r"\\?\||#", node.text[found.start("kind") : found.end("test")])[0]
    return found if name and not lowering.system.index.entry_named(name, node.file.pack) else None


def lower_query(lowering: Lowering, node: Scalar, found: re.Match[str]) -> EmbedMark | None:
    """The mark has no `members` yet. They are found once entries can be read."""
    if not found["embed"]:
        lowering.error("query-as-link", node.span_of(*found.span()))
        return None
    kind_id = lowering.reference(node, "kind", found.span("kind"))
    if not kind_id:
        return None
    try:
        scope = member_scope(lowering, kind_id, names_read(found["test"]))
    except AlreadyReported:
        lowering.fail()
        return None
    test = lowering.formula(node, scope, BOOLEAN, found.span("test"))
    if test.dice:
        lowering.error("dice-not-allowed", node.span_of(*found.span("test")))
    where = " ".join(found["test"].split())
    return {"at": list(found.span()), "embed": kind_id, "where": {"text": where, "tree": test.tree}}
