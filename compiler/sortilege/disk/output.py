"""Writes a build into its folder, touching only the files that a build wrote before."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path

MANIFEST = ".sortilege-output.json"


class OutputRefused(Exception):
    """`key` names the message that says why."""

    def __init__(self, key: str, path: Path) -> None:
        super().__init__(key)
        self.key = key
        self.path = path


def write_output(folder: Path, files: Iterable[tuple[str, bytes]]) -> int:
    manifest = folder / MANIFEST
    if folder.exists() and not manifest.exists() and any(folder.iterdir()):
        raise OutputRefused("output-not-ours", folder)
    owned = set(json.loads(manifest.read_bytes())["files"]) if manifest.exists() else set()
    written = dict(files)
    folder.mkdir(parents=True, exist_ok=True)
    manifest.write_text(json.dumps({"files": sorted(owned | written.keys())}), encoding="utf-8")
    for name, data in written.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in owned - written.keys():
        (folder / name).unlink(missing_ok=True)
    manifest.write_text(json.dumps({"files": sorted(written)}), encoding="utf-8")
    return len(written)
