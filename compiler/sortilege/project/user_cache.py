"""Where Sortilège keeps what it can afford to lose."""

import os
from pathlib import Path


def cache_folder() -> Path:
    if chosen := os.environ.get("SORTILEGE_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("sortilege", appauthor=False)
