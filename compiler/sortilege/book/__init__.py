"""The rulebook, in HTML and Markdown, made from a registry alone."""

from sortilege.book.book import Book, all_files
from sortilege.book.entry_pages import Rendered
from sortilege.book.groups import Shared
from sortilege.book.outlines import Outline, outline

__all__ = ["Book", "Outline", "Rendered", "Shared", "all_files", "outline"]
