"""`roll` and `odds`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from pathlib import Path

import click

from sortilege.cli import common
from sortilege.diagnostics import message
from sortilege.model.declarations import Declaration, Option, type_of
from sortilege.model.entries import RegistryData, RuleEntry
from sortilege.runtime.display import Display
from sortilege.runtime.errors import InputError, Refused, UnknownEntry, WordedError
from sortilege.runtime.phrases import phrase
from sortilege.runtime.registry import Registry, odds_to_json
from sortilege.runtime.roll import Roll
from sortilege.runtime.shapes import CheckedStore
from sortilege.runtime.values import Record, Text, Value

_BAR_WIDTH = 24
_LONGEST_FRACTION = 10**10
_rule_argument = click.argument("rule")
_inputs_argument = click.argument("assignments", nargs=-1, metavar="[NAME=VALUE]...")


def _inputs(assignments: tuple[str, ...], lang: str) -> dict[str, str]:
    inputs: dict[str, str] = {}
    for text in assignments:
        name, equals, value = text.partition("=")
        if not equals or not name:
            common.stop(message("cli.bad-assignment", lang, text=text), lang, common.WRONG_USAGE)
        if name in inputs:
            common.stop(phrase("repeated-input", lang, name=name), lang, common.WRONG_USAGE)
        inputs[name] = value
    return inputs


@contextmanager
def _running(rule: str, lang: str, as_json: bool) -> Iterator[None]:
    with common.reading_registry(lang, as_json=as_json):
        try:
            yield
        except Refused as refusal:
            if as_json:
                common.print_json({"refused": {"id": refusal.id, "message": refusal.message}})
            else:
                common.tell(message("cli.refused", lang, id=refusal.id, text=refusal.message))
            raise click.exceptions.Exit(common.FAILED) from None
        except WordedError as error:
            advice = message("cli.see-show", lang, rule=rule) if isinstance(error, InputError) else ""
            status = common.WRONG_USAGE if isinstance(error, InputError | UnknownEntry) else common.FAILED
            common.stop_on(error, lang, status, as_json=as_json, advice=advice)


def _display_for(
    data: RegistryData, rule: str, inputs: dict[str, str], lang: str
) -> tuple[Display, RuleEntry]:
    """The rule, and a display that knows the labels which the entries given put on their own figures."""
    store = CheckedStore(data)
    entry = store.rule(store.find(rule, "rule"))
    given = {name.lower(): text for name, text in inputs.items()}
    named = []
    for name, declared in entry["inputs"].items():
        if declared["type"] == "ref" and (text := given.get(name.lower(), declared.get("default"))):
            with suppress(UnknownEntry):
                named.append(store.find(text, declared["to"], pack=entry["pack"]))
    return Display(store, lang).knowing(named), entry


def _part_type(declared: Declaration, name: str = "") -> Declaration:
    if declared["type"] == "record":
        return declared["fields"][name]
    if declared["type"] == "list" or declared["type"] == "map":
        return declared["of"]
    return {"type": "nothing"}


def _output_named(display: Display, rule: RuleEntry, dotted: str) -> tuple[str, Declaration]:
    """The label and the declaration of an output, or of one of its parts."""
    name, *parts = dotted.split(".")
    declared = rule["inputs"].get(name) or type_of(rule["steps"][name])
    labels = [display.label(declared, name)]
    for part in parts:
        if declared["type"] == "measure":
            labels.append(message(f"cli.measure-{part}", display.lang))
            units = [Option(id=unit_id, label=unit["many"]) for unit_id, unit in display.store.units.items()]
            declared = {"type": "choice", "options": declared.get("keywords", []) + units}
        else:
            labels.append(display.part_label(declared, part))
            declared = _part_type(declared, part)
    return " › ".join(labels), declared


def _as_run(value: Value, declared: Declaration) -> Value:
    """A value that the library gave, back in the form that `Display` reads."""
    if isinstance(value, dict):
        return Record({name: _as_run(part, _part_type(declared, name)) for name, part in value.items()})
    if isinstance(value, list | tuple):
        return tuple(_as_run(item, _part_type(declared)) for item in value)
    return Text({"": value}) if isinstance(value, str) and declared["type"] in ("text", "prose") else value


@click.command("roll")
@_rule_argument
@_inputs_argument
@click.option("--seed", type=int, metavar="N")
@click.option("--dice", metavar="FACES")
@common.source_options
@common.json_option
@common.lang_option
def roll_command(
    rule: str,
    assignments: tuple[str, ...],
    seed: int | None,
    dice: str | None,
    packs: tuple[Path, ...],
    registry: Path | None,
    as_json: bool,
    lang: str,
) -> None:
    if dice is not None and not re.fullmatch(r"\s*([0-9]{1,9}\s*(,\s*[0-9]{1,9}\s*)*)?", dice):
        common.stop(message("cli.bad-dice", lang, text=dice), lang, common.WRONG_USAGE)
    faces = None if dice is None else [int(face) for face in re.findall("[0-9]+", dice)]
    inputs = _inputs(assignments, lang)
    data = common.open_registry(packs, registry, lang, as_json=as_json)
    with _running(rule, lang, as_json):
        roll = Registry(data).roll(rule, inputs, seed=seed, dice=faces, lang=lang)
        if as_json:
            common.print_json(roll.to_json())
        else:
            _print_roll(*_display_for(data, rule, inputs, lang), roll, forced=faces is not None)


def _print_roll(display: Display, entry: RuleEntry, roll: Roll, *, forced: bool) -> None:
    lang = display.lang
    replay = f" ({message('cli.seed', lang, seed=roll.seed)})" if roll.dice and not forced else ""
    common.say(display.text(entry["name"]) + replay)
    for line in roll.trace:
        common.say("  " * (line.depth + 1) + phrase("part", lang, label=line.label, value=line.text))
    common.say()
    for name, value in roll.outputs.items():
        label, declared = _output_named(display, entry, name)
        common.say(phrase("part", lang, label=label, value=display.value(_as_run(value, declared), declared)))


def _decimal(number: Fraction, lang: str) -> str:
    return f"{float(number):.2f}".replace(".", "," if lang == "fr" else ".")


def _percent(chance: Fraction, lang: str) -> str:
    """Never 0 or 100 for what is merely unlikely or likely."""
    step = Fraction(1, 10_000)
    if chance < step or 1 - step < chance < 1:
        return ("<" if chance < step else ">") + _decimal(100 * (step if chance < step else 1 - step), lang)
    return _decimal(100 * chance, lang)


@click.command("odds")
@_rule_argument
@_inputs_argument
@common.source_options
@common.json_option
@common.lang_option
def odds_command(
    rule: str,
    assignments: tuple[str, ...],
    packs: tuple[Path, ...],
    registry: Path | None,
    as_json: bool,
    lang: str,
) -> None:
    inputs = _inputs(assignments, lang)
    data = common.open_registry(packs, registry, lang, as_json=as_json)
    with _running(rule, lang, as_json):
        odds = Registry(data).odds(rule, inputs, lang=lang)
        if as_json:
            common.print_json(odds_to_json(odds))
            return
        display, entry = _display_for(data, rule, inputs, lang)
        common.say(display.text(entry["name"]))
        # What is certain comes first, since a long table would bury it.
        for name, chances in sorted(odds.items(), key=lambda output: len(output[1]) > 1):
            _print_chances(display, *_output_named(display, entry, name), chances)


def _print_chances(
    display: Display, label: str, declared: Declaration, chances: dict[Value, Fraction]
) -> None:
    lang = display.lang
    shown = {value: display.value(_as_run(value, declared), declared) for value in chances}
    if len(chances) == 1:
        common.say("  " + phrase("part", lang, label=label, value=next(iter(shown.values()))))
        return
    numeric = all(type(value) in (int, Fraction) for value in chances)
    width, most = max(map(len, shown.values())), max(chances.values())
    if numeric:
        mean = Fraction(sum(value * chance for value, chance in chances.items()))
        label += f" ({message('cli.mean', lang, mean=_decimal(mean, lang))})"
        label += f"\n  {'':>{width}} {message('cli.exactly', lang):>10} {message('cli.at-least', lang):>10}"
    common.say("\n" + label)
    at_least = Fraction(1)
    for value in sorted(chances) if numeric else chances:
        chance = chances[value]
        figures = "".join(
            f" {_percent(figure, lang):>8} %" for figure in ([chance, at_least] if numeric else [chance])
        )
        bar = "#" * round(_BAR_WIDTH * chance / most)
        # A longer fraction tells a reader nothing; --json has them all.
        exact = chance if chance.denominator < _LONGEST_FRACTION else ""
        common.say(f"  {shown[value]:>{width}}{figures}  {bar:<{_BAR_WIDTH}}  {exact}".rstrip())
        at_least -= chance
