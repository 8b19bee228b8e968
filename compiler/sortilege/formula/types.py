"""Types. A type is a declaration as the registry holds it, so what is inferred keeps its labels."""

from __future__ import annotations

from collections.abc import Iterable
from typing import assert_never, cast

from sortilege import limits
from sortilege.diagnostics import Phrase
from sortilege.diagnostics.record import listed
from sortilege.formula.nodes import Node
from sortilege.formula.problem import Problem
from sortilege.model.declarations import Common, Declaration, ListType, MeasureType, Option, with_keys
from sortilege.model.parts import item_type, options_of
from sortilege.model.walk import is_formula

INTEGER: Declaration = {"type": "integer"}
NUMBER: Declaration = {"type": "number"}
BOOLEAN: Declaration = {"type": "boolean"}
NOTHING: Declaration = {"type": "nothing", "optional": True}
# It fits everywhere, so that one mistake gives one message.
BROKEN: Declaration = {"type": "broken"}
# By the word that a formula's declaration has under `gives`.
RESULT_TYPES = {"integer": INTEGER, "number": NUMBER, "boolean": BOOLEAN}

_SHAPE = (
    *("type", "optional", "options", "open", "to", "like"),
    *("of", "pool", "keys", "fields", "dimension", "keywords"),
)


def _with_only(declared: Declaration, keys: Iterable[str]) -> Declaration:
    # A type checker cannot follow a choice of keys.
    return cast(Declaration, {key: declared.get(key) for key in keys if key in declared})


def shape(declared: Declaration) -> Declaration:
    """A declaration without what belongs to one place: its label, its default, its bounds."""
    return _with_only(declared, _SHAPE)


def wording_of(declared: Declaration) -> Common:
    """What a reader sees of a declaration."""
    words: Common = {}
    for key in ("label", "symbol", "help"):
        if key in declared:
            words[key] = declared[key]
    return words


def optional(declared: Declaration) -> Declaration:
    return declared if declared.get("optional") else with_keys(declared, {"optional": True})


def present(declared: Declaration) -> Declaration:
    if not declared.get("optional") or declared["type"] == "nothing":
        return declared
    return _with_only(declared, (key for key in declared if key != "optional"))


def list_of(item: Declaration) -> Declaration:
    return {"type": "list", "of": shape(item)}


def is_number(declared: Declaration) -> bool:
    return declared["type"] in ("integer", "number")


def option_ids(declared: Declaration) -> list[str]:
    return [option["id"] for option in options_of(declared)]


def _part_types(declared: Declaration) -> list[Declaration]:
    if declared["type"] == "record":
        return list(declared["fields"].values())
    return [item] if (item := item_type(declared)) else []


def awaits_variables(declared: Declaration) -> bool:
    """Whether this is an entry's formula or measure, or a map of them, rather than a value."""
    return is_formula(declared["of"] if declared["type"] == "map" else declared)


def holds_formula(declared: Declaration) -> bool:
    return is_formula(declared) or any(map(holds_formula, _part_types(declared)))


def result_of(formula: Declaration) -> Declaration:
    """What an entry's formula gives once its variables are set."""
    result = shape(formula)
    if result["type"] == "map":
        result["of"] = result_of(result["of"])
    elif formula["type"] == "formula":
        given = RESULT_TYPES[formula["gives"]]
        return with_keys(given, {"optional": formula["optional"]} if "optional" in formula else {})
    return result


def parts_in(declared: Declaration) -> int:
    return 1 + sum(map(parts_in, _part_types(declared)))


def depth_in(declared: Declaration) -> int:
    return 1 + max(map(depth_in, _part_types(declared)), default=0)


def limit_passed(declared: Declaration) -> tuple[str, int] | None:
    """The message and the limit for a type that is too large. Each step may double one, or deepen it."""
    if parts_in(declared) > limits.RECORD_PARTS:
        return "limit/record", limits.RECORD_PARTS
    return ("limit/type-depth", limits.TYPE_DEPTH) if depth_in(declared) > limits.TYPE_DEPTH else None


def bounded(declared: Declaration, node: Node) -> Declaration:
    """The type that a part of a formula builds, unless it is too large."""
    if passed := limit_passed(declared):
        raise Problem(passed[0], node.start, node.end, limit=passed[1])
    return declared


def unify(first: Declaration, second: Declaration) -> Declaration | None:
    """The type that holds the values of both, if there is one."""
    if "broken" in (first["type"], second["type"]):
        return BROKEN
    if "nothing" in (first["type"], second["type"]):
        return optional(second if first["type"] == "nothing" else first)
    joined = first if first == second else _unify_present(first, second)
    return optional(joined) if joined and (first.get("optional") or second.get("optional")) else joined


