"""Other formats, made from a registry."""
