"""Most texts are paragraphs, flat lists, bold and italics. This spells them as `speller` does, far faster."""

from __future__ import annotations

import re

from sortilege.book.spelled import Outcome, Spelled

_OTHER_SIGN = re.compile(r"[\\`\[\]<>_|~$#&\t]")
_OTHER_RUNS = ("==", "%%", "!\x0e", " \n", "\n\n\n")
_WORDS_START = re.compile(r"\*{0,2}(?:[^\W\d]|[\x0e«“(\"']|\d+(?![\d.)]))")
_EMPHASIS = re.compile(r"\*(?<![^ \n('’]\*)(\*?)([\w\x0e][^*]*+)(?<=[\w\x0f.])\*\1(?![^ \n,.;:!?)])")
_MOST_STARS = 200


def _tag(found: re.Match[str]) -> str:
    return f"<strong>{found[2]}</strong>" if found[1] else f"<em>{found[2]}</em>"


def _words(text: str) -> Spelled | None:
    markdown = text.replace("\n", " ")
    if "*" not in text:
        return Spelled(text, markdown, text)
    html = _EMPHASIS.sub(_tag, text)
    return None if "*" in html else Spelled(html, markdown, text.replace("*", ""))


def _list(lines: list[str]) -> Spelled | None:
    items = []
    for line in lines:
        if not (line.startswith("- ") and _WORDS_START.match(line, 2) and (item := _words(line[2:]))):
            return None
        items.append(item)
    html, _, plain = zip(*items, strict=True)
    return Spelled(f"<ul><li>{'</li><li>'.join(html)}</li></ul>", "\n".join(lines), " ".join(plain))


def spell_simple(text: str) -> Outcome | None:
    """None for a text that holds anything else."""
    if _OTHER_SIGN.search(text) or any(it in text for it in _OTHER_RUNS) or text.count("*") > _MOST_STARS:
        return None
    blocks: list[Spelled] = []
    lead, after_list = None, False
    for block in text.strip("\n").split("\n\n"):
        lines = block.split("\n")
        if block[-1:].isspace():
            return None
        if block.startswith("- "):
            if after_list or not (listed := _list(lines)):
                return None
            blocks.append(listed)
        elif all(map(_WORDS_START.match, lines)) and (inside := _words(block)):
            lead = lead or inside
            blocks.append(Spelled(f"<p>{inside.html}</p>", inside.markdown, inside.plain))
        else:
            return None
        after_list = block.startswith("- ")
    return Outcome(blocks, [], lead)
