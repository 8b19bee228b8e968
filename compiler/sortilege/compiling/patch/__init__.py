"""House rules, applied to the source of other packs' entries."""
