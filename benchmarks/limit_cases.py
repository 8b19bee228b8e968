"""For each limit on a pack, a zip or an import, an input of any size."""

import io
import json
import zipfile
from collections.abc import Callable
from typing import NamedTuple

from openpyxl import Workbook

from sortilege import limits
from sortilege.importers import limits as import_limits
from sortilege.project import zips

MANIFEST = "format: 1\nid: big\nname: Big\nlanguages: [en]\n"
PAGE = "kind: page\nname: Page\n"
Files = dict[str, str | bytes]


class Case(NamedTuple):
    """`make` gives the files for a size. `most` is the largest size allowed, or a large one if any is."""

    limit: str
    make: Callable[[int], Files]
    most: int
    # The code of the refusal, and words of its message. With no code, the input is never refused.
    code: str = ""
    words: str = ""
    # What reads the files. `limits.py` has a case for each.
    command: str = "check"
    # The size to refuse, where it is not one more than `most`.
    past: int = 0


def one(text: str) -> Files:
    return {"one.yaml": text}


def rule(steps: list[str], name: str = "one", more: str = "") -> str:
    written = "".join(f"    s{at}: '{step}'\n" for at, step in enumerate(steps))
    return f"- kind: rule\n  id: {name}\n  name: R\n{more}  steps:\n{written}  outputs: [s{len(steps) - 1}]\n"


def formula(text: str) -> Files:
    return one(rule([text]))


def kind(body: str) -> Files:
    return {"thing.yaml": f"kind: kind\nname: Thing\n{body}\n"}


def names(count: int, value: object, start: int = 0) -> str:
    return ", ".join(f"n{start + at}: {value}" for at in range(count))


def numbers(count: int) -> str:
    return ", ".join(map(str, range(count)))


def nested(levels: int, wrap: str, core: str) -> str:
    before, _, after = wrap.partition("_")
    return before * levels + core + after * levels


def aliases(levels: int) -> Files:
    lines = (f"a{at}: &a{at} [{f'*a{at - 1}, ' * 9}]\n" for at in range(1, levels))
    return one("a0: &a0 [x]\n" + "".join(lines))


