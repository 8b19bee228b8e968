"""What a sheet holds. docs/scenes.md says what each key means to an author.

A key that starts with `target.` names a field, an effect or an action of the target rather than the actor.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NotRequired, Required, TypedDict

from sortilege.model.declarations import Declaration, Step, Stored, StoredFormula, StoredNumber
from sortilege.model.prose import ExampleWords, Prose
from sortilege.model.texts import Translations

if TYPE_CHECKING:
    from sortilege.model.entries import Refusal, StoredTraceLine, ThrownDie

TARGET = "target."
# The moments that the scene brings about for a sheet, and those that only an effect has.
SCENE_MOMENTS = ("turn-start", "turn-end", "round-start", "time-passes")
EFFECT_MOMENTS = ("start", "end", "due")


class SheetFormula(StoredFormula):
    # What the log needs to explain a formula that throws dice: the declarations of the names that it reads.
    names: NotRequired[dict[str, Declaration]]


class Consequence(TypedDict, total=False):
    """The details of one item of `starts`, `ends` or `next`."""

    when: SheetFormula
    fills: dict[str, SheetFormula]
    lasts: SheetFormula
    # The author's `while`.
    tied_to: str
    where: SheetFormula
    at_most: SheetFormula
    waits: bool


class Saying(TypedDict):
    text: Prose
    when: NotRequired[SheetFormula]


class Procedure(TypedDict, total=False):
    """A rule, what fills it, and what follows from it. Actions, their targets and moments each have one."""

    when: SheetFormula
    rule: str
    inputs: dict[str, Declaration]
    fills: dict[str, SheetFormula]
    asks: list[str]
    choices: dict[str, SheetFormula]
    favourites: dict[str, SheetFormula]
    # Those that read no input come first.
    refuse: list[Refusal]
    writes: dict[str, SheetFormula]
    ends: dict[str, Consequence]
    starts: dict[str, Consequence]
    next: dict[str, Consequence]
    headline: str
    says: list[Saying]


class Targets(Procedure, total=False):
    sheet: Required[str]
    at_most: SheetFormula
    self: bool
    optional: bool


class Action(Procedure, total=False):
    name: Translations
    help: Translations
    offered_only: bool
    # It only fills a calculator or answers a question of `lists`, so no player is shown it.
    unlisted: bool
    targets: Targets


class Moment(TypedDict):
    """Only a moment that the GM calls has a name."""

    name: NotRequired[Translations]
    does: list[Procedure]


class Effect(TypedDict, total=False):
    name: Required[Translations]
    help: Translations
    fields: Required[dict[str, Declaration]]
    lasts: SheetFormula
    every: SheetFormula
    until: list[str]
    moments: Required[dict[str, Moment]]


class SheetCheck(TypedDict):
    id: str
    when: SheetFormula
    message: Prose
    skip_turn: bool


class FieldFormulas(TypedDict, total=False):
    min: SheetFormula
    max: SheetFormula
    initial: SheetFormula


class SheetRule(TypedDict):
    """An item of `rules`: how a sheet fills a rule's inputs, and which of its fields the outputs change."""

    fills: dict[str, SheetFormula]
    writes: dict[str, SheetFormula]
    unlisted: NotRequired[bool]


class Question(TypedDict):
    """A rule's output, asked of each entry in a list. The entry is given as `input`."""

    rule: str
    input: str
    output: str
    # The action that fills the rule, when it is not an item of `rules`.
    action: NotRequired[str]


class ToldChange(TypedDict):
    type: Literal["value", "effect-started", "effect-ended", "offer"]
    character: str
    name: str
    label: str
    before: Stored
    after: Stored
    text: str
    quiet: bool


class TargetOutputs(TypedDict):
    name: str
    outputs: dict[str, Stored]


class ToldStep(TypedDict):
    """A step of a scene's log, in one language."""

    number: int
    type: str
    character: str | None
    action: str | None
    title: str
    headline: str
    overruled: str | None
    outputs: dict[str, Stored]
    targets: list[TargetOutputs]
    changes: list[ToldChange]
    trace: list[StoredTraceLine]
    dice: list[ThrownDie]
    seed: int | None


class ToldRefusal(TypedDict):
    title: str
    message: str


class PlayStep(TypedDict, total=False):
    """Once it has been played, a step of an example is either `told` or `refused`, in each language."""

    note: Prose
    told: dict[str, ToldStep]
    refused: dict[str, ToldRefusal]


class PlayExample(ExampleWords, total=False):
    steps: Required[list[PlayStep]]


class SheetDetails(TypedDict, total=False):
    """What registry format 2 adds. A sheet holds all that it takes from those that it `includes`."""

    includes: list[str]
    derived: dict[str, Step]
    field_formulas: dict[str, FieldFormulas]
    checks: list[SheetCheck]
    glance: list[str]
    initiative: SheetFormula
    round_seconds: StoredNumber
    effects: dict[str, Effect]
    moments: dict[str, Moment]
    actions: dict[str, Action]
    examples: list[PlayExample]


class SheetBody(SheetDetails):
    fields: dict[str, Declaration]
    variables: dict[str, SheetFormula]
    rules: dict[str, SheetRule]
    lists: dict[str, dict[str, Question]]


def actions_of(sheet: SheetBody) -> dict[str, Action]:
    """Each item of `rules` is an action too, named by its rule's id. If that is taken, it is unlisted."""
    written = sheet.get("actions", {})
    actions: dict[str, Action] = {}
    for rule_id, use in sheet["rules"].items():
        name = rule_id.rpartition("/")[2]
        taken = name in actions or name in written
        actions[rule_id if taken else name] = {
            "rule": rule_id,
            "fills": use["fills"],
            "writes": use["writes"],
            "unlisted": name in written or use.get("unlisted", False),
        }
    return written | actions


def procedures_of(sheet: SheetBody) -> Iterator[Procedure]:
    for action in actions_of(sheet).values():
        yield action
        if "targets" in action:
            yield action["targets"]
    for moments in (
        sheet.get("moments", {}),
        *(effect["moments"] for effect in sheet.get("effects", {}).values()),
    ):
        for moment in moments.values():
            yield from moment["does"]


def formulas_of(sheet: SheetBody) -> Iterator[SheetFormula]:
    """Every formula but those of the derived values and the refusals."""
    found: list[SheetFormula | None] = [sheet.get("initiative"), *sheet["variables"].values()]
    found += [check["when"] for check in sheet.get("checks", ())]
    for field in sheet.get("field_formulas", {}).values():
        found += [field.get("min"), field.get("max"), field.get("initial")]
    for effect in sheet.get("effects", {}).values():
        found += [effect.get("lasts"), effect.get("every")]
    found += [
        action["targets"].get("at_most") for action in actions_of(sheet).values() if "targets" in action
    ]
    for procedure in procedures_of(sheet):
        found += [procedure.get("when"), *(saying.get("when") for saying in procedure.get("says", ()))]
        found += [*procedure.get("fills", {}).values(), *procedure.get("writes", {}).values()]
        found += [*procedure.get("choices", {}).values(), *procedure.get("favourites", {}).values()]
        for items in (procedure.get("ends", {}), procedure.get("starts", {}), procedure.get("next", {})):
            for item in items.values():
                found += [item.get("when"), item.get("lasts"), item.get("where"), item.get("at_most")]
                found += item.get("fills", {}).values()
    return filter(None, found)
