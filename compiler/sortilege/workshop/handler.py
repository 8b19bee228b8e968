"""Answers the editor's requests. A server calls it on the author's computer, and a worker in a browser."""

from __future__ import annotations

import json
from base64 import b64decode, b64encode
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from sortilege.diagnostics import Diagnostic
from sortilege.importers.writing.values import Written
from sortilege.importers.writing.yaml_text import Uneditable
from sortilege.workshop import actions, transfer
from sortilege.workshop.effects import Effect, effects
from sortilege.workshop.files import Change
from sortilege.workshop.merge import merge_texts
from sortilege.workshop.preview import Preview
from sortilege.workshop.refusal import Conflict, Refusal
from sortilege.workshop.session import Session
from sortilege.workshop.subject import Subject
from sortilege.workshop.view import Selection, listed_message, view_of

Json: TypeAlias = dict[str, Any]
# What stands for a page that an error has just withdrawn. The editor knows it by its empty body.
_NO_PAGE = b"<!doctype html><title>-</title>"


class _Typing(NamedTuple):
    """The field that was last changed, and its file before the first of those changes and after the last."""

    field: tuple[str, str | None, str]
    subject: Subject
    first_text: str
    last_text: str


def _notice(lines: list[str], diagnostics: Sequence[Diagnostic], folder: Path, lang: str) -> Json:
    return {
        "notice": {"lines": lines, "messages": [listed_message(found, folder, lang) for found in diagnostics]}
    }


def refused(refusal: Refusal, folder: Path, lang: str) -> Json:
    return _notice([refusal.in_language(lang)], refusal.diagnostics, folder, lang) | {"refused": True}


