"""Writes `schemas/` again from the code and the bundled packs. `make schemas` runs it."""

from __future__ import annotations

import json

from sortilege import resources
from sortilege.errors import CompileError
from sortilege.model.entries import is_content
from sortilege.project.find import compile_paths
from sortilege.schema.core import CORE_KINDS
from sortilege.schema.described import content_schema, core_schema
from sortilege.schema.registry import REGISTRY_SCHEMA


def published_schemas() -> dict[str, str]:
    """The text of each file, by its path under `schemas/`."""
    compiled = compile_paths([resources.CONTENT])
    if compiled.registry is None:
        raise CompileError(compiled.diagnostics)
    schemas = {"registry": REGISTRY_SCHEMA} | {name: core_schema(name) for name in ("pack", *CORE_KINDS)}
    for full_id, entry in compiled.registry["entries"].items():
        if not is_content(entry) and entry["kind"] == "kind":
            schemas[full_id.replace("/kind/", "/")] = content_schema(entry)
    return {
        f"{name}.schema.json": json.dumps(schema, ensure_ascii=False, indent=2) + "\n"
        for name, schema in schemas.items()
    }


if __name__ == "__main__":
    published = published_schemas()
    for old in resources.SCHEMAS.rglob("*.schema.json"):
        old.unlink()
    for name, text in published.items():
        (resources.SCHEMAS / name).parent.mkdir(exist_ok=True)
        (resources.SCHEMAS / name).write_text(text, encoding="utf-8", newline="\n")
