"""A step of the log, and the story that gathers it in every language as it happens."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from sortilege.model.sheets import SCENE_MOMENTS, ToldStep
from sortilege.model.texts import Translations
from sortilege.runtime import limits
from sortilege.runtime.dice import Roller
from sortilege.runtime.display import Display
from sortilege.runtime.errors import Refused
from sortilege.runtime.evaluate import Evaluator, Scope
from sortilege.runtime.phrases import phrase
from sortilege.runtime.prose import ProseWriter
from sortilege.runtime.roll import Die, Roll, TraceLine
from sortilege.runtime.scene.characters import Character
from sortilege.runtime.scene.saved import SavedEffect
from sortilege.runtime.values import Value, encode, public

# Words that wait for the language of their reader.
Words: TypeAlias = Callable[[Display], str]
ChangeType: TypeAlias = Literal["value", "effect-started", "effect-ended", "offer"]

_HEADLINES = 20


class Change(NamedTuple):
    """`name` is a value's, an effect's or an offered action's. Only a value has `before` and `after`."""

    type: ChangeType
    character: str
    name: str
    label: str
    before: Any
    after: Any
    text: str
    # The sheet marks this value as bookkeeping, which a screen need not show.
    quiet: bool


class TargetResult(NamedTuple):
    name: str
    outputs: dict[str, Any]


@dataclass
class Step:
    """`outputs` are the rule's, with those for the first target laid over them."""

    number: int
    type: str
    character: str | None = None
    action: str | None = None
    title: str = ""
    headline: str = ""
    overruled: str | None = None
    outputs: dict[str, Any] = field(default_factory=dict)
    targets: list[TargetResult] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    trace: list[TraceLine] = field(default_factory=list)
    dice: list[Die] = field(default_factory=list)
    seed: int | None = None

    def to_json(self) -> ToldStep:
        lists = {key: [item._asdict() for item in getattr(self, key)] for key in _LISTS}
        told: ToldStep = encode(vars(self) | lists | {"dice": [die.to_json() for die in self.dice]})
        return told


_LISTS: dict[str, type[TargetResult | Change | TraceLine | Die]] = {
    "targets": TargetResult,
    "changes": Change,
    "trace": TraceLine,
    "dice": Die,
}


def step_from_json(told: ToldStep) -> Step:
    """Its values stay as JSON spells them: a half is "1/2"."""
    parts: dict[str, Any] = {key: told.get(key) for key in ToldStep.__annotations__}
    for key, kind in _LISTS.items():
        parts[key] = [kind._make(item[name] for name in kind._fields) for item in parts[key]]
    for die, written in zip(parts["dice"], told["dice"], strict=True):
        die.faces = dict(written).get("faces")
    return Step(**parts)


def saying(key: str, /, **details: object) -> Words:
    """A phrase of ours. A detail may itself be `Words`."""
    return lambda display: phrase(
        key,
        display.lang,
        **{name: detail(display) if callable(detail) else detail for name, detail in details.items()},
    )


def translated(text: Translations) -> Words:
    return lambda display: display.text(text)


def labelled(label: object, value: object) -> Words:
    return saying("scene-part", label=label, value=value)


def effect_label(bearer: Character, effect: SavedEffect) -> Words:
    """Its name, with the entries and choices that it remembers."""
    declared, values = bearer.sheet.effects[effect["effect"]], bearer.effect_values(effect)
    shown = [
        (values[name], part) for name, part in declared["fields"].items() if part["type"] in ("ref", "choice")
    ]
    return lambda display: with_details(
        display.text(declared["name"]),
        [display.value(value, part) for value, part in shown if value is not None],
    )


def moment_label(character: Character, moment_id: str) -> Words:
    if moment_id in SCENE_MOMENTS:
        return saying(f"scene-{moment_id}")
    checks = (check for check in character.sheet.entry.get("checks", ()) if check["id"] == moment_id)
    if check := next(checks, None):
        return lambda display: display.plain(
            check["message"].get(display.lang) or next(iter(check["message"].values()))
        )
    return translated(character.sheet.moments[moment_id].get("name", {}))


def refusal_words(refusal: Refused) -> Words:
    return lambda display: refusal.in_language(display.lang).message


def with_details(text: str, details: list[str]) -> str:
    return f"{text} ({', '.join(details)})" if details else text


class Story:
    def __init__(self, evaluator: Evaluator, languages: list[str], number: int, step_type: str) -> None:
        self.steps = {lang: Step(number, step_type) for lang in languages}
        self._told = [(step, ProseWriter(evaluator, lang)) for lang, step in self.steps.items()]
        self._headlines = 0
        self._subject: str | None = None
        # The heading that the next lines come under. It is only written if there are any.
        self.heading: Words | None = None

    def title(self, words: Words, character: str | None = None, action: str | None = None) -> None:
        for step, display in self._told:
            step.title, step.character, step.action = words(display), character, action

    def overruled(self, why: Words) -> None:
        for step, display in self._told:
            step.overruled = saying("scene-overruled", why=why)(display)

    def headline(self, words: Words, subject: str | None) -> None:
        """Add to what came of the step. Parts in a row about one character name them once."""
        if subject not in (None, self._subject):
            words = saying("scene-about", name=subject, text=words)
        self._subject = subject
        self._headlines += 1
        for step, display in self._told if self._headlines <= _HEADLINES else ():
            between = " " if step.headline.endswith((".", "!", "?", "…")) else " · "
            step.headline = between.join(filter(None, [step.headline, words(display)]))

    def trace(self, roll_in: Callable[[str], Roll]) -> None:
        for step, display in self._told:
            if len(step.trace) < limits.TRACE_STEPS:
                heading = [TraceLine("", self.heading(display), "", None, 0)] if self.heading else []
                step.trace += [*heading, *roll_in(display.lang).trace]
        self.heading = None

    def outputs(self, outputs: Scope, target: str | None = None) -> None:
        for step, display in self._told:
            shown = {name: public(display.in_words(value), display.lang) for name, value in outputs.items()}
            if not step.targets:
                step.outputs |= shown
            if target:
                step.targets.append(TargetResult(target, shown))

    def event(self, change: ChangeType, character: str, name: str, label: Words) -> None:
        for step, display in self._told:
            text = saying(f"scene-{change}", name=character, label=label)(display)
            step.changes.append(
                Change(change, character, name, label(display), None, None, text, quiet=False)
            )

    def value(self, character: Character, name: str, before: Value, after: Value) -> None:
        """Values are listed before the effects and offers."""
        declared = character.sheet.declarations[name]
        for step, display in self._told:
            label, words = (
                display.label(declared, name),
                [display.value(value, declared) for value in (before, after)],
            )
            text = phrase(
                "scene-changed",
                display.lang,
                name=character.name,
                label=label,
                before=words[0],
                after=words[1],
            )
            old, new = public(before, display.lang), public(after, display.lang)
            place = sum(change.type == "value" for change in step.changes)
            step.changes.insert(
                place,
                Change("value", character.name, name, label, old, new, text, bool(declared.get("quiet"))),
            )

    def dice(self, roller: Roller, seed: int | None) -> None:
        dice = [Die(*die) for die in roller.thrown]
        for place, names in roller.face_names.items():
            dice[place].faces = names
        for step in self.steps.values():
            step.dice, step.seed = dice, seed if dice else None
