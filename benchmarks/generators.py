"""Sortilège and its peers, each set up on the same spells."""

import itertools
import shutil
import sys
from dataclasses import dataclass, field
from pathlib import Path

from corpus import Spell, write_pack, write_pages

SORTILEGE = str(Path(sys.executable).with_name("sortilege"))
OTHER_COPY = "The other copy"
_PAGE = "<!doctype html><html lang=en><title>{title}</title><h1>{title}</h1>{body}</html>"
_FIELDS = ("level", "arcanes", "mana", "difficulty", "range", "duration", "damage")
# The first spell ends with a table, where Hugo would drop an added word.
_EDITED = 1
_edits = itertools.count()


@dataclass
class Generator:
    name: str
    folder: Path
    build: list[str]
    # The source of one spell, and where a server shows it.
    source: Path
    page: str = ""
    serve: list[str] = field(default_factory=list)

    def clean(self) -> None:
        for name in ("out", "cache"):
            shutil.rmtree(self.folder / name, ignore_errors=True)

    def edit(self) -> str:
        word = f"edit{next(_edits)}mark"
        self.source.write_text(
            self.source.read_text(encoding="utf-8").rstrip() + f" {word}\n", encoding="utf-8"
        )
        return word


def _write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def sortilege(folder: Path, spells: list[Spell], command: str = SORTILEGE) -> Generator:
    write_pack(folder / "grimoire", spells)
    return Generator(
        "Sortilège" if command == SORTILEGE else OTHER_COPY,
        folder,
        [command, "build", "grimoire", "-o", "out"],
        folder / f"grimoire/spells/{spells[_EDITED].id}.yaml",
        f"/en/grimoire/spell/{spells[_EDITED].id}.html",
        [command, "serve", "grimoire", "--port"],
    )


def bundled(folder: Path, command: str = SORTILEGE) -> Generator:
    """In an empty folder, Sortilège builds the packs that it comes with."""
    folder.mkdir()
    return Generator("Sortilège", folder, [command, "build", "-o", "out"], folder)


def hugo(folder: Path, spells: list[Spell]) -> Generator:
    write_pages(folder / "content/spells", spells, "/spells/{}/")
    stats = "".join(f"<dt>{name}<dd>{{{{ .Params.{name} }}}}" for name in _FIELDS)
    listing = '{{ range .Pages }}<li><a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}'
    _write(
        folder,
        {
            "hugo.toml": 'title = "Grimoire"\ndisableKinds = ["taxonomy", "term", "RSS", "sitemap"]\n',
            "layouts/_default/single.html": _PAGE.format(
                title="{{ .Title }}", body=f"<dl>{stats}</dl>{{{{ .Content }}}}"
            ),
            "layouts/_default/list.html": _PAGE.format(title="{{ .Title }}", body=f"<ul>{listing}</ul>"),
        },
    )
    return Generator(
        "Hugo",
        folder,
        ["hugo", "--quiet", "-d", "out"],
        folder / f"content/spells/{spells[_EDITED].id}.md",
        f"/spells/{spells[_EDITED].id}/",
        ["hugo", "server", "--bind", "127.0.0.1", "--port"],
    )


def eleventy(folder: Path, spells: list[Spell]) -> Generator:
    write_pages(folder / "spells", spells, "/spells/{}/")
    stats = "".join(f"<dt>{name}<dd>{{{{ {name} }}}}" for name in _FIELDS)
    layout = _PAGE.format(title="{{ title }}", body=f"<dl>{stats}</dl>{{{{ content }}}}")
    _write(folder, {"_includes/page.liquid": layout, "spells/spells.json": '{"layout": "page.liquid"}'})
    return Generator(
        "Eleventy",
        folder,
        ["eleventy", "--quiet", "--output=out"],
        folder / f"spells/{spells[_EDITED].id}.md",
    )


def mkdocs(folder: Path, spells: list[Spell]) -> Generator:
    write_pages(folder / "docs", spells, "{}.md")
    # Its own themes put the whole navigation on every page, which would be unfair to it at this size.
    _write(
        folder,
        {
            "mkdocs.yml": "site_name: Grimoire\ntheme: {name: null, custom_dir: theme}\n",
            "theme/main.html": _PAGE.format(title="{{ page.title }}", body="{{ page.content }}"),
        },
    )
    return Generator(
        "MkDocs",
        folder,
        ["mkdocs", "build", "--quiet", "-d", "out"],
        folder / f"docs/{spells[_EDITED].id}.md",
    )


def installed(folder: Path, spells: list[Spell]) -> list[Generator]:
    peers = [make for make in (hugo, eleventy, mkdocs) if shutil.which(make.__name__)]
    return [make(folder / make.__name__, spells) for make in (sortilege, *peers)]
