"""What the commands that write files share: what may lie in a folder, and how a change is taken back."""

from __future__ import annotations

import time
from collections.abc import Callable, Container
from contextlib import ExitStack, suppress
from pathlib import Path

# Windows leaves these in any folder, and hides them.
_SYSTEM_FILES = ("thumbs.db", "desktop.ini")
# The seconds to wait before each new try at a file that another program holds open.
_PAUSES = (0.05, 0.1, 0.25, 0.5, 1, 2)


def is_visible(name: str) -> bool:
    """A folder with nothing visible in it looks empty to its owner."""
    return not name.startswith((".", "~$")) and name.lower() not in _SYSTEM_FILES


def obstacle_to_new_pack(folder: Path, names: Container[str]) -> Path | None:
    """Whatever would become part of a pack made here, or has one of the names that it needs."""
    if not folder.is_dir():
        return folder if folder.exists() else None
    for path in sorted(folder.iterdir()):
        joins = path.is_dir() or path.suffix.lower() in (".yaml", ".yml")
        if (joins and is_visible(path.name)) or path.name.lower() in names:
            return path
    return None


def with_retries(change: Callable[..., object], *arguments: object) -> None:
    """On Windows, a virus scanner or a browser may hold a file open for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            change(*arguments)
            return
        time.sleep(pause)
    change(*arguments)


class Undo(ExitStack):
    """Takes back each change if its block fails or is interrupted before `pop_all`."""

    def add(self, action: Callable[..., object], *arguments: object) -> None:
        self.callback(_ignoring_failure, action, *arguments)

    def make_folder(self, folder: Path) -> None:
        for missing in reversed([parent for parent in (folder, *folder.parents) if not parent.exists()]):
            missing.mkdir()
            self.add(missing.rmdir)


def _ignoring_failure(action: Callable[..., object], *arguments: object) -> None:
    """The failure that led to the undoing is the one to report."""
    with suppress(OSError):
        action(*arguments)
