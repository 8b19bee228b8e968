import pytest

from book.browser import build_book
from book.choir import write_choir
from support import CONTENT, PACKS


@pytest.fixture(scope="session")
def choir_html(tmp_path_factory):
    return build_book(tmp_path_factory.mktemp("choir"), *write_choir(tmp_path_factory.mktemp("packs")))


@pytest.fixture(scope="session")
def library_html(tmp_path_factory):
    """The bundled packs and the example packs."""
    examples = [PACKS / it for it in ("duel", "frostbound", "hedge", "house-rules")]
    return build_book(tmp_path_factory.mktemp("library"), CONTENT, *examples)
