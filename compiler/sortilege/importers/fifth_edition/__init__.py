"""The spell files of 5e-bits/5e-database. `system/` holds the kind and the rules that their pack gets."""

from sortilege.importers.fifth_edition.pack import plan_spells, recognises

__all__ = ["plan_spells", "recognises"]
