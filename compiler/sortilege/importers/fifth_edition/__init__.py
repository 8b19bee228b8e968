"""The spell files of 5e-database and 5etools. `system/` holds the kind and the rules that their pack gets."""

from sortilege.importers.fifth_edition.pack import plan_spells, recognises

__all__ = ["plan_spells", "recognises"]
