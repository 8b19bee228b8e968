"""What is declared about a formula's value, as far as its labels need. None means that nothing is known."""

from __future__ import annotations

from collections.abc import Mapping

from sortilege.model.declarations import Declaration, type_of, with_keys
from sortilege.model.entries import RuleEntry
from sortilege.model.operations import OPERATIONS, SET_LABELS
from sortilege.model.parts import item_type, options_of, part_type
from sortilege.model.trees import Tree
from sortilege.runtime.repeat import TIMES
from sortilege.runtime.store import Store
from sortilege.runtime.tables import rolled_columns


def names_of(rule: RuleEntry) -> dict[str, Declaration]:
    """A rule's inputs and steps."""
    return rule["inputs"] | {name: type_of(step) for name, step in rule["steps"].items()}


def declaration_of(store: Store, tree: Tree, names: Mapping[str, Declaration | None]) -> Declaration | None:
    def of(operand: Tree) -> Declaration | None:
        return declaration_of(store, operand, names)

    match tree:
        case str() if tree in store.entries:
            return {"type": "ref", "to": store.entries[tree]["kind"]}
        case ["name", name]:
            return names.get(name)
        case ["get", holder, str(name)]:
            outer = of(holder)
            if outer and outer["type"] == "ref":
                return store.declaration(outer["to"], name)
            if outer and outer["type"] == "measure" and name == "unit":
                return {"type": "choice", "options": options_of(outer)}
            return part_type(outer, name)
        case ["get", holder, _]:
            return item_type(of(holder))
        case ["lookup" | "find", table, _]:
            return {"type": "record", "fields": store.table(table)["columns"]}
        case ["call", rule_id, _]:
            return {"type": "record", "fields": names_of(store.rule(rule_id))}
        case ["repeat", rule_id, *_]:
            return {"type": "record", "fields": {"times": TIMES} | names_of(store.rule(rule_id))}
        case ["lookup-in" | "find-in" | "roll", table, *_]:
            reference = of(table)
            model = table if isinstance(table, str) else reference and reference.get("like")
            if isinstance(model, str):
                return {"type": "record", "fields": rolled_columns(store, model)}
        case ["entries", kind]:
            return {"type": "list", "of": {"type": "ref", "to": kind}}
        case ["sorted" | "highest" | "lowest" | "without", items, _] | ["draw", _, items, _]:
            return of(items)
        case ["top" | "bottom" | "at", items, *_]:
            return item_type(of(items))
        case ["pool", _, attempt, _]:
            return of(["list", attempt])
        case ["sets", items]:
            face = with_keys(item_type(of(items)) or {"type": "nothing"}, {"label": SET_LABELS["face"]})
            size: Declaration = {"type": "integer", "label": SET_LABELS["size"]}
            return {"type": "list", "of": {"type": "record", "fields": {"face": face, "size": size}}}
        case ["each", name, items, results]:
            return declaration_of(store, results, {**names, name: item_type(of(items))})
        case ["list", first, *_]:
            item = of(first)
            return {"type": "list", "of": item} if item else None
        case ["if", _, first, second] | ["otherwise" | "merge" | "concat", first, second]:
            return of(first) or of(second)
        case ["apply", formula, _]:
            return of(formula)
        case [operation, first, *_] if function := OPERATIONS[operation].get("function"):
            if function["gives"] == "item":
                return item_type(of(first))
            return of(first) if function["gives"] == "list" else None
    return None
