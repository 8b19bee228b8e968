"""`roll` and `odds`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from math import prod
from pathlib import Path

import click

from sortilege.cli import common, results, sweep_reports, sweeps
from sortilege.cli.assignments import (
    check_combinations,
    note_doubtful_numbers,
    read_assignments,
    split_assignments,
)
from sortilege.cli.progress import track
from sortilege.diagnostics import message
from sortilege.model.entries import RegistryData
from sortilege.runtime.display import Display
from sortilege.runtime.errors import InputError, Refused, RuleError, UnknownEntry, WordedError
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.notation.mistakes import looks_like_dice
from sortilege.runtime.registry import Registry, empty_registry, odds_to_json
from sortilege.runtime.runnable import find_runnable
from sortilege.runtime.shapes import CheckedStore

_rule_argument = click.argument("rule")
_inputs_argument = click.argument("assignments", nargs=-1, metavar="[NAME=VALUE]...")
_COULD_BE_ID = re.compile(r"\s*[\w/-]+\s*")


class _Question:
    """What a command line asks for: a rule, a table or dice, and its inputs."""

    def __init__(self, data: RegistryData, name: str, texts: dict[str, str], lang: str) -> None:
        self.store = CheckedStore(data)
        self.registry = Registry(data)
        self.runnable = find_runnable(Evaluator(self.store), name)
        self.given = read_assignments(self.store, self.runnable.rule, texts, lang)
        self.name = name
        self.lang = lang

    def display(self) -> Display:
        """It knows the labels which the entries given put on their own figures."""
        rule, named = self.runnable.rule, []
        for name, declared in rule.inputs.items():
            if declared["type"] == "ref" and (text := self.given.fixed.get(name, declared.get("default"))):
                with suppress(UnknownEntry):
                    named.append(self.store.find(str(text), declared["to"], pack=rule.pack))
        return Display(self.store, self.lang).knowing(named)


@contextmanager
def _asking(
    words: Sequence[str], packs: Sequence[Path], registry: Path | None, lang: str, *, as_json: bool
) -> Iterator[_Question]:
    # A shell parts `2d6 + 3` into three words.
    is_dice = looks_like_dice(" ".join(words).lower()) and not any(
        re.match(r"\w+=", word) for word in words[1:]
    )
    name, texts = (" ".join(words), {}) if is_dice else (words[0], split_assignments(words[1:], lang))
    needs_no_pack = is_dice and not _COULD_BE_ID.fullmatch(name) and not (packs or registry)
    data = empty_registry() if needs_no_pack else common.open_registry(packs, registry, lang, as_json=as_json)
    try:
        yield _Question(data, name, texts, lang)
    except Refused as refusal:
        text = refusal.in_language(lang).message
        if as_json:
            common.print_json({"refused": {"id": refusal.id, "message": text}})
        else:
            common.tell(message("cli.refused", lang, id=refusal.id, text=text))
        raise click.exceptions.Exit(common.FAILED) from None
    except WordedError as error:
        advice = message("cli.see-show", lang, rule=name) if isinstance(error, InputError) else ""
        status = common.WRONG_USAGE if isinstance(error, InputError | UnknownEntry) else common.FAILED
        common.stop_on(error, lang, status, as_json=as_json, advice=advice)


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
    with _asking([rule, *assignments], packs, registry, lang, as_json=as_json) as question:
        for name in question.given.swept:
            common.stop(message("sweep.only-odds", lang, name=name), lang, common.WRONG_USAGE)
        note_doubtful_numbers(question.runnable.rule, question.given, lang, can_sweep=False)
        roll = question.registry.roll(question.name, question.given.fixed, seed=seed, dice=faces, lang=lang)
        if as_json:
            common.print_json(roll.to_json())
        else:
            results.print_roll(question.display(), question.runnable, roll, forced=faces is not None)


@click.command("odds")
@_rule_argument
@_inputs_argument
@click.option("--show", "shown", multiple=True, metavar="NAME")
@click.option("--against", metavar="PATH", type=click.Path(path_type=Path))
@common.source_options
@click.option("--csv", "as_csv", is_flag=True)
@common.json_option
@common.lang_option
def odds_command(
    rule: str,
    assignments: tuple[str, ...],
    shown: tuple[str, ...],
    against: Path | None,
    packs: tuple[Path, ...],
    registry: Path | None,
    as_csv: bool,
    as_json: bool,
    lang: str,
) -> None:
    if as_csv and as_json:
        common.stop(message("sweep.csv-or-json", lang), lang, common.WRONG_USAGE)
    with _asking([rule, *assignments], packs, registry, lang, as_json=as_json) as question:
        note_doubtful_numbers(question.runnable.rule, question.given, lang, can_sweep=True)
        if question.given.swept or shown or against or as_csv:
            earlier = Registry(common.open_version(against, lang, as_json=as_json)) if against else None
            _sweep(question, earlier, shown, as_csv=as_csv, as_json=as_json)
            return
        odds = question.registry.odds(question.name, question.given.fixed, lang=lang)
        if as_json:
            common.print_json(odds_to_json(odds))
        else:
            results.print_odds(question.display(), question.runnable, odds)


def _sweep(
    question: _Question, earlier: Registry | None, shown: Sequence[str], *, as_csv: bool, as_json: bool
) -> None:
    after, before = _solve_rows(question, earlier)
    outputs = _outputs_shown(after + before, shown, question.lang)
    form = sweep_reports.CsvReport if as_csv else sweep_reports.TableReport
    report = form(question.store, [*question.given.swept], question.lang)
    if earlier is not None:
        differences = sweeps.differences(before, after, outputs)
        (sweep_reports.print_differences_json if as_json else report.print_differences)(differences)
    else:
        (sweep_reports.print_rows_json if as_json else report.print_rows)(after, outputs)
    if any(isinstance(row.failure, RuleError) for row in after):
        raise click.exceptions.Exit(common.FAILED)


def _solve_rows(question: _Question, earlier: Registry | None) -> tuple[list[sweeps.Row], list[sweeps.Row]]:
    """The rows of the present version, and those of the earlier one if there is one."""
    given, lang = question.given, question.lang
    check_combinations(prod(map(len, given.swept.values())), lang)
    # A short name may stand for another rule in the earlier version.
    name = question.runnable.rule.id or question.name
    after, before = [], []
    for swept in track(sweeps.combinations(given), message("sweep.working", lang)):
        after.append(row := sweeps.solve_row(question.registry, name, given.fixed, swept, lang))
        # Only the earlier version may lack an input or an entry. Here, it is a mistake in the command.
        if isinstance(row.failure, InputError):
            raise row.failure
        if earlier is not None:
            before.append(sweeps.solve_row(earlier, name, given.fixed, swept, lang))
    return after, before


def _outputs_shown(rows: Sequence[sweeps.Row], shown: Sequence[str], lang: str) -> list[str]:
    """`--show effects` takes each part of `effects`."""
    outputs = sweeps.outputs_of(rows)
    if all(row.failure for row in rows):
        return list(shown)
    if not outputs:
        common.stop(message("sweep.no-figure", lang), lang, common.WRONG_USAGE)
    chosen = []
    for name in (name.strip() for names in shown for name in names.split(",")):
        named = [output for output in outputs if f"{output}.".lower().startswith(f"{name}.".lower())]
        if not named:
            text = message("sweep.unknown-output", lang, name=name, names=", ".join(outputs))
            common.stop(text, lang, common.WRONG_USAGE)
        chosen += named
    return list(dict.fromkeys(chosen)) or outputs
