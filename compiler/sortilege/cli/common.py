"""What the commands share: options, the language of messages, and printing."""

from __future__ import annotations

import json
import locale
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

import click

from sortilege.diagnostics import Diagnostic, message
from sortilege.diagnostics.text import printable, render
from sortilege.model.entries import RegistryData
from sortilege.runtime.errors import RegistryError, WordedError
from sortilege.runtime.languages import language_meant
from sortilege.runtime.registry import read_registry

if TYPE_CHECKING:
    from sortilege.compiling.result import Compiled

FAILED, WRONG_USAGE = 1, 2
# A terminal would obey these, and `json` escapes only the control characters below 32.
_STEERS_TERMINAL = re.compile("[\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_Command = TypeVar("_Command", bound=Callable[..., Any])


def locale_language() -> str:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    except ValueError:
        name = ""
    # Windows calls it French_France.
    return "fr" if re.match(r"(?i)(fr|french)(?![a-z])", name) else "en"


def _settle_language(context: click.Context, _option: click.Parameter, given: str | None) -> str:
    return given or (context.parent and context.parent.params.get("lang")) or locale_language()


class _LanguageChoice(click.Choice[str]):
    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(language_meant(value), param, ctx)


lang_option = click.option(
    "--lang", type=_LanguageChoice(["en", "fr"]), callback=_settle_language, is_eager=True
)
json_option = click.option("--json", "as_json", is_flag=True)
paths_argument = click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")


def source_options(command: _Command) -> _Command:
    pack = click.option("--pack", "packs", multiple=True, metavar="PATH", type=click.Path(path_type=Path))
    registry = click.option("--registry", metavar="FILE", type=click.Path(path_type=Path))
    return pack(registry(command))


def say(text: str = "") -> None:
    click.echo(printable(text))


def tell(text: str) -> None:
    """Anything that is not the result goes to standard error."""
    click.echo(printable(text), err=True)


def quoted(path: Path | str) -> str:
    """A path as it must be typed in a command. Double quotes work in every shell."""
    return str(path) if re.fullmatch(r"[\w./\\:-]+", str(path)) else f'"{path}"'


def print_json(document: object) -> None:
    # Plain ASCII in a pipe survives whatever encoding the reader assumes.
    text = json.dumps(document, ensure_ascii=not sys.stdout.isatty(), indent=2)
    click.echo(_STEERS_TERMINAL.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def stop(text: str, lang: str, status: int = FAILED) -> NoReturn:
    tell(message("cli.error", lang, text=text))
    raise click.exceptions.Exit(status)


def stop_on(error: WordedError, lang: str, status: int, *, as_json: bool, advice: str = "") -> NoReturn:
    text = error.in_language(lang).message
    if as_json:
        print_json({"error": {"code": error.code, "message": text}})
    stop(f"{text}\n{advice}" if advice else text, lang, status)


@contextmanager
def reading_registry(lang: str, *, as_json: bool, suspects: Sequence[RegistryData] = ()) -> Iterator[None]:
    """Reports a registry that cannot be used.

    The runtime checks only what rules read. A command that reads more, such as examples or patches, names
    its registries as `suspects`. If it fails they are checked whole, and blamed only if they are damaged.
    """
    try:
        yield
    except RegistryError as error:
        stop_on(error, lang, FAILED, as_json=as_json)
    except (
        LookupError,
        TypeError,
        AttributeError,
        ValueError,
        ArithmeticError,
        RecursionError,
        AssertionError,
    ):
        from sortilege.cli.damage import is_damaged

        if not any(map(is_damaged, suspects)):
            raise
        stop_on(RegistryError("damaged-registry"), lang, FAILED, as_json=as_json)


def print_diagnostics(diagnostics: Sequence[Diagnostic], lang: str, *, as_json: bool = False) -> None:
    worded = [found.in_language(lang) for found in diagnostics]
    if as_json:
        print_json({"diagnostics": [found.to_json() for found in worded]})
        return
    for found in worded:
        heading, _, rest = render(found).partition(":")
        click.echo(f"{click.style(heading, fg=_COLOURS[found.severity], bold=True)}:{rest}\n", err=True)


def require_paths(paths: Sequence[Path], lang: str) -> None:
    for path in paths:
        if not path.exists():
            stop(message("cli.no-such-path", lang, path=path), lang, WRONG_USAGE)


def compile_given(paths: Sequence[Path], lang: str) -> Compiled:
    from sortilege.build.driver import Builder
    from sortilege.cli.progress import progress

    require_paths(paths, lang)
    with closing(Builder(paths, None)) as builder, progress(message("output.working", lang)) as advance:
        return builder.build(progress=advance).compiled


def open_registry(
    packs: Sequence[Path], registry: Path | None, lang: str, *, as_json: bool = False
) -> RegistryData:
    """The registry's JSON, from `--registry` or compiled from `--pack`. Warnings are left to `check`."""
    if packs and registry:
        stop(message("cli.pack-or-registry", lang), lang, WRONG_USAGE)
    if registry:
        require_paths([registry], lang)
        with reading_registry(lang, as_json=as_json):
            return read_registry(registry / "registry.json" if registry.is_dir() else registry)
    compiled = compile_given(packs, lang)
    if compiled.registry is None:
        print_diagnostics(
            [found for found in compiled.diagnostics if found.severity == "error"], lang, as_json=as_json
        )
        raise click.exceptions.Exit(FAILED)
    return compiled.registry


def open_version(path: Path, lang: str, *, as_json: bool) -> RegistryData:
    """A registry's file, a build's folder, or packs to compile."""
    if path.suffix.lower() == ".zip" or (path.is_dir() and not (path / "registry.json").is_file()):
        return open_registry([path], None, lang, as_json=as_json)
    return open_registry([], path, lang, as_json=as_json)
