"""A declaration's name, and the words that a reader sees for it."""

from __future__ import annotations

import re
from collections.abc import Collection

from sortilege import limits
from sortilege.compiling.lower.context import Lowering, flag
from sortilege.formula.lexer import DICE
from sortilege.formula.parser import KEYWORDS
from sortilege.formula.scope import spelled_in
from sortilege.formula.types import wording_of
from sortilege.model.declarations import Common, Declaration, with_fallbacks
from sortilege.source.nodes import Mapping, Node, Scalar

_NAME = re.compile(r"[^\W\d_]\w{0,99}")


def check_name(lowering: Lowering, key: Scalar, taken: Collection[str] = ()) -> bool:
    """Whether a formula could use this as a name."""
    name = key.text
    if not _NAME.fullmatch(name):
        mended = re.sub(r"\W+", "_", name).strip("_")
        lowering.error("bad-name", key.span, nearest=mended if _NAME.fullmatch(mended) else None, name=name)
    elif name.lower() in (*KEYWORDS, "this") or DICE.fullmatch(name):
        lowering.error("bad-name/reserved", key.span, name=name)
    elif spelled_in(name, taken):
        lowering.error("duplicate-name", key.span, name=name)
    else:
        return True
    return False


def check_count(lowering: Lowering, count: int, place: Node, limit: int = limits.DECLARATIONS) -> bool:
    """Whether so many names may be declared in one place."""
    if count > limit:
        lowering.error("limit/names", place.span, limit=limit)
    return count <= limit


def words_of(
    lowering: Lowering, node: Node, key: Scalar | None, inherited: Declaration | None = None
) -> Common:
    """A declaration's label, symbol and help, and how it is shown. `key` is its name, where it has one."""
    has_label = isinstance(node, Mapping) and "label" in node.values
    words: Common = wording_of(inherited) if inherited and not has_label else {}
    if isinstance(node, Mapping):
        for written in ("label", "help", "symbol"):
            if written in node.values:
                words[written] = lowering.text(node.values[written], translated=written != "symbol")
        for setting in ("filter", "quiet", "signed"):
            if flag(node, setting):
                words[setting] = True
    if key and "label" not in words:
        words["label"] = lowering.default_label(key.text, None if words.get("quiet") else key)
    return words


def with_labels(lowering: Lowering, inferred: Declaration, place: Node | None = None) -> Declaration:
    """A copy of an inferred type, with a label for each choice and each part that came without one."""
    filled = inferred.copy()
    match filled["type"]:
        case "choice":
            filled["options"] = [
                option
                if "label" in option
                else {**option, "label": lowering.default_label(option["id"], place)}
                for option in filled["options"]
            ]
        case "list" | "map":
            filled["of"] = with_labels(lowering, filled["of"], place)
            if filled["type"] == "map":
                filled["keys"] = with_labels(lowering, filled["keys"], place)
        case "record":
            filled.pop("sole", None)
            filled["fields"] = {
                name: with_fallbacks(
                    with_labels(lowering, part, place), {"label": lowering.default_label(name, None)}
                )
                for name, part in filled["fields"].items()
            }
    return filled
