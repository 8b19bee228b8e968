"""An HTTP server for one output folder, on loopback."""

from __future__ import annotations

import json
import re
from html import escape
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote, unquote

from sortilege.book.assets.offline import EDITION
from sortilege.diagnostics import message
from sortilege.local_server import HOST, LocalHandler, LocalServer
from sortilege.media_types import media_type
from sortilege.serve.status import Status

_OWN = "/.sortilege/"
_OWN_HOST = re.compile(r"(?i)(localhost|127\.0\.0\.1|\[::1\])(:[0-9]+)?")
_HEARTBEAT_SECONDS = 15
_HTML = media_type("page.html")


class Server(LocalServer):
    def __init__(self, port: int, output: Path, status: Status) -> None:
        super().__init__(port, _Handler)
        self.output = output
        self.status = status

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}/"

    def find(self, address: str) -> Path | None:
        """The book is at the root, as when it is published. The rest of the output is beside it."""
        parts = [part for part in address.split("/") if part]
        if any(part.startswith(".") or {"\\", ":", "\0"} & set(part) for part in parts):
            return None
        for root in (self.output / "html", self.output):
            path = root.joinpath(*parts)
            try:
                if path.exists() and path.resolve().is_relative_to(self.output.resolve()):
                    return path
            except (OSError, ValueError):
                return None
        return None


class _Handler(LocalHandler):
    server: Server

    def do_GET(self) -> None:
        # A site can point its own name at this machine, and would then be free to read the book.
        if not _OWN_HOST.fullmatch(self.headers.get("Host", "")):
            self.reply(HTTPStatus.FORBIDDEN, {})
            return
        address = unquote(self.path.partition("?")[0])
        # Taken before the page is read: a build that ends in between must lead to a reload.
        build = self.server.status.news["build"]
        if address == _OWN + "events":
            self._send_events()
        elif address.endswith(f"/{EDITION}"):
            # With no edition, a browser keeps no copy of the book, and drops any that it has.
            self.reply(HTTPStatus.OK, {"Content-Type": "application/json"}, b"null")
        elif address in (_OWN + "live.js", _OWN + "live.css"):
            self._send_file(Path(__file__).with_name(address.removeprefix(_OWN)), build)
        elif (path := self.server.find(address)) is None:
            self._send_missing(build)
        elif not path.is_dir():
            self._send_file(path, build)
        elif address.endswith("/"):
            self._send_file(self.server.find(address + "index.html"), build)
        else:
            self.reply(HTTPStatus.FOUND, {"Location": quote(f"/{address.strip('/')}/")})

    do_HEAD = do_GET

    def _send_file(self, path: Path | None, build: str) -> None:
        try:
            body = path.read_bytes() if path else None
        except OSError:
            body = None
        if path is None or body is None:
            self._send_missing(build)
            return
        content_type = media_type(path.name)
        body = _made_live(body, build) if content_type == _HTML else body
        self.reply(HTTPStatus.OK, {"Content-Type": content_type}, body)

    def _send_missing(self, build: str) -> None:
        """This page is live too, so it shows the errors, and gives way to the real one once that exists."""
        lang = self.server.status.lang
        has_book = self.server.find("index.html") is not None
        text = escape(message("serve.no-page" if has_book else "serve.no-book", lang))
        home = f'<p><a href="/">{escape(message("serve.home", lang))}</a></p>' if has_book else ""
        page = (
            f'<!doctype html><html lang="{lang}"><head><meta charset="utf-8"><title>Sortilège</title>'
            '<meta name="viewport" content="width=device-width">'
            '<meta name="color-scheme" content="light dark">'
            f'</head><body style="font-family: system-ui; margin: 2rem"><h1>{text}</h1>{home}</body></html>'
        )
        self.reply(HTTPStatus.NOT_FOUND, {"Content-Type": _HTML}, _made_live(page.encode(), build))

    def _send_events(self) -> None:
        self.start_reply(HTTPStatus.OK, {"Content-Type": "text/event-stream"})
        seen = None
        while self.command != "HEAD":
            news = self.server.status.wait(seen, _HEARTBEAT_SECONDS)
            # Writing is the only way to learn that the page has gone.
            self.wfile.write(
                b":\n\n" if news is seen else f"retry: 500\ndata: {json.dumps(news)}\n\n".encode()
            )
            seen = news


def _made_live(page: bytes, build: str) -> bytes:
    script = f'<script src="{_OWN}live.js" data-build="{build}" defer></script>'.encode()
    before, end, after = page.rpartition(b"</body>")
    return before + script + end + after if end else page + script
