"""Taking an action, and its odds."""

from __future__ import annotations

from typing import NamedTuple

from sortilege.model.declarations import Declaration, Step, make_step
from sortilege.model.sheets import Procedure
from sortilege.model.trees import Tree, names_in, substitute
from sortilege.runtime.dice import Roller
from sortilege.runtime.display import Display
from sortilege.runtime.errors import Refused
from sortilege.runtime.evaluate import Evaluator, Rule, Scope
from sortilege.runtime.scene.attempt import Attempt, find_action
from sortilege.runtime.scene.characters import Character
from sortilege.runtime.scene.consequences import Origin
from sortilege.runtime.scene.game import made_up_rule
from sortilege.runtime.scene.names import check_refusals, fill_inputs
from sortilege.runtime.scene.party import Party
from sortilege.runtime.scene.play import Play
from sortilege.runtime.scene.saved import copied
from sortilege.runtime.scene.steps import Story, Words, labelled, refusal_words, with_details
from sortilege.runtime.values import Value

_UNTYPED: Declaration = {"type": "nothing"}


class Request(NamedTuple):
    """An action as a caller asks for it. Nothing in it is checked yet."""

    name: str
    action: str
    inputs: object
    targets: object


def attempt_of(party: Party, name: str, action: str, *, overrule: bool) -> Attempt:
    actor = party.character(name)
    return Attempt(party, actor, find_action(actor, action), overrule=overrule)


def attempts_of(party: Party, name: str) -> list[Attempt]:
    """Offered actions come first, once for each offer."""
    if (actor := party.read(party.saved(name))) is None:
        return []
    offers = [offer for offer in actor.state["offers"] if offer["action"] in actor.sheet.actions]
    offered = [Attempt(party, actor, offer["action"]) for offer in offers]
    for attempt, offer in zip(offered, offers, strict=True):
        attempt.take_offer(offer)
    return offered + [
        Attempt(party, actor, action_id)
        for action_id, action in actor.sheet.actions.items()
        if not action.get("unlisted") and all(offer["action"] != action_id for offer in offers)
    ]


def act_overruling(request: Request, play: Play) -> None:
    """The refusal to log is found by trying the action as it stands, on a copy, with the same dice."""
    before = Party(play.game, copied(play.party.state))
    act(request, play, overrule=True)
    roller = Roller(forced=[face for _, face in play.roller.thrown])
    try:
        act(request, Play(before, roller, Story(play.game.evaluator, [], 0, "action")))
    except Refused as refusal:
        play.story.overruled(refusal_words(refusal))


def _title(attempt: Attempt, inputs: Scope, targets: list[str]) -> Words:
    """It shows all that the caller gave, and the entries that were chosen for them."""
    fills = attempt.action.get("fills", {})
    chosen = {
        name: value
        for name, value in (inputs | attempt.carried).items()
        if attempt.declarations[name]["type"] == "ref" and (name not in fills or name in attempt.carried)
    }
    shown = chosen | attempt.given

    def words(display: Display) -> str:
        details = []
        for name, declared in attempt.declarations.items():
            if shown.get(name) is not None:
                value = display.value(shown[name], declared)
                is_named = declared["type"] in ("ref", "choice")
                details.append(value if is_named else labelled(display.label(declared, name), value)(display))
        label = with_details(
            display.text(attempt.party.game.action_name(attempt.id, attempt.action)), details
        )
        return labelled(attempt.actor.name, f"{label} → {', '.join(targets)}" if targets else label)(display)

    return words


def act(request: Request, play: Play, *, overrule: bool = False) -> None:
    attempt = attempt_of(play.party, request.name, request.action, overrule=overrule)
    inputs, targets = attempt.prepare(request.inputs, request.targets)
    actor, taken = attempt.actor, attempt.offer
    origin = Origin(is_action=True, targets=[target.name for target in targets])
    play.story.title(_title(attempt, inputs, origin.targets), actor.name, attempt.id)
    actor.state["offers"] = [
        offer
        for offer in actor.state["offers"]
        if offer["waits"] and not (taken and offer["group"] == taken["group"])
    ]
    play.story.outputs(outputs := play.run(attempt.names, attempt.action, inputs, origin))
    for target in targets:
        part, names = attempt.action["targets"], attempt.target_names(target, inputs, outputs)
        play.story.heading = _as_words(target.name)
        check_refusals(names, part)
        play.story.outputs(play.run_if_due(names, part, attempt.target_given(), origin), target.name)
    play.story.heading = None


