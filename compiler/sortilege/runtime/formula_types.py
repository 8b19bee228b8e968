"""Whether a stored formula gives its operations what they take.

The compiler has checked that, so it is asked only once a question has met a fault of Python's, such as a
TypeError. The answer tells a formula that was edited by hand from a bug of ours.
"""

from __future__ import annotations

from functools import reduce
from itertools import chain, repeat
from typing import NamedTuple

from sortilege.model.declarations import Declaration, Stored, is_required
from sortilege.model.entries import Entry, is_content
from sortilege.model.operations import OPERATIONS
from sortilege.model.trees import Tree, branches, names_in
from sortilege.model.walk import is_formula, walk
from sortilege.runtime.declared import names_of
from sortilege.runtime.errors import RegistryError
from sortilege.runtime.store import Store
from sortilege.runtime.stored_types import (
    ABSENT,
    ANY_ITEM,
    LISTS,
    MEASURE,
    SIGNATURES,
    Names,
    Type,
    either,
    fits,
    list_of,
    merged,
    require,
    result_of,
    type_of_declared,
    types_of,
)
from sortilege.runtime.tables import rolled_columns


def _present_if(test: Tree, holds: bool) -> list[Tree]:
    """What a test shows to be there."""
    match test:
        case ["has", value] if holds:
            return [value]
        case ["not", inner]:
            return _present_if(inner, not holds)
        case ["and" | "or" as word, left, right] if holds == (word == "and"):
            return _present_if(left, holds) + _present_if(right, holds)
    return []


