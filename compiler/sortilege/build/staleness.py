"""The one test of staleness: a result holds while everything that it read has the same answer."""

from __future__ import annotations

import marshal
from collections.abc import Callable
from typing import TypeAlias

from xxhash import xxh3_128_digest

from sortilege.model.dependencies import Dependency

# What a result read, and one digest of all the answers that it got. As bytes, the first is quick to save.
Basis: TypeAlias = tuple[bytes, bytes]


digest: Callable[[bytes], bytes] = xxh3_128_digest


class Answers(dict[Dependency, bytes]):
    """The digest of each dependency's answer in this build, worked out when it is first needed."""

    def __init__(self, answer: Callable[[Dependency], bytes]) -> None:
        self._answer = answer

    def __missing__(self, dependency: Dependency) -> bytes:
        found = self[dependency] = digest(self._answer(dependency))
        return found

    def basis(self, read: list[Dependency]) -> Basis:
        return marshal.dumps(read), self._digest_of(read)

    def holds(self, basis: Basis) -> bool:
        return self._digest_of(marshal.loads(basis[0])) == basis[1]

    def _digest_of(self, read: list[Dependency]) -> bytes:
        return digest(b"".join(map(self.__getitem__, read)))
