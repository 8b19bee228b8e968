"""One step while it happens: procedures run, effects start and end, and moments come."""

from __future__ import annotations

from sortilege.model.declarations import Declaration, make_step
from sortilege.model.sheets import Moment, Procedure, SheetFormula
from sortilege.model.texts import Translations
from sortilege.runtime.dice import Roller, no_dice
from sortilege.runtime.errors import Refused, RuleError
from sortilege.runtime.evaluate import Evaluator, Rule, Scope
from sortilege.runtime.phrases import phrase
from sortilege.runtime.roll import Roll
from sortilege.runtime.runnable import rule_of_steps
from sortilege.runtime.scene import consequences
from sortilege.runtime.scene.attempt import require
from sortilege.runtime.scene.characters import Character
from sortilege.runtime.scene.durations import rounds_and_seconds
from sortilege.runtime.scene.names import Names, check_inputs, fill_inputs
from sortilege.runtime.scene.party import Party
from sortilege.runtime.scene.saved import EFFECTS, SavedEffect
from sortilege.runtime.scene.steps import (
    Story,
    Words,
    effect_label,
    labelled,
    moment_label,
    refusal_words,
    translated,
)
from sortilege.runtime.values import Value, encode

MOMENTS = 2_000
MOMENT_DEPTH = 20


