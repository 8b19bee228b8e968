"""A large dict kept in the cache in parts, so that changing one item rewrites one part."""

from __future__ import annotations

import pickle
import zlib
from collections.abc import Hashable
from typing import Generic, TypeVar

from sortilege.build.cache import Cache

Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item")
_PARTS = 64


def _part_of(key: Hashable) -> int:
    # Unlike `hash`, this is the same in every process.
    return zlib.crc32(ascii(key).encode()) % _PARTS


class CachedDict(Generic[Key, Item]):
    def __init__(self, cache: Cache, name: str) -> None:
        self._cache = cache
        self._name = name
        self._parts: list[dict[Key, Item]] = []
        self._saved: dict[Key, Item] = {}

    def load(self) -> dict[Key, Item]:
        stored = [self._cache.get(f"{self._name}/{part}") for part in range(_PARTS)]
        self._parts = [pickle.loads(data) if data else {} for data in stored]
        self._saved = {key: item for part in self._parts for key, item in part.items()}
        return dict(self._saved)

    def save(self, items: dict[Key, Item]) -> None:
        """An item that has not changed must be the very object that was loaded or saved."""
        changed = set()
        for key in self._saved.keys() - items.keys():
            changed.add(part := _part_of(key))
            del self._parts[part][key]
        for key, item in items.items():
            if self._saved.get(key) is not item:
                changed.add(part := _part_of(key))
                self._parts[part][key] = item
        self._cache.put((f"{self._name}/{part}", pickle.dumps(self._parts[part], 5)) for part in changed)
        self._saved = dict(items)
