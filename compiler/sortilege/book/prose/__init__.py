"""The document tree, and the reading of an author’s Markdown into it."""
