"""The editor's page, script and styles, for `sortilege edit` and for the static site alike."""

from __future__ import annotations

from sortilege import resources
from sortilege.book.assets.bundle import classic_script

FOLDER = resources.SITE / "workshop"


def editor_files(script: str) -> dict[str, bytes]:
    """`script` is the module under site/workshop/ that starts the editor on one of the two."""
    # The editor takes its colours and its controls from the book.
    shared = [resources.SITE / "styles" / name for name in ("00-theme.css", "10-base.css")]
    return {
        "index.html": (FOLDER / "index.html").read_bytes(),
        "workshop.js": classic_script(f"workshop/{script}").encode(),
        "workshop.css": b"\n".join(path.read_bytes() for path in [*shared, *sorted(FOLDER.glob("*.css"))]),
        "icon.svg": (resources.SITE / "book" / "icon.svg").read_bytes(),
    }
