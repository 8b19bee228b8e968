"""The type of each file that the workshop serves."""

from __future__ import annotations

from mimetypes import MimeTypes

# Python's shared table comes from the Windows registry, where .js is often plain text.
_TABLE = MimeTypes()
_TABLE.add_type("image/webp", ".webp")


def media_type(address: str) -> str:
    found = _TABLE.guess_type(address)[0] or "application/octet-stream"
    return f"{found}; charset=utf-8" if found.startswith("text/") or "javascript" in found else found
