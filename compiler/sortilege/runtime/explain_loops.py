"""Loops in a trace. An item whose story is short stays in its line, and any other gets its own."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from sortilege.model.declarations import Declaration
from sortilege.model.parts import item_type
from sortilege.model.trees import Tree
from sortilege.runtime.explain_lists import MOST_ITEMS_TOLD, added, listed
from sortilege.runtime.explanation import Explanation, Frame, Note
from sortilege.runtime.loops import loop_item, loop_parts
from sortilege.runtime.values import Record, Value, is_number
from sortilege.runtime.wording import Wording

if TYPE_CHECKING:
    from sortilege.runtime.explain import Explainer

# A filter over more entries than this gives its result without a line for each.
_MOST_FILTER_LINES = 12


class _Turn(NamedTuple):
    """One item of a loop."""

    item: Value
    frame: Frame
    test: Explanation | None
    # None if the item failed the test.
    result: Explanation | None


def explain_turn(
    explainer: Explainer, tree: Tree, frame: Frame, label: str, expected: Declaration | None
) -> Explanation:
    """A formula that is worked out once for each item or each try."""
    words, trace, rolls = explainer.words, explainer.trace, explainer.evaluator.facts.of(tree).rolls
    inner = frame._replace(depth=frame.depth + 1, notes=[], aside=True, brief=frame.brief or not rolls)
    lines = len(trace.steps)
    result = explainer.explain(tree, inner, expected)._replace(source=None)
    is_long = len(trace.steps) > lines or (result.dice and isinstance(result.value, Record | tuple))
    if (is_long or any(note.dice for note in inner.notes)) and not (frame.brief or trace.is_full):
        trace.add_line(frame.step, inner.depth, label, result, inner.notes, expected)
        return words.bare(result.value, expected)._replace(told=True)
    frame.notes.extend(inner.notes)
    return result


def _turns(explainer: Explainer, loop: Tree, frame: Frame, expected: Declaration | None) -> Iterator[_Turn]:
    _, name, source, results = loop
    words, (test, value) = explainer.words, loop_parts(results)
    declared = loop_item(words, name, explainer.declared(source, frame), frame.declarations)
    for number, item in enumerate(explainer.aside(source, frame).value, 1):
        inner = frame._replace(
            scope=frame.scope | {name: item}, declarations=frame.declarations | {name: declared}
        )
        if results[0] == "each":
            yield from _turns(explainer, results, inner, expected)
            continue
        label = f"{words.label(declared, name)} {words.number(item) if is_number(item) else number}"
        label = words.value(item, declared) if isinstance(item, str) else label
        verdict = None if test is None else explain_turn(explainer, test, inner, label, None)
        if verdict and verdict.dice:
            frame.notes.append(Note(verdict.text, dice=True))
        passes = verdict is None or verdict.value
        result = explain_turn(explainer, value, inner, label, expected) if passes else None
        yield _Turn(item, inner, verdict, result)


def explain_loop(explainer: Explainer, loop: Tree, frame: Frame, expected: Declaration | None) -> Explanation:
    turns = _turns(explainer, loop, frame, item_type(expected))
    return listed(explainer.words, [turn.result for turn in turns if turn.result], expected)


def explain_reader(
    explainer: Explainer, tree: Tree, frame: Frame, expected: Declaration | None
) -> Explanation:
    """`sum`, `size`, `first`, `any` or `all`, over a loop."""
    (operation, loop), words = tree, explainer.words
    turns = list(_turns(explainer, loop, frame, expected if operation == "first" else None))
    results = [turn.result for turn in turns if turn.result]
    value = explainer.evaluator.operators[operation](tuple(result.value for result in results))
    if operation == "sum":
        terms = [_term(words, turn.item, turn.result) for turn in turns if turn.result]
        return added(words, value, terms)
    told = None
    if operation == "first":
        told = next(iter(results), None)
    elif operation != "size":
        told = next((result for result in results if result.value == (operation == "any")), None)
    frame.notes.extend(
        Note(words.with_result(result), dice=True) for result in results if result.dice and result is not told
    )
    if operation == "size" and 0 < len(turns) <= MOST_ITEMS_TOLD and turns[0].test:
        return _counted(explainer, value, loop, turns)
    if told and operation != "first" and not told.bare:
        return told._replace(fact=True)
    return told or words.bare(value, expected)


def _counted(explainer: Explainer, count: int, loop: Tree, turns: list[_Turn]) -> Explanation:
    """A test that only compares the item is printed once, before the items that pass it."""
    words, name, test = explainer.words, loop[1], loop_parts(loop[3])[0]
    passing = [turn for turn in turns if turn.result]
    match test:
        case [_, ["name", read] | ["get", ["name", read], str()] as side, _] if read == name:
            declared = explainer.declared(side, turns[0].frame)
            values = tuple(explainer.evaluate(side, turn.frame)[0] for turn in passing)
            shown = words.value(values, declared and {"type": "list", "of": declared})
            why = words.say("part", label=explainer.printed(test, turns[0].frame), value=shown)
        case _:
            why = words.say("semicolon").join(
                turn.test.text for turn in passing if turn.test and turn.test.fact
            )
    return Explanation(count, f"{count} ({why})" if why else str(count), fact=True)


def _term(words: Wording, item: Value, result: Explanation) -> Explanation:
    """A plain figure goes by the name of the entry that it comes from, if there is one."""
    if result.worked or result.dice:
        return result
    if isinstance(item, str):
        return result._replace(text=f"{words.value(item)} {words.number(result.value)}", bare=False)
    return words.bare(result.value)._replace(told=result.told)


def explain_filter(explainer: Explainer, tree: Tree, frame: Frame) -> bool:
    """If the tree is a filter over a few entries, give each a line on why it is kept or dropped."""
    match tree:
        case ["each", name, source, ["if", test, ["list", ["name", kept]], ["list"]]] if kept == name:
            items = explainer.evaluate(source, frame)[0]
        case _:
            return False
    few = 0 < len(items) <= _MOST_FILTER_LINES and not explainer.trace.is_full
    if not (few and all(isinstance(item, str) and item in explainer.store.entries for item in items)):
        return False
    for item in items:
        inner = frame._replace(
            scope=frame.scope | {name: item},
            declarations=frame.declarations | {name: explainer.declared(item, frame)},
            notes=[],
            aside=True,
            brief=True,
        )
        verdict = explainer.explain(test, inner)
        verdict = verdict._replace(fact=not verdict.bare, source=None)
        declared: Declaration = {"type": "boolean", "label": explainer.store.entries[item]["name"]}
        explainer.trace.add(
            f"{frame.step}.{name}", frame.depth + 1, verdict, inner.notes, declared, output=True
        )
    return True
