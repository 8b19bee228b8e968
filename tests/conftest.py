import os
import signal

import pytest
from hypothesis import HealthCheck, settings

import sortilege
from book.choir import write_choir
from browser.driver import build_book, chromium
from importers.workspace import Workspace
from support import CONTENT, PACKS, registry_json

# Seeded, so that a failure in CI happens again on a desk.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# A background job ignores Ctrl+C, and so would the commands that some tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)

# What starts a browser, a server or many builds, or tries many cases. `make quick` leaves these out.
SLOW = (
    "book/test_bundle",
    "book/test_links",
    "book/test_markup",
    "book/test_pages",
    "book/test_pdf",
    "book/test_rebuild",
    "browser/",
    "build/",
    "compiling/test_field_names",
    "compiling/test_limits",
    "compiling/test_patches",
    "compiling/test_plain",
    "compiling/test_properties",
    "content/test_house_rules",
    "diagnostics/test_snapshots",
    "docs/",
    "exporters/test_csv",
    "importers/test_samples",
    "project/test_starter",
    "runtime/test_limits",
    "runtime/test_properties",
    "scenes/test_conformance",
    "serve/",
    "source/test_same_result",
    "workshop/",
)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.removeprefix("tests/").startswith(SLOW):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["SORTILEGE_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def bundled_json():
    return registry_json(CONTENT, PACKS / "frostbound", PACKS / "case-spells")


@pytest.fixture(scope="session")
def bundled(bundled_json):
    """The bundled packs, with the spells of `frostbound` and `case-spells`."""
    return sortilege.Registry(bundled_json)


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def choir_html(tmp_path_factory):
    return build_book(tmp_path_factory.mktemp("choir"), *write_choir(tmp_path_factory.mktemp("packs")))


@pytest.fixture(scope="session")
def library_html(tmp_path_factory):
    """The bundled packs and the example packs."""
    examples = [PACKS / it for it in ("duel", "frostbound", "hedge", "house-rules")]
    return build_book(tmp_path_factory.mktemp("library"), CONTENT, *examples)


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Workspace(tmp_path)
