"""What a name stands for: an entry, a unit, a field or a type."""