class Workshop:
    def __init__(self, folder: Path) -> None:
        self.session = Session(folder.resolve())
        self._typing: _Typing | None = None
        self._shown: Preview | None = None

    def handle(self, request: str) -> str:
        """Both are JSON. A request has `do`, `lang` and the `selection`; see site/workshop/types.js."""
        asked = json.loads(request)
        lang, session = asked["lang"], self.session
        session.refresh()
        try:
            reply = self._do(asked, lang)
        except Refusal as refusal:
            reply = refused(refusal, session.files.folder, lang)
        except Uneditable:
            reply = refused(Refusal("workshop.text-only"), session.files.folder, lang)
        except Conflict as conflict:
            reply = {"conflict": {"file": conflict.file, "theirs": conflict.theirs}}
        if reply.get("changes") or "image" in reply:
            session.refresh()
        if asked.get("version") != session.version:
            reply["view"] = view_of(session, reply.pop("selection", asked["selection"]), lang)
        return json.dumps(reply)

    def book_file(self, address: str) -> bytes | None:
        """A page's data comes from the same book as the page, whatever has been typed while it loaded."""
        latest, is_page = self.session.preview, address.endswith(".html")
        if latest and is_page and (page := latest.file(address)):
            self._shown = latest
            return page
        # A page's text changes in place, and may then show an image that its first book lacked.
        if latest and (image := latest.image_at(address)):
            return image
        book = self._shown or latest
        found = (book.image_at(address) or book.file(address)) if book else None
        return _NO_PAGE if found is None and is_page else found

    def is_constant(self, address: str) -> bool:
        """Whether a browser may keep this file of the book, whatever the pack becomes."""
        return self.session.preview is not None and self.session.preview.is_constant(address)

    def _do(self, asked: Json, lang: str) -> Json:
        session = self.session
        match asked:
            case {"do": "view"}:
                return {}
            case {"do": "set", "file": file, "entry": entry, "key": key, "before": before, "after": after}:
                return {"changes": self._set((file, entry, key), before, after, lang)}
            case {"do": "write", "changes": changes}:
                return {"changes": self._write(changes)}
            case {"do": "effects"}:
                return {"effects": self._effects(asked["selection"], lang)}
            case {"do": "pack-zip"}:
                return {"zip": b64encode(transfer.pack_zip(session.files)).decode()}
            case {"do": "book-zip"}:
                return {"zip": b64encode(transfer.book_zip(session)).decode()}
            case {"do": "image", "name": name, "data": data}:
                return {"image": transfer.add_image(session.files, name, b64decode(data))}
            case {"do": "import", "files": files, "kind": kind}:
                # The importers take long to load, and most authors never need them.
                from sortilege.workshop.importing import import_files

                contents = {file["name"]: b64decode(file["data"]) for file in files}
                action, summary, warnings = import_files(session, contents, kind, lang)
                return self._carry_out(action) | _notice(summary, warnings, session.files.folder, lang)
        return self._carry_out(self._action(asked, lang))

    def _action(self, asked: Json, lang: str) -> actions.Action:
        session = self.session
        match asked:
            case {"do": "create", "kind": kind, "name": name}:
                return actions.create(session, kind, name, lang)
            case {"do": "variant", "entry": entry, "name": name}:
                return actions.make_variant(session, entry, name, lang)
            case {"do": "house-rule", "entry": entry}:
                return actions.make_house_rule(session, entry, lang)
            case {"do": "duplicate", "entry": entry, "name": name}:
                return actions.duplicate(session, entry, name, lang)
            case {"do": "rename", "entry": entry, "name": name}:
                return actions.rename(session, entry, name, lang)
            case {"do": "delete", "file": file, "entry": entry}:
                return actions.delete(session, file, entry)
            case {"do": "require", "game": game}:
                return actions.require(session, game)
            case {"do": "add-file", "name": name}:
                return actions.add_file(session, name)
            case {"do": "add-chapter", "name": name}:
                return actions.add_chapter(session, name)
        raise ValueError(f"unknown request: {asked.get('do')}")

    def _carry_out(self, action: actions.Action) -> Json:
        selection: Selection = {"file": action.file, "entry": action.entry}
        return {"changes": self.session.files.save(action.texts), "selection": selection}

    def _set(
        self, field: tuple[str, str | None, str], before: Written, after: Written, lang: str
    ) -> list[Change]:
        """Only this field is compared with what the editor saw, so other people's changes stay."""
        file, entry, key = field
        subject, text = self.session.subject(file, entry, lang), self.session.files.read(file)
        if subject is None or text is None or key not in (values := subject.values()):
            raise Refusal("workshop.gone", name=entry or file)
        if values[key] not in (before, after):
            raise Conflict(file, values[key])
        # A field that is cleared and typed again thus gets back its place, its comment and its style.
        typing = self._typing
        if typing is None or (typing.field, typing.last_text) != (field, text):
            typing = _Typing(field, subject, text, text)
        edited = typing.subject.with_field(typing.first_text, key, after)
        self._typing = typing._replace(last_text=edited)
        return self.session.files.save({file: edited})

    def _write(self, changes: list[Change]) -> list[Change]:
        files, texts = self.session.files, {}
        for change in changes:
            name, before, after = change["file"], change["before"], change["after"]
            theirs = files.read(name)
            if theirs not in (before, after):
                if before is None or after is None or theirs is None:
                    raise Conflict(name, theirs)
                if (after := merge_texts(before, after, theirs)) is None:
                    raise Conflict(name, theirs)
            texts[name] = after
        return files.save(texts)

    def _effects(self, selection: Selection, lang: str) -> list[Effect] | None:
        """None if there is nothing to compare, or while an error prevents it."""
        session, entry = self.session, selection["entry"]
        subject = session.subject(selection["file"], entry, lang)
        if not (entry and subject and subject.origin and session.has_book and session.preview):
            return None
        now = session.preview.registry
        changed = subject.origin if subject.is_patch else entry
        before = session.registry_without_pack() if subject.is_patch else now
        if changed not in now["entries"] or subject.origin not in before["entries"]:
            return None
        return effects(before, now, subject.origin, changed, lang)