def _as_words(text: str) -> Words:
    return lambda _: text


def forecast(attempt: Attempt, inputs: Scope, target: Character | None) -> tuple[Evaluator, Rule, Scope]:
    """A rule, with its inputs, whose odds are those of the action's outputs."""
    evaluator, action = attempt.names.evaluator, attempt.action
    if "rule" in action and not (target and "rule" in action["targets"]):
        rule = evaluator.rule(action["rule"])
        return evaluator, rule, {name: inputs[name] for name in rule.inputs}
    # An evaluator keeps each formula that it meets, so one that is made for a single question gets its own.
    joint = _JointRule(Evaluator(evaluator.store))
    first = joint.call(
        "first", action, {name: joint.constant(value) for name, value in inputs.items()}, when=True
    )
    second: dict[str, tuple[Tree, Declaration]] = {}
    if target:
        part, names = action["targets"], attempt.target_names(target, inputs)
        trees = {name: joint.constant(value) for name, value in names.scope().items()}
        trees = {name: tree for name, (tree, _) in first.items()} | trees
        when = substitute(part["when"]["tree"], trees) if "when" in part else True
        # A fill may count on `when`, so each is worked out inside it.
        unfilled = part.copy()
        unfilled.pop("fills", None)
        plain = fill_inputs(names, unfilled, attempt.target_given())
        given = {name: joint.constant(value) for name, value in plain.items()}
        hidden = names.above.keys() | first.keys()
        trees |= {
            name: tree
            for name, tree in given.items()
            if name not in hidden and name not in part.get("fills", {})
        }
        for name, formula in part.get("fills", {}).items():
            if name not in attempt.target_given():
                filled = substitute(formula["tree"], trees)
                given[name] = ["otherwise", filled, given[name]] if name in given else filled
            if name not in hidden:
                trees[name] = given[name]
        second = joint.call("second", part, given, when=when)
    for name, (tree, declared) in (first | second).items():
        joint.add_step(name, tree, declared, rolls=False)
    declarations = dict.fromkeys(joint.constants, _UNTYPED)
    rule = made_up_rule(joint.evaluator, attempt.actor.sheet, declarations, joint.steps, list(first | second))
    return joint.evaluator, rule, joint.constants


class _JointRule:
    """The steps of a rule that calls an action's two rules. Its own names start with #."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.constants: Scope = {}
        self.steps: dict[str, Step] = {}

    def constant(self, value: Value) -> Tree:
        name = f"#{len(self.constants)}"
        self.constants[name] = value
        return ["name", name]

    def add_step(self, name: str, tree: Tree, declared: Declaration, *, rolls: bool) -> None:
        rolls = rolls or any(self.steps[read]["dice"] for read in names_in(tree) if read in self.steps)
        self.steps[name] = make_step(declared, "", tree, dice=rolls)

    def call(
        self, name: str, procedure: Procedure, inputs: dict[str, Tree], *, when: Tree
    ) -> dict[str, tuple[Tree, Declaration]]:
        """Add a call to the procedure's rule, and give how to read each of its outputs."""
        if "rule" not in procedure:
            return {}
        rule = self.evaluator.rule(procedure["rule"])
        outputs = {output: rule.declarations[output] for output in rule.outputs}
        call = ["call", rule.id, {key: tree for key, tree in inputs.items() if key in rule.inputs}]
        self.add_step(
            f"#{name}", ["if", when, call, None], {"type": "record", "fields": outputs}, rolls=rule.rolls
        )
        return {
            output: (["get", ["name", f"#{name}"], output], declared) for output, declared in outputs.items()
        }
