import pytest

from browser.driver import served
from sortilege.workshop.publish import NODE_MODULES, publish
from support import skip_without, write_pack
from workshop.screen import editing


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    skip_without((NODE_MODULES / "pyodide").exists(), "Pyodide")
    folder = tmp_path_factory.mktemp("site") / "dist" / "workshop"
    publish(folder)
    return folder


@pytest.fixture(params=["edit", "static"])
def address(request, tmp_path):
    """That of a workshop whose pack is empty."""
    if request.param == "static":
        with served(request.getfixturevalue("site")) as base:
            yield base
    else:
        with editing(write_pack(tmp_path, {}, languages=["fr"])) as server:
            yield server.url
