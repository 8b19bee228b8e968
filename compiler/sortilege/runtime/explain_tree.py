"""One node of a formula in a trace: its own wording, or the module that words its kind."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sortilege.model.declarations import Declaration
from sortilege.model.operations import LOOSE, OPERATIONS
from sortilege.model.parts import item_type, variables_of
from sortilege.model.trees import Tree
from sortilege.runtime.decisions import explain_comparison, explain_decision
from sortilege.runtime.explain_dice import explain_pool, explain_term
from sortilege.runtime.explain_lists import explain_holding_dice, explain_list
from sortilege.runtime.explain_loops import explain_loop, explain_reader
from sortilege.runtime.explain_rounds import explain_repeat, explain_roll
from sortilege.runtime.explanation import Explanation, Frame, Note, Source, TracedStep
from sortilege.runtime.print_dice import term_of
from sortilege.runtime.values import Formula, Value, is_number

if TYPE_CHECKING:
    from sortilege.runtime.explain import Explainer


def _quote(
    explainer: Explainer, tree: Tree, value: Value, source: Source, frame: Frame, compared: bool
) -> Explanation:
    """A name or a field, with its value or with the line that gave it."""
    declared = explainer.declared(tree, frame)
    label = explainer.words.symbol(declared, tree[-1])
    if isinstance(source, TracedStep):
        frame.notes.extend(source.notes)
        source.notes = []
        if not frame.aside and explainer.trace.move(source, compared=compared):
            return source.result
        label = source.symbol if is_number(source.line.value) else label
    return explainer.words.named(value, declared, label)._replace(source=source)


def explain_tree(
    explainer: Explainer, tree: Tree, frame: Frame, expected: Declaration | None, compared: bool
) -> Explanation:
    words, operators = explainer.words, explainer.evaluator.operators
    match tree:
        case ["name", name]:
            return _quote(explainer, tree, frame.scope[name], frame.sources.get(name), frame, compared)
        case ["get", holder, str(name)]:
            outer = explainer.aside(holder, frame)
            source = outer.source.get(name) if isinstance(outer.source, dict) else None
            return _quote(explainer, tree, operators["get"](outer.value, name), source, frame, compared)
        case ["+" | "-" | "*" | "/" as sign, first, second]:
            left, right = explainer.explain(first, frame), explainer.explain(second, frame)
            return words.arithmetic(sign, operators[sign](left.value, right.value), left, right)
        case ["==" | "!=" | "<" | "<=" | ">" | ">=" | "in" as sign, first, second]:
            return explain_comparison(explainer, sign, first, second, frame)
        case ["measure", written, unit]:
            amount = explainer.explain(written, frame)
            return words.measure(operators["measure"](amount.value, unit), amount, expected)
        case ["sum" | "size" | "first" | "any" | "all", ["each", *_]]:
            return explain_reader(explainer, tree, frame, expected)
        case ["size", items] if label := explainer.own_label(items, frame):
            size = len(explainer.aside(items, frame).value)
            return Explanation(size, f"{label} ({words.say('in-all', count=size)})")
        case ["sum" | "sorted" | "highest" | "lowest" | "top" | "bottom" | "without" | "at" | "sets", *_]:
            return explain_list(explainer, tree, frame, expected)
        case [operation, *parts] if "trace" in OPERATIONS[operation]:
            worked = [explainer.explain(part, frame) for part in parts]
            return words.calculation(operation, operators[operation](*[one.value for one in worked]), worked)
        case ["if" | "otherwise" | "and" | "or" | "not" | "has", *_]:
            return explain_decision(explainer, tree, frame, expected)
        case [operation, *_] if term := term_of(tree):
            return explain_term(explainer, term, frame, expected if operation == "face" else None)
        case ["pool" | "throws" | "draw", *_]:
            return explain_pool(explainer, tree, frame, expected)
        case ["mean" | "chance", _]:
            return Explanation(
                explainer.evaluate(tree, frame)[0], explainer.printed(tree, frame), LOOSE, worked=True
            )
        case ["roll", table]:
            return explain_roll(explainer, explainer.aside(table, frame).value, frame)
        case ["count", tries, test]:
            times = explainer.aside(tries, frame).value
            return words.counted([explainer.evaluate(test, frame) for _ in range(times)])
        case ["lookup" | "find" | "lookup-in" | "find-in" as operation, source, wanted]:
            table, key = explainer.aside(source, frame).value, explainer.explain(wanted, frame)
            row = operators[operation](table, key.value)
            frame.notes.append(Note(words.row(explainer.store.table(table), row, key), key.dice))
            return words.bare(row, explainer.declared(tree, frame))
        case ["apply", formula, variables]:
            return _apply(explainer, formula, variables, frame, expected)
        case ["repeat", *_] if not (frame.brief or explainer.trace.is_full):
            return explain_repeat(explainer, tree, frame)
        case ["call", rule_id, inputs] if not (frame.brief or explainer.trace.is_full):
            rule = explainer.evaluator.rule(rule_id)
            scope = rule.bind({name: explainer.aside(part, frame).value for name, part in inputs.items()})
            return explainer.run(rule, scope, f"{frame.step}.", frame.depth + 1)
        case ["each", *_] if explainer.evaluator.facts.of(tree).rolls:
            return explain_loop(explainer, tree, frame, expected)
        case [operation, *_] if (
            operation not in ("call", "repeat") and explainer.evaluator.facts.of(tree).rolls
        ):
            return explain_holding_dice(explainer, tree, frame, expected)
    return words.bare(explainer.noting_dice(tree, frame), expected)


def _apply(
    explainer: Explainer,
    formula: Tree,
    variables: dict[str, Tree],
    frame: Frame,
    expected: Declaration | None,
) -> Explanation:
    words, target = explainer.words, explainer.aside(formula, frame).value
    scope = {name: explainer.aside(part, frame).value for name, part in variables.items()}
    # A variable goes by its own label, else by that of what was passed for it.
    known = variables_of(explainer.declared(formula, frame))
    declarations = {
        name: known.get(name) or explainer.declared(part, frame) for name, part in variables.items()
    }
    inner = frame._replace(scope=scope, declarations=declarations, sources={})
    if isinstance(target, Formula):
        return explainer.explain(target.tree, inner, expected)
    if not target:
        return words.bare(target, expected)
    parts = {key: explainer.explain(part.tree, inner, item_type(expected)) for key, part in target.items()}
    declared: Declaration = {"type": "map", "keys": {"type": "nothing"}, "of": {"type": "nothing"}}
    return words.worked_record(
        parts, expected if expected and expected["type"] == "map" else declared, target
    )
