"""A pack as a printed book: the data that `templates/pdf/` sets with Typst."""

from sortilege.book.pdf.volume import Volume, volume

__all__ = ["Volume", "volume"]
