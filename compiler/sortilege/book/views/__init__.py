"""Entries and their values as document trees. Nothing here knows a format."""
