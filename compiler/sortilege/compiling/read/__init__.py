"""A pack's files, read into entries that have a kind and an id."""
