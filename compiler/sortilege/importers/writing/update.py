"""Makes a pack's entries follow their source, and keeps what the author has changed in them."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, replace

from sortilege.compiling.read.drafts import Draft, Reading, read_file, read_pack
from sortilege.compiling.read.manifest import Pack
from sortilege.diagnostics import Phrase, Report, Span
from sortilege.importers.errors import stopped
from sortilege.importers.plan import ImportOptions, NewEntry, Plan
from sortilege.importers.table import shortened
from sortilege.importers.writing.merging import Merge
from sortilege.importers.writing.new_yaml import one_line
from sortilege.importers.writing.places import ValuePath, path_of, read_places
from sortilege.importers.writing.values import Values, Written, spelling, values_in, values_of
from sortilege.importers.writing.yaml_text import Uneditable, styled, with_values, without_entry
from sortilege.spreadsheet.headers import as_header

_OPENING_COMMENTS = re.compile(r"(?:#.*\n)*")


@dataclass
class _Held:
    """An entry that the pack has. Its file's name gives its id, unless it has the key `id`."""

    draft: Draft
    file: str
    values: Values


def _shown(value: Written) -> str:
    return shortened(value if isinstance(value, str) else one_line(styled(value))) if value else "–"


def _comments(text: str) -> str:
    found = _OPENING_COMMENTS.match(text)
    return found[0] if found else ""


def _is_definition(key: str) -> bool:
    return key.startswith(("kind/", "rule/"))


