"""The scripts, styles and data that a browser loads."""
