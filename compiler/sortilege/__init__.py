"""Compile tabletop rules from YAML, then roll them, explain them or solve their exact odds."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from typing import TYPE_CHECKING

from sortilege.errors import CompileError, Error
from sortilege.runtime.errors import InputError, Refused, RegistryError, RuleError, UnknownEntry
from sortilege.runtime.registry import Entry, Registry, load
from sortilege.runtime.roll import Die, Roll, TraceLine

if TYPE_CHECKING:
    from sortilege.diagnostics import Diagnostic

__version__ = "0.1.0"
__all__ = [
    "CompileError",
    "Diagnostic",
    "Die",
    "Entry",
    "Error",
    "InputError",
    "Refused",
    "Registry",
    "RegistryError",
    "Roll",
    "RuleError",
    "TraceLine",
    "UnknownEntry",
    "compile",
    "load",
]


def compile(paths: str | PathLike[str] | Iterable[str | PathLike[str]] = (), *, lang: str = "en") -> Registry:
    """Compile packs, or folders of packs. Raises `CompileError`, with its diagnostics in `lang`."""
    # Imported here so that a program that only loads a registry never pays for the compiler.
    from sortilege.project.find import compile_paths

    compiled = compile_paths([paths] if isinstance(paths, str | PathLike) else list(paths))
    if compiled.registry is None:
        raise CompileError([found.in_language(lang) for found in compiled.diagnostics])
    return Registry(compiled.registry)


def __getattr__(name: str) -> object:
    if name == "Diagnostic":
        from sortilege import diagnostics

        return diagnostics.Diagnostic
    raise AttributeError(f"module 'sortilege' has no attribute {name!r}")
