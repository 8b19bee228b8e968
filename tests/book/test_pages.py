"""What each type of page says."""

import html
import json
import re

import pytest
from ruamel.yaml import YAML

import sortilege
from sortilege.book.book import all_files
from sortilege.book.pages.accent import accent_style, contrast
from support import PACKS, registry_json, write_files, write_pack


def words(page):
    main = page.partition("<main")[2].partition(">")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", main)).split())


@pytest.fixture
def read(choir_html):
    return lambda path: words((choir_html / f"{path}.html").read_text(encoding="utf-8"))


def book_of(*packs):
    return {
        name: data.decode() for name, data in all_files(registry_json(*packs)) if not name.endswith(".png")
    }


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("en/choir/song/summer", "Rank 2 Schools Wind , Rain Reach V × 10 m Ripens barley within V × 10 m"),
        ("en/choir/song/summer", "Verses Beats Words 4 La | la"),
        ("en/choir/song/summer", "Source The Almanac"),
        ("fr/choir/song/flash", "Précédent Eau Suivant Lullaby"),
        ("en/choir/song/flash", "Changed by Test What changes Before Now Rank 10 5 Nobody could sing it."),
        ("en/choir/song/zephyr", "Used by Songs Flash · Summer Heart Rules Sing"),
        ("en/house/patch/gone", "withdraws Dirge from the book. Too sad."),
        ("en/choir/rule/sing", "Breath 1d6 + (if School is among Song › Schools , then 1; otherwise 0)"),
        ("en/choir/rule/sing", "Rest first. When Hoarse"),
        ("en/choir/rule/sing", "Chance of “Heard: yes”: ≈ 66.7% (2/3)"),
        ("fr/choir/rule/sing", "Refusé Reposez-vous."),
        ("en/choir/table/echoes", "1–5 0 6 2"),
        ("en/choir/grid/odds", "Song Rain Wind Flash ≈ 33.3% ≈ 16.7%"),
        ("en/choir/page/singing", "Example ( Sing ) Given Song: Water"),
        ("en/choir/screen", "Sing Beat the song's rank."),
        ("en/rulings", "A tie is not heard. Why Silence is the default."),
        ("en/credits", "Licence CC0-1.0"),
        ("en/credits", "The Almanac Summer Heart"),
        ("en/print", "Contents Chapters Singing Songs"),
    ],
)
def test_a_page_says(read, path, expected):
    assert expected in read(path)


def test_a_list_holds_every_pack_in_dictionary_order(read):
    assert re.search("Cœur d’été 2 .* Eau .* Éclair .* Lullaby .* Zéphyr", read("fr/choir/song/index"))
    assert "Glas" not in read("fr/choir/song/index")


def test_embeds_that_loop_end_in_a_link(read):
    assert read("en/choir/song/zephyr").count("Thunder follows.") == 1


def test_a_missing_translation_falls_back_and_says_so(read, choir_html):
    page = (choir_html / "fr/choir/song/water.html").read_text(encoding="utf-8")
    assert '<div lang="en"><p>Only in English.</p></div>' in page
    assert "n’est pas traduite" in words(page)
    assert "n’est pas traduite" not in read("fr/choir/song/summer")


def test_the_home_page_says_when_games_are_unrelated(read, library_html):
    assert "unrelated" not in read("index")
    assert "games are unrelated" in words((library_html / "en/index.html").read_text(encoding="utf-8"))


def test_a_former_id_leads_to_the_page(choir_html):
    page = (choir_html / "fr/choir/song/midsummer.html").read_text(encoding="utf-8")
    assert 'content="0; url=summer.html"' in page
    page = (choir_html.parent / "markdown/fr/choir/song/midsummer.md").read_text(encoding="utf-8")
    assert page == "→ [Cœur d’été](summer.md)\n"


def test_markdown_has_front_matter_and_tables(choir_html):
    page = (choir_html.parent / "markdown/fr/choir/song/summer.md").read_text(encoding="utf-8")
    assert YAML(typ="safe").load(page.split("---\n")[1]) == {
        "title": "Cœur d’été",
        "id": "choir/song/summer",
        "kind": "choir/kind/song",
        "pack": "choir",
        "aliases": ["Cœur d’été"],
        "tags": ["warm"],
        "rank": 2,
        "schools": ["Vent", "Pluie"],
        "reach": "V × 10 m",
        "lang": "fr",
    }
    assert "| Temps | Paroles |\n|--:|---|\n| 4 | La \\| la |\n" in page


