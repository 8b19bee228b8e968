"""The library's scene. Each change is one step, made on a copy of the state and kept only if it ends well."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from typing import Any, TypeAlias

from sortilege.runtime.answers import ForcedDice, check_all_used, new_roller, public_odds
from sortilege.runtime.display import Display
from sortilege.runtime.errors import CAUGHT_ERRORS, Refused
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.inputs import InputReader
from sortilege.runtime.odds import Solver
from sortilege.runtime.prose import ProseWriter
from sortilege.runtime.scene import roster, turns
from sortilege.runtime.scene.acting import Request, act, act_overruling, attempt_of, attempts_of
from sortilege.runtime.scene.action_views import ActionDescription, describe_action
from sortilege.runtime.scene.attempt import written_values
from sortilege.runtime.scene.character_views import CharacterDescription, describe_character, values_of
from sortilege.runtime.scene.durations import number_of
from sortilege.runtime.scene.forecast import forecast
from sortilege.runtime.scene.game import Game
from sortilege.runtime.scene.history import edits_back, take_back
from sortilege.runtime.scene.party import Party
from sortilege.runtime.scene.play import Play
from sortilege.runtime.scene.saved import (
    FORMAT,
    LOG_STEPS,
    Logged,
    checked_character,
    checked_state,
    copied,
    empty_state,
    open_saved,
)
from sortilege.runtime.scene.steps import Step, Story, step_from_json
from sortilege.runtime.values import Measure, Number, as_text

Given: TypeAlias = Mapping[str, object] | None


class Scene:
    """Characters, whose turn it is, the time, and a log. A call that raises changes nothing."""

    def __init__(self, evaluator: Evaluator, saved: object = None, lang: str | None = None) -> None:
        self._game = Game(evaluator)
        self.lang = evaluator.store.language(lang)
        with self._worded():
            state, self._log = (empty_state(), []) if saved is None else open_saved(saved)
        self._party = Party(self._game, state)

    @contextmanager
    def _worded(self, lang: str | None = None) -> Iterator[Display]:
        """Gives the display for the language of the answer, in which any error is worded too."""
        lang = self._game.store.language(lang or self.lang)
        try:
            yield Display(self._game.store, lang)
        except CAUGHT_ERRORS as error:
            raise self._game.store.error_for(error, lang) from None

    @property
    def names(self) -> list[str]:
        """In the order of their turns."""
        return self._party.names()

    @property
    def turn(self) -> str | None:
        return self._party.state["turn"]

    @property
    def round(self) -> int:
        return self._party.state["round"]

    @property
    def seconds(self) -> Number:
        return number_of(self._party.state["seconds"])

    @property
    def moments(self) -> dict[str, str]:
        """The label of each moment that the GM can call, by its id."""
        with self._worded() as display:
            return {key: display.text(name) for key, name in turns.named_moments(self._party).items()}

    @property
    def log(self) -> list[Step]:
        """Oldest first. Its values are spelled as in JSON."""
        return [self._told(logged) for logged in self._log]

    def _told(self, logged: Logged) -> Step:
        with self._worded() as display:
            return step_from_json(
                copied(logged["told"].get(display.lang) or next(iter(logged["told"].values())))
            )

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __contains__(self, name: object) -> bool:
        return name in self.names

    def __getitem__(self, name: str) -> dict[str, Any]:
        """A copy of the fields and derived values. Without the character's sheet, they are as saved."""
        with self._worded() as display:
            return values_of(self._party, self._party.saved(name), display.lang)

    def character(self, name: str, *, lang: str | None = None) -> CharacterDescription:
        with self._worded(lang) as display:
            return describe_character(self._party, self._party.saved(name), display)

    def actions(self, name: str, *, lang: str | None = None) -> list[ActionDescription]:
        """Offered actions come first, once for each offer."""
        with self._worded(lang) as display:
            attempts = attempts_of(self._party, name)
            return [describe_action(attempt, attempt.read_targets(None), display) for attempt in attempts]

    def action(
        self,
        name: str,
        action: str,
        inputs: Given = None,
        *,
        targets: Sequence[str] | None = None,
        lang: str | None = None,
    ) -> ActionDescription:
        """One action, given what has been chosen so far."""
        with self._worded(lang) as display:
            attempt = attempt_of(self._party, name, action, overrule=False)
            attempt.give(written_values(inputs))
            return describe_action(attempt, attempt.read_targets(targets), display)

    def odds(
        self,
        name: str,
        action: str,
        inputs: Given = None,
        *,
        targets: Sequence[str] | None = None,
        overrule: bool = False,
        lang: str | None = None,
    ) -> dict[str, dict[Any, Fraction]]:
        """The exact distribution of each output of `act`."""
        with self._worded(lang) as display:
            attempt = attempt_of(self._party, name, action, overrule=overrule)
            filled, chosen = attempt.prepare(inputs, targets, needs_target=False)
            evaluator, rule, scope = forecast(attempt, filled, next(iter(chosen), None))
            return public_odds(
                Solver(evaluator).odds(rule, scope),
                display.lang,
                ProseWriter(evaluator, display.lang).in_words,
            )

    def _step(
        self,
        step_type: str,
        work: Callable[[Play], object],
        seed: int | None = None,
        dice: ForcedDice = None,
        lang: str | None = None,
    ) -> Step:
        with self._worded(lang) as display:
            before, store = self._party.state, self._game.store
            party = Party(self._game, copied(before))
            party.state["steps"] += 1
            story = Story(
                self._game.evaluator,
                [*store.data["languages"], display.lang],
                party.state["steps"],
                step_type,
            )
            roller, seed = new_roller(seed, dice, display)
            work(play := Play(party, roller, story))
            play.finish()
            check_all_used(dice, roller)
            story.dice(roller, seed)
            told = {language: step.to_json() for language, step in story.steps.items()}
            self._log.append({"told": told, "undo": list(edits_back(before, party.state, []))})
            del self._log[:-LOG_STEPS]
            self._party = party
            return story.steps[display.lang]

    def add(
        self,
        source: str,
        name: str | None = None,
        values: Given = None,
        *,
        seed: int | None = None,
        dice: ForcedDice = None,
    ) -> str:
        """`source` is a sheet, or an entry whose kind names one. Gives the name, which may be "Anna (2)"."""
        with self._worded() as display:
            step = self._step(
                "add", lambda play: roster.add(play, source, name, values, display.lang), seed, dice
            )
        return step.character or ""

    def join(self, saved: Mapping[str, object], *, seed: int | None = None, dice: ForcedDice = None) -> str:
        """Add a character as a scene or a characters file saved it, with nothing lost."""
        step = self._step("add", lambda play: roster.join(play, checked_character(saved)), seed, dice)
        return step.character or ""

    def act(
        self,
        name: str,
        action: str,
        inputs: Given = None,
        *,
        targets: Sequence[str] | None = None,
        seed: int | None = None,
        dice: ForcedDice = None,
        overrule: bool = False,
        lang: str | None = None,
    ) -> Step:
        """With `overrule`, go on in spite of a refusal. The log then says so."""
        request = Request(name, action, inputs, targets)
        return self._step("action", partial(act_overruling if overrule else act, request), seed, dice, lang)

    def next_turn(self, *, seed: int | None = None, dice: ForcedDice = None) -> Step:
        """End this turn, and start the next character's."""
        return self._step("turn", turns.next_turn, seed, dice)

    def roll_initiative(self, *, seed: int | None = None, dice: ForcedDice = None) -> Step:
        return self._step("order", turns.roll_initiative, seed, dice)

    def pass_time(self, duration: str, *, seed: int | None = None, dice: ForcedDice = None) -> Step:
        return self._step("time", lambda play: turns.pass_time(play, self._duration(duration)), seed, dice)

    def _duration(self, written: object) -> Measure:
        reader = InputReader(self._game.store, "")
        duration: Measure = reader.read(written, {"type": "measure", "dimension": "time"}, "duration")
        return duration

    def moment(self, moment: str, *, seed: int | None = None, dice: ForcedDice = None) -> Step:
        """Bring about a moment that a sheet names, for everyone."""
        return self._step("moment", lambda play: turns.call_moment(play, as_text(moment)), seed, dice)

    def set(
        self, name: str, values: Mapping[str, object], *, seed: int | None = None, dice: ForcedDice = None
    ) -> Step:
        """The GM's word on fields, and on derived values, which stay pinned until they are set to None."""
        return self._step("set", lambda play: roster.set_values(play, name, values), seed, dice)

    def remove(self, name: str, *, seed: int | None = None, dice: ForcedDice = None) -> Step:
        return self._step("remove", lambda play: roster.remove(play, name), seed, dice)

    def reorder(self, names: Sequence[str]) -> Step:
        return self._step("order", lambda play: roster.reorder(play, names))

    def start_effect(
        self,
        name: str,
        effect: str,
        values: Given = None,
        *,
        lasts: str | None = None,
        seed: int | None = None,
        dice: ForcedDice = None,
    ) -> Step:
        def work(play: Play) -> None:
            roster.start_effect(play, name, effect, values, None if lasts is None else self._duration(lasts))

        return self._step("effect", work, seed, dice)

    def end_effect(
        self, name: str, effect_id: int, *, seed: int | None = None, dice: ForcedDice = None
    ) -> Step:
        return self._step("effect", lambda play: roster.end_effect(play, name, effect_id), seed, dice)

    def undo(self) -> Step:
        """Take back the last step, whole, and give it."""
        with self._worded():
            if not self._log:
                raise Refused("scene-nothing-to-undo", id="nothing-to-undo")
            take_back(state := copied(self._party.state), copied(self._log[-1]["undo"]))
            self._party = Party(self._game, checked_state(state))
            return self._told(self._log.pop())

    def forget(self, keep: int) -> None:
        """Keep only so many of the latest steps, to make a saved scene smaller."""
        del self._log[: max(len(self._log) - keep, 0)]

    def to_json(self) -> dict[str, Any]:
        return dict(copied({"sortilege": "scene", "format": FORMAT, **self._party.state, "log": self._log}))

    def __repr__(self) -> str:
        return f"Scene(names={self.names!r}, turn={self.turn!r})"
