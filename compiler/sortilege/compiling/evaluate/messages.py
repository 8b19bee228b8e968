"""A runtime's error, as a detail of a diagnostic."""

from sortilege.diagnostics.catalogue import LANGUAGES
from sortilege.model.texts import Translations
from sortilege.runtime.errors import WordedError


def in_every_language(error: WordedError) -> Translations:
    return {lang: error.in_language(lang).message for lang in LANGUAGES}
