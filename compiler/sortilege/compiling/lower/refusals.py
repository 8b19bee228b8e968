"""A case where a rule, or an action of a sheet, does not apply."""

from __future__ import annotations

from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.prose import lower_message, names_in_prose, names_quoted
from sortilege.compiling.read.manifest import checked_id
from sortilege.formula.compile import names_read
from sortilege.formula.scope import Facts, Scope
from sortilege.formula.types import BOOLEAN
from sortilege.model.entries import Refusal
from sortilege.model.trees import names_in
from sortilege.source.nodes import Mapping


def names_needed(lowering: Lowering, refusal: Mapping) -> set[str]:
    """The names, in lower case, that its test and its message may read. They are lowered before it."""
    when = refusal.scalar("when")
    return names_read(when.text if when else "") | names_quoted(lowering, refusal.values.get("because"))


def lower_refusal(lowering: Lowering, node: Mapping, scope: Scope) -> tuple[Refusal, Facts]:
    """The refusal, and what is known to all that comes after it."""
    named, when = node.scalar("id"), node.scalar("when")
    test = lowering.formula(when, scope, BOOLEAN)
    if test.dice and when:
        lowering.error("dice-not-allowed/refusal", when.span)
    because = lower_message(lowering, node.values.get("because"), scope.knowing(test.when_true))
    refusal: Refusal = {
        "id": checked_id(named.text, named, lowering.report) if named else "",
        "text": when.text.strip() if when else "",
        "tree": test.tree,
        "because": because,
        "reads": sorted(names_in(test.tree) | names_in_prose(because)),
    }
    return refusal, test.when_false
