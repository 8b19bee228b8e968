"""The one test of staleness: a result holds while everything that it read has the same answer."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeAlias

from xxhash import xxh3_128_digest

from sortilege.model.dependencies import Dependency

# What a result read, and one digest of all the answers that it got.
Basis: TypeAlias = tuple[tuple[Dependency, ...], bytes]


def digest(data: bytes) -> bytes:
    return xxh3_128_digest(data)


class Answers(dict[Dependency, bytes]):
    """The digest of each dependency's answer in this build, worked out when it is first needed."""

    def __init__(self, answer: Callable[[Dependency], bytes]) -> None:
        self._answer = answer

    def __missing__(self, dependency: Dependency) -> bytes:
        found = self[dependency] = digest(self._answer(dependency))
        return found

    def basis(self, dependencies: Iterable[Dependency]) -> Basis:
        read = tuple(dependencies)
        return read, digest(b"".join(map(self.__getitem__, read)))

    def holds(self, basis: Basis) -> bool:
        return self.basis(basis[0]) == basis
