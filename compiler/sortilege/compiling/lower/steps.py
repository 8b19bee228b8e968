"""A named formula: a rule's step, or a kind's derived field."""

from __future__ import annotations

from dataclasses import replace

from sortilege import limits
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.declarations import Declarer, has_type
from sortilege.compiling.lower.naming import with_labels, words_of
from sortilege.compiling.lower.prose import lower_message
from sortilege.compiling.lower.repeat import lower_repeat, repeat_formulas
from sortilege.formula import types
from sortilege.formula.pools import is_pool, order_of
from sortilege.formula.scope import FAILED, Scope, Typed
from sortilege.model.declarations import Declaration, Step, is_broken, make_step, type_of, with_keys
from sortilege.model.trees import Tree, depth_of
from sortilege.source.nodes import Mapping, Node, Scalar

BROKEN_STEP = make_step(types.BROKEN, "", None, dice=False)
# What a call costs on the stack, beside one level of a formula.
_CALL_LEVELS = 3


def _formula_node(step: Node) -> Node | None:
    return step.values.get("formula") if isinstance(step, Mapping) else step


def formulas_in(step: Node) -> list[Scalar]:
    """A step's formula, or all those of its repeat."""
    written = [_formula_node(step), *(repeat_formulas(step) if isinstance(step, Mapping) else ())]
    return [formula for formula in written if isinstance(formula, Scalar)]


def formula_text(step: Node) -> str:
    written = _formula_node(step)
    return written.text if isinstance(written, Scalar) else ""


def lower_step(lowering: Lowering, key: Scalar, node: Node, scope: Scope) -> tuple[Step, Typed]:
    """The step, and what a later formula knows of it."""
    if isinstance(node, Mapping) and not node.faulty and not _has_one_form(lowering, node):
        return BROKEN_STEP, FAILED
    declared = Declarer(lowering).declare(node, key) if has_type(node) else None
    if isinstance(node, Mapping) and "repeat" in node.values:
        declared, (text, typed) = None, lower_repeat(lowering, node, scope)
    else:
        text, typed = formula_text(node).strip(), lowering.formula(_formula_node(node), scope, declared)
    if typed is FAILED or (declared and is_broken(declared)):
        return BROKEN_STEP, FAILED
    declared = declared or _infer_declaration(lowering, key, node, typed)
    if declared["type"] == "list" and is_pool(typed) and order_of(declared) == order_of(typed.type):
        declared = {**declared, "pool": True}
    step = make_step(declared, text, typed.tree, dice=typed.dice)
    if says := _own_words(lowering, node):
        # The words quote what is already rolled, and roll nothing themselves.
        already_rolled = {name: replace(known, dice=False) for name, known in scope.names.items()}
        step["says"] = lower_message(lowering, says, scope.naming(already_rolled))
    # The only output of a call can still stand for the whole call when a later step reads this one.
    if declared["type"] == "record" and typed.type["type"] == "record" and "sole" in typed.type:
        declared = {**declared, "sole": typed.type["sole"]}
    return step, replace(typed, tree=["name", key.text], type=declared, stored=None)


def lower_derived(lowering: Lowering, key: Scalar, node: Node, scope: Scope) -> Step:
    """A derived field of a kind or of a sheet, which must give a plain value with no dice."""
    step, typed = lower_step(lowering, key, node, scope)
    if typed.dice:
        lowering.error("dice-not-allowed", (_formula_node(node) or node).span)
    elif types.holds_formula(type_of(step)):
        lowering.error("output-holds-formula", key.span, name=key.text)
    checked_depth(lowering, [step["tree"]], key)
    return step


def _own_words(lowering: Lowering, step: Node) -> Node | None:
    """A step's `says`, unless a patch has changed the formula since: the words would tell the old rule."""
    says = step.values.get("says") if isinstance(step, Mapping) else None
    packs = lowering.system.index.packs
    is_stale = says and any(
        says.file.pack in packs[formula.file.pack].required for formula in formulas_in(step)
    )
    return None if is_stale else says


def _has_one_form(lowering: Lowering, step: Mapping) -> bool:
    """Whether a step is either a formula or a repeat, with no key of the other."""
    is_repeat = "repeat" in step.values
    others = ("formula", "type", "options") if is_repeat else ("given", "next", "until", "at_most")
    stray = next((name for name in others if name in step.values), None)
    if stray:
        lowering.error(
            "bad-repeat/key" if is_repeat else "bad-repeat/alone", step.keys[stray].span, name=stray
        )
    elif not is_repeat and "formula" not in step.values:
        lowering.error("missing-key", step.first_key.span, name="formula")
    else:
        return True
    return False


def _infer_declaration(lowering: Lowering, key: Scalar, node: Node, typed: Typed) -> Declaration:
    operation = typed.tree[0] if isinstance(typed.tree, list) else None
    # A step that only reads a field or an output keeps its label.
    words = words_of(lowering, node, None, typed.type if operation in ("get", "name", "apply") else None)
    # No reader sees the label of a quiet step or of a call, so it needs no translation.
    place = None if words.get("quiet") or operation == "call" else key
    if "label" not in words:
        words["label"] = lowering.default_label(key.text, place)
    return with_keys(with_labels(lowering, types.shape(typed.type), place), words)


def checked_depth(lowering: Lowering, trees: list[Tree], place: Node) -> int | None:
    """How deep a run can go from here. Past the limit it would overflow the stack, which is an error."""
    depth = lowering.call_depth + _CALL_LEVELS + max(map(depth_of, trees), default=0)
    if depth <= limits.CALL_DEPTH:
        return depth
    lowering.error("limit/calls", place.span, limit=limits.CALL_DEPTH)
    return None
