"""How entries lie in a spreadsheet. Import and export share these conventions, so a round trip is exact."""
