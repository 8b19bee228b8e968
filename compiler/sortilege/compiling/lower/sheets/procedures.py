"""A procedure of a sheet: a rule, what fills it, and what follows from it."""

from __future__ import annotations

from sortilege.compiling.lower.prose import lower_message
from sortilege.compiling.lower.refusals import lower_refusal, names_needed
from sortilege.compiling.lower.sheets.consequences import add_consequences
from sortilege.compiling.lower.sheets.formulas import Setting, lower_each, lower_formula, lower_test
from sortilege.compiling.lower.sheets.outline import Call
from sortilege.formula import types
from sortilege.model.entries import Refusal
from sortilege.model.sheets import Procedure, Saying, SheetFormula
from sortilege.model.trees import names_in
from sortilege.source.nodes import Mapping


def add_procedure(procedure: Procedure, setting: Setting, call: Call) -> Setting:
    """Lower the parts in the order that they run. Give what is known once the rule has run."""
    lowering, node = setting.lowering, call.node
    if call.rule:
        procedure["rule"] = call.rule.id
    only_inputs = {
        name.lower() for name in call.inputs.keys() - setting.above_inputs() - setting.inputs.keys()
    }
    written = [refusal for refusal in node.mappings("refuse") if not refusal.faulty]
    late = [refusal for refusal in written if names_needed(lowering, refusal) & only_inputs]
    refusals, setting = _lower_refusals(setting, [refusal for refusal in written if refusal not in late])
    if "when" in node.values:
        procedure["when"], holds = lower_test(lowering, node.values["when"], setting.scope())
        setting = setting.knowing(holds)
    if call.own_inputs:
        procedure["inputs"] = call.own_inputs
    procedure["fills"] = _lower_fills(setting, call)
    setting = setting.with_inputs(call.inputs)
    _add_questions(procedure, setting, call)
    late_refusals, setting = _lower_refusals(setting, late)
    if refusals or late_refusals:
        procedure["refuse"] = refusals + late_refusals
    setting = setting.with_results(call.outputs)
    add_consequences(procedure, setting, node)
    if (headline := node.scalar("headline")) and (
        found := lowering.known_name(headline.text, headline, call.outputs)
    ):
        procedure["headline"] = found
    if says := _lower_sayings(setting, node):
        procedure["says"] = says
    return setting


def _lower_refusals(setting: Setting, nodes: list[Mapping]) -> tuple[list[Refusal], Setting]:
    refusals = []
    for node in nodes:
        refusal, facts = lower_refusal(setting.lowering, node, setting.scope())
        refusals.append(refusal)
        setting = setting.knowing(facts)
    return refusals, setting


def _lower_fills(setting: Setting, call: Call) -> dict[str, SheetFormula]:
    """The runtime takes them in order, so one that reads another goes after it."""
    lowering, fills, written = setting.lowering, dict(call.fills), call.node.mapping("fills")
    setting = setting.with_inputs(call.open_inputs())
    earlier: set[str] = set()
    for key, node in written.values.items():
        if name := lowering.known_name(key, written.keys[key], call.inputs):
            formula = lower_formula(lowering, node, setting.scope(), call.inputs[name])
            if names_in(formula["tree"]) & (earlier - setting.above_inputs().keys()):
                fills.pop(name, None)
            fills[name] = formula
            earlier.add(name)
            setting = setting.with_inputs({name: call.inputs[name]})
    return fills


def _add_questions(procedure: Procedure, setting: Setting, call: Call) -> None:
    lowering = setting.lowering
    if asks := call.node.scalars("asks"):
        procedure["asks"] = [lowering.known_name(name.text, name, call.inputs) or "" for name in asks]
    lists = {name: types.list_of(declared) for name, declared in call.inputs.items()}
    for key in ("choices", "favourites"):
        if key in call.node.values:
            procedure[key] = lower_each(setting, call.node.mapping(key), lists)


def _lower_sayings(setting: Setting, node: Mapping) -> list[Saying]:
    lowering, scope = setting.lowering, setting.scope()
    sayings: list[Saying] = []
    for written in node.items("says"):
        text = written.values.get("text") if isinstance(written, Mapping) else written
        if isinstance(written, Mapping) and "when" in written.values:
            when, holds = lower_test(lowering, written.values["when"], scope)
            sayings.append({"when": when, "text": lower_message(lowering, text, scope.knowing(holds))})
        else:
            sayings.append({"text": lower_message(lowering, text, scope)})
    return sayings
