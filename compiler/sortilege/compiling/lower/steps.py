"""A named formula: a rule's step, or a kind's derived field."""

from __future__ import annotations

from dataclasses import replace

from sortilege import limits
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.declarations import Declarer, has_type
from sortilege.compiling.lower.naming import wording
from sortilege.formula import types
from sortilege.formula.compile import depth_of
from sortilege.formula.scope import FAILED, Scope, Typed
from sortilege.formula.types import BROKEN, Type
from sortilege.source.nodes import Mapping, Node, Scalar

# What a call costs on the stack, beside one level of a formula.
_CALL_LEVELS = 3


def formula_node(step: Node) -> Node | None:
    return step.values.get("formula") if isinstance(step, Mapping) else step


def lower_step(ctx: Lowering, key: Scalar, node: Node, scope: Scope) -> tuple[Type, Typed]:
    """The step's declaration, with its formula, and what a later formula knows of it."""
    declared = Declarer(ctx).declare(node, key) if has_type(node) else None
    written = formula_node(node)
    typed = ctx.formula(written, scope, declared)
    if typed is FAILED or not isinstance(written, Scalar) or declared is BROKEN:
        return BROKEN, FAILED
    if declared is None:
        # A step that only reads a field or an output keeps its label.
        is_path = isinstance(typed.tree, list) and typed.tree[0] in ("get", "name", "apply")
        words = wording(ctx, node, None, typed.type if is_path else None)
        unseen = words.get("quiet") or (isinstance(typed.tree, list) and typed.tree[0] == "call")
        place = None if unseen else key
        if "label" not in words:
            words["label"] = ctx.default_label(key.text, place)
        declared = ctx.labelled(types.shape(typed.type), place) | words
    known = declared | ({"sole": typed.type["sole"]} if "sole" in typed.type else {})
    step = declared | {"text": written.text.strip(), "tree": typed.tree, "dice": typed.dice}
    return step, replace(typed, tree=["name", key.text], type=known, stored=None)


def total_depth(ctx: Lowering, trees: list[object], place: Node) -> int:
    """How deep a run can go from here. Past the limit it would overflow the stack."""
    depth = ctx.call_depth + _CALL_LEVELS + max(map(depth_of, trees), default=0)
    if depth <= limits.CALL_DEPTH:
        return depth
    ctx.error("limit/calls", place.span, limit=limits.CALL_DEPTH)
    return 0


def without_formula(step: Type) -> Type:
    return {
        key: value for key, value in step.items() if key not in ("text", "tree", "dice", "quiet", "depth")
    }
