"""What changed between two registries."""
