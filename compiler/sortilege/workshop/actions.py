"""What the editor's buttons do to entries. Each gives the texts to save, and what to open next."""

from __future__ import annotations

import posixpath
from collections import Counter
from typing import NamedTuple

from sortilege import limits
from sortilege.book.addresses import last_part
from sortilege.compiling.read.chapters import chapter_id
from sortilege.compiling.read.drafts import Draft, is_yaml
from sortilege.importers.writing.places import path_of, read_places
from sortilege.importers.writing.values import Values, Written, spelling, value_at, values_of
from sortilege.importers.writing.yaml_text import new_file, with_values, without_entry
from sortilege.model.declarations import is_required
from sortilege.model.texts import translate
from sortilege.source.ids import RESERVED, slug
from sortilege.workshop.refusal import Refusal
from sortilege.workshop.session import Session
from sortilege.workshop.subject import resolved


class Action(NamedTuple):
    # The new text of each file. None removes one.
    texts: dict[str, str | None]
    file: str | None = None
    entry: str | None = None


def _draft(session: Session, entry: str, *, is_own: bool) -> Draft:
    draft = session.outcome.index.drafts.get(entry)
    if draft is None or (is_own and (draft.pack != session.sound_pack().id or not is_yaml(draft.files[0]))):
        raise Refusal("workshop.gone", name=entry)
    return draft


def _text(session: Session, file: str) -> str:
    return session.files.read(file) or ""


def _new_id(session: Session, name: str, kind: str, keeping: str = "") -> str:
    """An id made from a name. It hides no entry of the game, which the pack may need to name."""
    stem = slug(name)[: limits.ID_LENGTH - 10].strip("-_") or last_part(kind)
    local_id, number = stem, 1
    while RESERVED.fullmatch(local_id) or any(
        draft.kind == kind and draft.id != keeping for draft in session.outcome.index.named(local_id)
    ):
        number += 1
        local_id = f"{stem}-{number}"
    return local_id


def _new_entry_file(session: Session, kind: str, local_id: str, lang: str) -> str:
    """It goes beside the pack's other entries of its kind, or else in a folder named after that kind."""
    pack, drafts = session.sound_pack(), session.outcome.index.drafts.values()
    folders = Counter(
        posixpath.dirname(draft.files[0]) for draft in drafts if (draft.pack, draft.kind) == (pack.id, kind)
    )
    if folders:
        folder = folders.most_common(1)[0][0]
    elif model := session.subjects(lang).kind(kind):
        folder = slug(translate(model.get("plural", model["name"]), pack.languages[0]))
    else:
        folder = ""
    return session.files.unused_name(
        posixpath.join("" if RESERVED.fullmatch(folder) else folder, local_id), ".yaml"
    )


def _kind_name(session: Session, kind: str) -> str:
    """Its short name, unless two of the pack's games have a kind of that name."""
    return (
        last_part(kind)
        if session.outcome.index.entry_named(f"kind/{last_part(kind)}", session.sound_pack().id) == kind
        else kind
    )


def _named(session: Session, old: Written, name: str, lang: str) -> Written:
    """A name in the author's language. A pack with several starts with the same name in each."""
    languages = session.sound_pack().languages
    if isinstance(old, dict):
        return old | {lang if lang in languages else languages[0]: name}
    return dict[str, Written].fromkeys(languages, name) if len(languages) > 1 else name


def _added(session: Session, kind: str, name: str, values: Values, lang: str) -> Action:
    file = _new_entry_file(session, kind, _new_id(session, name, kind), lang)
    head: Values = {"kind": _kind_name(session, kind), "name": _named(session, None, name, lang)}
    return Action({file: new_file(head | values)}, file)


def create(session: Session, kind_id: str, name: str, lang: str) -> Action:
    """The required figures start as those of the kind's most usual entry, so that there is a page at once."""
    subjects, outcome = session.subjects(lang), session.outcome
    if (kind := subjects.kind(kind_id)) is None:
        raise Refusal("workshop.gone", name=kind_id)
    siblings = [
        subjects.whole_values(outcome.index, full_id)
        for full_id, entry in outcome.entries.items()
        if entry["kind"] == kind_id and "waive" not in entry
    ]
    required = {key: declared["type"] for key, declared in kind["fields"].items() if is_required(declared)}
    # A kind that requires no field in particular may still need some.
    required = required or {key: declared["type"] for key, declared in kind["fields"].items()}
    counts = Counter((key, str(value_at(sibling, key))) for sibling in siblings for key in required)
    usual = max(
        siblings,
        key=lambda sibling: sum(counts[key, str(value_at(sibling, key))] for key in required),
        default={},
    )
    values = {
        key: _named(session, None, "…", lang) if sort in ("text", "prose") else value
        for key, sort in required.items()
        if (value := value_at(usual, key)) is not None
    }
    return _added(session, kind_id, name, values, lang)


def make_variant(session: Session, entry: str, name: str, lang: str) -> Action:
    draft = _draft(session, entry, is_own=False)
    return _added(session, draft.kind, name, {"extends": draft.id}, lang)


