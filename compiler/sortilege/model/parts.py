"""What a declaration says about the parts of its values. None stands for a declaration that is not known."""

from __future__ import annotations

from sortilege.model.declarations import Declaration, Option


def item_type(declared: Declaration | None) -> Declaration | None:
    return declared["of"] if declared and (declared["type"] == "list" or declared["type"] == "map") else None


def part_type(declared: Declaration | None, name: str) -> Declaration | None:
    """One part of a record or of a map."""
    return declared["fields"].get(name) if declared and declared["type"] == "record" else item_type(declared)


def options_of(declared: Declaration | None) -> list[Option]:
    """The options of a choice, or the keywords of a measure."""
    if declared and declared["type"] == "choice":
        return declared["options"]
    return declared.get("keywords", []) if declared and declared["type"] == "measure" else []


def variables_of(declared: Declaration | None) -> dict[str, Declaration]:
    """The variables of an entry's formula, or of a map of them."""
    formula = item_type(declared) or declared
    if formula and (formula["type"] == "formula" or formula["type"] == "measure"):
        return formula.get("variables", {})
    return {}