def test_another_language_has_english_around_it(tmp_path):
    files = book_of(write_pack(tmp_path, "{kind: page, id: a, name: Anfang}", languages=["de"]))
    assert '<html lang="de"' in files["html/de/test/page/a.html"]
    assert "Home" in words(files["html/de/test/page/a.html"])


@pytest.mark.parametrize("accent", ["#fff", "#000", "#ffe000", "#0000ff", "#777"])
def test_any_accent_can_be_read_in_both_themes(accent):
    light, dark = re.findall("#[0-9a-f]+", accent_style(accent))
    assert contrast(light, "#f3eee4") >= 4.5
    assert contrast(dark, "#2a262f") >= 4.5


def test_an_authors_words_are_never_markup(tmp_path):
    words = "<zz a='1' b=\"2\"> | [zz](javascript:zz) </script>"
    entries = [
        {"kind": "kind", "id": "thing", "name": words, "plural": words, "description": words}
        | {"fields": {"note": {"type": "text", "label": words, "help": words, "filter": True}}},
        {"kind": "thing", "id": "a", "name": words, "note": words, "tags": [words], "source": words}
        | {
            "description": f"## {words}\n\n{{{{ note }}}} [[a|<zz>]]",
            "rulings": [{"text": words, "reason": words}],
        },
        {
            "kind": "rule",
            "id": "r",
            "name": words,
            "outputs": ["x"],
            "steps": {"x": {"formula": "1", "label": words}},
        }
        | {"inputs": {"it": {"to": "thing", "label": words}}}
        | {"examples": [{"name": words, "given": {"it": "a"}, "expect": {"x": 1}}]},
    ]
    quoted = json.dumps(words)
    pack = write_pack(tmp_path, json.dumps(entries), extra=f"authors: [{quoted}]\ndescription: {quoted}")
    manifest = pack / "pack.yaml"
    manifest.write_text(manifest.read_text(encoding="utf-8").replace("Test", quoted), encoding="utf-8")
    for name, text in book_of(pack).items():
        if name.endswith(".html"):
            assert "<zz" not in text and text.count("</script>") == 2, name
            assert not re.search(r"<[^>]* (a='1'|b=\"2\")|href=\"javascript", text), name
        elif name.endswith(".md"):
            assert not re.search(r"<zz|(?<!\\)\]\(javascript|\"> \| ", text.split("\n---\n", 1)[1]), name
        elif "/data/" in name:
            assert json.loads(f"[{text.removeprefix('sortilegeData(')[:-3]}]"), name


def test_a_large_kind_is_cut_into_pages_and_volumes(tmp_path):
    things = "".join(f"- {{kind: thing, id: t{n}, name: Thing {n}, like: t0}}\n" for n in range(1100))
    system = """
    - {kind: kind, id: thing, name: Thing, fields: {like: {to: thing, filter: true}}}
    - {kind: page, id: all, name: All, description: "![[kind/thing]]"}
    """
    files = book_of(write_pack(tmp_path, {"things.yaml": things, "system.yaml": system}))
    for stem, before in {
        "markdown/en/test/thing/index": r"\| \[",
        "html/en/test/thing/index": 'row"><a [^>]*>',
        "html/en/test/print": "<h2>",
    }.items():
        parts = [text for name, text in files.items() if name.startswith(stem)]
        listed = re.findall(rf"{before}Thing (\d+)", "".join(parts))
        assert len(parts) > 1
        assert list(map(int, listed)) == list(range(1100))
    assert files["html/en/test/page/all.html"].count('scope="row"') == 200
    assert "See all 1100" in files["html/en/test/page/all.html"]
    assert "and 1069 more" in files["html/en/test/thing/t0.html"]
    assert len(files["html/en/test/thing/t0.html"]) < 10_000


