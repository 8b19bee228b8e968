"""A reader for each format. It gives sheets of cells or records, and knows nothing of packs."""
