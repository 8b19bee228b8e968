"""`import` and `export`."""

from __future__ import annotations

import click


@click.command("import")
def import_command() -> None:
    """Turn a spreadsheet, or another tool's spells, into a pack."""


@click.command("export")
def export_command() -> None:
    """Write the entries of a kind as a spreadsheet."""
