"""A Markdown file as one record: its front matter holds the fields, and its text is the description."""

from __future__ import annotations

import re
from pathlib import PurePosixPath

from sortilege.diagnostics import Report, Span
from sortilege.importers.errors import stopped
from sortilege.importers.readers.records import NAME_KEYS, Markup, Record, yaml_items
from sortilege.importers.table import Row, shortened

_FRONT_MATTER = re.compile(r"(?ms)\A\s*?^---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_TITLE = re.compile(r"\s*# +(.+)\n*")
# These tell Jekyll, VuePress or Obsidian how to show the page.
_SETTINGS = ("layout", "permalink", "cssclass", "cssclasses", "sidebar", "pageclass", "publish")


def read_note(text: str, path: str, report: Report) -> Record:
    front = _FRONT_MATTER.match(text)
    if not front and text.startswith("---"):
        raise stopped("import-file/front-matter", Span(path))
    # Blank lines in place of the opening fence keep each line's number.
    items = yaml_items("\n" * text.count("\n", 0, front.start(1)) + front[1], path, report) if front else []
    row, body = Row(path, 1, {}, line=1), text[front.end() :] if front else text
    written = items[0][1] if items else {}
    if len(items) > 1 or not isinstance(written, dict):
        raise stopped("import-file/records", row.span(), place=row.place(), text=shortened(str(written)))
    values = {key: value for key, value in written.items() if key.lower() not in _SETTINGS}
    name_key = next((key for word in NAME_KEYS for key in values if key.lower() == word), "name")
    title = _TITLE.match(body)
    name = values.pop(name_key, None) or (title[1].strip() if title else PurePosixPath(path).stem)
    if title and title[1].strip() == name:
        body = body[title.end() :]
    if body.strip():
        # The text is the description, so a field of that name needs another.
        spare = "summary 2" if "summary" in map(str.lower, values) else "summary"
        values = {spare if key.lower() == "description" else key: part for key, part in values.items()}
        values["description"] = Markup(body.strip())
    return Record(row, {"name": name} | values)
