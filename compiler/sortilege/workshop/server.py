"""Serves the editor to the author's own browser. Since it writes files, it answers nobody else."""

from __future__ import annotations

import os
import secrets
import threading
import traceback
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote, unquote

from sortilege.local_server import HOST, LocalHandler, LocalServer
from sortilege.media_types import media_type
from sortilege.workshop.assets import editor_files
from sortilege.workshop.handler import Workshop

MOST_REQUEST_BYTES = 100_000_000
_BOOK = "book/"


class Server(LocalServer):
    def __init__(self, port: int, folder: Path, lang: str) -> None:
        super().__init__(port, _Handler)
        # Every address starts with it, so other users of this computer and other sites can reach none.
        self.token = secrets.token_urlsafe(24)
        self.hosts = [f"{name}:{self.port}" for name in (HOST, "localhost")]
        self.files = editor_files("on-disk.js")
        about = f'<html data-lang="{lang}" data-folder="{quote(os.fsencode(folder.resolve()))}"'
        self.files["index.html"] = self.files["index.html"].replace(b"<html", about.encode())
        self.workshop = Workshop(folder)
        self.lock = threading.Lock()

    @property
    def url(self) -> str:
        return f"http://{self.hosts[0]}/{self.token}/"


class _Handler(LocalHandler):
    server: Server

    def _address(self) -> str | None:
        """What follows the token, or None if the request may not come from the editor."""
        host, origin = self.headers.get("Host", "").lower(), self.headers.get("Origin")
        token, _, address = self.path.removeprefix("/").partition("?")[0].partition("/")
        # A site can point its own name at this computer, or send it a form. Browsers tell of both.
        is_own = host in self.server.hosts and (
            origin == f"http://{host}" or (origin, self.command) == (None, "GET")
        )
        if is_own and secrets.compare_digest(token.encode(), self.server.token.encode()):
            return unquote(address)
        self._send(HTTPStatus.FORBIDDEN)
        return None

    def do_GET(self) -> None:
        if (address := self._address()) is None:
            return
        address, workshop = address or "index.html", self.server.workshop
        body, is_constant = self.server.files.get(address), False
        if address.startswith(_BOOK):
            with self.server.lock:
                body = workshop.book_file(address.removeprefix(_BOOK))
                is_constant = workshop.is_constant(address.removeprefix(_BOOK))
        if body is None:
            self._send(HTTPStatus.NOT_FOUND)
        else:
            self._send(HTTPStatus.OK, body, media_type(address), is_constant=is_constant)

    def do_POST(self) -> None:
        if (address := self._address()) is None:
            return
        length = self.headers.get("Content-Length", "")
        if address != "request" or not length.isdecimal():
            self._send(HTTPStatus.BAD_REQUEST)
        elif int(length) > MOST_REQUEST_BYTES:
            self._send(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            self._answer(self.rfile.read(int(length)))

    def _answer(self, request: bytes) -> None:
        try:
            with self.server.lock:
                reply = self.server.workshop.handle(request.decode())
        except Exception:
            # The editor keeps what was typed, and shows this to the author, who can report it.
            self._send(HTTPStatus.INTERNAL_SERVER_ERROR, traceback.format_exc().encode())
        else:
            self._send(HTTPStatus.OK, reply.encode(), "application/json")

    def _send(
        self,
        status: HTTPStatus,
        body: bytes = b"",
        content_type: str = "text/plain",
        *,
        is_constant: bool = False,
    ) -> None:
        headers = {
            "Content-Type": content_type,
            "Content-Security-Policy": "frame-ancestors 'self'",
            # A link in a pack's prose must not carry the token to another site.
            "Referrer-Policy": "same-origin",
        }
        if is_constant:
            headers["Cache-Control"] = "private, max-age=86400"
        self.reply(status, headers, body)
