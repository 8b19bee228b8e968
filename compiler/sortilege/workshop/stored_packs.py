"""The packs that a browser keeps. site/workshop/workers/compiler.js copies them to and from one folder."""

from __future__ import annotations

import json
import shutil
from base64 import b64decode, b64encode
from pathlib import Path

from sortilege.compiling.read.manifest import read_manifest
from sortilege.diagnostics import Report
from sortilege.media_types import media_type
from sortilege.project.files import manifest_in
from sortilege.project.starter import pack_id_for
from sortilege.workshop.files import PackFiles
from sortilege.workshop.games import new_manifest, text_in
from sortilege.workshop.handler import Json, Workshop, refused
from sortilege.workshop.refusal import Refusal
from sortilege.workshop.transfer import read_pack_zip


class StoredPacks:
    def __init__(self, folder: str) -> None:
        self._folder = Path(folder)
        self._workshop: Workshop | None = None
        self._touched: set[str] = set()

    def clear(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        self._folder.mkdir()

    def take_touched(self) -> str:
        """As JSON, the paths of the files written or removed since the last call."""
        if self._workshop:
            self._note(self._workshop.session.files)
        touched, self._touched = self._touched, set()
        return json.dumps(sorted(touched))

    def _note(self, files: PackFiles) -> None:
        self._touched |= {f"{files.folder.name}/{name}" for name in files.touched}
        files.touched.clear()

    def handle(self, request: str) -> str:
        """A request about the packs themselves, or else one for the workshop of its `pack`."""
        asked = json.loads(request)
        try:
            reply = self._manage(asked, asked["lang"])
        except Refusal as refusal:
            reply = refused(refusal, self._folder, asked["lang"])
        if reply is not None:
            return json.dumps(reply)
        # A tab edits one pack for as long as it lives.
        self._workshop = self._workshop or Workshop(self._folder / asked["pack"])
        return self._workshop.handle(request)

    def book_file(self, address: str) -> str:
        """As JSON, the response to a request of the preview."""
        body = self._workshop.book_file(address) if self._workshop else None
        status = 404 if body is None else 200
        return json.dumps(
            {"status": status, "type": media_type(address), "body": b64encode(body or b"").decode()}
        )

    def _manage(self, asked: Json, lang: str) -> Json | None:
        match asked:
            case {"do": "packs"}:
                return {"packs": [(pack, self._title(pack, lang)) for pack in self._packs()]}
            case {"do": "any-pack", "wanted": wanted} if packs := self._packs():
                return {"pack": wanted if wanted in packs else packs[0]}
            case {"do": "new-pack" | "any-pack", "name": name}:
                return self._add(pack_id_for(name, lang), {"pack.yaml": new_manifest(name, lang).encode()})
            case {"do": "open-zip", "name": name, "data": data}:
                return self._add(*read_pack_zip(b64decode(data), name))
            case {"do": "delete-pack", "pack": pack}:
                self._touched |= {f"{pack}/{name}" for name in PackFiles(self._folder / pack).names()}
                shutil.rmtree(self._folder / pack, ignore_errors=True)
                return {}
        return None

    def _packs(self) -> list[str]:
        return sorted(folder.name for folder in self._folder.iterdir())

    def _title(self, pack: str, lang: str) -> str:
        path = manifest_in(self._folder / pack)
        manifest = path and read_manifest(path.read_bytes(), "", "", pack, Report())
        return text_in(manifest.node, "name", lang) if manifest else pack

    def _add(self, name: str, contents: dict[str, bytes]) -> Json:
        """A pack never replaces another: it goes beside it."""
        pack, number = name, 1
        while (self._folder / pack).exists():
            number += 1
            pack = f"{name}-{number}"
        files = PackFiles(self._folder / pack)
        files.write_all(contents)
        self._note(files)
        return {"pack": pack}
