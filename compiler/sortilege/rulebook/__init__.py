"""The rulebook, in HTML and Markdown, made from a registry alone."""

from sortilege.rulebook.book import Book, all_files
from sortilege.rulebook.entry_pages import Rendered
from sortilege.rulebook.groups import Shared
from sortilege.rulebook.outlines import Outline, outline

__all__ = ["Book", "Outline", "Rendered", "Shared", "all_files", "outline"]
