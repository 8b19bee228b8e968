"""All that the editor shows, as one JSON document. site/workshop/types.js describes it to the scripts."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NotRequired, TypedDict

from sortilege.compiling.read.drafts import Draft, is_yaml
from sortilege.diagnostics import Diagnostic, message
from sortilege.importers.writing.places import path_of, read_places
from sortilege.importers.writing.values import Values
from sortilege.model.texts import translate
from sortilege.project.folders import SOURCE_TYPES
from sortilege.source.nodes import Mapping
from sortilege.workshop.forms import Choice, Field
from sortilege.workshop.games import bundled_games, text_in
from sortilege.workshop.refusal import Refusal
from sortilege.workshop.session import Session
from sortilege.workshop.subject import SET, Subject, resolved

_MOST_MESSAGES = 200


class Selection(TypedDict):
    """A file of the pack and maybe one of its entries, or an entry of a required pack, or nothing."""

    file: str | None
    entry: str | None


class Listed(TypedDict):
    id: str
    # The shortest way to name it from this pack.
    ref: str
    name: str
    kind: str
    # None for an entry of a required pack.
    file: str | None


class Kind(TypedDict):
    id: str
    name: str
    plural: str
    # Whether a form can make a whole entry of it.
    can_create: bool


class Game(TypedDict):
    id: str
    name: str
    description: str


class Message(TypedDict):
    severity: str
    code: str
    text: str
    hint: str | None
    # A file of the pack, or else None and the path of another.
    file: str | None
    place: str
    line: int
    column: int
    length: int
    # The keys that lead to its field, if it concerns the open form.
    field: NotRequired[list[str]]
    # The check that the entry may waive.
    check: NotRequired[str]


class Form(TypedDict):
    fields: list[Field]
    values: Values
    inherited: Values
    origin: str | None
    prose_names: list[Choice]


class View(TypedDict):
    version: str
    id: str
    name: str
    languages: list[str]
    games: list[Game]
    kinds: list[Kind]
    entries: list[Listed]
    files: list[str]
    selection: Selection
    text: str | None
    form: Form | None
    messages: list[Message]
    # The address in the book of what is selected, or None while an error keeps it out.
    page: str | None
    # That page, so that the editor can show its text without asking again.
    html: str


def listed_message(found: Diagnostic, folder: Path, lang: str) -> Message:
    worded, prefix = found.in_language(lang), f"{folder.as_posix()}/"
    file = found.file.removeprefix(prefix) if found.file.startswith(prefix) else None
    return {
        "severity": found.severity,
        "code": found.code,
        "text": worded.message,
        "hint": worded.hint,
        "file": file,
        "place": file or "/".join(found.file.split("/")[-3:]),
        "line": found.line,
        "column": found.column,
        "length": found.span.length,
    }


def _messages(session: Session, selection: Selection, subject: Subject | None, lang: str) -> list[Message]:
    listed = [
        (found, listed_message(found, session.files.folder, lang)) for found in session.outcome.diagnostics
    ]
    listed.sort(key=lambda pair: (pair[1]["file"] != selection["file"], pair[0].severity != "error"))
    here = [(found, shown) for found, shown in listed if shown["file"] == selection["file"]]
    if subject and here:
        file, entry = subject.node.file, path_of(subject.node)
        places = read_places(file.text)
        for found, shown in here:
            path = places.path_to(file.offset(found.line, found.column))
            if path[: len(entry)] != entry:
                continue
            keys = [str(step).lower() for step in path[len(entry) :]]
            if found.key == "missing-key":
                # It points at the first key of the map that lacks one.
                keys[-1:] = [str(found.details["name"]).lower()]
            if subject.is_patch and len(keys) > 1 and keys[0] == "set":
                keys[:2] = [SET + keys[1]]
            shown["field"] = keys
            if found.code == "balance":
                shown["check"] = str(found.details["name"])
    return [shown for _, shown in listed[:_MOST_MESSAGES]]


def _entries(session: Session, lang: str) -> list[Listed]:
    if session.pack is None:
        return []
    index, own = session.outcome.index, session.pack.id
    namesakes = Counter(draft.local_id for draft in index.drafts.values() if draft.kind != "patch")

    def name_of(draft: Draft) -> str:
        node = draft.node
        target = resolved(index, node, "target") if draft.kind == "patch" else None
        return (
            text_in(node, "name", lang)
            or (target and text_in(index.drafts[target].node, "name", lang))
            or draft.local_id
        )

    return [
        {
            "id": draft.id,
            "ref": draft.local_id if namesakes[draft.local_id] == 1 and draft.kind != "patch" else draft.id,
            "name": name_of(draft),
            "kind": draft.kind,
            "file": draft.files[0] if draft.pack == own else None,
        }
        for draft in index.drafts.values()
    ]


def _kinds(session: Session, lang: str) -> list[Kind]:
    """The kinds with the most fields come first, since those are what authors mostly add to."""
    drafts, subjects = session.outcome.index.drafts.values(), session.subjects(lang)
    own = filter(None, (subjects.kind(draft.id) for draft in drafts if draft.kind == "kind"))
    kinds: list[Kind] = [
        {
            "id": kind["id"],
            "name": translate(kind["name"], lang),
            "plural": translate(kind.get("plural", kind["name"]), lang),
            "can_create": True,
        }
        for kind in sorted(own, key=lambda kind: -len(kind["fields"]))
    ]
    for kind in ("patch", "page", "table", "rule", "kind", "sheet", "grid"):
        name, plural = message(f"workshop.kind.{kind}", lang), message(f"workshop.kinds.{kind}", lang)
        kinds.append({"id": kind, "name": name, "plural": plural, "can_create": False})
    return kinds


def _settled(session: Session, asked: Selection, files: list[str]) -> Selection:
    """What is left of a selection, now that the files may have changed."""
    file, entry = asked["file"], asked["entry"]
    draft = session.outcome.index.drafts.get(entry or "")
    if draft and session.pack and file not in draft.files:
        file = draft.files[0] if draft.pack == session.pack.id else None
    if file not in files:
        return {"file": None, "entry": entry if draft else None}
    held = session.entries_in(file)
    return {"file": file, "entry": entry if entry in held else next(iter(held), None)}


def _page(session: Session, selection: Selection, subject: Subject | None, lang: str) -> str | None:
    if not (session.has_book and session.preview and session.pack):
        return None
    registry = session.preview.registry
    lang = lang if lang in registry["languages"] else registry["languages"][0]
    if selection["entry"] is None:
        is_broken = any(
            listed_message(found, session.files.folder, lang)["file"] == selection["file"]
            for found in session.outcome.errors
        )
        return None if is_broken else f"{lang}/{session.pack.id}/index.html"
    shown = selection["entry"]
    # A house rule shows on the page of what it changes, unless it withdraws that page.
    if (
        subject
        and subject.is_patch
        and subject.origin
        and (session.outcome.errors or subject.origin in registry["entries"])
    ):
        shown = subject.origin
    return f"{lang}/{shown}.html" if shown in registry["entries"] else None


def _own_lines(node: Mapping) -> str:
    """An entry's text, without the other entries of its file."""
    text = node.file.text
    if not is_yaml(node.file.name):
        return text
    place = read_places(text).at(path_of(node))
    return text[text.rfind("\n", 0, place.start) + 1 : place.end] + "\n"