_POTIONS = """
- {kind: kind, id: herb, name: Herb, fields: {rare: {type: boolean, default: false, filter: true}}}
- {kind: herb, id: mint, name: Mint}
- {kind: herb, id: rue, name: Rue, rare: true}
- kind: kind
  id: potion
  name: Potion
  variables: {S: {type: integer, label: Sips}}
  fields:
    herb: {to: herb, default: rue}
    burn: {type: formula, optional: true}
    dose: {optional: true, fields: {drops: {type: integer}, hours: {type: integer}}}
  checks: [{id: mild, when: not has(burn), message: Too mild.}]
- {kind: potion, id: acid, name: Acid, burn: 1d6 + S, dose: {drops: 3, hours: 8},
   rulings: [{text: It stains., reason: Acid does.}]}
- {kind: potion, id: tea, name: Tea, waive: {mild: It is only tea.}}
- kind: rule
  id: throw
  name: Throw
  inputs: {potion: {to: potion}, sips: {type: integer, default: 1, label: Sips}}
  refuse: [{id: harmless, when: not has(potion.burn), because: It does not burn.}]
  steps: {hurt: "if has(potion.burn) then potion.burn(S=sips) else 0"}
  outputs: [hurt]
- kind: rule
  id: drink
  name: Drink
  inputs: {potion: {to: potion}, thirsty: {type: boolean, default: false}}
  refuse:
    - {id: full, when: not thirsty and not has(potion.burn), because: Not now.}
    - {id: rare, when: potion.herb.rare, because: Too precious.}
  steps: {gulps: 1d4}
  outputs: [gulps]
"""


@pytest.fixture(scope="module")
def potions(tmp_path_factory):
    return book_of(write_pack(tmp_path_factory.mktemp("potions"), _POTIONS))


def test_a_rule_that_refuses_an_entry_for_its_own_fields_is_not_offered(potions):
    def offered(name):
        return re.findall('data-calculator="test/rule/([a-z]+)"', potions[f"html/en/test/potion/{name}.html"])

    assert offered("acid") == ["drink", "throw"]
    assert offered("tea") == ["drink"]
    assert "Throw" in potions["markdown/en/test/potion/acid.md"]
    assert "Throw" not in potions["markdown/en/test/potion/tea.md"]


def test_a_waived_check_gives_its_reason(potions):
    assert "By design It is only tea." in words(potions["html/en/test/potion/tea.html"])
    assert "**By design** — It is only tea." in potions["markdown/en/test/potion/tea.md"]


def test_calculators_come_before_rulings(potions):
    page = potions["html/en/test/potion/acid.html"]
    assert page.index("data-calculator") < page.index("It stains.")


def test_a_stat_block_stresses_the_values_of_a_record(potions):
    assert "- **Dose** — Drops: **3** · Hours: **8**" in potions["markdown/en/test/potion/acid.md"]


def test_a_value_passed_on_under_the_same_label_goes_without_saying(potions):
    assert "then *Potion* › *Burn*; otherwise 0" in potions["markdown/en/test/rule/throw.md"]


def test_a_grid_is_shaded_from_its_least_cell_to_its_greatest(choir_html, library_html):
    def shades(path):
        return set(re.findall(r'data-shade="(\d)">([^<]*)', path.read_text(encoding="utf-8")))

    assert {("0", "≈ 16.7%"), ("1", "≈ 33.3%"), ("4", "✓")} <= shades(choir_html / "en/choir/grid/odds.html")
    assert shades(library_html / "en/essence/grid/arcanes-by-archetype.html") == {
        ("4", "Yes"),
        ("3", "By choice"),
        ("1", "By domain"),
        ("0", "No"),
    }


def test_search_knows_a_yes_by_its_label_and_ignores_a_no(potions):
    script = potions["html/book.files/data/en/search.herb.0.js"]
    _, documents = json.loads(f"[{script.removeprefix('sortilegeData(')[:-3]}]")
    assert {title: figures for _, _, title, figures, *_ in documents} == {"Mint": "", "Rue": "Rare"}


