"""An action before any die is thrown: whether it is open, against whom, and with which inputs."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace

from sortilege.model.declarations import is_required
from sortilege.model.sheets import Action, Procedure, Targets
from sortilege.runtime.errors import InputError, Refused, UnknownEntry
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.phrases import nearest
from sortilege.runtime.scene.characters import Character
from sortilege.runtime.scene.game import Declarations
from sortilege.runtime.scene.names import Names, check_inputs, check_refusals, fill_inputs
from sortilege.runtime.scene.party import Party
from sortilege.runtime.scene.saved import Offer
from sortilege.runtime.values import as_text


def find_action(actor: Character, written: object) -> str:
    """An action's id, in any case, or the full id of the rule that it runs."""
    actions, name = actor.sheet.actions, as_text(written).strip().lower()
    if name in actions:
        return name
    running = [
        key
        for key, action in actions.items()
        if name in (action.get("rule"), action.get("targets", {}).get("rule"))
    ]
    if running:
        return next((key for key in running if name.endswith(f"/{key}")), running[0])
    raise UnknownEntry("scene-unknown-action", who=actor.name, name=name[:80], nearest=nearest(name, actions))


def written_values(given: object) -> dict[str, object]:
    if given is not None and not isinstance(given, Mapping):
        raise InputError("not-record", name="inputs", value=as_text(given)[:80])
    return {as_text(name): value for name, value in (given or {}).items()}


def by_declared_name(written: dict[str, object], declared: Collection[str]) -> dict[str, object]:
    spellings, named = {name.lower(): name for name in declared}, {}
    for key, value in written.items():
        if (name := spellings.get(key.lower())) is None:
            raise InputError("unknown-input", name=key, nearest=nearest(key, declared))
        if name in named:
            raise InputError("repeated-input", name=name)
        named[name] = value
    return named


def read_given(reader_of: Character, written: dict[str, object], declarations: Declarations) -> Scope:
    """Only what is given, with no default. None counts as not given."""
    reader = reader_of.game.reader(reader_of.sheet)
    named = by_declared_name(written, declarations)
    return {
        name: reader.read(value, declarations[name], name)
        for name, value in named.items()
        if value is not None
    }