def values(count: int) -> Files:
    return kind("fields: {many: {type: list, of: integer}}") | one(
        "".join(
            f"- {{kind: thing, id: e{at}, name: E, many: [{'1, ' * 991}]}}\n" for at in range(count // 1000)
        )
    )


def calls(count: int) -> Files:
    chain = (rule([f'call("r{at + 1}") + 1'], f"r{at}") for at in range(count))
    return one("".join(chain) + rule(["1"], f"r{count}"))


def record(parts: int) -> Files:
    halves = (f"{{{names(parts // 2 - 1, 1)}}}", f"{{{names(parts - parts // 2 - 1, 1)}}}")
    return one(rule([*halves, "{a: s0, b: s1}"]))


def quoted(terms: int) -> Files:
    fields = "variables: {X: integer}\nfields: {harm: formula}"
    wide = f"max({', '.join(['X'] * 499)})"
    return kind(fields) | one(
        f"kind: thing\nname: A\nharm: {wide}\ndescription: a{' {{ harm }}' * (terms // 500)}"
    )


def includes(count: int) -> Files:
    chain = (rule(["n"], f"r{at}", f"  include: [r{at + 1}]\n") for at in range(count))
    return one("".join(chain) + rule(["n"], f"r{count}", "  inputs: {n: integer}\n"))


def references(count: int) -> Files:
    ring = (
        f"- {{kind: thing, id: e{at}, name: E, size: 1, next: e{(at + 1) % count}}}\n" for at in range(count)
    )
    return kind("fields: {size: integer, next: {to: thing}}\nderived: {ahead: next.next.size}") | one(
        "".join(ring)
    )


def embeds(count: int) -> Files:
    pages = (
        f"- {{kind: page, id: e{at}, name: E, description: '![[e{(at + 1) % count}]]'}}\n"
        for at in range(count)
    )
    return one("".join(pages))


def patches(count: int) -> Files:
    changes = (f"- {{kind: patch, id: p{at}, target: one, add: {{tags: [t{at}]}}}}\n" for at in range(count))
    return {
        "pack.yaml": MANIFEST + "requires: [base]\n",
        "../base/pack.yaml": MANIFEST.replace("big", "base"),
        "../base/one.yaml": PAGE,
    } | one("".join(changes))


def packs(count: int) -> Files:
    def manifest(name: str, at: int) -> str:
        return MANIFEST.replace("big", name) + (f"requires: [p{at - 1}]\n" if at else "")

    return {f"../p{at}/pack.yaml": manifest(f"p{at}", at) for at in range(count)} | {
        "pack.yaml": manifest("big", count)
    }


def misspelt(count: int) -> Files:
    pages = (
        f"- {{kind: page, id: page-{at}, name: E, description: 'See [[pgae-{at}]]'}}\n" for at in range(count)
    )
    return one("".join(pages))


def described(text: str) -> Files:
    return one(f"{PAGE}description: {text}\n")


def chapter(size: int) -> Files:
    return {
        "pack.yaml": MANIFEST + "contents: [one]\n",
        "one.md": ("# A\n" + "Some *words*, [[one]].\n" * size)[:size],
    }


def image(size: int) -> Files:
    return described("See ![it](a.png)") | {"a.png": "a" * size}


def table(rows: int) -> Files:
    return one(
        "kind: table\nname: T\nrows:\n" + "".join(f"- {{key: {at}, a: w{at}}}\n" for at in range(rows))
    )


def ranges(count: int) -> Files:
    cell = ", ".join(str(face) for face in range(1, count + 1))
    return one(f"kind: table\nname: T\ndie: 1d{count}\nrows:\n- {{roll: '{cell}', a: w}}\n")


def extending(count: int) -> Files:
    chain = (f"- {{kind: thing, id: e{at + 1}, name: E, extends: e{at}}}\n" for at in range(count - 1))
    first = "- {kind: thing, id: e0, name: E, size: 1}\n"
    return kind("fields: {size: integer}") | one(first + "".join(chain))


def following(count: int) -> Files:
    head = "kind: table, name: T, die: 1d2, columns: {next: {to: table, follow: true, optional: true}}"
    cells = [f", next: t{at + 1}" for at in range(count - 1)] + [""]
    return one(
        "".join(f"- {{{head}, id: t{at}, rows: [{{roll: 1-2{cell}}}]}}\n" for at, cell in enumerate(cells))
    )


def grid(rows: int, columns: int) -> Files:
    axes = f"rows: {{input: a, from: 1, to: {rows}}}, columns: {{input: b, from: 1, to: {columns}}}"
    added = rule(["a + b"], more="  inputs: {a: integer, b: integer}\n")
    return one(f"{added}- {{kind: grid, id: sums, name: G, rule: one, {axes}, show: s0}}\n")


def repeating(at_most: object, inputs: str = "") -> Files:
    step = f"{{again: {{repeat: die, at_most: {at_most}}}}}"
    head = "kind: rule, id: one, name: R, outputs: [again]"
    return one(rule(["1d6"], "die") + f"- {{{head}, inputs: {{{inputs}}}, steps: {step}}}\n")


def zipped(files: Files) -> Files:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in ({"pack.yaml": MANIFEST} | files).items():
            archive.writestr(name, content)
    return {"../big.zip": packed.getvalue()}


def zipped_images(size: int) -> Files:
    return zipped({f"{at}.png": bytes((size - len(MANIFEST) + at) // 20) for at in range(20)})


def csv(rows: int, columns: int = 8) -> Files:
    header = ",".join(["Name", *(f"c{at}" for at in range(1, columns))])
    return {"../in.csv": header + "".join(f"\nE{at}{',1' * (columns - 1)}" for at in range(rows - 1))}


def records(rows: int) -> Files:
    return {"../in.json": json.dumps([{"name": f"E{at}", "level": 1, "tags": ["a"]} for at in range(rows)])}


def workbook(rows: int = 2, *, padding: int = 0, members: int = 0, last_row: int = 2) -> Files:
    book, saved, packed = Workbook(write_only=True), io.BytesIO(), io.BytesIO()
    sheet = book.create_sheet()
    sheet.append(["Name", *"ABCDEFG"])
    for at in range(rows - 1):
        sheet.append([f"E{at}", *range(7)])
    book.save(saved)
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            xml = source.read(name).replace(b"<sheetData>", b"<sheetData>" + b" " * padding)
            archive.writestr(name, xml.replace(b'<row r="2"', b'<row r="%d"' % last_row))
        for at in range(members - len(source.namelist())):
            archive.writestr(f"extra/{at}", "")
    return {"../in.xlsx": packed.getvalue()}


def in_import(limit: str, make: Callable[[int], Files], spare: int = 0) -> Case:
    most = getattr(import_limits, limit)
    return Case(f"import.{limit}", make, most - spare, "import", "too large", "import", most + 1)


def in_pack(limit: str, make: Callable[[int], Files], words: str, *, most: int = 0, past: int = 0) -> Case:
    return Case(limit, make, most or getattr(limits, limit), "limit", words, past=past)


CASES = [
    in_pack("FILE_BYTES", lambda n: one((PAGE + "# a note\n" * n)[:n]), "4 MB"),
    in_pack("IMAGE_BYTES", image, "10 MB"),
    in_pack("NESTING", lambda n: one(nested(n, "[_]", "a")), "40", past=1_000_000),
    in_pack(
        "VALUES_PER_FILE",
        values,
        "200",
        most=limits.VALUES_PER_FILE - 1000,
        past=limits.VALUES_PER_FILE + 1000,
    ),
    in_pack("ALIAS_VALUES", aliases, "alias", most=4, past=10),
    Case(
        "FAULTS_PER_FILE",
        lambda n: one("a: b: c\n" * n),
        limits.FAULTS_PER_FILE,
        "unquoted-text",
        past=490_000,
    ),
    in_pack("TEXT_LENGTH", lambda n: described(("Some *words*, [[one]]. " * (n // 24)).ljust(n, "a")), "100"),
    in_pack("CHAPTER_LENGTH", chapter, "500"),
    Case("ID_LENGTH", lambda n: one(f"{PAGE}id: {'a' * n}"), limits.ID_LENGTH, "bad-id", "100"),
    in_pack("FORMULA_LENGTH", lambda n: formula(f"max({'1, ' * (n // 3 - 2)}1)".ljust(n)), "characters"),
    in_pack("FORMULA_DEPTH", lambda n: formula(nested(n - 1, "(_)", "1")), "64"),
    in_pack("CALL_DEPTH", calls, "150", most=24, past=1200),
    in_pack("STEPS", lambda n: one(rule(["1", *(f"s{at} + 1d6" for at in range(n - 1))])), "200"),
    in_pack("DECLARATIONS", lambda n: kind(f"fields: {{{names(n, 'integer')}}}"), "300"),
    in_pack("OPTIONS", lambda n: kind(f"fields: {{a: {{options: {{{names(n, 'A')}}}}}}}"), "2"),
    in_pack("TABLE_ROWS", table, "rows"),
    in_pack("RECORD_PARTS", record, "500", most=limits.RECORD_PARTS - 1, past=limits.RECORD_PARTS + 1),
    in_pack("TYPE_DEPTH", lambda n: formula(nested(n - 1, "[_]", "1")), "16", past=limits.TYPE_DEPTH + 2),
    in_pack(
        "DEFAULT_VALUES",
        lambda n: kind(f"fields: {{a: {{type: list, of: integer, default: [{numbers(n - 1)}]}}}}"),
        "500",
    ),
    in_pack("QUOTED_TERMS", quoted, "terms", most=limits.QUOTED_TERMS // 3, past=limits.QUOTED_TERMS + 500),
    in_pack("NUMBER", lambda n: formula(str(n)), "2^53"),
    in_pack("DICE", lambda n: formula(f"{n}d6"), "dice"),
    in_pack("SIDES", lambda n: formula(f"1d{n}"), "sides"),
    in_pack("EXTRA_THROWS", lambda n: formula(f"explode(1d6, times={n})"), "100"),
    Case("REPEATS", repeating, limits.REPEATS, "bad-repeat"),
    in_pack("ROW_RANGES", ranges, "100"),
    in_pack("CHAIN_LENGTH", extending, "20", past=500),
    in_pack("CHAIN_LENGTH", following, "20", past=500),
    in_pack("GRID_ROWS", lambda n: grid(n, 2), "200", past=10**9),
    in_pack("GRID_COLUMNS", lambda n: grid(2, n), "40", past=10**9),
    Case(
        "zip.MOST_FILES",
        lambda n: zipped({f"{at}.txt": "" for at in range(n - 1)}),
        zips.MOST_FILES,
        "limit",
        "20",
        "zip",
    ),
    Case("zip.MOST_BYTES", zipped_images, zips.MOST_BYTES, "limit", "100", "zip"),
    in_import("FILE_BYTES", lambda n: {"../in.csv": "Name,Level\nE,1".ljust(n)}),
    in_import("FILES", lambda n: {f"../in/{at}.md": "Text." for at in range(n)}),
    in_import("UNZIPPED_BYTES", lambda n: workbook(padding=n), spare=100_000),
    in_import("ZIPPED_FILES", lambda n: workbook(members=n)),
    in_import("ROWS", csv),
    in_import("ROWS", workbook),
    in_import("ROWS", records),
    in_import("COLUMNS", lambda n: csv(20, n)),
    in_import("CELLS", lambda n: csv(-(-n // 100), 100)),
    in_import("LAST_ROW", lambda n: workbook(last_row=n)),
]
# These have no limit but that on a file's size, so only their growth is measured.
CHAINS = [
    Case("includes", includes, 4000),
    Case("references", references, 8000),
    Case("embeds", embeds, 8000),
    Case("patches", patches, 400),
    Case("packs", packs, 1000),
    Case("misspelt-links", misspelt, 8000),
]
