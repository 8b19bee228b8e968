"""The operations that go on from one thing to the next, in a trace: a repeat, and a roll on tables."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sortilege.model.operations import LOOSE
from sortilege.model.trees import Tree
from sortilege.runtime import tables
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.explanation import Explanation, Frame, Source
from sortilege.runtime.repeat import repeat
from sortilege.runtime.values import Record, Value

if TYPE_CHECKING:
    from sortilege.runtime.explain import Explainer


def explain_repeat(explainer: Explainer, tree: Tree, frame: Frame) -> Explanation:
    """Each time has a line with the inputs that change, and its steps under that."""
    _, rule_id, given, at_most, last, following, until = tree
    words, rule = explainer.words, explainer.evaluator.rule(rule_id)
    name = words.name_of(rule_id)
    first = rule.defaults | {key: explainer.aside(part, frame).value for key, part in given.items()}
    most = explainer.aside(at_most, frame).value
    sources: list[Source] = []

    def run(inputs: Scope, times: int) -> Record:
        if explainer.trace.is_full:
            sources.append(None)
            return explainer.evaluator.call(rule, inputs, explainer.roller)
        state = words.value(
            Record({key: inputs[key] for key in following[1]}), {"type": "record", "fields": rule.inputs}
        )
        head = Explanation(
            times, state if following[1] else words.say("time-of", times=times, most=most), fact=True
        )
        explainer.trace.add_line(frame.step, frame.depth + 1, f"{name} {times}", head, [], None)
        result = explainer.run(rule, dict(inputs), f"{frame.step}.", frame.depth + 2)
        sources.append(result.source)
        return Record(result.value)

    def reading(part: Tree, names: Record) -> Value:
        return explainer.noting_dice(part, frame._replace(scope=frame.scope | {last: names}))

    value = repeat(
        first, most, run, lambda names: reading(until, names), lambda names: reading(following, names)
    )
    text = words.say("repeated", count=len(sources))
    return Explanation(value, text, LOOSE, fact=True, source=sources[-1])


def explain_roll(explainer: Explainer, table_id: str, frame: Frame) -> Explanation:
    """The die and the row, then the row's cells, then the same for each table that it leads to."""
    words, store, merge = explainer.words, explainer.store, explainer.evaluator.operators["merge"]
    table, inner = store.table(table_id), frame._replace(aside=True)
    key = explainer.explain(tables.die_tree(store, table_id), inner)
    if table["die"]["text"].lower() in ("d66", "1d66") and table["die"]["tree"][0] == "+":
        key = key._replace(text=f"d66 ({key.value // 10}, {key.value % 10})")
    row, formulas, followed, _ = tables.rolled_row(store, table_id, key.value)
    settled = {
        name: explainer.explain(cell, inner, table["columns"][name]) for name, cell in formulas.items()
    }
    unsaid = ("roll", *tables.follow_columns(table))
    cells = {
        name: settled.get(name) or words.bare(cell, table["columns"][name])
        for name, cell in row.items()
        if name not in unsaid and cell is not None
    }
    parts = [
        words.row(table, row, key),
        words.worked_record(cells, {"type": "record", "fields": table["columns"]}).text,
    ]
    value = Record(dict.fromkeys(tables.rolled_columns(store, table_id)) | row)
    value = merge(value, Record({name: cell.value for name, cell in settled.items()}))
    for target in followed:
        laid = explain_roll(explainer, target, frame)
        parts.append(laid.text)
        value = merge(value, laid.value)
    return Explanation(value, " → ".join(filter(None, parts)), LOOSE, fact=True, dice=True)
