"""The bundled games that a pack may build on, and the manifest of a new pack."""

from __future__ import annotations

from functools import cache

from sortilege import resources
from sortilege.compiling.read.manifest import PACK_FORMAT, Pack, read_manifest
from sortilege.diagnostics import Report
from sortilege.importers.writing.yaml_text import new_file
from sortilege.model.texts import translate
from sortilege.project.starter import pack_id_for
from sortilege.source.nodes import Mapping, Scalar


@cache
def bundled_games() -> list[Pack]:
    manifests = sorted(resources.CONTENT.glob("*/pack.yaml"))
    packs = (read_manifest(path.read_bytes(), "", "", path.parent.name, Report()) for path in manifests)
    return [pack for pack in packs if pack]


def text_in(node: Mapping, key: str, lang: str) -> str:
    """A text of the source, which is there even when its entry has an error."""
    text = node.get(key)
    if isinstance(text, Mapping):
        versions = {code: part.text for code, part in text.values.items() if isinstance(part, Scalar)}
        return translate(versions, lang).strip()
    return text.text.strip() if isinstance(text, Scalar) else ""


def new_manifest(name: str, lang: str) -> str:
    return new_file(
        {
            "format": str(PACK_FORMAT),
            "id": pack_id_for(name, lang),
            "name": name,
            "version": "0.1.0",
            "languages": [lang],
        }
    )
