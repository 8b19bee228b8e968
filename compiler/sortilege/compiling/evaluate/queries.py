"""Answers each `![[kind where test]]`. It comes last, so that no other pass has to read a whole kind."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from sortilege.compiling.core import Core
from sortilege.compiling.evaluate.derive import report_failed_mark
from sortilege.compiling.resolve.index import Index
from sortilege.diagnostics import Report
from sortilege.model.contents import Contents, contents_of, contents_of_pack
from sortilege.model.entries import Entry, RegistryHead
from sortilege.model.trees import Tree
from sortilege.runtime.errors import WordedError
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.store import Store


class Selector:
    """Tests the entries of a finished registry."""

    def __init__(self, store: Store) -> None:
        self.entries = store.entries
        self._evaluator = Evaluator(store)

    def passes(self, test: Tree, full_id: str) -> bool:
        return bool(self._evaluator.evaluate(test, {"this": full_id}))

    def select(self, test: Tree, members: Iterable[str]) -> list[str]:
        return [full_id for full_id in members if self.passes(test, full_id)]


def has_query(contents: Contents) -> bool:
    return any("where" in mark for mark in contents.marks())


def core_with_queries(core: Core) -> list[str]:
    entries = core.entries
    return [full_id for full_id, entry in entries.items() if has_query(contents_of(entry, entries))]


def answer_queries(
    head: RegistryHead,
    entries: Iterable[Entry],
    selector: Selector,
    index: Index,
    get_core: Callable[[], Core],
    report: Report,
) -> None:
    """Add its `members` to each query of the packs and of these entries. Only a failure needs the core."""
    holders: dict[str, Contents] = {name: contents_of_pack(pack) for name, pack in head["packs"].items()}
    holders |= {entry["id"]: contents_of(entry, selector.entries) for entry in entries}
    for holder, contents in holders.items():
        for version in (version for prose in contents.prose for version in prose.values()):
            for mark in version.get("marks", ()):
                if "where" not in mark:
                    continue
                members = (full_id for full_id in index.members(mark["embed"]) if full_id in selector.entries)
                try:
                    mark["members"] = selector.select(mark["where"]["tree"], members)
                except WordedError as error:
                    source = get_core().index
                    node = source.packs[holder].node if holder in source.packs else source.drafts[holder].node
                    report_failed_mark(node, version["text"], mark, error, report)
