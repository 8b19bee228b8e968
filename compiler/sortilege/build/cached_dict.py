"""A large dict kept in the cache, in parts, so that changing one item rewrites one part."""

from __future__ import annotations

import pickle
import zlib
from collections.abc import Hashable
from typing import Any

from sortilege.build.cache import Cache

_PARTS = 64


def _part_of(key: Hashable) -> int:
    # Unlike `hash`, this is the same in every process.
    return zlib.crc32(ascii(key).encode()) % _PARTS


class Shelf:
    def __init__(self, cache: Cache, name: str) -> None:
        self._cache = cache
        self._name = name
        self._parts: list[dict[Any, Any]] = []
        self._saved: dict[Any, Any] = {}

    def load(self) -> dict[Any, Any]:
        stored = [self._cache.get(f"{self._name}/{part}") for part in range(_PARTS)]
        self._parts = [pickle.loads(it) if it else {} for it in stored]
        self._saved = {key: value for part in self._parts for key, value in part.items()}
        return dict(self._saved)

    def save(self, items: dict[Any, Any]) -> None:
        touched = set()
        for key in self._saved.keys() - items.keys():
            touched.add(part := _part_of(key))
            del self._parts[part][key]
        for key, value in items.items():
            if (saved := self._saved.get(key)) is not value and saved != value:
                touched.add(part := _part_of(key))
                self._parts[part][key] = value
        self._cache.put((f"{self._name}/{part}", pickle.dumps(self._parts[part], 5)) for part in touched)
        self._saved = dict(items)
