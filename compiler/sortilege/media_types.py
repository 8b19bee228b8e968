"""The type of each file that a browser is given."""

from __future__ import annotations

from mimetypes import MimeTypes

# Python's shared table comes from the Windows registry, where .js is often plain text.
_TABLE = MimeTypes()
_TABLE.add_type("image/webp", ".webp")
_TABLE.add_type("font/woff2", ".woff2")
_TABLE.add_type("text/plain", ".md")
_TABLE.add_type("text/plain", ".mts")


def media_type(address: str) -> str:
    found = _TABLE.guess_type(address)[0] or "application/octet-stream"
    return f"{found}; charset=utf-8" if found.startswith("text/") or "javascript" in found else found
