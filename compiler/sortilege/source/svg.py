"""Whether an SVG is only a picture. Opened by its own address, one can run script and fetch things."""

from __future__ import annotations

import re
from xml.parsers import expat

from sortilege.diagnostics import Diagnostic, Span

_ACTIVE_ELEMENTS = {
    "script",
    "foreignobject",
    "handler",
    "listener",
    "iframe",
    "embed",
    "object",
    "audio",
    "video",
}
_ACTIVE_NAMESPACES = ("http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML")
_ADDRESSES = ("href", "src", "base")
_INSIDE = r"#|data:(?:image/(?:png|jpe?g|gif|webp)|font/|application/(?:x-)?font)"
_OWN_ADDRESS = re.compile(rf"(?i)\s*+(?:{_INSIDE})")
_OUTSIDE_STYLE = re.compile(rf"""(?i)@import|image-set\(|\bsrc\(|url\(\s*+["']?+\s*+(?!{_INSIDE})""")


class _Refused(Exception):
    """Holds what was found."""


class _Inspector:
    def __init__(self) -> None:
        # The text of the <style> being read. Comments and other elements may cut it into pieces.
        self.style: list[str] = []
        self.open_styles = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        namespace, _, name = tag.rpartition(" ")
        if name.lower() in _ACTIVE_ELEMENTS or namespace in _ACTIVE_NAMESPACES or self.open_styles:
            raise _Refused(f"<{name}>")
        self.open_styles += name.lower() == "style"
        for full_name, value in attributes.items():
            key = full_name.rpartition(" ")[2].lower()
            animated = value.strip().lower().rpartition(":")[2] if key == "attributename" else ""
            if key.startswith("on") and " " not in full_name:
                raise _Refused(key)
            if animated.startswith("on") or animated in _ADDRESSES:
                raise _Refused(value)
            if key in _ADDRESSES and not _OWN_ADDRESS.match(value):
                raise _Refused(f'{key}="{value[:60]}"')
            if " " not in full_name:
                _check_style(value)

    def text(self, piece: str) -> None:
        if self.open_styles:
            self.style.append(piece)

    def end(self, tag: str) -> None:
        if self.open_styles:
            _check_style("".join(self.style))
            self.style, self.open_styles = [], 0

    def doctype(self, name: str, system: str | None, public: str | None, has_subset: bool) -> None:
        if has_subset:
            raise _Refused("<!ENTITY>")

    def instruction(self, target: str, data: str) -> None:
        if target.lower() != "xpacket":
            raise _Refused(f"<?{target}?>")


def _check_style(text: str) -> None:
    if found := _OUTSIDE_STYLE.search(text):
        raise _Refused(text[found.start() : found.start() + 60])
    # An escape could spell any of those.
    if "\\" in text and ("(" in text or "@" in text):
        raise _Refused("\\")


def svg_fault(data: bytes, path: str) -> Diagnostic | None:
    inspector, parser = _Inspector(), expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler, parser.EndElementHandler = inspector.start, inspector.end
    parser.CharacterDataHandler = inspector.text
    parser.StartDoctypeDeclHandler = inspector.doctype
    parser.ProcessingInstructionHandler = inspector.instruction
    try:
        parser.Parse(data, True)
    except _Refused as found:
        return Diagnostic("unsafe-image", Span(path, parser.CurrentLineNumber), {"found": str(found)[:80]})
    except (expat.ExpatError, ValueError, LookupError):
        return Diagnostic("unsafe-image/unreadable", Span(path, max(parser.CurrentLineNumber, 1)))
    return None