def _unify_present(first: Declaration, second: Declaration) -> Declaration | None:
    if is_number(first) and is_number(second):
        return INTEGER if first["type"] == second["type"] == "integer" else NUMBER
    if {first["type"], second["type"]} == {"text", "prose"}:
        return {"type": "text"}
    if first["type"] != second["type"] or is_formula(first) or is_formula(second):
        return None
    joined = shape(first)
    if joined["type"] == "ref" and second["type"] == "ref":
        if joined.get("like") != second.get("like"):
            joined.pop("like", None)
        return joined if joined["to"] == second["to"] else None
    if joined["type"] == "choice" and second["type"] == "choice":
        joined["options"] = _all_options(first, second)
        if second.get("open"):
            joined["open"] = True
    elif joined["type"] == "measure" and second["type"] == "measure":
        _widen_measure(joined, second)
    elif joined["type"] == "list" and second["type"] == "list":
        return _unify_lists(joined, second)
    elif joined["type"] == "map" and second["type"] == "map":
        item, keys = unify(joined["of"], second["of"]), unify(joined["keys"], second["keys"])
        return {**joined, "of": item, "keys": keys} if item and keys else None
    elif joined["type"] == "record" and second["type"] == "record":
        ours, theirs = joined["fields"], second["fields"]
        fields = {
            name: field for name in ours if name in theirs and (field := unify(ours[name], theirs[name]))
        }
        return {**joined, "fields": fields} if len(fields) == len(ours) == len(theirs) else None
    return joined


def _unify_lists(first: ListType, second: ListType) -> Declaration | None:
    # `[]` does not make the items of the other list optional, and it is in any order.
    lists = [side for side in (first, second) if side["of"] is not NOTHING] or [first]
    item = lists[0]["of"] if len(lists) == 1 else unify(first["of"], second["of"])
    if item is None:
        return None
    joined: ListType = {**first, "of": item}
    joined.pop("pool", None)
    if all(side.get("pool") and _is_ordered_alike(side["of"], item) for side in lists):
        joined["pool"] = True
    return joined


def _is_ordered_alike(item: Declaration, wider: Declaration) -> bool:
    return is_number(item) or item == wider


def _all_options(first: Declaration, second: Declaration) -> list[Option]:
    known = set(option_ids(first))
    return options_of(first) + [option for option in options_of(second) if option["id"] not in known]


def _widen_measure(measure: MeasureType, other: MeasureType) -> None:
    if "keywords" in measure or "keywords" in other:
        measure["keywords"] = _all_options(measure, other)
    if measure.get("dimension") != other.get("dimension"):
        measure.pop("dimension", None)


def fits(found: Declaration, wanted: Declaration) -> bool:
    """Whether every value of `found` may go where `wanted` is asked for."""
    if "broken" in (found["type"], wanted["type"]):
        return True
    if found.get("optional") and not wanted.get("optional"):
        return False
    match found["type"]:
        case "nothing" | "broken":
            return True
        case "integer":
            return is_number(wanted)
        case "prose":
            return wanted["type"] in ("prose", "text")
        case "number" | "boolean" | "text" | "formula":
            return wanted["type"] == found["type"]
        case "ref":
            return wanted["type"] == "ref" and found["to"] == wanted["to"]
        case "choice":
            listed_there = not found.get("open") and set(option_ids(found)) <= set(option_ids(wanted))
            return wanted["type"] == "choice" and (wanted.get("open") or listed_there)
        case "list":
            return wanted["type"] == "list" and (
                found["of"]["type"] == "nothing" or fits(found["of"], wanted["of"])
            )
        case "map":
            return (
                wanted["type"] == "map"
                and fits(found["keys"], wanted["keys"])
                and fits(found["of"], wanted["of"])
            )
        case "record":
            return (
                wanted["type"] == "record"
                and found["fields"].keys() == wanted["fields"].keys()
                and all(fits(field, wanted["fields"][name]) for name, field in found["fields"].items())
            )
        case "measure":
            return (
                wanted["type"] == "measure"
                and is_formula(found) == is_formula(wanted)
                and wanted.get("dimension") in (None, found.get("dimension"))
            )
        case _:
            assert_never(found)


def in_words(declared: Declaration) -> Phrase:
    """A type as a message names it."""
    match declared["type"]:
        case "ref":
            return Phrase("type.ref", {"kind": declared["to"].rpartition("/")[2]})
        case "choice":
            return Phrase("type.choice", {"options": listed(option_ids(declared)) or "…"})
        case "list" if declared["of"]["type"] != "nothing":
            return Phrase("type.list-of", {"item": in_words(declared["of"])})
    return Phrase(f"type.{declared['type']}")
