"""Scenes: characters who act in turn, by what their sheets say."""
