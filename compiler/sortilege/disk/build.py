"""From compiled packs to the files of a build."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import orjson

from sortilege.disk.output import write_output
from sortilege.stages.pipeline import Compiled


def build_files(compiled: Compiled) -> Iterator[tuple[str, bytes]]:
    yield "registry.json", orjson.dumps(compiled.registry)


def write_build(compiled: Compiled, folder: Path) -> int:
    return write_output(folder, build_files(compiled))
