"""Each sort of page: what goes on it, and which template lays it out."""
