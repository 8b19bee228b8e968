"""The port of `serve` and of `edit`."""

from __future__ import annotations

import errno
from collections.abc import Iterator
from contextlib import contextmanager

import click

from sortilege.cli import common
from sortilege.diagnostics import message

_FIRST_UNRESERVED, _LAST = 1024, 65535
PORTS = click.IntRange(0, _LAST)


@contextmanager
def opening_port(port: int, usual: int, lang: str) -> Iterator[None]:
    """Stops the command if the port cannot be had, and names another to try."""
    try:
        yield
    except OSError as error:
        key = "serve.port-busy" if error.errno == errno.EADDRINUSE else "serve.port-refused"
        other = port + 1 if _FIRST_UNRESERVED <= port < _LAST else usual
        common.stop(message(key, lang, port=port, other=other, why=error.strerror), lang)
