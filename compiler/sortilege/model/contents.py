"""What an entry holds that leads elsewhere: its prose, its formulas and the ids that it names."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import assert_never

from sortilege.model.declarations import Declaration, Step, Stored, type_of
from sortilege.model.entries import (
    CoreEntry,
    Entry,
    Example,
    KindEntry,
    PackInfo,
    RuleEntry,
    SheetEntry,
    is_content,
)
from sortilege.model.prose import Mark, Prose, target_of
from sortilege.model.sheets import actions_of, formulas_of, procedures_of
from sortilege.model.trees import Tree, words_in
from sortilege.model.walk import inner_types, is_formula, walk

_LEADING_NOWHERE = {"integer", "number", "boolean", "choice", "text"}


class Contents:
    """Gathers from the parts that it is given. `prose` holds the entry's own objects, and not copies."""

    def __init__(self) -> None:
        self.prose: list[Prose] = []
        self.trees: list[Tree] = []
        self.ids: list[str] = []
        self.declarations: list[Declaration] = []

    def marks(self) -> Iterator[Mark]:
        return (
            mark for prose in self.prose for version in prose.values() for mark in version.get("marks", ())
        )

    def images(self) -> set[str]:
        return {mark["image"] for mark in self.marks() if "image" in mark}

    def names(self) -> set[str]:
        """The full id of each entry that is named. A formula's choice may look like one, so check each."""
        quoted = Contents()
        for mark in self.marks():
            if target := target_of(mark):
                quoted.ids.append(target)
            elif "tree" in mark:
                quoted.trees.append(mark["tree"])
                quoted.add_types([mark["type"]])
            elif "value" in mark:
                quoted.add_result(mark["value"], mark["type"])
                quoted.add_types([mark["type"]])
        words = (word for tree in (*self.trees, *quoted.trees) for word in words_in(tree))
        return {name for name in (*self.ids, *quoted.ids, *words) if name.count("/") == 2}

    def add_prose(self, prose: Prose | None) -> None:
        if prose:
            self.prose.append(prose)

    def add_value(self, value: Stored, declared: Declaration) -> None:
        """A value that an author wrote."""
        if declared["type"] in _LEADING_NOWHERE:
            return
        for _, part, part_type in walk(value, declared):
            if part_type["type"] == "ref":
                self.ids.append(part)
            elif part_type["type"] == "prose":
                self.prose.append(part)
            elif is_formula(part_type):
                self.trees.append(part["tree"])

    def add_result(self, value: Stored, declared: Declaration) -> None:
        """A value that a formula gave. Its prose is stored as plain text, with no marks."""
        self.ids += [part.value for part in walk(value, declared) if part.declared["type"] == "ref"]

    def add_types(self, declarations: Iterable[Declaration]) -> None:
        for declared in declarations:
            self.declarations.append(declared)
            if declared["type"] == "ref":
                self.ids += filter(None, [declared["to"], declared.get("like")])
            if "picks" in declared:
                self.ids.append(declared["picks"]["from"])
            self.add_value(declared.get("default"), declared)
            self.add_types(inner_types(declared))

    def add_steps(self, steps: Mapping[str, Step]) -> None:
        self.add_types(map(type_of, steps.values()))
        self.trees += [step["tree"] for step in steps.values()]
        self.prose += [step["says"] for step in steps.values() if "says" in step]


def contents_of(entry: Entry, entries: Mapping[str, Entry]) -> Contents:
    """`entries` gives what declares the entry's values: its kind, or a grid's rule."""
    found = Contents()
    found.add_prose(entry.get("description"))
    for ruling in entry.get("rulings", ()):
        found.prose += [ruling["text"], ruling["reason"]]
    found.ids += entry.get("patches", ())
    if is_content(entry):
        kind = entries[entry["kind"]]
        assert not is_content(kind) and kind["kind"] == "kind"
        for name, value in entry["values"].items():
            if name in kind["fields"]:
                found.add_value(value, kind["fields"][name])
            else:
                found.add_result(value, type_of(kind["derived"][name]))
    else:
        _add_core(found, entry, entries)
    return found


def contents_of_pack(pack: PackInfo) -> Contents:
    found = Contents()
    found.add_prose(pack.get("description"))
    found.ids += [*pack["contents"], *pack.get("screen", ())]
    return found


def contents_of_example(example: Example, rule: RuleEntry) -> Contents:
    found = Contents()
    _add_example(found, example, rule)
    return found


def _add_core(found: Contents, entry: CoreEntry, entries: Mapping[str, Entry]) -> None:
    match entry["kind"]:
        case "kind":
            _add_kind(found, entry)
        case "rule":
            _add_rule(found, entry)
        case "table":
            found.add_types(entry["columns"].values())
            if "die" in entry:
                found.trees.append(entry["die"]["tree"])
            found.add_value(
                entry["rows"], {"type": "list", "of": {"type": "record", "fields": entry["columns"]}}
            )
        case "patch":
            found.ids.append(entry["target"])
            found.add_prose(entry.get("reason"))
        case "sheet":
            _add_sheet(found, entry)
        case "grid":
            found.ids.append(entry["rule"])
            rule = entries.get(entry["rule"])
            if rule and not is_content(rule) and rule["kind"] == "rule":
                found.add_value(entry["given"], {"type": "record", "fields": rule["inputs"]})
        case "page":
            pass
        case _:
            assert_never(entry)


def _add_kind(found: Contents, kind: KindEntry) -> None:
    found.add_types([*kind["variables"].values(), *kind["fields"].values()])
    found.add_steps(kind["derived"])
    for check in kind["checks"]:
        found.trees.append(check["tree"])
        found.prose.append(check["message"])
    found.ids += kind.get("rules", ())
    found.ids += [kind["sheet"]] if "sheet" in kind else []


def _add_rule(found: Contents, rule: RuleEntry) -> None:
    found.add_types(rule["inputs"].values())
    for refusal in rule["refuse"]:
        found.trees.append(refusal["tree"])
        found.prose.append(refusal["because"])
    found.add_steps(rule["steps"])
    for example in rule["examples"]:
        _add_example(found, example, rule)


def _add_example(found: Contents, example: Example, rule: RuleEntry) -> None:
    found.add_prose(example.get("description"))
    declared = rule["inputs"] | {name: type_of(step) for name, step in rule["steps"].items()}
    values = example.get("given", {}) | example.get("outputs", {})
    found.add_result(values, {"type": "record", "fields": declared})


def _add_sheet(found: Contents, sheet: SheetEntry) -> None:
    found.add_types(sheet["fields"].values())
    found.add_steps(sheet.get("derived", {}))
    found.trees += [formula["tree"] for formula in formulas_of(sheet)]
    found.prose += [check["message"] for check in sheet.get("checks", ())]
    found.ids += sheet.get("includes", ())
    found.ids += [action["targets"]["sheet"] for action in actions_of(sheet).values() if "targets" in action]
    for effect in sheet.get("effects", {}).values():
        found.add_types(effect["fields"].values())
    for procedure in procedures_of(sheet):
        found.ids += [procedure["rule"]] if "rule" in procedure else []
        found.add_types(procedure.get("inputs", {}).values())
        found.prose += [saying["text"] for saying in procedure.get("says", ())]
        for refusal in procedure.get("refuse", ()):
            found.trees.append(refusal["tree"])
            found.prose.append(refusal["because"])
    for example in sheet.get("examples", ()):
        for prose in (example.get("description"), *(step.get("note") for step in example["steps"])):
            found.add_prose(prose)
    for kind, questions in sheet["lists"].items():
        found.ids += [kind, *(question["rule"] for question in questions.values())]
