"""The two YAML parsers. The C one is twenty times faster, but rejects some valid YAML."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

try:
    from _ruamel_yaml import CParser  # type: ignore[import-not-found, unused-ignore]
except ImportError:
    CParser = None

Events: TypeAlias = Iterator[Any]
# The pure parser lets other errors out, for a bad version line or an escape past the end of Unicode.
PARSE_ERRORS = (YAMLError, ValueError, AssertionError, OverflowError, IndexError)


def fast_events(text: str) -> Events:
    stream: Events = iter(CParser(text).get_event, None)
    return stream


def pure_events(text: str) -> Events:
    # A new loader each time, since a %YAML line would stick to a shared one.
    stream: Events = iter(YAML(typ="safe", pure=True).parse(text))
    return stream


# In the order to try them: the pure one has the last word.
PARSERS: list[Callable[[str], Events]] = [fast_events, pure_events] if CParser else [pure_events]


def parses(text: str) -> bool:
    for parse in PARSERS:
        try:
            deque(parse(text), maxlen=0)
        except PARSE_ERRORS:
            continue
        return True
    return False
