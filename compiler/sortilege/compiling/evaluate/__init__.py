"""What only running can tell: derived fields, checks and examples."""
