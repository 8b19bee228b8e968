"""Finds packs and reads them, and writes in them when the author asks."""