@pytest.mark.parametrize(
    ("given", "title"), [(["mine"], "Mine"), (["mine", "yours"], "Game"), (["mine", "other"], "Rulebook")]
)
def test_the_book_is_named_after_what_was_built(tmp_path, given, title):
    for name, requires in {"game": "", "other": "", "mine": "game", "yours": "game"}.items():
        manifest = f"format: 1\nname: {name.title()}\nlanguages: [en]\nrequires: [{requires}]\n"
        write_files(tmp_path / name, {"pack.yaml": manifest})
    files = dict(all_files(registry_json(*(tmp_path / name for name in given))))
    assert f"\n# {title}\n" in files["markdown/README.md"].decode()


_WIDE_GRID = """
- kind: rule
  id: wrap
  name: Wrap
  inputs: {spell: {to: spell}, tier: {options: [novice, adept, master]}}
  steps:
    n: if tier = "novice" then 3 else if tier = "adept" then 5 else 7
    r: call("cast", spell, ess=n, magic=n, mana=99)
  outputs: [r.success]
- {kind: grid, id: g, name: G, rule: wrap, rows: spell, columns: tier, show: success}
"""


def grid_cells(page):
    rows = [line.strip("| ").split(" | ") for line in page.split("\n") if line.startswith("| ")]
    return [row[1:] for row in rows[1:]]


def test_every_cell_of_a_large_grid_is_what_the_rule_gives_alone(tmp_path):
    pack = write_pack(tmp_path, _WIDE_GRID, requires=["essence"])
    page, registry = book_of(pack)["markdown/en/test/grid/g.md"], sortilege.compile(pack)
    spells = re.findall(r"(?m)^\| \[.*?/(essence/spell/.*?)\.md", page)
    assert len(spells) > 90
    for spell, cells in zip(spells, grid_cells(page), strict=True):
        for tier, cell in zip(("novice", "adept", "master"), cells, strict=True):
            try:
                chance = registry.odds("wrap", {"spell": spell, "tier": tier})["success"].get(True, 0)
            except sortilege.Refused:
                chance = 0
            shown = {"—": "0", "✓": "100"}.get(cell, cell.strip("≈ %"))
            assert float(shown) == pytest.approx(float(chance) * 100, abs=0.1), (spell, tier)


def test_a_grid_tells_an_error_from_a_refusal(tmp_path):
    entries = """
    - kind: rule
      id: share
      name: Share
      inputs: {loot: {options: [small, cursed]}, party: {options: [empty, pair]}}
      refuse: [{id: cursed, when: loot = "cursed", because: Leave it.}]
      steps: {coins: 6 / (if party = "empty" then 0 else 2)}
      outputs: [coins]
    - {kind: grid, id: g, name: G, rule: share, rows: loot, columns: party, show: coins}
    """
    page = book_of(write_pack(tmp_path, entries))["markdown/en/test/grid/g.md"]
    assert grid_cells(page) == [["⚠", "3"], ["—", "—"]]
    assert re.search("The rule fails in 1 cell, marked ⚠. For Small and Empty — .*zero", page)


@pytest.mark.parametrize(
    ("word", "numbers"), [("image", "at"), ("text", "marks"), ("tree", "label"), ("embed", "items")]
)
def test_a_field_may_have_any_name(tmp_path, word, numbers):
    fields = {word: {"options": ["still", "moving"]}, numbers: {"type": "list", "of": "integer"}}
    values = {word: "still", numbers: [1, 2]}
    nested = {"type": "map", "of": {"fields": fields}}
    entries = [
        {"kind": "kind", "id": "rune", "name": "Rune", "fields": fields | {"forms": nested}},
        {"kind": "rune", "id": "fehu", "name": "Fehu", "forms": {"old": values}} | values,
    ]
    files = book_of(write_pack(tmp_path, json.dumps(entries)))
    expected = f"{word.title()} Still {numbers.title()} 1, 2"
    assert expected in words(files["html/en/test/rune/fehu.html"])
    assert "Old Still 1, 2" in words(files["html/en/test/rune/fehu.html"])


