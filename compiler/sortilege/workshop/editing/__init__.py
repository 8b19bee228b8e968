"""Changes to the text of an author's files that leave the rest of it alone."""
