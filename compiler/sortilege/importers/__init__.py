"""Spreadsheets and other tools' spells to the files of a pack, and entries back to a spreadsheet."""
