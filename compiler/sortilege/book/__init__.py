"""The rulebook, in HTML and Markdown, made from a registry alone."""

from sortilege.book.book import Book, all_files
from sortilege.book.outlines import Outline, outline
from sortilege.book.pages.entries import Rendered
from sortilege.book.shared import Shared

__all__ = ["Book", "Outline", "Rendered", "Shared", "all_files", "outline"]
