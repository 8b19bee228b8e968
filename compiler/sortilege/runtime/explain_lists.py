"""Lists and pools in a trace."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sortilege.model.declarations import Declaration
from sortilege.model.operations import ATOM, LOOSE, PRODUCT, SUM
from sortilege.model.parts import item_type, part_type
from sortilege.model.trees import Tree
from sortilege.runtime.explanation import Explanation, Frame, Note
from sortilege.runtime.pieces import text_of
from sortilege.runtime.values import Record, Value, in_key_order
from sortilege.runtime.wording import Wording

if TYPE_CHECKING:
    from sortilege.runtime.explain import Explainer

# Without dice, a longer list gives its result and no working.
MOST_ITEMS_TOLD = 40


def listed(words: Wording, results: list[Explanation], expected: Declaration | None) -> Explanation:
    values = tuple(result.value for result in results)
    if results and all(result.told and isinstance(result.value, Record) for result in results):
        return _told(words, values)
    if not any(result.dice or result.told for result in results):
        return words.bare(values, expected)
    texts = (
        words.with_result(result) if result.dice else words.item(result.value, item_type(expected))
        for result in results
    )
    return Explanation(values, ", ".join(texts), LOOSE, fact=True, dice=any(one.dice for one in results))


def _told(words: Wording, records: tuple[Value, ...]) -> Explanation:
    """Records that each have their line are not listed again."""
    return Explanation(records, words.say("in-all", count=len(records)), LOOSE, fact=True, told=True)


def added(words: Wording, total: Value, terms: list[Explanation]) -> Explanation:
    terms = [term for term in terms if term.value or term.dice or term.told]
    dice = any(term.dice for term in terms)
    if len(terms) == 1:
        return terms[0]._replace(reason="", fact=terms[0].told)
    if not terms or (len(terms) > MOST_ITEMS_TOLD and not dice):
        return words.bare(total)
    text = text_of(terms[0].printed.within(PRODUCT))
    for term in terms[1:]:
        is_negative = term.bare and term.value < 0
        text += (
            f" - {words.number(-term.value)}"
            if is_negative
            else f" + {text_of(term.printed.within(PRODUCT))}"
        )
    return Explanation(total, text, SUM, worked=True, dice=dice)


def _operand(explainer: Explainer, tree: Tree, frame: Frame) -> Explanation:
    """A list inside a calculation, in brackets after its label."""
    items, label = (
        explainer.explain(tree, frame, explainer.declared(tree, frame)),
        explainer.own_label(tree, frame),
    )
    return items._replace(
        text=f"{label} ({items.text})" if label else f"({items.text})", binding=ATOM, worked=False
    )


def explain_list(explainer: Explainer, tree: Tree, frame: Frame, expected: Declaration | None) -> Explanation:
    """The operations that order a list, cut it, or take something from it."""
    operation, first, *others = tree
    words, operate = explainer.words, explainer.evaluator.operators[operation]
    if operation == "sorted":
        items = explainer.explain(first, frame, expected)
        pool = operate(items.value, explainer.evaluate(others[0], frame)[0])
        is_said = items.dice or items.told
        text = items.text if is_said else words.value(pool, expected or explainer.declared(tree, frame))
        return Explanation(pool, text, LOOSE, fact=True, dice=items.dice)
    if operation in ("top", "bottom", "without"):
        operands = [_operand(explainer, operand, frame) for operand in tree[1:]]
        return words.calculation(operation, operate(*[operand.value for operand in operands]), operands)
    items, declared = explainer.aside(first, frame), explainer.declared(first, frame)
    figures = [explainer.aside(other, frame).value for other in others]
    value = operate(items.value, *figures)
    if operation == "sum":
        if first[0] in ("highest", "lowest"):
            frame.notes.append(Note(items.text, dice=False))
        return added(words, value, list(map(words.bare, items.value)))
    if operation == "sets":
        found = (f"{group['size']} × {words.item(group['face'], item_type(declared))}" for group in value)
        return Explanation(value, ", ".join(found) or words.say("none"), LOOSE, fact=True)
    if operation == "at":
        label, shown = explainer.own_label(first, frame), words.value(value, item_type(declared))
        text = words.say("item-at", label=label, place=figures[0], value=shown) if label else shown
        return Explanation(value, text)
    dropped = (
        items.value[len(value) :] if operation == "highest" else items.value[: len(items.value) - len(value)]
    )
    kept, rest = ([words.item(item, item_type(declared)) for item in part] for part in (value, dropped))
    return Explanation(value, words.kept_and_dropped(kept, rest), LOOSE, fact=True)


def _built(explainer: Explainer, tree: Tree, frame: Frame, expected: Declaration | None) -> Explanation:
    """A list that is written out or joined, where it holds dice."""
    words, inner = explainer.words, frame._replace(aside=True)
    if tree[0] == "list":
        return listed(
            words, [explainer.explain(item, inner, item_type(expected)) for item in tree[1:]], expected
        )
    left, right = (explainer.explain(side, inner, expected) for side in tree[1:])
    value = explainer.evaluator.operators["concat"](left.value, right.value)
    if left.told and right.told:
        return _told(words, value)
    if not (left.dice or right.dice):
        return words.bare(value, expected)
    text = ", ".join(side.text for side in (left, right) if side.value or side.dice)
    return Explanation(value, text, LOOSE, fact=True, dice=True)


def explain_holding_dice(
    explainer: Explainer, tree: Tree, frame: Frame, expected: Declaration | None
) -> Explanation:
    """An operation that has no working of its own still tells that of the dice inside it."""
    match tree:
        case ["list" | "concat", *_]:
            return _built(explainer, tree, frame, expected)
        case ["record", written]:
            inner = frame._replace(aside=True)
            parts = {
                name: explainer.explain(part, inner, part_type(expected, name))
                for name, part in in_key_order(written)
            }
            # The working of a part without dice would bury the dice.
            for name, part in parts.items():
                if not part.dice:
                    parts[name] = explainer.words.bare(part.value, part_type(expected, name))
            record = explainer.words.worked_record(parts, expected)
            return record if record.dice else explainer.words.bare(record.value, expected)
    values = [explainer.aside(part, frame).value for part in tree[1:]]
    return explainer.words.bare(explainer.evaluator.operators[tree[0]](*values), expected)
