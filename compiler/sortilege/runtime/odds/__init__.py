"""Exact odds. A rule is planned once, and each question then runs its plans within a budget."""

from sortilege.runtime.odds.solver import Solver

__all__ = ["Solver"]
