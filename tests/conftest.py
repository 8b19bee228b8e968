import os

import pytest
from hypothesis import HealthCheck, settings

import sortilege
from book.choir import write_choir
from browser.driver import build_book
from importers.workspace import Workspace
from support import CONTENT, PACKS, registry_json

# Seeded, so that a failure in CI happens again on a desk.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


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
