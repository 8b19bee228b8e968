"""Which pages an edit of one entry can change. A build keeps all the others."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from sortilege.book.index import LONGEST_EMBEDDED_LIST, Atlas


class Ripples:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._outlines = atlas.outlines

    @cached_property
    def _embedders(self) -> dict[str, list[str]]:
        """A kind stands for its list."""
        found = defaultdict(list)
        for entry_id, outline in self._outlines.items():
            for embedded in outline.get("embeds", ()):
                found[embedded].append(entry_id)
        return dict(found)

    @cached_property
    def _far_readers(self) -> list[str]:
        return [name for name, it in self._outlines.items() if "reads_far" in it]

    @cached_property
    def _grids(self) -> dict[str, list[str]]:
        """For each kind, the grids whose rule can reach its entries."""
        found = defaultdict(list)
        for grid in self._atlas.by_kind.get("grid", ()):
            seen, waiting = set(), [grid]
            while waiting:
                if (current := waiting.pop()) in self._outlines and current not in seen:
                    seen.add(current)
                    found[current].append(grid)
                    waiting += self._outlines[current].get("reads", [self._outlines[current]["kind"]])
        return dict(found)

    def _is_in_embedded_list(self, entry_id: str) -> bool:
        return any(self._atlas.place(entry_id, it) < LONGEST_EMBEDDED_LIST for it in self._atlas.languages)

    def _only_names(self, entry_id: str) -> bool:
        """Whether an entry shows nothing but the names of those that it uses."""
        return self._outlines[entry_id].keys().isdisjoint(("embeds", "reads"))

    def related(self, entry_id: str, *, same_outline: bool) -> set[str]:
        atlas, outlines, showing = self._atlas, self._outlines, set[str]()
        users = [it for it in atlas.users.get(entry_id, ()) if not (same_outline and self._only_names(it))]
        waiting = [entry_id, *users, *self._far_readers]
        while waiting:
            if (current := waiting.pop()) in outlines and current not in showing:
                showing.add(current)
                kind = outlines[current]["kind"]
                waiting += [*self._embedders.get(current, ()), *self._grids.get(kind, ())]
                if not same_outline or self._is_in_embedded_list(current):
                    waiting.append(kind)
        # These show nothing of it but its name.
        if entry_id in outlines and not same_outline:
            showing.update(it for it in outlines[entry_id]["uses"] if it in outlines)
            showing.update(it for lang in atlas.languages for it in atlas.neighbours(entry_id, lang) if it)
        return showing - {entry_id}
