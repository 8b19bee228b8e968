"""A formula that is the value of a field."""

from __future__ import annotations

from collections import abc
from typing import NamedTuple

from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.doubts import note_thousands, note_two_sides
from sortilege.compiling.lower.formulas import lower_constant_measure, variable_names
from sortilege.compiling.resolve.system import System
from sortilege.formula import types
from sortilege.formula.compile import Checked, check_formula, check_measure
from sortilege.formula.scope import FAILED, Scope, Typed
from sortilege.model.declarations import Declaration, FormulaType, MeasureType, StoredFormula, StoredMeasure
from sortilege.model.dependencies import Memo
from sortilege.model.prose import Prose
from sortilege.model.trees import names_in, substitute
from sortilege.source.nodes import Mapping, Node, Scalar

# It stands for the entry that holds a formula. No author's name has a space.
_OWNER = "its entry"


class _Written(NamedTuple):
    text: str
    pack: str
    # The identity of its declaration, which cannot be a key itself.
    declared: int
    # Those of the entry's optional fields that are there.
    given: frozenset[str]


class FormulaChecker:
    """Checks the formulas of a kind's entries once for each text, since `1d6` or `10 m` comes back often."""

    def __init__(self, system: System, fields: abc.Mapping[str, Declaration]) -> None:
        self._system = system
        # A field's formula cannot read another formula, so it can never reach itself.
        self._fields = {name: field for name, field in fields.items() if not types.holds_formula(field)}
        self._optional = frozenset(name for name, field in self._fields.items() if field.get("optional"))
        self._declarations: dict[int, FormulaType | MeasureType] = {}
        self._checked = Memo(system.index.recorder, self._check)

    def check(
        self, node: Scalar, declared: FormulaType | MeasureType, given: abc.Iterable[str]
    ) -> tuple[Checked, set[str]]:
        """The formula, and the names that it reads. `given` names the fields that its entry has."""
        self._declarations[id(declared)] = declared
        return self._checked(
            _Written(node.text, node.file.pack, id(declared), self._optional.intersection(given))
        )

    def _check(self, written: _Written) -> tuple[Checked, set[str]]:
        declared = self._declarations[written.declared]
        names = variable_names(declared["variables"])
        for name, field in self._fields.items():
            tree = ["get", ["name", _OWNER], name]
            names[name] = Typed(tree, types.present(field) if name in written.given else field)
        scope = Scope(self._system.views[written.pack], names, "none")
        if declared["type"] == "measure":
            checked = check_measure(written.text, scope, declared)
        else:
            checked = check_formula(written.text, scope, types.RESULT_TYPES[declared["gives"]])
        return checked, names_in(checked.typed.tree)


class Owner(NamedTuple):
    """The content entry that holds a value. A default or a table's cell has none."""

    id: str
    # The names of the fields that it has.
    given: abc.Iterable[str]
    formulas: FormulaChecker
    # Prose may quote any other value, so it is lowered last. Each pair is an empty result and its source.
    waiting_prose: list[tuple[Prose, Node]]


def lower_field_formula(
    lowering: Lowering, node: Node, declared: FormulaType | MeasureType, owner: Owner | None
) -> StoredFormula | StoredMeasure | None:
    # In a map, a formula may be written with a label: `{label: Glow, formula: 2}`.
    written = node.values["formula"] if isinstance(node, Mapping) else node
    assert isinstance(written, Scalar)
    note_thousands(lowering, written)
    if declared["type"] == "measure":
        note_two_sides(lowering, written)
    if declared["type"] == "measure" and "variables" not in declared:
        return lower_constant_measure(lowering, written, declared)
    owner = owner or Owner("", (), FormulaChecker(lowering.system, {}), [])
    checked, names = owner.formulas.check(written, declared, owner.given)
    typed = lowering.report_problems(checked, written)
    if typed is FAILED:
        return None
    tree = substitute(typed.tree, {_OWNER: owner.id}) if _OWNER in names else typed.tree
    lowered: StoredFormula = {"text": written.text.strip(), "tree": tree}
    if declared["type"] == "measure":
        lowered["unit"] = tree[2]
    if typed.dice:
        lowered["dice"] = True
        if declared.get("dice") is False:
            lowering.error("dice-not-allowed", written.span)
    if variables := names - {_OWNER}:
        lowered["variables"] = sorted(variables)
    if isinstance(node, Mapping) and "label" in node.values:
        lowered["label"] = lowering.text(node.values["label"])
    return lowered
