"""One roll, or one rule's odds, as text for a terminal."""

from __future__ import annotations

from fractions import Fraction

from sortilege.cli import common
from sortilege.diagnostics import message
from sortilege.model.declarations import Declaration, Option
from sortilege.runtime.display import Display
from sortilege.runtime.evaluate import Rule
from sortilege.runtime.phrases import phrase
from sortilege.runtime.roll import Roll
from sortilege.runtime.runnable import Runnable
from sortilege.runtime.values import Record, Text, Value

_BAR_WIDTH = 24
_LONGEST_FRACTION = 10**10


def _part_type(declared: Declaration, name: str = "") -> Declaration:
    if declared["type"] == "record":
        return declared["fields"][name]
    if declared["type"] == "list" or declared["type"] == "map":
        return declared["of"]
    return {"type": "nothing"}


def _output_named(display: Display, rule: Rule, dotted: str) -> tuple[str, Declaration]:
    """The label and the declaration of an output, or of one of its parts."""
    name, *parts = dotted.split(".")
    declared = rule.declarations[name]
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


def _is_worth_saying(runnable: Runnable, output: str) -> bool:
    """A table's range and the next table to roll are how the row was found, and not what it says."""
    name = output.partition(".")[0]
    return not runnable.is_table or not (name == "roll" or runnable.rule.declarations[name].get("follow"))


def print_roll(display: Display, runnable: Runnable, roll: Roll, *, forced: bool) -> None:
    lang = display.lang
    replay = f" ({message('cli.seed', lang, seed=roll.seed)})" if roll.dice and not forced else ""
    common.say(display.text(runnable.name) + replay)
    for line in roll.trace:
        common.say("  " * (line.depth + 1) + phrase("part", lang, label=line.label, value=line.text))
    common.say()
    for name, value in roll.outputs.items():
        if _is_worth_saying(runnable, name) and not (runnable.is_table and value is None):
            label, declared = _output_named(display, runnable.rule, name)
            shown = display.value(_as_run(value, declared), declared)
            common.say(phrase("part", lang, label=label, value=shown))


def decimal(number: Fraction, lang: str) -> str:
    return f"{float(number):.2f}".replace(".", "," if lang == "fr" else ".")


def percent(chance: Fraction, lang: str) -> str:
    """Never 0 or 100 for what is merely unlikely or likely."""
    step = Fraction(1, 10_000)
    if 0 < chance < step or 1 - step < chance < 1:
        return ("<" if chance < step else ">") + decimal(100 * (step if chance < step else 1 - step), lang)
    return decimal(100 * chance, lang)


def print_odds(display: Display, runnable: Runnable, odds: dict[str, dict[Value, Fraction]]) -> None:
    common.say(display.text(runnable.name))
    # What is certain comes first, since a long table would bury it.
    for name, chances in sorted(odds.items(), key=lambda output: len(output[1]) > 1):
        if _is_worth_saying(runnable, name):
            _print_chances(display, *_output_named(display, runnable.rule, name), chances)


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
        label += f" ({message('cli.mean', lang, mean=decimal(mean, lang))})"
        label += f"\n  {'':>{width}} {message('cli.exactly', lang):>10} {message('cli.at-least', lang):>10}"
    common.say("\n" + label)
    at_least = Fraction(1)
    for value in sorted(chances) if numeric else chances:
        chance = chances[value]
        figures = "".join(
            f" {percent(figure, lang):>8} %" for figure in ([chance, at_least] if numeric else [chance])
        )
        bar = "#" * round(_BAR_WIDTH * chance / most)
        # A longer fraction tells a reader nothing; --json has them all.
        exact = chance if chance.denominator < _LONGEST_FRACTION else ""
        common.say(f"  {shown[value]:>{width}}{figures}  {bar:<{_BAR_WIDTH}}  {exact}".rstrip())
        at_least -= chance
