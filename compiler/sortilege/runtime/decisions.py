"""The words for the operations that test something or choose between values, as a trace gives them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sortilege.model.declarations import Declaration
from sortilege.model.operations import LOOSE
from sortilege.model.parts import item_type
from sortilege.model.trees import Tree
from sortilege.runtime.explanation import Explanation, Frame, Note
from sortilege.runtime.values import is_number

if TYPE_CHECKING:
    from sortilege.runtime.explain import Explainer


def explain_comparison(
    explainer: Explainer, sign: str, first: Tree, second: Tree, frame: Frame
) -> Explanation:
    """A choice on one side takes its label from the other."""
    for_left, for_right = explainer.declared(second, frame), explainer.declared(first, frame)
    if sign == "in":
        for_left, for_right = item_type(for_left), {"type": "list", "of": for_right} if for_right else None
    left = explainer.explain(first, frame, for_left, compared=True)
    right = explainer.explain(second, frame, for_right)
    words, value = explainer.words, explainer.evaluator.operators[sign](left.value, right.value)
    labels = explainer.own_label(first, frame), explainer.own_label(second, frame)
    if sign in ("==", "!="):
        # "Line: front" says what "front is front" does not.
        is_plain = right.bare and not (left.worked or left.dice)
        if labels[0] and is_plain and left.value == right.value:
            shown = words.value(left.value, for_right)
            return Explanation(value, words.say("part", label=labels[0], value=shown), LOOSE, fact=True)
        left = _with_label(left, labels[0])
    return words.comparison(sign, value, left, _with_label(right, labels[1]))


def _with_label(side: Explanation, label: str | None) -> Explanation:
    """A quoted number, or a yes or no, has its label already."""
    is_labelled = is_number(side.value) or isinstance(side.value, bool)
    return side._replace(text=f"{label} ({side.text})") if label and not is_labelled else side


def explain_decision(
    explainer: Explainer, tree: Tree, frame: Frame, expected: Declaration | None
) -> Explanation:
    words = explainer.words
    operation, first = tree[:2]
    if operation == "if":
        test = explainer.aside(first, frame)
        result = explainer.explain(tree[2] if test.value else tree[3], frame, expected)
        wants_reason = result.bare and not (result.reason or test.bare or test.dice)
        return result._replace(reason=test.text) if wants_reason else result
    if operation == "otherwise":
        result = explainer.explain(first, frame, expected)
        if result.value is None and result.dice:
            frame.notes.append(Note(result.text, dice=True))
        return explainer.explain(tree[2], frame, expected) if result.value is None else result
    if operation == "not":
        result = explainer.explain(first, frame)
        if result.bare:
            return words.bare(not result.value)
        return result._replace(value=not result.value, fact=True, source=None)
    if operation == "has":
        present = explainer.aside(first, frame).value is not None
        if label := explainer.own_label(first, frame):
            return Explanation(present, words.say("with" if present else "without", label=label))
        return words.bare(present)
    inner = frame._replace(aside=True)
    left = explainer.explain(first, inner)
    right = None if left.value == (operation == "or") else explainer.explain(tree[2], inner)
    return words.logic(operation, left, right)
