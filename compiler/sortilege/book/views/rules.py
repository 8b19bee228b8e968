"""A rule for readers: its worked examples, what it takes, when it refuses, and its steps."""

from __future__ import annotations

from collections import Counter

from sortilege.book.prose.tree import Block, Items
from sortilege.book.views.declarations import (
    conditions_list,
    declarations_table,
    label_with_help,
    section,
    steps_list,
)
from sortilege.book.views.examples import example_note
from sortilege.book.views.view import View
from sortilege.model.declarations import Declaration, Step, type_of, with_keys
from sortilege.model.entries import RuleEntry


def _has_own_label(name: str, step: Step) -> bool:
    """Whether its label says more than its name does."""
    words = name.replace("_", " ").replace("-", " ").lower()
    return any(label.lower() != words for label in step.get("label", {"": name}).values())


def _declared_names(view: View, rule: RuleEntry) -> dict[str, Declaration]:
    """A step that holds a call or a row, and has no label of its own, takes that of its rule or table."""
    names, uses = dict(rule["inputs"]), Counter[str]()
    for name, step in rule["steps"].items():
        names[name] = type_of(step)
        match step["tree"]:
            case ["call" | "lookup" | "find" | "repeat" | "roll", str(source), *_] if not _has_own_label(
                name, step
            ):
                if named := view.index.named(source):
                    uses[source] += 1
                    number = f" {uses[source]}" if uses[source] > 1 else ""
                    label = {lang: words + number for lang, words in named.names.items()}
                    names[name] = with_keys(names[name], {"label": label})
    return names


def _passes_on(name: str, step: Step) -> bool:
    """Whether it is only an output written `step.part`, which gives that part out under its own name."""
    match step["tree"]:
        case ["get", ["name", _], part]:
            return part == name and bool(step.get("quiet"))
    return False


def rule_steps(view: View, rule: RuleEntry) -> list[Block]:
    names = _declared_names(view, rule)
    shown = {name: step for name, step in rule["steps"].items() if not _passes_on(name, step)}
    return steps_list(view.language, shown, names)


def rule_sections(view: View, rule: RuleEntry) -> list[Block]:
    language, names = view.language, _declared_names(view, rule)
    refusals = [(refusal["because"], refusal["tree"]) for refusal in rule["refuse"]]
    outputs = [label_with_help(language, names[name], name) for name in rule["outputs"]]
    return [
        *section(language, "examples", [example_note(view, rule, example) for example in rule["examples"]]),
        *section(language, "inputs", declarations_table(view, rule["inputs"], rule["id"])),
        *section(language, "refusals", conditions_list(view, refusals, names, rule["id"])),
        *section(language, "steps", rule_steps(view, rule)),
        *section(language, "outputs", [Items(outputs, "chips")]),
    ]
