"""Writes a starter pack, and the editor's schemas in any pack."""

from __future__ import annotations

import json
import os
import re
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Environment, StrictUndefined

from sortilege import limits, resources
from sortilege.model.entries import RegistryData
from sortilege.project.writing import Undo, is_visible, obstacle_to_new_pack
from sortilege.runtime.display import humanize
from sortilege.schema.core import CORE_KINDS
from sortilege.schema.editor import entries_schema, manifest_schema
from sortilege.source.ids import ID, RESERVED, slug

SCHEMA_FOLDER = ".sortilege"
_STARTER = resources.TEMPLATES / "starter"


class InTheWay(Exception):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.path = path


def install_source(record: str | None) -> str:
    """Where pip would fetch this version, given its `direct_url.json`, if that is a web address."""
    origin = json.loads(record or "{}")
    url = urlsplit(origin.get("url", ""))
    # A query or a user name may hold a secret, and the workflow will be public.
    if url.scheme != "https" or url.query:
        return ""
    source = f"https://{url.netloc.rpartition('@')[2]}{url.path}"
    if vcs := origin.get("vcs_info"):
        source = f"{vcs['vcs']}+{source}@{vcs['commit_id']}"
    if "subdirectory" in origin:
        source += f"#subdirectory={origin['subdirectory']}"
    return source if re.fullmatch(r"[\w+:/.@%~#=-]+", source) else ""


def _own_source() -> str:
    try:
        return install_source(metadata.distribution("sortilege").read_text("direct_url.json"))
    except (metadata.PackageNotFoundError, ValueError, KeyError):
        return ""


def pack_id_for(folder_name: str, lang: str) -> str:
    name = slug(folder_name)[: limits.ID_LENGTH - len("-pack")].strip("-_")
    if not ID.fullmatch(name):
        return "mon-pack" if lang == "fr" else "my-pack"
    taken = RESERVED.fullmatch(name) or name in CORE_KINDS or (resources.CONTENT / name).exists()
    return f"{name}-pack" if taken else name


def _starter_files(folder_name: str, lang: str) -> dict[str, str]:
    """In the templates, `dot-x` stands for `.x`, which packaging tools and git would act on or drop."""
    # Both prose and workflows have their own use for double braces.
    jinja = Environment("<%", "%>", "<<", ">>", trim_blocks=True, keep_trailing_newline=True)
    jinja.undefined = StrictUndefined
    name = humanize("".join(filter(str.isprintable, folder_name))) or "Pack"
    values = {
        "id": pack_id_for(folder_name, lang),
        "name": json.dumps(name, ensure_ascii=False),
        "french": lang == "fr",
        "source": _own_source(),
    }
    files = {}
    for root in (_STARTER / lang, _STARTER / "shared"):
        for path in sorted(file for file in root.rglob("*") if file.is_file()):
            written = path.relative_to(root).as_posix().replace("dot-", ".")
            files[written] = jinja.from_string(path.read_text(encoding="utf-8")).render(values)
    return files


def write_starter(folder: Path, lang: str) -> list[str]:
    """Returns the settings files that were there, and are kept. Raises `InTheWay`, writing nothing."""
    files = _starter_files(folder.resolve().name, lang)
    # A repository's own settings, such as `.gitignore`, are kept.
    needed = {SCHEMA_FOLDER, *filter(is_visible, files)}
    if obstacle := obstacle_to_new_pack(folder, needed):
        raise InTheWay(obstacle)
    kept = []
    # Half a starter would be in the way of the next try, so a failure or Ctrl+C takes it back.
    with Undo() as undo:
        for name, text in files.items():
            path = folder / name
            if os.path.lexists(path):
                kept.append(name)
                continue
            undo.make_folder(path.parent)
            with path.open("x", encoding="utf-8", newline="\n") as file:
                undo.add(path.unlink)
                file.write(text)
        undo.pop_all()
    return kept


def write_editor_files(folder: Path, registry: RegistryData, pack: str, lang: str) -> bool:
    """Returns whether VS Code's settings name the schemas. Settings that exist are never touched."""
    bundled = [path.name for path in resources.CONTENT.iterdir() if path.is_dir()]
    others = {*registry["packs"], *bundled} - {pack}
    schemas = {"pack": manifest_schema(lang, sorted(others)), "entries": entries_schema(registry, pack, lang)}
    settings = folder / ".vscode" / "settings.json"
    targets = {name: folder / SCHEMA_FOLDER / f"{name}.schema.json" for name in schemas}
    # A pack from a stranger could point these at any file.
    for path in (folder / SCHEMA_FOLDER, *targets.values()):
        if path.is_symlink():
            raise InTheWay(path)
    (folder / SCHEMA_FOLDER).mkdir(exist_ok=True)
    for name, schema in schemas.items():
        text = json.dumps(schema, ensure_ascii=False, indent=1) + "\n"
        targets[name].write_text(text, encoding="utf-8", newline="\n")
    if settings.is_symlink() or settings.parent.is_symlink():
        return False
    if not settings.exists():
        settings.parent.mkdir(exist_ok=True)
        settings.write_bytes((_STARTER / "shared" / "dot-vscode" / "settings.json").read_bytes())
    return SCHEMA_FOLDER.encode() in settings.read_bytes()
