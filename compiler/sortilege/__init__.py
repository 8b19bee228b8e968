"""Compile tabletop rules from YAML, then roll them, explain them or solve their exact odds."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from importlib import import_module
from os import PathLike
from typing import TYPE_CHECKING, Any

from sortilege.errors import CompileError, Error
from sortilege.runtime.answers import ForcedDice
from sortilege.runtime.describe import Pack
from sortilege.runtime.errors import InputError, Refused, RegistryError, RuleError, UnknownEntry
from sortilege.runtime.languages import language_meant
from sortilege.runtime.registry import Entry, Registry, empty_registry, load
from sortilege.runtime.roll import Die, Roll, TraceLine

if TYPE_CHECKING:
    from sortilege.diagnostics import Diagnostic
    from sortilege.runtime.scene.scene import Scene
    from sortilege.runtime.scene.steps import Change, Step

__version__ = "0.1.0"
__all__ = [
    "Change",
    "CompileError",
    "Diagnostic",
    "Die",
    "Entry",
    "Error",
    "InputError",
    "Pack",
    "Refused",
    "Registry",
    "RegistryError",
    "Roll",
    "RuleError",
    "Scene",
    "Step",
    "TraceLine",
    "UnknownEntry",
    "compile",
    "load",
    "odds",
    "roll",
]
# A program that only loads and rolls starts sooner without these.
_IMPORTED_WHEN_USED = {
    "Change": "sortilege.runtime.scene.steps",
    "Diagnostic": "sortilege.diagnostics",
    "Scene": "sortilege.runtime.scene.scene",
    "Step": "sortilege.runtime.scene.steps",
}


def compile(paths: str | PathLike[str] | Iterable[str | PathLike[str]] = (), *, lang: str = "en") -> Registry:
    """Compile packs, or folders of packs. Raises `CompileError`, with its diagnostics in `lang`."""
    # Imported here so that a program that only loads a registry never pays for the compiler.
    from sortilege.project.find import compile_paths

    compiled = compile_paths([paths] if isinstance(paths, str | PathLike) else list(paths))
    if compiled.registry is None:
        raise CompileError([found.in_language(language_meant(lang)) for found in compiled.diagnostics])
    return Registry(compiled.registry)


def roll(
    notation: str,
    *,
    seed: int | None = None,
    dice: ForcedDice = None,
    lang: str | None = None,
) -> Roll:
    """Throw dice such as `2d6 + 3`, with no registry. The output is `result`."""
    return Registry(empty_registry()).roll(notation, seed=seed, dice=dice, lang=lang)


def odds(notation: str, *, lang: str | None = None) -> dict[str, dict[Any, Fraction]]:
    """The exact odds of dice such as `4d6kh3`, with no registry. The output is `result`."""
    return Registry(empty_registry()).odds(notation, lang=lang)


def __getattr__(name: str) -> object:
    if name not in _IMPORTED_WHEN_USED:
        raise AttributeError(f"module 'sortilege' has no attribute {name!r}")
    return getattr(import_module(_IMPORTED_WHEN_USED[name]), name)