class Play:
    """It changes the state of `party`, which is a copy: nothing is kept if the step fails."""

    def __init__(self, party: Party, roller: Roller, story: Story) -> None:
        self.party = party
        self.game = party.game
        self.roller = roller
        self.story = story
        self._moments = 0
        self._depth = 0
        # For each character that the step has touched: its values before, and the checks last seen flagged.
        self._before: dict[Character, Scope] = {}
        self._flagged: dict[Character, list[str]] = {}

    def touch(self, character: Character) -> None:
        """Call it before a change to a character."""
        if character not in self._before:
            character.keep_initials()
            self._before[character] = character.values
            self._flagged[character] = [check["id"] for check in character.flagged()]

    def count_moment(self) -> None:
        self._moments += 1
        if self._moments > MOMENTS:
            raise RuleError("scene-too-many-moments", limit=MOMENTS)

    def settle(self) -> None:
        """Bring about the moment of each check that has become flagged. One may set off another."""
        is_settled = False
        while not is_settled:
            is_settled = True
            for character, earlier in list(self._flagged.items()):
                flagged = character.flagged() if character.name in self.party.names() else []
                self._flagged[character] = [check["id"] for check in flagged]
                for check in (check for check in flagged if check["id"] not in earlier):
                    is_settled = False
                    self.story.headline(translated(character.message(check)), character.name)
                    self.moment(character, check["id"])

    def finish(self) -> None:
        self.settle()
        for character, before in self._before.items():
            for name in character.sheet.declarations:
                if before.get(name) != character.values.get(name):
                    self.story.value(character, name, before.get(name), character.values.get(name))

    def run_rule(self, evaluator: Evaluator, rule: Rule, inputs: Scope) -> Scope:
        scope, first = {name: inputs[name] for name in rule.inputs}, len(self.roller.thrown)
        evaluator.run(rule, scope, self.roller)
        self.story.trace(lambda lang: Roll(evaluator, rule, scope, self.roller.thrown[first:], None, lang))
        return {name: scope[name] for name in rule.outputs}

    def roll(self, names: Names, formula: SheetFormula, declared: Declaration) -> Value:
        """A formula with dice is run as a rule of one step, so that the log explains it like any other."""
        if "names" not in formula:
            return names.value(formula)
        step = make_step(declared, formula["text"], formula["tree"], dice=True)
        step.pop("quiet", None)
        rule = rule_of_steps(names.evaluator, names.actor.sheet.id, {"=": step}, ["="], formula["names"])
        return self.run_rule(names.evaluator, rule, names.checked_scope(formula["tree"]))["="]

    def roll_duration(self, names: Names, formula: SheetFormula | None) -> Value:
        languages = self.story.steps
        label: Translations = {lang: phrase("scene-duration", lang) for lang in languages}
        return formula and self.roll(names, formula, {"type": "measure", "label": label})

    def run(self, names: Names, procedure: Procedure, inputs: Scope, origin: consequences.Origin) -> Scope:
        """Run a procedure whose inputs are checked, and give its outputs."""
        outputs: Scope = {}
        if "rule" in procedure:
            outputs = self.run_rule(names.evaluator, names.evaluator.rule(procedure["rule"]), inputs)
        names = names.with_inputs(inputs).with_results(outputs)
        if words := self._headline(names, procedure, outputs):
            subject = names.target or (None if origin.is_action else names.actor)
            self.story.headline(words, subject.name if subject else None)
        consequences.apply(self, names, procedure, origin)
        return outputs

    def _headline(self, names: Names, procedure: Procedure, outputs: Scope) -> Words | None:
        for said in procedure.get("says", ()):
            if names.holds(said.get("when")):
                return translated(names.evaluator.fill(said["text"], names.scope(), no_dice()))
        if not outputs:
            return None
        name = procedure.get("headline", next(iter(outputs)))
        declared = self.game.outputs(procedure)[name]
        return lambda display: labelled(
            display.label(declared, name), display.value(outputs[name], declared)
        )(display)

    def run_if_due(
        self, names: Names, procedure: Procedure, given: Scope, origin: consequences.Origin
    ) -> Scope:
        """Run a procedure that has a `when` and fills of its own: a moment's, or the targets'."""
        if not names.holds(procedure.get("when")):
            return dict.fromkeys(self.game.outputs(procedure))
        inputs = fill_inputs(names, procedure, given)
        require(self.game.inputs(procedure), inputs)
        check_inputs(names, procedure, inputs)
        return self.run(names, procedure, inputs, origin)

    def moment(self, character: Character, moment_id: str, results: Scope | None = None) -> None:
        """The sheet's moment, then each effect's. An effect that starts meanwhile waits for the next."""
        effects = character.effects()
        self._run_moment(character, character.sheet.moments.get(moment_id), moment_id, results or {}, None)
        for effect in effects:
            if character.bears(effect):
                self.effect_moment(character, effect, moment_id, results)
            if moment_id in character.sheet.effects[effect["effect"]].get("until", ()):
                self.end_effect(character, effect)

    def effect_moment(
        self, bearer: Character, effect: SavedEffect, moment_id: str, results: Scope | None = None
    ) -> None:
        if moment := bearer.sheet.effects[effect["effect"]]["moments"].get(moment_id):
            self._run_moment(
                bearer, moment, moment_id, bearer.effect_values(effect) | (results or {}), effect
            )

    def _run_moment(
        self,
        character: Character,
        moment: Moment | None,
        moment_id: str,
        results: Scope,
        effect: SavedEffect | None,
    ) -> None:
        for procedure in moment["does"] if moment else ():
            if effect and moment_id != "end" and not character.bears(effect):
                return
            self.count_moment()
            self._depth += 1
            if self._depth > MOMENT_DEPTH:
                raise RuleError("scene-endless-moments", limit=MOMENT_DEPTH)
            outer = self.story.heading
            self.story.heading = labelled(
                character.name,
                effect_label(character, effect) if effect else moment_label(character, moment_id),
            )
            try:
                self.run_if_due(
                    Names.of(self.party, character).with_results(results),
                    procedure,
                    {},
                    consequences.Origin(effect),
                )
            except Refused as refusal:
                self.story.headline(refusal_words(refusal), character.name)
            self.story.heading = outer
            self._depth -= 1

    def start_effect(
        self, bearer: Character, name: str, source: str | None, values: Scope, lasts: Value
    ) -> SavedEffect | None:
        """`lasts` replaces the effect's own duration. None if that is already over."""
        declared, state = bearer.sheet.effects[name], bearer.state
        names = Names.of(self.party, bearer).with_results(values)
        rounds, seconds = rounds_and_seconds(
            lasts or self.roll_duration(names, declared.get("lasts")), self.game.store
        )
        if any(length is not None and length <= 0 for length in (rounds, seconds)):
            return None
        every_rounds, every = rounds_and_seconds(
            self.roll_duration(names, declared.get("every")), self.game.store
        )
        every = every or (every_rounds or 0) * self.party.round_seconds()
        for earlier in [] if declared["fields"] else bearer.effects():
            if earlier["effect"] == name:
                self.end_effect(bearer, earlier)
        if len(state["effects"]) >= EFFECTS:
            raise RuleError("scene-too-many-effects", name=bearer.name, limit=EFFECTS)
        effect: SavedEffect = {
            "id": 1 + max((other["id"] for other in state["effects"]), default=0),
            "effect": name,
            "source": source,
            "values": encode(values),
            "rounds": rounds,
            "fresh": self.party.state["turn"] == bearer.name,
            "seconds": encode(seconds),
            "every": encode(every) if every > 0 else None,
            "due_in": encode(every) if every > 0 else None,
            "tied_to": None,
        }
        self.touch(bearer)
        state["effects"].append(effect)
        bearer.changed()
        self.story.event("effect-started", bearer.name, name, effect_label(bearer, effect))
        self.effect_moment(bearer, effect, "start")
        return effect

    def end_effect(self, bearer: Character, effect: SavedEffect) -> None:
        """Its offers go with it, and so do the effects that are tied to it."""
        if not bearer.bears(effect):
            return
        self.touch(bearer)
        state = bearer.state
        state["effects"] = [other for other in state["effects"] if other is not effect]
        state["offers"] = [offer for offer in state["offers"] if offer["effect"] != effect["id"]]
        bearer.changed()
        self.story.event("effect-ended", bearer.name, effect["effect"], effect_label(bearer, effect))
        self.end_tied(bearer.name, effect["id"])
        self.effect_moment(bearer, effect, "end")

    def end_tied(self, source: str, effect_id: int) -> None:
        for other in self.party.playable():
            for effect in other.effects():
                if effect["source"] == source and effect["tied_to"] == effect_id:
                    self.end_effect(other, effect)
