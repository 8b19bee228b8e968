"""From the files of packs to a registry: patch, validate, link, lower, derive, run the examples."""