def make_house_rule(session: Session, entry: str, lang: str) -> Action:
    """If the pack already has one on this entry, that one is opened."""
    draft, index, pack = _draft(session, entry, is_own=False), session.outcome.index, session.sound_pack()
    for other in index.drafts.values():
        if (other.pack, other.kind) == (pack.id, "patch") and resolved(index, other.node, "target") == entry:
            return Action({}, other.files[0], other.id)
    folder = "regles-maison" if pack.languages[0] == "fr" else "house-rules"
    file = session.files.unused_name(f"{folder}/{_new_id(session, draft.local_id, 'patch')}", ".yaml")
    return Action({file: new_file({"kind": "patch", "target": entry, "set": {}})}, file)


def _with_name(session: Session, values: Values, name: str, lang: str) -> Values:
    key = spelling(values, "name")
    return values | {key: _named(session, values.get(key), name, lang)}


def duplicate(session: Session, entry: str, name: str, lang: str) -> Action:
    draft = _draft(session, entry, is_own=True)
    node = session.outcome.sources[entry]()
    values = {key: value for key, value in values_of(node).items() if key.lower() not in ("id", "aliases")}
    values = _with_name(session, values, name, lang)
    file = _new_entry_file(session, draft.kind, _new_id(session, name, draft.kind), lang)
    if len(session.entries_in(draft.files[0])) > 1:
        return Action({file: new_file(values)}, file)
    return Action({file: with_values(_text(session, draft.files[0]), path_of(node), values)}, file)


def rename(session: Session, entry: str, name: str, lang: str) -> Action:
    """The id follows the name, and the old id stays as an alias, so that no link breaks."""
    draft = _draft(session, entry, is_own=True)
    node, file = session.outcome.sources[entry](), draft.files[0]
    values, moved = _with_name(session, values_of(node), name, lang), file
    local_id = _new_id(session, name, draft.kind, keeping=entry)
    if local_id != draft.local_id:
        if len(session.entries_in(file)) == 1:
            moved = session.files.unused_name(posixpath.join(posixpath.dirname(file), local_id), ".yaml")
        if node.get("id") or posixpath.basename(moved) != f"{local_id}.yaml":
            values[spelling(values, "id")] = local_id
        values[spelling(values, "aliases")] = [
            alias for alias in (*draft.aliases, draft.local_id) if alias != local_id
        ]
    texts: dict[str, str | None] = {file: None}
    texts[moved] = with_values(_text(session, file), path_of(node), values)
    return Action(texts, moved, f"{entry.rpartition('/')[0]}/{local_id}")


def delete(session: Session, file: str, entry: str | None) -> Action:
    """An entry, and its file if nothing else is in it. With no entry, the whole file."""
    if entry is None:
        return Action({file: None})
    if not is_yaml(file):
        chapter = _draft(session, entry, is_own=False)
        kept = [name for name in _listed(session, "contents") if chapter_id(str(name)) != chapter.local_id]
        return Action(dict.fromkeys(chapter.files) | _manifest_with(session, "contents", kept))
    file = _draft(session, entry, is_own=True).files[0]
    rest = without_entry(_text(session, file), path_of(session.outcome.sources[entry]()))
    return Action({file: rest}, file) if read_places(rest).items else Action({file: None})


def _listed(session: Session, key: str) -> list[Written]:
    """One of the manifest's lists, which needs no brackets if it has one item."""
    value = value_at(values_of(session.manifest_node()), key)
    return value if isinstance(value, list) else [value] if value else []


def _manifest_with(session: Session, key: str, value: Written) -> dict[str, str | None]:
    node, name = session.manifest_node(), session.manifest_name
    values = values_of(node)
    return {name: with_values(_text(session, name), path_of(node), values | {spelling(values, key): value})}


def require(session: Session, game: str) -> Action:
    versions = value_at(values_of(session.manifest_node()), "requires")
    more: Written = (
        versions | {game: "*"} if isinstance(versions, dict) else [*_listed(session, "requires"), game]
    )
    return Action(_manifest_with(session, "requires", more))


def add_file(session: Session, name: str) -> Action:
    name = name.replace("\\", "/")
    stem, suffix = (
        posixpath.splitext(name) if is_yaml(name) or name.lower().endswith(".md") else (name, ".yaml")
    )
    file = session.files.unused_name(stem, suffix)
    return Action({file: ""}, file)


def add_chapter(session: Session, title: str) -> Action:
    """It has a file for each of the pack's languages."""
    file = session.files.unused_name(_new_id(session, title, "page"), ".md")
    chapter, others = file.removesuffix(".md"), session.sound_pack().languages[1:]
    files = [file, *(session.files.unused_name(chapter, f".{lang}.md") for lang in others)]
    listed = _manifest_with(session, "contents", [*_listed(session, "contents"), chapter])
    return Action({**dict.fromkeys(files, f"# {title}\n\n"), **listed}, file)
