"""Choices, keywords and entries, found by their id or by what they are called in any language."""

from __future__ import annotations

import re
from collections.abc import Callable

from sortilege.diagnostics import suggest
from sortilege.importers.words import fold, match_key, same_word
from sortilege.model.declarations import Declaration
from sortilege.model.entries import Entry
from sortilege.model.parts import options_of


def _stem(text: str) -> str:
    """`Instantané` is `Instantanée`, and `Personnel` is `Personnelle`."""
    return " ".join(
        word.removesuffix("e").removesuffix("l").removesuffix("l") for word in match_key(text).split()
    )


def is_open(declared: Declaration) -> bool:
    return declared["type"] == "choice" and declared.get("open", False)


class Names:
    """`entries` are the registry's. `pack` is the one that will hold the references."""

    def __init__(self, entries: dict[str, Entry], pack: str) -> None:
        self.entries = entries
        self.pack = pack
        # The entries being imported, which may name one another: their kind, and the names of each id.
        self._imported: tuple[str, dict[str, list[str]]] = ("", {})
        # For each name that a link may give, the reference to write. Then the names that were not found.
        self.links: dict[str, str] = {}
        self.lost_links: list[str] = []
        self._indexes: dict[object, list[dict[str, list[str]]]] = {}

    def add_imported(self, kind: str, imported: dict[str, list[str]]) -> None:
        self._imported = (kind, imported)
        self._indexes.pop(kind, None)

    def link_to(self, name: str) -> str | None:
        if fold(name) not in self.links:
            self.lost_links.append(name)
        return self.links.get(fold(name))

    def choices(self, declared: Declaration) -> dict[str, list[str]]:
        """What to write in YAML for each possible value, and the words that stand for it."""
        if declared["type"] != "ref":
            return {
                option["id"]: [option["id"], *option["label"].values()] for option in options_of(declared)
            }
        by_id: dict[str, list[Entry]] = {}
        for full_id, entry in self.entries.items():
            if entry["kind"] == declared["to"]:
                by_id.setdefault(full_id.rpartition("/")[2], []).append(entry)
        found = dict(self._imported[1]) if self._imported[0] == declared["to"] else {}
        for local_id, entries in by_id.items():
            for entry in entries:
                short = len(entries) == 1 or entry["pack"] == self.pack
                words = [local_id, *entry["name"].values(), *entry.get("aliases", ())]
                found.setdefault(local_id if short else entry["id"], words)
        return found

    def listed(self, declared: Declaration, lang: str) -> str:
        """The first few values, as a reader of that language would type them in a cell."""
        if declared["type"] == "ref":
            labels = {
                entry["id"]: entry["name"]
                for entry in self.entries.values()
                if entry["kind"] == declared["to"]
            }
        else:
            labels = {option["id"]: option["label"] for option in options_of(declared)}
        words = [label.get(lang) or name.rpartition("/")[2] for name, label in labels.items()]
        return ", ".join(words[:30]) + ", …" * (len(words) > 30) or "-"

    def known(self, written: str, declared: Declaration) -> str | None:
        """The one value that `written` names. The closest spelling wins: `C` is not `C++`."""
        forms: tuple[Callable[[str], str], ...] = (str, same_word, fold, _stem)
        key = declared["to"] if declared["type"] == "ref" else id(options_of(declared) or None)
        if key not in self._indexes:
            choices = self.choices(declared)
            self._indexes[key] = [{value: [value] for value in choices}, *({} for _ in forms)]
            for value, words in choices.items():
                for form, index in zip(forms, self._indexes[key][1:], strict=True):
                    for spelling in {form(word) for word in words} - {""}:
                        index.setdefault(spelling, []).append(value)
        # Where another value is allowed, an accent or a sign may be all that tells it apart: Péché, B+.
        is_exact = (is_open(declared) and not re.fullmatch("[A-Za-z ]+", written)) or (
            declared["type"] == "measure" and re.search("[0-9]", written)
        )
        for form, index in zip((str, *forms[: 2 if is_exact else None]), self._indexes[key], strict=False):
            if found := index.get(form(written)):
                return found[0] if len(found) == 1 else None
        return None

    def find(self, written: str, declared: Declaration) -> str | None:
        """An open choice takes any word, and a reference with a slash is left for the compiler to check."""
        entry = self.entries.get(written)
        if entry or (
            declared["type"] == "ref"
            and written.count("/") == 1
            and written.partition("/")[0] in self.packs()
        ):
            return written
        return self.known(written, declared) or (written if is_open(declared) else None)

    def packs(self) -> set[str]:
        return {full_id.partition("/")[0] for full_id in self.entries}

    def nearest(self, written: str, declared: Declaration) -> str | None:
        return suggest(written, [word for words in self.choices(declared).values() for word in words])
