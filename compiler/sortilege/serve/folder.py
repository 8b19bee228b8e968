"""Where a served book is built: in the user's cache, so that the next start is quick."""

from __future__ import annotations

import hashlib
import os
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sortilege.project.user_cache import cache_folder

_KEPT_SECONDS = 7 * 24 * 3600


@contextmanager
def book_folder(paths: Sequence[Path]) -> Iterator[Path]:
    name = hashlib.sha256(os.fsencode(repr([os.path.realpath(path) for path in paths]))).hexdigest()[:24]
    folder = cache_folder() / "serve" / name
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        os.utime(folder)
        usable = os.access(folder, os.W_OK)
    except OSError:
        usable = False
    if not usable:
        with TemporaryDirectory(prefix="sortilege-", ignore_cleanup_errors=True) as temporary:
            yield Path(temporary)
        return
    with suppress(OSError):
        for other in folder.parent.iterdir():
            if time.time() - other.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(other, ignore_errors=True)
    yield folder
