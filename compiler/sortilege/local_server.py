"""What the servers of `serve` and `edit` share. They answer this computer only."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

HOST = "127.0.0.1"
_USUAL_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class LocalServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let another program share the port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, port: int, handler: type[LocalHandler]) -> None:
        super().__init__((HOST, port), handler)
        # The system chooses one when it is asked for port 0.
        self.port = self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser that reloads drops its connections.
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)


class LocalHandler(BaseHTTPRequestHandler):
    timeout = 60
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for diagnostics, and an address may hold a secret."""

    def start_reply(self, status: HTTPStatus, headers: Mapping[str, str]) -> None:
        self.send_response(status)
        for name, value in {**_USUAL_HEADERS, **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def reply(self, status: HTTPStatus, headers: Mapping[str, str], body: bytes = b"") -> None:
        self.start_reply(status, {**headers, "Content-Length": str(len(body))})
        if self.command != "HEAD":
            self.wfile.write(body)
