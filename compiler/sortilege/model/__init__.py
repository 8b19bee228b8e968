"""The shapes of what a registry holds. It uses only the standard library."""