def _html(session: Session, page: str | None) -> str:
    # A page that cannot be made fails again in its frame, where it does not keep the author from the form.
    with suppress(Exception):
        if page and session.preview and (found := session.preview.file(page)):
            return found.decode()
    return ""


def _form(session: Session, subject: Subject, lang: str) -> Form:
    return {
        "fields": subject.fields,
        "values": subject.values(),
        "inherited": subject.inherited,
        "origin": subject.origin,
        "prose_names": session.subjects(lang).forms.prose_names(subject.kind) if subject.kind else [],
    }


def view_of(session: Session, asked: Selection, lang: str) -> View:
    pack, outcome = session.pack, session.outcome
    names = [session.manifest_name, *pack.files] if pack else session.files.names()
    files = [name for name in names if name.lower().endswith(SOURCE_TYPES)]
    selection = _settled(session, asked, files)
    file, entry = selection["file"], selection["entry"]
    subject, text = session.subject(file, entry, lang), None
    if file:
        # A file that is not text has a message of its own.
        with suppress(Refusal):
            text = session.files.read(file)
    elif entry:
        text = _own_lines(outcome.sources[entry]())
    page = _page(session, selection, subject, lang)
    return {
        "version": session.version,
        "id": pack.id if pack else session.files.folder.name,
        "name": text_in(pack.node, "name", lang) if pack else session.files.folder.name,
        "languages": pack.languages if pack else [lang],
        "games": [
            {
                "id": game.id,
                "name": text_in(game.node, "name", lang),
                "description": text_in(game.node, "description", lang),
            }
            for game in bundled_games()
            if game.id not in outcome.index.packs
        ],
        "kinds": _kinds(session, lang),
        "entries": _entries(session, lang),
        "files": files,
        "selection": selection,
        "text": text,
        "form": _form(session, subject, lang) if subject else None,
        "messages": _messages(session, selection, subject, lang),
        "page": page,
        "html": _html(session, page),
    }
