"""From the values of entries to the text of a pack's files."""
