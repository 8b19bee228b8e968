"""Runs Typst, which comes with the `pdf` extra."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import orjson

from sortilege import resources
from sortilege.book.pdf import Volume
from sortilege.build.output import OutputRefused


def typeset(name: str, volume: Volume, read_image: Callable[[str], bytes]) -> bytes:
    """`name` is the file's path in the output. The same volume always gives the same bytes."""
    import typst

    # Typst can read only under its root, so that holds this book and nothing else.
    with tempfile.TemporaryDirectory(prefix="sortilege-") as folder:
        root = Path(
            shutil.copytree(resources.TEMPLATES / "pdf", Path(folder, "book"), copy_function=shutil.copyfile)
        )
        (root / "book.json").write_bytes(orjson.dumps(volume.data))
        for file, image in volume.images.items():
            (root / file).write_bytes(read_image(image))
        try:
            return typst.compile(root / "book.typ", root=root, ignore_system_fonts=True, timestamp=0)
        except typst.TypstError as error:
            raise OutputRefused("pdf-failed", name, str(error)) from None
