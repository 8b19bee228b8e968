"""Types. A type is a declaration as the registry holds it, so what is inferred keeps its labels."""

from __future__ import annotations

from typing import Any, TypeAlias

from sortilege import limits
from sortilege.diagnostics import Phrase
from sortilege.diagnostics.record import listed

Type: TypeAlias = Any

INTEGER: Type = {"type": "integer"}
NUMBER: Type = {"type": "number"}
BOOLEAN: Type = {"type": "boolean"}
# The type of `none`, and of the items of `[]`.
NOTHING: Type = {"type": "nothing", "optional": True}
# The type of what has an error already. It fits everywhere, so that one mistake gives one message.
BROKEN: Type = {"type": "broken"}

_SHAPE = ("type", "optional", "options", "open", "to", "of", "keys", "fields", "dimension", "keywords")


def shape(declared: Type) -> Type:
    """A declaration without what belongs to one place: its label, its default, its bounds."""
    return {key: declared[key] for key in _SHAPE if key in declared}


def optional(declared: Type) -> Type:
    return declared if declared.get("optional") else declared | {"optional": True}


def present(declared: Type) -> Type:
    if not declared.get("optional") or declared["type"] == "nothing":
        return declared
    return {key: value for key, value in declared.items() if key != "optional"}


def list_of(item: Type) -> Type:
    return {"type": "list", "of": shape(item)}


def is_number(declared: Type) -> bool:
    return declared["type"] in ("integer", "number")


def awaits_variables(declared: Type) -> bool:
    """Whether this is an entry's formula or measure, or a map of them, rather than a value."""
    return "variables" in declared or (declared["type"] == "map" and "variables" in declared["of"])


def holds_formula(declared: Type) -> bool:
    inner = [*declared.get("fields", {}).values(), *([declared["of"]] if "of" in declared else [])]
    return "variables" in declared or any(map(holds_formula, inner))


def result_of(formula: Type) -> Type:
    """What an entry's formula gives once its variables are set."""
    if formula["type"] == "map":
        return shape(formula) | {"of": result_of(formula["of"])}
    if formula["type"] == "measure":
        return shape(formula)
    return shape(formula) | {"type": formula["gives"]}


def option_ids(declared: Type) -> list[str]:
    return [option["id"] for option in declared["options"]]


def parts_in(declared: Type) -> int:
    inner = sum(map(parts_in, declared.get("fields", {}).values()))
    return 1 + inner + (parts_in(declared["of"]) if "of" in declared else 0)


def depth_in(declared: Type) -> int:
    inner = [*declared.get("fields", {}).values(), *([declared["of"]] if "of" in declared else [])]
    return 1 + max(map(depth_in, inner), default=0)


def limit_passed(declared: Type) -> tuple[str, int] | None:
    """The message and the limit for a type that is too large. Each step may double one, or deepen it."""
    if parts_in(declared) > limits.RECORD_PARTS:
        return "limit/record", limits.RECORD_PARTS
    return ("limit/type-depth", limits.TYPE_DEPTH) if depth_in(declared) > limits.TYPE_DEPTH else None


def unify(first: Type, second: Type) -> Type | None:
    """The type that holds the values of both, if there is one."""
    if "broken" in (first["type"], second["type"]):
        return BROKEN
    if "nothing" in (first["type"], second["type"]):
        return optional(second if first["type"] == "nothing" else first)
    joined = first if first == second else _unify_present(first, second)
    return optional(joined) if joined and (first.get("optional") or second.get("optional")) else joined


def _unify_present(first: Type, second: Type) -> Type | None:
    if is_number(first) and is_number(second):
        return INTEGER if first["type"] == second["type"] == "integer" else NUMBER
    if {first["type"], second["type"]} == {"text", "prose"}:
        return {"type": "text"}
    if first["type"] != second["type"] or first.get("to") != second.get("to"):
        return None
    if "variables" in first or "variables" in second:
        return None
    joined = shape(first)
    for key in ("options", "keywords"):
        if key in first or key in second:
            known = {option["id"] for option in first.get(key, [])}
            joined[key] = first.get(key, []) + [it for it in second.get(key, []) if it["id"] not in known]
    if second.get("open"):
        joined["open"] = True
    if first.get("dimension") != second.get("dimension"):
        joined.pop("dimension", None)
    for key in ("of", "keys"):
        if key in first:
            items = [it[key] for it in (first, second) if it[key] is not NOTHING] or [NOTHING]
            joined[key] = items[0] if len(items) == 1 else unify(*items)
            if joined[key] is None:
                return None
    if "fields" in first:
        if first["fields"].keys() != second["fields"].keys():
            return None
        joined["fields"] = {
            name: unify(part, second["fields"][name]) for name, part in first["fields"].items()
        }
        if None in joined["fields"].values():
            return None
    return joined


def fits(found: Type, wanted: Type) -> bool:
    """Whether every value of `found` may go where `wanted` is asked for."""
    if "broken" in (found["type"], wanted["type"]):
        return True
    if found.get("optional") and not wanted.get("optional"):
        return False
    if found["type"] == "nothing" or (found["type"], wanted["type"]) in (
        ("integer", "number"),
        ("prose", "text"),
    ):
        return True
    if found["type"] != wanted["type"] or ("variables" in found) != ("variables" in wanted):
        return False
    match found["type"]:
        case "ref":
            return bool(found["to"] == wanted["to"])
        case "choice":
            return bool(wanted.get("open")) or (
                not found.get("open") and set(option_ids(found)) <= set(option_ids(wanted))
            )
        case "list":
            return found["of"]["type"] == "nothing" or fits(found["of"], wanted["of"])
        case "map":
            return fits(found["keys"], wanted["keys"]) and fits(found["of"], wanted["of"])
        case "record":
            parts = wanted["fields"]
            return found["fields"].keys() == parts.keys() and all(
                fits(part, parts[name]) for name, part in found["fields"].items()
            )
        case "measure":
            return wanted.get("dimension") in (None, found.get("dimension"))
    return True


def in_words(declared: Type) -> Phrase:
    """A type as a message names it."""
    match declared["type"]:
        case "ref":
            return Phrase("type.ref", {"kind": declared["to"].rpartition("/")[2]})
        case "choice":
            return Phrase("type.choice", {"options": listed(option_ids(declared)) or "…"})
        case "list" if declared["of"]["type"] != "nothing":
            return Phrase("type.list-of", {"item": in_words(declared["of"])})
    return Phrase(f"type.{declared['type']}")
