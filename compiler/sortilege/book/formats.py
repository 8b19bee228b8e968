"""The writers of HTML and of Markdown."""

from __future__ import annotations

import re
from urllib.parse import quote

from sortilege.book.language import Printed
from sortilege.book.spelled import Spelled
from sortilege.book.text import ROOT, as_html, as_markdown
from sortilege.book.writer import Writer, image_path

_HTML_HEADING = re.compile(r"<(/?)h([2-5])\b")
_HTML_ID = re.compile(r'(<[a-z][a-z0-9]*(?: class="[^"]*")?) id="[^"]*"')
_MARKDOWN_HEADING = re.compile(r"^(`{3,})\n(?s:.*?)\n\1$|^(#{2,5}) ", re.MULTILINE)


class HtmlWriter(Writer):
    folder, suffix, gap = "html", ".html", "\n"
    text = staticmethod(as_html)

    def anchor(self, path: str, inner: str, tail: str = "") -> str:
        return f'<a href="{ROOT}{path}.html{tail}">{inner}</a>'

    def image(self, image: str, label: str) -> str:
        return f'<img src="{ROOT}../{quote(image_path(image))}" alt="{as_html(label)}">'

    def _formula(self, printed: Printed) -> str:
        if not printed.live:
            return as_html(printed.text)
        # Between single quotes, JSON keeps its own quotes, and a page stays small.
        live = (
            printed.live.replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;").replace(">", "&gt;")
        )
        return f"<span data-formula='{live}'>{as_html(printed.text)}</span>"

    def styled(self, style: str, inner: str) -> str:
        return f"<{style}>{inner}</{style}>"

    def foreign(self, inner: str, lang: str, tag: str = "span") -> str:
        return f'<{tag} lang="{as_html(lang)}">{inner}</{tag}>'

    def nested(self, body: str) -> str:
        if ' id="' in body:
            body = _HTML_ID.sub(r"\1", body)
        if "</h" not in body:
            return body
        return _HTML_HEADING.sub(lambda found: f"<{found[1]}h{int(found[2]) + 1}", body)

    def _pick(self, spelled: Spelled) -> str:
        return spelled.html


class MarkdownWriter(Writer):
    folder, suffix, gap = "markdown", ".md", "\n\n"
    text = staticmethod(as_markdown)

    def anchor(self, path: str, inner: str, tail: str = "") -> str:
        return f"[{inner}]({ROOT}{path}.md)"

    def image(self, image: str, label: str) -> str:
        return f"![{as_markdown(label)}]({ROOT}../{quote(image_path(image))})"

    def _formula(self, printed: Printed) -> str:
        return as_markdown(printed.text)

    def styled(self, style: str, inner: str) -> str:
        sign = {"strong": "**", "var": "*", "del": "~~", "ins": "**"}.get(style, "")
        return f"{sign}{inner}{sign}" if inner else ""

    def foreign(self, inner: str, lang: str, tag: str = "span") -> str:
        return inner

    def nested(self, body: str) -> str:
        return _MARKDOWN_HEADING.sub(lambda found: f"#{found[0]}" if found[2] else found[0], body)

    def _pick(self, spelled: Spelled) -> str:
        return spelled.markdown
