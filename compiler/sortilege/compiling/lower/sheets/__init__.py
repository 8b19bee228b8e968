"""Sheets: outlines first, since they include and target each other, then bodies."""
