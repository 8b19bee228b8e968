"""The `sortilege` command."""

from __future__ import annotations

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from sortilege import __version__
from sortilege.cli import common
from sortilege.cli.usage import Command, WrongUsage, explain, write_help
from sortilege.diagnostics import message, suggest
from sortilege.runtime.languages import language_meant

# Each command's module is imported only when it runs, so that `roll` never pays for the importers.
_MODULES = {
    "edit": "edit_command",
    "new": "new_command",
    "serve": "serve_command",
    "check": "compile_commands",
    "build": "compile_commands",
    "roll": "rule_commands",
    "odds": "rule_commands",
    "show": "show_command",
    "import": "transfer_commands",
    "export": "transfer_commands",
    "diff": "diff_command",
    "schemas": "new_command",
}
# What a shell reports for a program that SIGINT or SIGPIPE ended.
INTERRUPTED, PIPE_CLOSED = 130, 141


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            if ctx.resilient_parsing or cmd_name.startswith("-"):
                return None
            raise WrongUsage("usage.no-command", ctx, suggest(cmd_name, _MODULES), name=cmd_name)
        module = import_module(f"sortilege.cli.{_MODULES[cmd_name]}")
        return Command.wrapping(getattr(module, f"{cmd_name}_command"))

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_help(ctx, formatter)


@click.group(
    "sortilege",
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="sortilege")
@common.lang_option
@click.pass_context
def cli(context: click.Context, lang: str) -> None:
    if context.invoked_subcommand is None:
        common.tell(context.get_help())
        context.exit(common.WRONG_USAGE)


def _language_asked(arguments: Sequence[str]) -> str:
    """Read ahead of parsing, since a line that does not parse must be explained in that language too."""
    words = [
        part.lower()
        for argument in arguments
        for part in (argument.split("=", 1) if argument[:2] == "--" else [argument])
    ]
    asked = [language_meant(words[at + 1]) for at, word in enumerate(words[:-1]) if word == "--lang"]
    return asked[-1] if asked and asked[-1] in ("en", "fr") else common.locale_language()


def _run(arguments: list[str], lang: str) -> int:
    try:
        with cli.make_context("sortilege", arguments, obj=lang) as context:
            cli.invoke(context)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.UsageError as error:
        common.tell(explain(error, lang))
        return common.WRONG_USAGE
    return 0


def main() -> None:
    # Looking for cycles as often as Python does, and again as it exits, takes a seventh of a short command.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows defaults to an encoding that lacks most of what a rulebook prints.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    lang = _language_asked(sys.argv[1:])
    try:
        status = _run(sys.argv[1:], lang)
    except (KeyboardInterrupt, click.Abort):
        common.tell("\n" + message("cli.interrupted", lang))
        status = INTERRUPTED
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and error.filename is None):
            for stream in (sys.stdout, sys.stderr):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            sys.exit(PIPE_CLOSED)
        why = f"{error.filename}: {error.strerror}" if error.filename else error.strerror or error
        common.tell(message("cli.error", lang, text=why))
        status = common.FAILED
    sys.exit(status)
