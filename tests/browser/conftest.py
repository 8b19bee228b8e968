import pytest

from browser.driver import file_url, served


@pytest.fixture
def base(book, request):
    """The address of the tests' own `book`: on disk, unless a test asks for `loopback`."""
    if getattr(request, "param", "disk") == "disk":
        yield file_url(book)
    else:
        with served(book) as address:
            yield address
