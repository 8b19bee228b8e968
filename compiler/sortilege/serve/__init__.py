"""Serves the book to its author, and keeps it up to date."""
