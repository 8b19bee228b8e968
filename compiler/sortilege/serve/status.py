"""What open pages are told: which build is the latest, and what is wrong."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Sequence
from typing import TypedDict

from sortilege.diagnostics import Diagnostic, message, tally
from sortilege.diagnostics.text import render

_MOST_SHOWN = 50


class News(TypedDict):
    build: str
    failed: bool
    title: str
    diagnostics: list[str]
    stopped: str
    lang: str


class Status:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._changed = threading.Condition()
        self.news: News = self._worded(secrets.token_hex(8), [])

    def post(self, diagnostics: Sequence[Diagnostic], *, built: bool) -> None:
        """A page reloads when `build` differs from its own. It is random, so that a restart counts too."""
        with self._changed:
            self.news = self._worded(secrets.token_hex(8) if built else self.news["build"], diagnostics)
            self._changed.notify_all()

    def wait(self, seen: News | None, seconds: float) -> News:
        with self._changed:
            self._changed.wait_for(lambda: self.news is not seen, seconds)
            return self.news

    def _worded(self, build: str, diagnostics: Sequence[Diagnostic]) -> News:
        errors = [found for found in diagnostics if found.severity == "error"]
        shown = errors or diagnostics
        texts = [render(found.in_language(self.lang)) for found in shown[:_MOST_SHOWN]]
        if len(shown) > _MOST_SHOWN:
            texts.append(message("serve.more", self.lang, count=len(shown) - _MOST_SHOWN))
        warnings = tally(diagnostics)["warnings"]
        title = message(warnings.key, self.lang, **warnings.details)
        if errors:
            title = message("serve.errors", self.lang, count=len(errors))
        return {
            "build": build,
            "failed": bool(errors),
            "title": title,
            "diagnostics": texts,
            "stopped": message("serve.stopped", self.lang),
            "lang": self.lang,
        }
