"""From packs in memory to a registry. `compile.py` shows the passes in order."""
