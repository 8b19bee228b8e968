"""Load a registry and run its rules. Uses the standard library only."""
