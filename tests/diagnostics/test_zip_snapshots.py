"""What is said of a zip that cannot be used."""

import io
import zipfile

import pytest

from diagnostics.snapshots import assert_snapshot, in_both_languages
from sortilege.diagnostics import Report
from sortilege.project.zips import MOST_BYTES, MOST_FILES, packs_in_zip

# The method of compression, and the size of each file.
CASES = {
    "unreadable-file/zip": (zipfile.ZIP_BZIP2, {"pack.yaml": 1}),
    "outside-pack/zip": (zipfile.ZIP_STORED, {"../pack.yaml": 1}),
    "limit/zip-files": (zipfile.ZIP_STORED, dict.fromkeys(map(str, range(MOST_FILES + 1)), 0)),
    "limit/zip-size": (zipfile.ZIP_DEFLATED, {"pack.yaml": MOST_BYTES + 1}),
}


@pytest.mark.parametrize("key", CASES)
def test_a_fault_in_a_zip(key):
    (method, sizes), stream, report = CASES[key], io.BytesIO(), Report()
    with zipfile.ZipFile(stream, "w", method, compresslevel=1) as archive:
        for name, size in sizes.items():
            archive.writestr(name, bytes(size))
    assert packs_in_zip(stream, "gift.zip", report) == []
    assert [found.key for found in report] == [key]
    assert_snapshot("zip_messages.txt", CASES, key, in_both_languages(report[0]))
