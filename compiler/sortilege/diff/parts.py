"""Formulas, prose, declarations and values, without what the compiler added to them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias, TypeVar, assert_never

from sortilege.model.declarations import Declaration, Option, Step, Stored, StoredFormula
from sortilege.model.entries import Check, Refusal
from sortilege.model.prose import Prose
from sortilege.model.walk import is_formula

# A formula has a text and also parts, such as its label. The text goes under the key None.
_Parts: TypeAlias = Mapping[str | None, object]
_Item = TypeVar("_Item")
_BESIDE_A_FORMULA = ("label", "symbol", "help", "quiet", "signed", "filter", "at", "severity")


def numbered(items: Iterable[object]) -> dict[str, object]:
    return {str(position): item for position, item in enumerate(items, 1)}


def by_id(items: Iterable[tuple[str, _Item]]) -> dict[str, _Item]:
    """Two checks or two refusals may share an id. The second then goes by `id#2`."""
    named: dict[str, _Item] = {}
    uses = Counter[str]()
    for name, item in items:
        uses[name] += 1
        named[name if uses[name] == 1 else f"{name}#{uses[name]}"] = item
    return named


def each(convert: Callable[[Stored], _Item], named: Mapping[str, object]) -> dict[str, _Item]:
    return {name: convert(part) for name, part in named.items()}


def prose_text(prose: Prose) -> dict[str, str]:
    return {lang: version["text"].strip() for lang, version in prose.items()}


def formula_parts(formula: StoredFormula | Step | Check | Refusal, **words: Prose) -> _Parts:
    beside = [(key, formula.get(key)) for key in _BESIDE_A_FORMULA]
    return dict([(None, formula["text"].strip()), *each(prose_text, words).items(), *beside])


def refusal_parts(refusals: Iterable[Refusal]) -> dict[str, _Parts]:
    return by_id((refusal["id"], formula_parts(refusal, because=refusal["because"])) for refusal in refusals)


def _options(options: list[Option]) -> dict[str, object]:
    return {option["id"]: {**option, "id": None} for option in options}


def declaration_parts(declared: Declaration) -> dict[str, object]:
    parts: dict[str, object] = {**declared, "default": value_parts(declared.get("default"), declared)}
    match declared["type"]:
        case "choice":
            parts["options"] = _options(declared["options"])
        case "list":
            parts["of"] = declaration_parts(declared["of"])
        case "map":
            parts |= {"of": declaration_parts(declared["of"]), "keys": declaration_parts(declared["keys"])}
        case "record":
            parts["fields"] = each(declaration_parts, declared["fields"])
        case "formula" | "measure":
            # The declarations of the variables are copies of those of the kind.
            parts["variables"] = list(declared.get("variables", ()))
            if declared["type"] == "measure":
                parts["keywords"] = _options(declared.get("keywords", []))
        case "integer" | "number" | "boolean" | "text" | "prose" | "ref" | "nothing" | "broken":
            pass
        case _:
            assert_never(declared)
    return parts


def value_parts(
    value: Stored, declared: Declaration, *, is_result: bool = False, split_measures: bool = False
) -> object:
    """`is_result` is for a value that the runtime gave, whose prose is stored as plain text."""

    def inner(part: Stored, part_type: Declaration) -> object:
        return value_parts(part, part_type, is_result=is_result, split_measures=split_measures)

    if value is None:
        return None
    match declared["type"]:
        case "prose":
            return value if is_result else prose_text(value)
        case "formula" | "measure":
            if is_formula(declared):
                return {None: value["text"], "label": value.get("label")}
            amount, unit = value["amount"], value["unit"]
            return value if split_measures else {None: unit if amount is None else f"{amount} {unit}"}
        case "record":
            return {name: inner(part, declared["fields"][name]) for name, part in value.items()}
        case "map":
            return {key: inner(part, declared["of"]) for key, part in value.items()}
        case "list":
            return [inner(item, declared["of"]) for item in value]
        case "integer" | "number" | "boolean" | "text" | "choice" | "ref" | "nothing" | "broken":
            return value
        case _:
            assert_never(declared)
