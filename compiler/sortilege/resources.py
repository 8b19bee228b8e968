"""Where the bundled packs, schemas, templates and browser files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries a copy of these folders; an editable install reads them in the repository.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent

CONTENT = _ROOT / "content"
SCHEMAS = _ROOT / "schemas"
SITE = _ROOT / "site"
TEMPLATES = _ROOT / "templates"
