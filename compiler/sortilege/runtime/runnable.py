"""What `roll` and `odds` run for a name: a rule, else a table, else dice. Each is run as a rule."""

from __future__ import annotations

from typing import NamedTuple

from sortilege.model.declarations import Declaration, Step, make_step, with_keys
from sortilege.model.entries import RuleEntry
from sortilege.model.texts import Translations
from sortilege.runtime.errors import UnknownEntry
from sortilege.runtime.evaluate import Evaluator, Rule
from sortilege.runtime.notation.parser import Notation, parse_notation
from sortilege.runtime.phrases import phrase
from sortilege.runtime.store import Store
from sortilege.runtime.tables import rolled_columns

# No column can have this name.
_ROW = "#row"


class Runnable(NamedTuple):
    """`lang` is the language of an answer for which none is asked."""

    evaluator: Evaluator
    rule: Rule
    name: Translations
    lang: str
    is_table: bool = False


def rule_of_steps(
    evaluator: Evaluator,
    rule_id: str,
    steps: dict[str, Step],
    outputs: list[str],
    inputs: dict[str, Declaration] | None = None,
) -> Rule:
    """A rule that no pack wrote. Its id is that of a table or of a sheet, or empty."""
    entry: RuleEntry = {
        "id": rule_id,
        "kind": "rule",
        "pack": rule_id.partition("/")[0],
        "name": {},
        "inputs": inputs or {},
        "refuse": [],
        "steps": steps,
        "outputs": outputs,
        "examples": [],
    }
    return Rule(entry, evaluator)


def find_runnable(evaluator: Evaluator, name: str) -> Runnable:
    store = evaluator.store
    if full_id := store.seek(name, "rule"):
        rule = evaluator.rule(full_id)
        return Runnable(evaluator, rule, store.entry(full_id)["name"], store.language_of(full_id))
    if full_id := store.seek(name, "table"):
        return _table_roll(evaluator, full_id)
    if notation := parse_notation(name):
        return _dice_roll(store, name.strip(), notation)
    error = store.unknown(name, "rule")
    error.nearest = error.nearest or store.unknown(name, "table").nearest
    raise error


def _table_roll(evaluator: Evaluator, table_id: str) -> Runnable:
    table = evaluator.store.table(table_id)
    if "die" not in table:
        raise UnknownEntry("table-without-die", table=table_id)
    columns = rolled_columns(evaluator.store, table_id)
    row: Declaration = {
        "type": "record",
        "fields": columns,
        "label": columns["roll"].get("label", table["name"]),
    }
    steps = {_ROW: make_step(row, "", ["roll", table_id], dice=True)}
    for name, column in columns.items():
        cell = with_keys(column, {"quiet": True})
        steps[name] = make_step(cell, "", ["get", ["name", _ROW], name], dice=True)
    rule = rule_of_steps(evaluator, table_id, steps, [*columns])
    return Runnable(evaluator, rule, table["name"], evaluator.store.language_of(table_id), is_table=True)


def _dice_roll(store: Store, text: str, notation: Notation) -> Runnable:
    # An evaluator keeps every tree that it meets, and a bot is given new dice without end.
    evaluator = Evaluator(store)
    label = {lang: phrase("label-result", lang) for lang in ("en", "fr")}
    result: Declaration = {"type": "boolean"} if notation.type == "boolean" else {"type": notation.type}
    step = make_step(with_keys(result, {"label": label}), text, notation.tree, dice=True)
    rule = rule_of_steps(evaluator, "", {"result": step}, ["result"])
    return Runnable(evaluator, rule, {"en": text}, store.language(None))
