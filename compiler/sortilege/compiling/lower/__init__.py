"""Source to the JSON of the registry, with every value validated and every formula checked."""
