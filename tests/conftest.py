import os

import pytest
from hypothesis import HealthCheck, settings

import sortilege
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
