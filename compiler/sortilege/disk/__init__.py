"""Files on disk: finding packs, and writing the output."""
