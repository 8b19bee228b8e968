"""`{{ rule#input.max }}`: prose quotes a figure of a declaration, so that it follows a change or a patch."""

from __future__ import annotations

import re
from collections.abc import Mapping

from sortilege.compiling.lower.context import Lowering
from sortilege.diagnostics import suggest
from sortilege.formula import types
from sortilege.formula.problem import AlreadyReported
from sortilege.formula.scope import spelled_in
from sortilege.model.declarations import Declaration
from sortilege.model.prose import ValueMark
from sortilege.source.nodes import Scalar

BOUND = re.compile(r"\{\{\s*(?P<entry>[\w/-]+)#(?P<path>\w+\.\w+)\s*\}\}")


def lower_bound(lowering: Lowering, node: Scalar, found: re.Match[str]) -> ValueMark | None:
    full_id = lowering.reference(node, None, found.span("entry"))
    try:
        declarations = _declarations_of(lowering, full_id)
    except AlreadyReported:
        lowering.fail()
        return None
    figures = {
        f"{name}.{key}": figure
        for name, declared in declarations.items()
        for key, figure in declared.items()
        if key in ("min", "max") or (key == "default" and types.is_number(declared))
    }
    path = spelled_in(found["path"], figures)
    if path is None:
        place, nearest = node.span_of(*found.span("path")), suggest(found["path"], figures, least=85)
        lowering.error("unknown-field/bound", place, nearest=nearest, name=found["path"], entry=full_id)
        return None
    shown = types.INTEGER if isinstance(figures[path], int) else types.NUMBER
    return {"at": list(found.span()), "type": shown, "value": figures[path]}


def _declarations_of(lowering: Lowering, full_id: str) -> Mapping[str, Declaration]:
    """A rule's inputs, or a kind's variables and fields."""
    system = lowering.system
    if not full_id or full_id in system.broken:
        raise AlreadyReported
    match system.index.drafts[full_id].kind:
        case "rule":
            return system.rule(full_id).signature.inputs
        case "kind":
            return system.kind(full_id).variables | system.kind(full_id).fields
    return {}
