"""A writer of the document tree for each format."""
