"""The old home of `sortilege.model.trees`, until its last user has moved."""

from sortilege.model.trees import branches, names_in, operands

__all__ = ["branches", "names_in", "operands"]
