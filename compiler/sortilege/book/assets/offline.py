"""What lets a hosted book be installed, and read with no network."""

from __future__ import annotations

from collections.abc import Mapping
from hashlib import sha256
from urllib.parse import quote

from sortilege import resources
from sortilege.book.addresses import FILES
from sortilege.book.assets.bundle import classic_script
from sortilege.book.language import Language
from sortilege.book.pages.menu import book_title
from sortilege.book.shared import Files, Fragments
from sortilege.book.text import as_json, clean

EDITION = f"{FILES}/edition.json"
_WORKER = "offline.js"
_ICON_SIZES = (192, 512)
_PAPER = "#fbf8f2"


def installation_files(language: Language, _: Fragments) -> Files:
    """The manifest, its icons, and the service worker, which must be at the top to serve all the book."""
    icons = {f"{FILES}/icon-{size}.png": size for size in _ICON_SIZES}
    manifest = {
        "name": clean(book_title(language)),
        "lang": language.lang,
        "start_url": "./",
        "scope": "./",
        "display": "minimal-ui",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png"} for path, size in icons.items()
        ],
    }
    return {
        "html/manifest.webmanifest": as_json(manifest).encode(),
        f"html/{_WORKER}": classic_script("offline/worker.js").encode(),
        **{
            f"html/{path}": (resources.SITE / "book" / f"icon-{size}.png").read_bytes()
            for path, size in icons.items()
        },
    }


def edition_files(written: Mapping[str, tuple[bytes, int]]) -> Files:
    """`written` gives the digest and the size of every other file of the output, by its path."""
    hosted = {
        path.removeprefix("html/"): written[path]
        for path in sorted(written)
        if path.startswith("html/") and path != f"html/{_WORKER}"
    }
    # Only an image's name can hold what an address cannot.
    digests = {
        path if path.endswith(".html") else quote(path): digest[:8].hex()
        for path, (digest, _) in hosted.items()
    }
    listing = as_json(digests).encode()
    edition = {"id": sha256(listing).hexdigest()[:16], "bytes": sum(size for _, size in hosted.values())}
    return {f"html/{FILES}/listing.json": listing, f"html/{EDITION}": as_json(edition).encode()}