class Attempt:
    def __init__(self, party: Party, actor: Character, action_id: str, *, overrule: bool = False) -> None:
        self.party = party
        self.actor = actor
        self.id = action_id
        self.action: Action = actor.sheet.actions[action_id]
        self.overrule = overrule
        self.names = Names.of(party, actor, overrule=overrule)
        self.declarations = party.game.action_inputs(self.action)
        self.offer: Offer | None = None
        self.carried: Scope = {}
        self.given: Scope = {}

    def offers(self) -> list[Offer]:
        return [offer for offer in self.actor.state["offers"] if offer["action"] == self.id]

    def take_offer(self, offer: Offer | None) -> None:
        reader = self.party.game.reader(self.actor.sheet)
        self.offer, self.carried = (
            offer,
            reader.read_saved(offer["inputs"], self.declarations) if offer else {},
        )

    def give(self, written: dict[str, object]) -> None:
        """Read the caller's inputs, and take the oldest offer that agrees with them, or else the oldest."""
        self.given = read_given(self.actor, written, self.declarations)
        for offer in (*self.offers(), *self.offers()[:1]):
            self.take_offer(offer)
            if all(self.given.get(name, value) == value for name, value in self.carried.items()):
                break

    def undecided(self, written: Collection[str] = ()) -> list[str]:
        """The inputs that the player may still choose, and those that they have `written`, not yet read."""
        lowered, found = {name.lower() for name in written}, []
        for name in self.declarations:
            part = self.part_taking(name)
            is_settled = name in self.carried or (
                name in part.get("fills", {}) and name not in part.get("asks", ())
            )
            if name not in self.given and (name.lower() in lowered or not is_settled):
                found.append(name)
        return found

    def part_taking(self, name: str) -> Procedure:
        return self.action if name in self.party.game.inputs(self.action) else self.action["targets"]

    def inputs(self, undecided: Collection[str] = ()) -> Scope:
        return fill_inputs(self.names, self.action, self.carried | self.given, undecided)

    def check(self, undecided: Collection[str] = ()) -> Scope:
        """Raise what is sure to refuse the action, its targets aside. Give the inputs that are known."""
        if self.action.get("offered_only") and not self.offer and not self.overrule:
            raise Refused("scene-not-offered", id="not-offered")
        check_refusals(self.names, self.action)
        check_inputs(self.names, self.action, inputs := self.inputs(undecided))
        return inputs

    def target_names(self, target: Character, inputs: Scope, outputs: Scope | None = None) -> Names:
        names = Names.of(self.party, self.actor, target, overrule=self.overrule).with_inputs(inputs)
        if outputs is None:
            return replace(names, awaited=self.party.game.outputs(self.action).keys())
        return names.with_results(outputs)

    def target_given(self) -> Scope:
        """What is given to the first rule also overrides the second's input, if a namesake fills both."""
        game, fills = self.party.game, self.action["targets"].get("fills", {})
        first, outputs = game.inputs(self.action), game.outputs(self.action)
        return {
            name: value
            for name, value in (self.carried | self.given).items()
            if name not in first
            or (name in fills and fills[name]["tree"] == ["name", name] and name not in outputs)
        }

    def check_target(self, target: Character, inputs: Scope, undecided: Collection[str] = ()) -> None:
        part, names = self.action["targets"], self.target_names(target, inputs)
        if target is self.actor and not part.get("self") and not self.overrule:
            raise Refused("scene-self-target", id="self-target")
        if self.may_fill(names):
            check_inputs(names, part, fill_inputs(names, part, self.target_given(), undecided))

    def may_fill(self, names: Names) -> bool:
        """Whether a target's fills can be read already. They may count on its refusals and on its `when`."""
        part = self.action["targets"]
        when = part.get("when")
        return check_refusals(names, part) and (when is None or (names.knows(when) and names.holds(when)))

    def candidates(self, part: Targets) -> list[Character]:
        return [
            other
            for other in self.party.playable()
            if other.sheet.counts_as(part["sheet"]) and (other is not self.actor or part.get("self"))
        ]

    def check_open(self, targets: list[Character], undecided: Collection[str]) -> None:
        """Raise what refuses the action whatever the `undecided` inputs are."""
        inputs, part = self.check(undecided), self.action.get("targets")
        for target in targets:
            self.check_target(target, inputs, undecided)
        if part is None or targets or part.get("optional"):
            return
        refusals = []
        for candidate in self.candidates(part):
            try:
                self.check_target(candidate, inputs, undecided)
            except Refused as refusal:
                refusals.append(refusal)
            else:
                return
        raise (
            refusals[0]
            if len({refusal.id for refusal in refusals}) == 1
            else Refused("scene-no-target", id="no-target")
        )

    def _offered_targets(self) -> list[str]:
        """Those who can still be targeted. One may have left, or the packs may have changed their sheet."""
        if not self.offer or "targets" not in self.action:
            return []
        sheet_id = self.action["targets"]["sheet"]
        able = {character.name for character in self.party.playable() if character.sheet.counts_as(sheet_id)}
        return [name for name in self.offer["targets"] if name in able]

    def read_targets(self, given: object) -> list[Character]:
        if given is None:
            given = self._offered_targets()
        targets = [self.party.character(saved["name"]) for saved in self.party.read_names(given)]
        for target in targets:
            if "targets" not in self.action:
                raise InputError("scene-takes-no-target")
            if not target.sheet.counts_as(sheet_id := self.action["targets"]["sheet"]):
                raise InputError(
                    "scene-wrong-target",
                    name=target.name,
                    sheet=self.party.game.store.entry(sheet_id)["name"],
                )
        return targets

    def most_targets(self, inputs: Scope) -> int | None:
        """None while it depends on an input that is not known."""
        formula, names = self.action["targets"].get("at_most"), self.names.with_inputs(inputs)
        if formula is None:
            return 1
        return max(int(names.value(formula)), 0) if names.knows(formula) else None

    def prepare(
        self, given: object, targets: object, *, needs_target: bool = True
    ) -> tuple[Scope, list[Character]]:
        """The inputs and the targets. An unavailable action is refused before its inputs are read."""
        written = written_values(given)
        offers = self.offers()
        self.take_offer(offers[0] if offers else None)
        undecided = self.undecided([name for name, value in written.items() if value is not None])
        if len(offers) > 1:
            undecided += self.carried
        if needs_target:
            self.check_open(self.read_targets(targets), undecided)
        self.give(written)
        chosen, inputs = self.read_targets(targets), self.check()
        require(self.party.game.inputs(self.action), inputs)
        if part := self.action.get("targets"):
            if needs_target and not chosen and not part.get("optional"):
                raise InputError("scene-missing-target")
            if len(chosen) > (most := self.most_targets(inputs) or 0) and not self.overrule:
                raise Refused("scene-too-many-targets", id="too-many-targets", count=most)
            for target in chosen:
                self.check_target(target, inputs)
            unfilled = self.party.game.inputs(part).items() if chosen else ()
            settled = [*part.get("fills", {}), *part.get("choices", {})]
            require(
                {name: declared for name, declared in unfilled if name not in settled}, self.target_given()
            )
        return inputs, chosen


def require(declarations: Declarations, inputs: Scope) -> None:
    if missing := [
        name for name, declared in declarations.items() if name not in inputs and is_required(declared)
    ]:
        raise InputError("missing-input", names=", ".join(missing))