class Update:
    def __init__(self, pack: Pack, plan: Plan, options: ImportOptions, report: Report) -> None:
        self.pack = pack
        self.plan = plan
        self.options = options
        self.report = report
        self.base = options.last.texts if options.last else {}
        self.held: dict[str, _Held] = {}
        drafts = read_pack(pack, Report()).drafts
        self.entries_in = Counter(draft.files[0] for draft in drafts)
        for draft in drafts:
            held, kind = _Held(draft, draft.files[0], values_of(draft.node)), draft.kind.rpartition("/")[2]
            # An entry that the author has renamed is still the one that its row gave.
            self.held |= {key: held for alias in draft.aliases if (key := f"{kind}/{alias}") in self.base}
            self.held[f"{kind}/{draft.local_id}"] = held

    def _text(self, held: _Held) -> str:
        return self.plan.edits.get(held.file, held.draft.node.file.text)

    def _path(self, held: _Held) -> ValuePath:
        """Where the entry is now. Entries above it in its file may have been removed."""
        if held.file not in self.plan.edits:
            return path_of(held.draft.node)
        edited, reading = replace(self.pack, files={held.file: self._text(held).encode()}), Reading()
        read_file(edited, held.file, reading, Report())
        key = (held.draft.kind, held.draft.local_id)
        return next(path_of(draft.node) for draft in reading.drafts if (draft.kind, draft.local_id) == key)

    def _tell(self, key: str, **details: object) -> None:
        self.plan.changes.append(Phrase(key, details))

    def follow(self, entry: NewEntry, former: str | None = None, taken: frozenset[str] = frozenset()) -> None:
        """`former` is the key that a renamed entry had. No alias may be among the keys `taken`."""
        held, base = self.held[former or entry.key], self.base.get(former or entry.key, "")
        kind, _, local_id = entry.key.partition("/")
        aliases = [*held.draft.aliases, *([held.draft.local_id] if former else [])]
        own = entry.key if not former and held.draft.local_id != local_id else None
        kept = [alias for alias in aliases if f"{kind}/{alias}" not in taken or f"{kind}/{alias}" == own]
        if base == entry.text and kept == aliases and not former:
            return
        merge = Merge(self.pack.languages[0])
        values = merge.of_maps(values_in(base), held.values, values_in(entry.text))
        for path, ours, theirs in merge.conflicts:
            span, place = entry.origin(path)
            self.report.add(
                "import-update/conflict",
                span,
                also=(held.draft.place(str(path[0])), "import.in-pack"),
                place=place,
                id=local_id,
                name=as_header(path),
                ours=_shown(ours),
                theirs=_shown(theirs),
            )
        if former:
            self._tell("import.renamed", id=former, new=entry.key)
        for path, ours, theirs in merge.changes:
            self._tell(
                "import.changed", id=entry.key, name=as_header(path), old=_shown(ours), new=_shown(theirs)
            )
        if kept != list(held.draft.aliases):
            values[spelling(values, "aliases")] = list(kept)
            values = {key: value for key, value in values.items() if kept or key.lower() != "aliases"}
        moves = bool(former) and spelling(values, "id") not in values
        if former and not moves:
            values[spelling(values, "id")] = local_id
        self._write(held, entry, base, values, moves=moves)

    def _write(self, held: _Held, entry: NewEntry, base: str, values: Values, *, moves: bool) -> None:
        text = before = self._text(held)
        if text == base and values == values_in(entry.text):
            text = entry.text
        elif values != held.values:
            try:
                text = with_values(text, self._path(held), values)
            except Uneditable:
                self.report.add("import-update/layout", held.draft.place(), id=entry.key)
        # The cells that no field takes are kept as the opening comments.
        if base and _comments(base) != _comments(entry.text) and before.startswith(_comments(base)):
            text = text if text == entry.text else _comments(entry.text) + text.removeprefix(_comments(base))
        file = held.file
        if moves:
            file = f"{file[: file.rfind('/') + 1]}{entry.file.rpartition('/')[2]}"
            self.plan.removals.append(held.file)
            self.plan.files[file] = text
        elif text != before:
            self.plan.edits[file] = text
        if self.entries_in[held.file] == 1:
            self.plan.origins[file] = entry.origin

    def renames(self, entries: list[NewEntry]) -> dict[str, str]:
        """The former key of each new entry that is, but for its name, exactly one of those that are gone."""

        def by_content(texts: dict[str, str]) -> dict[str, list[str]]:
            found: dict[str, list[str]] = {}
            for key, text in texts.items():
                content = {name: value for name, value in values_in(text).items() if name != "name"}
                if len(content) > 1:
                    found.setdefault(repr(sorted(content.items())), []).append(key)
            return found

        given = {entry.key: entry.text for entry in entries}
        gone = by_content({key: self.base[key] for key in self._gone(set(given)) if not _is_definition(key)})
        new = by_content({key: text for key, text in given.items() if key not in self.held} if gone else {})
        return {
            keys[0]: gone[content][0]
            for content, keys in new.items()
            if len(keys) == len(gone.get(content, ())) == 1
        }

    def _gone(self, given: set[str]) -> list[str]:
        followed = {id(self.held[key]) for key in given if key in self.held}
        return [key for key in self.base if key in self.held and id(self.held[key]) not in followed]

    def check_source(self, given: set[str]) -> None:
        """A file of another name must hold much the same entries, or the pack would follow the wrong one."""
        last, known = self.options.last, {key for key in self.base if not _is_definition(key)}
        if last and last.source != self.options.source and 2 * len(known & given) < len(known):
            raise stopped("import-update/other-source", Span(self.options.source), name=last.source)

    def remove_gone(self, given: set[str], *, rules: bool) -> None:
        """Deals with the rules, or else with the other entries, which go only with `--prune`."""
        gone = [key for key in self._gone(given) if key.startswith("rule/") == rules]
        for key in gone:
            held = self.held[key]
            ours, base = (
                {name: value for name, value in values.items() if name not in ("id", "aliases")}
                for values in (held.values, values_in(self.base[key]))
            )
            if ours == base and (self.options.prune or rules):
                self._remove(held, key)
                continue
            self.plan.texts[key] = self.base[key]
            if self.options.prune and not rules:
                self.report.add("import-update/edited", held.draft.place(), id=key)
            else:
                self.report.add("import-gone", held.draft.place(), id=key)

    def _remove(self, held: _Held, key: str) -> None:
        try:
            rest = without_entry(self._text(held), self._path(held))
        except Uneditable:
            self.report.add("import-update/layout", held.draft.place(), id=key)
            return
        self._tell("import.removed", id=key)
        if read_places(rest).items:
            self.plan.edits[held.file] = rest
        else:
            self.plan.edits.pop(held.file, None)
            self.plan.removals.append(held.file)
