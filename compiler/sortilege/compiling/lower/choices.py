"""The options of a choice. A measure's keywords are written the same way."""

from __future__ import annotations

from collections.abc import Iterator

from sortilege import limits
from sortilege.compiling.lower.context import Lowering, flag
from sortilege.compiling.lower.doubts import note_missing_brackets
from sortilege.compiling.lower.naming import check_count
from sortilege.formula.problem import AlreadyReported
from sortilege.model.declarations import ChoiceType, Option
from sortilege.source.nodes import Mapping, Node, Scalar


def declare_choice(lowering: Lowering, node: Mapping) -> ChoiceType:
    options = [lower_option(lowering, *written) for written in written_options(lowering, node, "options")]
    declared: ChoiceType = {"type": "choice", "options": options}
    if flag(node, "open"):
        declared["open"] = True
    elif not options:
        lowering.error("out-of-range/minItems", node.span, bound=1, found="")
    return declared


def written_options(lowering: Lowering, node: Mapping, key: str) -> Iterator[tuple[Scalar, Node | None]]:
    """Each option's name, and what is written after it. Options come as a list of names, or as a map."""
    details = node.mapping(key)
    note_missing_brackets(lowering, node.values.get(key))
    names, taken = [*node.scalars(key), *details.keys.values()], set()
    if not check_count(lowering, len(names), node.keys.get(key, node), limits.OPTIONS):
        raise AlreadyReported
    for written in names:
        name = written.text.strip()
        if not name:
            lowering.error("out-of-range/minProperties", written.span)
        elif name.lower() in taken:
            lowering.error("duplicate-name", written.span, name=name)
        taken.add(name.lower())
        yield written, details.values.get(written.text)


def lower_option(lowering: Lowering, name: Scalar, label: Node | None) -> Option:
    words = lowering.text(label) if label else lowering.default_label(name.text, name)
    return {"id": name.text.strip(), "label": words}
