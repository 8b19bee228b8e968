"""Random tables, from sheets or from other tools' files."""
