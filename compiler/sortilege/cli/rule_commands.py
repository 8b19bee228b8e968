"""`roll` and `odds`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

import click

from sortilege.cli import common
from sortilege.diagnostics import message
from sortilege.runtime.display import Display
from sortilege.runtime.errors import InputError, Refused, UnknownEntry, WordedError
from sortilege.runtime.phrases import phrase
from sortilege.runtime.registry import Registry, odds_to_json
from sortilege.runtime.store import Store
from sortilege.runtime.values import Declaration, Json, Record, Text, Value

_BAR_WIDTH = 30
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
    try:
        yield
    except Refused as refusal:
        if as_json:
            common.print_json({"refused": {"id": refusal.id, "message": refusal.message}})
        else:
            common.tell(message("cli.refused", lang, id=refusal.id, text=refusal.message))
        raise click.exceptions.Exit(common.FAILED) from None
    except WordedError as error:
        if as_json:
            common.print_json({"error": {"code": error.code, "message": error.message}})
        text = error.message
        if isinstance(error, InputError):
            text += "\n" + message("cli.see-show", lang, rule=rule)
        common.stop(
            text, lang, common.WRONG_USAGE if isinstance(error, InputError | UnknownEntry) else common.FAILED
        )


def _output_named(display: Display, rule: Json, dotted: str) -> tuple[str, Declaration]:
    """The label and the declaration of an output, or of one of its parts."""
    name, *parts = dotted.split(".")
    declared = (rule["inputs"] | rule["steps"])[name]
    labels = [display.label(declared, name)]
    for part in parts:
        if declared.get("type") == "measure":
            labels.append(message(f"cli.measure-{part}", display.lang))
            units = [{"id": unit, "label": it["many"]} for unit, it in display.store.units.items()]
            declared = {"type": "choice", "options": declared.get("keywords", []) + units}
        else:
            inner = declared.get("fields", {}).get(part) or declared.get("of", {})
            labels.append(
                display.value(part, declared["keys"]) if "keys" in declared else display.label(inner, part)
            )
            declared = inner
    return " › ".join(labels), declared


def _as_run(value: Value, declared: Declaration) -> Value:
    """A value that the library gave, back in the form that `Display` reads."""
    if isinstance(value, dict):
        return Record(
            {
                name: _as_run(it, declared.get("fields", {}).get(name) or declared.get("of", {}))
                for name, it in value.items()
            }
        )
    if isinstance(value, list | tuple):
        return tuple(_as_run(item, declared.get("of", {})) for item in value)
    return (
        Text({"": value}) if isinstance(value, str) and declared.get("type") in ("text", "prose") else value
    )


@click.command("roll", epilog="Example: sortilege roll tactics/rule/test chance=60 action=attack --seed 1")
@_rule_argument
@_inputs_argument
@click.option("--seed", type=int, help="The same seed gives the same roll.")
@click.option("--dice", metavar="FACES", help="Faces to use, in order: 7,3.")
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
    """Run a rule once, and explain each step."""
    if dice is not None and not re.fullmatch(r"\s*([0-9]{1,9}\s*(,\s*[0-9]{1,9}\s*)*)?", dice):
        common.stop(message("cli.bad-dice", lang, text=dice), lang, common.WRONG_USAGE)
    faces = None if dice is None else [int(face) for face in re.findall("[0-9]+", dice)]
    inputs = _inputs(assignments, lang)
    data = common.open_registry(packs, registry, lang, as_json=as_json)
    with _running(rule, lang, as_json):
        roll = Registry(data).roll(rule, inputs, seed=seed, dice=faces, lang=lang)
    if as_json:
        common.print_json(roll.to_json())
        return
    display = Display(Store(data), lang)
    entry = display.store.entry(display.store.find(rule, "rule"))
    replay = f" ({message('cli.seed', lang, seed=roll.seed)})" if roll.dice and faces is None else ""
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


@click.command("odds", epilog="Example: sortilege odds heroics/rule/attack bonus=8 defence=20")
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
    """Give the exact chance of each result of a rule."""
    inputs = _inputs(assignments, lang)
    data = common.open_registry(packs, registry, lang, as_json=as_json)
    with _running(rule, lang, as_json):
        odds = Registry(data).odds(rule, inputs, lang=lang)
    if as_json:
        common.print_json(odds_to_json(odds))
        return
    display = Display(Store(data), lang)
    entry = display.store.entry(display.store.find(rule, "rule"))
    for name, chances in odds.items():
        label, declared = _output_named(display, entry, name)
        shown = {value: display.value(_as_run(value, declared), declared) for value in chances}
        if len(chances) == 1:
            common.say(phrase("part", lang, label=label, value=next(iter(shown.values()))))
            continue
        if all(type(value) in (int, Fraction) for value in chances):
            mean = Fraction(sum(value * chance for value, chance in chances.items()))
            label += f" ({message('cli.mean', lang, mean=_decimal(mean, lang))})"
        common.say(label)
        width, most = max(map(len, shown.values())), max(chances.values())
        for value, chance in chances.items():
            bar = "#" * round(_BAR_WIDTH * chance / most)
            common.say(
                f"  {shown[value]:>{width}} {_percent(chance, lang):>7} %  {bar:<{_BAR_WIDTH}}  {chance}"
            )
