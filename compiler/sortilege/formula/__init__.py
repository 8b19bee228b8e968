"""From the text of a formula to a tree, to checked types, to the JSON form that the runtime runs."""
