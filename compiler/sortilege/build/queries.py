"""Tests an entry against a query again only if something that the test read has changed."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

import orjson

from sortilege.build.noted_store import FRAME, NotedStore
from sortilege.build.staleness import Answers, Basis
from sortilege.compiling.evaluate.queries import Selector
from sortilege.model.trees import Tree

Verdict: TypeAlias = tuple[Basis, bool]
# By the JSON of a query's test and an entry's id, whether that entry passes.
Verdicts: TypeAlias = dict[tuple[bytes, str], Verdict]


class RememberingSelector(Selector):
    def __init__(self, store: NotedStore, before: Verdicts) -> None:
        super().__init__(store)
        self._recorder = store.recorder
        self._answers = Answers(store.answer)
        self._before = before
        self.verdicts: Verdicts = {}

    def select(self, test: Tree, members: Iterable[str]) -> list[str]:
        text, selected = orjson.dumps(test), []
        for full_id in members:
            # Each translation of a text asks the same query.
            if (key := (text, full_id)) not in self.verdicts:
                self.verdicts[key] = self._verdict(test, full_id, self._before.get(key))
            if self.verdicts[key][1]:
                selected.append(full_id)
        return selected

    def _verdict(self, test: Tree, full_id: str, last: Verdict | None) -> Verdict:
        if last and self._answers.holds(last[0]):
            return last
        with self._recorder.recording() as read:
            passes = self.passes(test, full_id)
        return self._answers.basis([FRAME, *read]), passes
