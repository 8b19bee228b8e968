"""From a table to entries: its header, the field that each column fills, and the value of each cell."""
