"""An action as plain data in one language, for a screen or a bot. Values are spelled as in JSON."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypedDict

from sortilege.model.declarations import is_required
from sortilege.model.sheets import Procedure
from sortilege.runtime.describe import describe_declaration
from sortilege.runtime.display import Display
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.scene.attempt import Attempt
from sortilege.runtime.scene.characters import Character
from sortilege.runtime.scene.names import Names, allowed_values, check_refusals, fill_inputs
from sortilege.runtime.values import Value, encode, public, spell_key

# What a procedure's formulas can read so far, and its inputs among that.
_Known = tuple[Names, Scope]


class Reason(TypedDict):
    id: str
    message: str


class Candidate(TypedDict):
    name: str
    unavailable: Reason | None


class TargetsDescription(TypedDict):
    min: int
    # None while it depends on an input that is still to give.
    max: int | None
    chosen: list[str]
    candidates: list[Candidate]


class ActionDescription(TypedDict):
    """An input is described as a rule's is, with `asked`, its proposed `value` and its `favourites`."""

    id: str
    label: str
    help: str | None
    rule: str | None
    headline: str | None
    # Those still to give, then those that the sheet, an offer or the caller has settled.
    inputs: dict[str, dict[str, Any]]
    filled: dict[str, dict[str, Any]]
    outputs: dict[str, dict[str, Any]]
    unavailable: Reason | None
    offered: bool
    carried: dict[str, Any]
    offered_only: bool
    # Whether its rules or its `writes` may throw a die. An effect or a moment that follows may too.
    dice: bool
    targets: TargetsDescription | None


def as_json(value: Value, lang: str) -> Any:
    return encode(public(value, lang))


def _why_not(check: Callable[[], object], lang: str) -> Reason | None:
    try:
        check()
    except (Refused, RuleError) as error:
        return {
            "id": error.id if isinstance(error, Refused) else error.code,
            "message": error.in_language(lang).message,
        }
    return None


def describe_action(attempt: Attempt, targets: list[Character], display: Display) -> ActionDescription:
    game, action, lang = attempt.party.game, attempt.action, display.lang
    part: Procedure = action.get("targets", {})
    outputs = game.outputs(action) | game.outputs(part)
    described: ActionDescription = {
        "id": attempt.id,
        "label": display.text(game.action_name(attempt.id, action)),
        "help": display.text(action["help"]) if "help" in action else None,
        "rule": action.get("rule", part.get("rule")),
        "headline": action.get("headline", part.get("headline", next(iter(outputs), None))),
        "inputs": {},
        "filled": {},
        "outputs": {
            name: describe_declaration(game.store, declared, lang) for name, declared in outputs.items()
        },
        "unavailable": _why_not(lambda: attempt.check_open(targets, attempt.undecided()), lang),
        "offered": attempt.offer is not None,
        "carried": {name: as_json(value, lang) for name, value in attempt.carried.items()},
        "offered_only": action.get("offered_only", False),
        "dice": game.may_roll(action) or game.may_roll(part),
        "targets": _describe_targets(attempt, targets, lang) if "targets" in action else None,
    }
    to_action, to_target = _known_inputs(attempt, targets)
    for name in attempt.declarations:
        known = to_action if attempt.part_taking(name) is action else to_target
        is_open, details = _describe_input(attempt, name, known, display)
        described["inputs" if is_open else "filled"][name] = details
    return described


def _known_inputs(attempt: Attempt, targets: list[Character]) -> tuple[_Known | None, _Known | None]:
    """What is known to the action's own procedure, and to the first target's."""
    to_action = to_target = None
    # The action's `unavailable` says why a refusal stops this.
    with suppress(Refused, RuleError):
        check_refusals(replace(attempt.names, evaluator=attempt.party.game.overruled), attempt.action)
        to_action = attempt.names.with_inputs(inputs := attempt.inputs()), inputs
        for target in targets[:1]:
            part, names = attempt.action["targets"], attempt.target_names(target, inputs)
            if attempt.may_fill(names):
                own = fill_inputs(names, part, attempt.target_given())
                to_target = names.with_inputs(own), own
    return to_action, to_target


def _describe_input(
    attempt: Attempt, name: str, known: _Known | None, display: Display
) -> tuple[bool, dict[str, Any]]:
    """Whether the input is still to give, and its description."""
    part, declared, lang = attempt.part_taking(name), attempt.declarations[name], display.lang
    described = describe_declaration(display.store, declared, lang)
    names, inputs = known or (None, {})
    inputs = attempt.carried | attempt.given | inputs
    fill = part.get("fills", {}).get(name)
    # A fill that has been worked out may have given nothing, and then the player must.
    is_filled = fill is not None and (name in inputs or names is None or not names.knows(fill))
    required = is_required(declared) and name not in inputs and not is_filled
    allowed = None
    with suppress(Refused, RuleError):
        allowed = allowed_values(names, part, name) if names else None
    is_only_choice = name in inputs and allowed == [inputs[name]]
    is_asked = (
        name in part.get("asks", ()) and name not in attempt.carried | attempt.given and not is_only_choice
    )
    is_settled = (
        is_only_choice
        or is_filled
        or name in attempt.carried
        or name in attempt.given
        or (is_required(declared) and not required)
    )
    value = as_json(inputs[name], lang) if name in inputs else described.get("default")
    described |= {"required": required, "asked": required or is_asked, "value": value}
    with suppress(Refused, RuleError):
        if allowed is not None:
            described["choices"] = [
                {"id": spell_key(public(item, lang)), "label": display.value(item, declared)}
                for item in allowed
            ]
        if names and (formula := part.get("favourites", {}).get(name)) and names.knows(formula):
            first = described["favourites"] = [spell_key(public(item, lang)) for item in names.value(formula)]
            if "choices" in described:
                described["choices"].sort(key=lambda choice: choice["id"] not in first)
    return is_asked or not is_settled, described


def _describe_targets(attempt: Attempt, targets: list[Character], lang: str) -> TargetsDescription:
    part, undecided = attempt.action["targets"], attempt.undecided()
    inputs: Scope | None = None
    most = None
    with suppress(Refused, RuleError):
        inputs = attempt.check(undecided)
        most = attempt.most_targets(attempt.inputs())
    return {
        "min": 0 if part.get("optional") else 1,
        "max": most if "at_most" in part else 1,
        "chosen": [target.name for target in targets],
        "candidates": [
            {
                "name": other.name,
                "unavailable": None
                if inputs is None
                else _why_not(partial(attempt.check_target, other, inputs, undecided), lang),
            }
            for other in attempt.candidates(part)
        ],
    }
