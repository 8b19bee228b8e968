"""The `sortilege` command."""

from __future__ import annotations

import io
import sys
from importlib import import_module

import click

from sortilege import __version__
from sortilege.cli.common import lang_option

# Each command's module is imported only when it runs, so that `roll` never pays for the importers.
_MODULES = {
    "check": "compile_commands",
    "build": "compile_commands",
    "serve": "serve_command",
    "roll": "rule_commands",
    "odds": "rule_commands",
    "show": "show_command",
    "new": "new_command",
    "import": "transfer_commands",
    "export": "transfer_commands",
    "diff": "diff_command",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(
            import_module(f"sortilege.cli.{_MODULES[cmd_name]}"), f"{cmd_name}_command"
        )
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="sortilege")
@lang_option
def cli(lang: str) -> None:
    """Compile tabletop rules from YAML to a registry that runs and a rulebook that reads."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows defaults to an encoding that lacks most of what a rulebook prints.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    cli(prog_name="sortilege")