def test_a_loop_in_a_stat_block_is_in_words(tmp_path):
    entries = """
    - {kind: kind, id: hex, name: Hex, variables: {ESS: {type: integer}}, fields: {harm: {type: formula}}}
    - {kind: hex, id: a, name: A, harm: "sum(n * ESS for n in [1, 2, 3] if n > 1)"}
    """
    page = book_of(write_pack(tmp_path, entries))["markdown/en/test/hex/a.md"]
    assert "- **Harm** — the sum of (n × ESS, for each n of (1, 2, 3) where n > 1)" in page


def test_properties_are_those_that_obsidian_takes(tmp_path):
    entries = """
        - {kind: kind, id: tale, name: Tale, fields: {title: text, weight: number}}
        - {kind: tale, id: one, name: One, title: The first, weight: 1.5, tags: ["fire & ice"]}
    """
    page = book_of(write_pack(tmp_path, entries))["markdown/en/test/tale/one.md"]
    properties = YAML(typ="safe").load(page.split("---\n")[1])
    assert (properties["title"], properties["field-title"]) == ("One", "The first")
    assert (properties["weight"], properties["tags"]) == (1.5, ["fire-ice"])


def test_a_house_rule_is_told_in_the_readers_words_and_older_examples_say_so(tmp_path):
    patch = "kind: patch\ntarget: mana-pool\nset: {steps: {mana: 6 * ess}}\n"
    book = book_of(write_pack(tmp_path, patch, requires=["essence"], languages=["fr"]))
    page = words(book["html/fr/essence/rule/mana-pool.html"])
    assert "5 × Essence 6 × Essence" in page
    assert "Cet exemple montre les règles d’avant les changements de Test" in page
    assert "Cet exemple montre" not in words(book["html/fr/essence/rule/die.html"])


def test_a_variant_says_so_and_a_query_lists_only_its_entries(tmp_path):
    entries = """
        - {kind: kind, id: tale, name: Tale, fields: {size: integer}}
        - {kind: tale, id: z, name: Acorn, size: 1}
        - {kind: tale, id: y, name: Oak, size: 9}
        - {kind: tale, id: x, name: Beech nut, extends: z}
        - {kind: page, id: small, name: Small, description: "![[kind/tale where size < 5]]"}
    """
    book = book_of(write_pack(tmp_path, entries))
    assert "Based on Acorn" in words(book["html/en/test/tale/x.html"])
    assert re.findall("Acorn|Oak|Beech", words(book["html/en/test/page/small.html"])) == ["Acorn", "Beech"]


def test_a_ruling_mark_leads_to_its_ruling_and_is_no_word(tmp_path):
    entries = """
        - {kind: page, id: ties, name: Ties, rulings: [{id: lose, text: A tie loses., reason: So.}]}
        - {kind: page, id: text, name: Text, description: "You lose[[ties#lose]] here."}
    """
    book = book_of(write_pack(tmp_path, entries))
    assert (
        'ties.html#ruling.lose" title="Ruling" aria-label="Ruling">R</a></sup>'
        in book["html/en/test/page/text.html"]
    )
    assert re.findall('id="(ruling[^"]*)', book["html/en/test/page/ties.html"]) == ["ruling.lose", "ruling.1"]
    assert "You lose here." in book["html/book.files/data/en/search.page.0.js"]


def test_a_sheet_shows_its_actions_and_its_example_of_play():
    book = book_of(PACKS / "barrow")
    [page] = [
        words(text)
        for name, text in book.items()
        if re.fullmatch(r"html/en/barrow/sheet/.*", name) and "Example of play" in text
    ]
    assert re.search(r"Example of play.*1d\d+ \(\d+\).*Fields.*Rules.*\(target\).*Lasting effects", page)


def test_prose_in_a_grid_keeps_its_links(tmp_path):
    entries = """
        - {kind: kind, id: tale, name: Tale, fields: {size: integer, moral: prose}}
        - {kind: tale, id: oak, name: Oak, size: 9, moral: "[[oak]] is {{ size }}."}
        - kind: rule
          id: tell
          name: Tell
          inputs: {tale: {to: tale}, by: {options: [day]}}
          outputs: [tale.moral]
        - {kind: grid, id: all, name: All, rule: tell, rows: tale, columns: by, show: moral}
    """
    assert "Oak Oak is 9." in words(book_of(write_pack(tmp_path, entries))["html/en/test/grid/all.html"])
