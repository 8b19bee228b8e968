"""A declaration's name, and the words that a reader sees for it."""

from __future__ import annotations

import re
from collections.abc import Collection

from sortilege.compiling.lower.context import Lowering
from sortilege.formula.lexer import DICE
from sortilege.formula.parser import KEYWORDS
from sortilege.formula.scope import spelled_in
from sortilege.formula.types import Type
from sortilege.source.nodes import Mapping, Node, Scalar

_NAME = re.compile(r"[^\W\d_]\w{0,99}")


def check_name(ctx: Lowering, key: Scalar, taken: Collection[str] = ()) -> bool:
    """Whether a formula could use this as a name."""
    name = key.text
    if not _NAME.fullmatch(name):
        mended = re.sub(r"\W+", "_", name).strip("_")
        ctx.error("bad-name", key.span, nearest=mended if _NAME.fullmatch(mended) else None, name=name)
    elif name.lower() in (*KEYWORDS, "this") or DICE.fullmatch(name):
        ctx.error("bad-name/reserved", key.span, name=name)
    elif spelled_in(name, taken):
        ctx.error("duplicate-name", key.span, name=name)
    else:
        return True
    return False


def wording(ctx: Lowering, node: Node, key: Scalar | None, inherited: Type | None = None) -> Type:
    """A declaration's label, symbol and help. `key` is its name, where it has one."""
    words: Type = {it: inherited[it] for it in ("label", "symbol", "help") if inherited and it in inherited}
    if isinstance(node, Mapping):
        if "label" in node.values:
            words = {}
        words |= ctx.texts(node, "label", "help")
        if "symbol" in node.values:
            words["symbol"] = ctx.text(node.values["symbol"], translated=False)
        words |= {it: True for it in ("filter", "quiet") if (flag := node.scalar(it)) and flag.value is True}
    if key and "label" not in words:
        words["label"] = ctx.default_label(key.text, None if words.get("quiet") else key)
    return words


def within(ctx: Lowering, count: int, limit: int, place: Node) -> bool:
    """Whether so many names may be declared in one place."""
    if count > limit:
        ctx.error("limit/names", place.span, limit=limit)
    return count <= limit
