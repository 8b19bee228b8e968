"""The rulebook, in HTML and Markdown, made from a registry alone. It starts at `book.py`."""
