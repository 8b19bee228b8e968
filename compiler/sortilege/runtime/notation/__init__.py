"""Dice typed by a player, such as `4d6kh3 + 2`. The runtime reads them itself, having no compiler."""
