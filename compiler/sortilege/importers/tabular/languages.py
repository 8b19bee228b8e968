"""The languages of a table's texts."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from sortilege.importers.destination import Destination
from sortilege.importers.plan import ImportOptions
from sortilege.importers.table import Row, Table
from sortilege.importers.tabular.rows import Languages
from sortilege.importers.tabular.targets import Target
from sortilege.importers.words import detect_language


def language_of(headers: Sequence[str], rows: Sequence[Row], options: ImportOptions) -> str | None:
    """`--lang` also sets the language of messages, so it gives way to cells that are clearly in another."""
    cells = list(islice((cell.text for row in rows for cell in row.cells.values()), 2000))
    if options.lang_given:
        return detect_language(cells, least=4) or options.lang
    return detect_language([*headers, *headers, *headers, *cells])


def choose_languages(
    table: Table, named: Sequence[str | None], destination: Destination, options: ImportOptions
) -> Languages:
    """`named` has the language that each column of text names, or None."""
    own = destination.existing.languages if destination.existing else []
    guess = language_of(table.headers, table.rows, options)
    if own:
        return Languages(guess if guess and guess in own else own[0], own)
    suffixes = list(dict.fromkeys(lang for lang in named if lang))
    plain = guess or options.lang
    if None not in named:
        return Languages(suffixes[0], suffixes)
    if plain in suffixes and len(suffixes) == 1 and plain in ("en", "fr"):
        plain = "fr" if plain == "en" else "en"
    return Languages(plain, list(dict.fromkeys((plain, *suffixes))))


def text_languages(table: Table, targets: dict[int, Target | None]) -> list[str | None]:
    """Unless two columns give the names, a column that names no language is in that of the names."""
    texts = {
        at: target
        for at, target in targets.items()
        if target and target.declared["type"] in ("text", "prose") and table.column(at)
    }
    named = [target.lang for target in texts.values()]
    paired = {target.field_path for target in texts.values() if target.lang} & {
        target.field_path for target in texts.values() if not target.lang
    }
    return named if paired or not any(named) else [lang for lang in named if lang]
