from contextlib import ExitStack

import pytest

import sortilege
from browser.driver import build_book, visit
from browser.play.table import HERE
from support import CONTENT, PACKS, write_pack


@pytest.fixture(scope="session")
def book(tmp_path_factory):
    """Small games of our own, with enough rites to need a search box and one too long for a card."""
    folder = tmp_path_factory.mktemp("play")
    rites = [
        f"- {{kind: rite, id: glow-{n}, name: Glow {n}, school: smoke, cost: {n}, target: {n % 9 + 5}}}"
        for n in range(40)
    ]
    words = " ".join(f"**word{n}**" if n % 7 == 0 else f"word{n}" for n in range(600))
    steps = "".join(f"\\n{n + 1}. step{n}" for n in range(40))
    # Lines that never wrap take the same height in any font: these fit a card at 6.5 points, and not at 9.
    lines = "".join(f"- {n}\\n" for n in range(16))
    for name, text in (("saga", f"{words}\\n{steps}\\n\\n{'x' * 2500}"), ("tale", lines)):
        rites.append(
            f"- {{kind: rite, id: {name}, name: {name}, school: smoke, cost: 1, target: 5, "
            f'description: "{text}"}}'
        )
    more = write_pack(folder, "\n".join(rites), pack="glows", requires=["lantern"])
    return build_book(folder / "out", HERE / "packs", more, PACKS / "hedge", PACKS / "duel", PACKS / "barrow")


@pytest.fixture(scope="session")
def html(tmp_path_factory):
    """The book of the bundled games."""
    return build_book(tmp_path_factory.mktemp("games"), CONTENT, PACKS / "frostbound")


@pytest.fixture(scope="session")
def library(book):
    return sortilege.load(book.parent / "registry.json")


@pytest.fixture
def open_page(browser, base):
    with ExitStack() as stack:
        yield lambda path, **options: stack.enter_context(visit(browser, base, path, **options))