class FormulaChecker(NamedTuple):
    """Its methods raise a RegistryError for a formula that the compiler would not have written."""

    store: Store
    names: Names
    present: tuple[Tree, ...] = ()

    def expect(self, tree: Tree, wanted: Type) -> Type:
        require(fits(found := self.type_of(tree), wanted))
        return found

    def after(self, test: Tree, holds: bool) -> FormulaChecker:
        self.expect(test, Type("boolean"))
        return self._replace(present=(*self.present, *_present_if(test, holds)))

    def type_of(self, tree: Tree) -> Type:
        if not isinstance(tree, list):
            if isinstance(tree, str):
                kind = self.store.entries[tree]["kind"] if tree in self.store.entries else ""
                return Type("word", about=tree if kind == "table" else kind)
            return ABSENT if tree is None else Type("boolean" if isinstance(tree, bool) else "integer")
        found = self._of_operation(tree)
        return found._replace(optional=False) if tree in self.present else found

    def _item(self, items: Tree) -> Type:
        return self.expect(items, Type("list")).parts.get("", ANY_ITEM)

    def _of_operation(self, tree: list[Tree]) -> Type:
        match tree:
            case ["pool" | "draw" | "throws" | "sorted", *_, order] if names_in(order):
                raise RegistryError("damaged-registry")
            case ["name", name]:
                require(name in self.names)
                return self.names[name]
            case ["if", test, yes, no]:
                return either(self.after(test, True).type_of(yes), self.after(test, False).type_of(no))
            case ["and" | "or" as word, left, right]:
                return self.after(left, word == "and").expect(right, Type("boolean"))
            case ["otherwise", first, second]:
                return either(self.type_of(first)._replace(optional=False), self.type_of(second))
            case ["merge", base, changes]:
                return merged(self.type_of(base), self.type_of(changes))
            case ["list", *items]:
                return list_of(reduce(either, map(self.type_of, items), ANY_ITEM))
            case ["concat" | "without", left, right]:
                return list_of(either(self._item(left), self._item(right)))
            case ["each", name, items, ["list" | "if" | "each", *_] as body]:
                return self._replace(names={**self.names, name: self._item(items)}).expect(body, Type("list"))
            case ["pool", count, attempt, _]:
                self.expect(count, Type("integer"))
                return list_of(self.type_of(attempt))
            case ["sets", items]:
                return list_of(Type("record", {"face": self._item(items), "size": Type("integer")}))
            case ["record", parts]:
                return Type("record", {name: self.type_of(part) for name, part in parts.items()})
            case ["measure", amount, _]:
                self.expect(amount, Type("number", optional=True))
                return MEASURE
            case ["get", holder, key]:
                self.expect(key, Type("word"))
                return self._part(self.type_of(holder), key)
            case ["entries", kind]:
                return list_of(Type("word", about=kind))
            case ["apply", formula, variables]:
                return self._applied(self.type_of(formula), variables)
            case ["call", rule_id, given] | ["repeat", rule_id, given, *_]:
                return self._called(rule_id, given, tree[3:])
            case ["lookup" | "find" | "lookup-in" | "find-in" | "roll" as operation, table, *key]:
                return self._row(operation, self.expect(table, Type("word")).about, key)
        return self._of_signature(tree[0], tree[1:])

    def _part(self, holder: Type, key: Tree) -> Type:
        if holder.sort == "word":
            declared = self.store.declaration(holder.about, key)
            part = declared and type_of_declared(declared)
        elif holder.sort == "formula":
            part = Type("word")
        elif holder.sort == "map":
            part = holder.parts[""]._replace(optional=True)
        else:
            part = holder.parts.get(key) if holder.sort == "record" and isinstance(key, str) else None
        if part is None:
            raise RegistryError("damaged-registry")
        return part._replace(optional=part.optional or holder.optional)

    def _given(self, given: dict[str, Tree], wanted: Names) -> None:
        for name, part in given.items():
            require(name in wanted)
            self.expect(part, wanted[name])

    def _applied(self, formula: Type, variables: dict[str, Tree]) -> Type:
        if formula.sort == "map":
            return formula._replace(parts={"": self._applied(formula.parts[""], variables)})
        require(formula.sort == "formula" and formula.parts.keys() <= variables.keys())
        self._given(variables, formula.parts)
        return result_of(formula)._replace(optional=formula.optional)

    def _called(self, rule_id: str, given: dict[str, Tree], repeating: list[Tree]) -> Type:
        rule = self.store.rule(rule_id)
        names, inputs = types_of(names_of(rule)), types_of(rule["inputs"])
        require(all(name in given for name, declared in rule["inputs"].items() if is_required(declared)))
        self._given(given, inputs)
        outputs = {name: names[name] for name in rule["outputs"]}
        if not repeating:
            return Type("record", outputs)
        at_most, last, following, until = repeating
        self.expect(at_most, Type("integer"))
        inside = self._replace(names={**self.names, last: Type("record", inputs | outputs)})
        require(isinstance(following, list) and following[0] == "record")
        inside.after(until, False)._given(following[1], inputs)
        return Type("record", {"times": Type("integer")} | outputs)

    def _row(self, operation: str, table_id: str, key: list[Tree]) -> Type:
        require(table_id in self.store.entries)
        table = self.store.table(table_id)
        columns = types_of(table["columns"])
        if operation != "roll":
            self.expect(key[0], columns["key"] if table["by"] == "key" else Type("number"))
            return Type("record", columns, optional=operation.startswith("find"))
        # A roll settles the cells that hold dice.
        for name, column in types_of(rolled_columns(self.store, table_id)).items():
            columns[name] = (
                self._applied(column, {}) if column.sort == "formula" and not column.parts else column
            )
        return Type("record", columns)

    def _of_signature(self, operation: str, operands: list[Tree]) -> Type:
        function = OPERATIONS[operation].get("function")
        require(function or operation in SIGNATURES)
        *takes, gives = [*function["takes"], function["gives"]] if function else SIGNATURES[operation]
        found = []
        for operand, sort in zip(operands, chain(takes, repeat(takes[-1])), strict=False):
            wanted = LISTS.get(sort) or Type(sort.removesuffix("?"), optional=sort.endswith("?"))
            found.append(self.type_of(operand) if sort == "?" else self.expect(operand, wanted))
        item = next(
            (one.parts[""] for one in found if one.sort in ("list", "die") and one.parts), Type("integer")
        )
        match gives:
            case "widest":
                return reduce(either, [item if one.sort == "list" else one for one in found])
            case "item" | "items":
                return item._replace(optional=item.optional or gives == "item")
            case "list" | "die":
                return Type(gives, {"": item})
        return Type(gives)


def check_formulas(store: Store, entry: Entry) -> None:
    """Raise a RegistryError if a formula of the entry is mistyped."""
    if is_content(entry):
        fields = store.kind(entry["kind"])["fields"]
        _check_value(store, entry["values"], {"type": "record", "fields": fields})
    elif entry["kind"] == "rule":
        checker = FormulaChecker(store, types_of(names_of(entry)))
        rolled = {name for name, step in entry["steps"].items() if step["dice"]}
        for refusal in entry["refuse"]:
            checker = checker.after(refusal["tree"], False)
        for name, step in entry["steps"].items():
            checker.expect(step["tree"], checker.names[name])
            means = [branch for branch in branches(step["tree"]) if OPERATIONS[branch[0]].get("averages")]
            require(
                all(rolled.isdisjoint(names_in(tree)) for tree in (means if step["dice"] else [step["tree"]]))
            )
    elif entry["kind"] == "table":
        FormulaChecker(store, {}).expect(entry["die"]["tree"] if "die" in entry else 1, Type("integer"))
        _check_value(
            store, entry["rows"], {"type": "list", "of": {"type": "record", "fields": entry["columns"]}}
        )


def _check_value(store: Store, stored: Stored, declared: Declaration) -> None:
    for part in walk(stored, declared):
        if is_formula(part.declared):
            formula = type_of_declared(part.declared)
            FormulaChecker(store, formula.parts).expect(part.value["tree"], result_of(formula))
