"""The bundler gives a script that does what the modules do, or says where it cannot."""

import json
import shutil
import subprocess

import pytest

from sortilege import resources
from sortilege.book.assets.bundle import BundleError, classic_script, single_module
from support import skip_without

OTHER = "export const one = 1;\nconst hidden = 2;\nexport const double = (number) => hidden * number;\n"


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A `site/` with no `compiler/` beside it, as in a wheel."""
    folder = tmp_path / "site"
    folder.mkdir()
    monkeypatch.setattr(resources, "SITE", folder)
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "other.js").write_text(OTHER)
    (folder / "data.json").write_text('{"__proto__": "é"}', encoding="utf-8")
    return folder


def printed_by(path):
    skip_without(shutil.which("node"), "Node")
    done = subprocess.run(["node", path], capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def printed_by_bundle(site, source):
    (site / "main.js").write_text(source, encoding="utf-8")
    (site / "bundle.cjs").write_text(classic_script("main.js"), encoding="utf-8")
    return printed_by(site / "bundle.cjs")


HANDLED = {
    "wrapped import": 'import {\n  double,\n  one as unit,\n} from "./other.js";\nconsole.log(double(unit));',
    "import below its use": 'console.log(one);\nimport { one } from "./other.js";',
    "import for its effects": 'import "./other.js";\nconsole.log(typeof one);',
    "json": 'import data from "./data.json" with { type: "json" };\nconsole.log(Object.entries(data));',
    "every export": "export async function a() {\n  await 1;\n}\nexport function* b() {}\n"
    "export class C {}\nexport const d = [1, 2].map((e, f) => e + f);\nconsole.log(a, b, C.name, d);",
    "template": 'console.log(`\nexport const a = ${`${{ b: "}" }.b}`};\n/** kept */\nimport "./no.js";\n`);',
    "string": "console.log(\"import('x') /** kept */\", 'export \\' `');",
    "comment": '/*\nimport a from "b";\n*/\n// export default `\nconsole.log(1); // the end',
    "regular expression": 'console.log(/["`/]\\/*import{/.source, [6][0] / 2 / 3, `${/`/.source}`);',
    "property": "const words = { import: 1, export: 2 };\nconsole.log(words.import, words?.export);",
    "types": "/**\n * @param {1} a\n */\nconst f = (/** b */ a) => typeof/** c */a;\nconsole.log(f(1));",
}


@pytest.mark.parametrize("source", HANDLED.values(), ids=HANDLED)
def test_a_bundle_prints_what_node_prints_from_the_modules(site, source):
    assert printed_by_bundle(site, source) == printed_by(site / "main.js") != ""


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ('import * as other from "./other.js";', "this form of import"),
        ('import other from "./other.js";', "this form of import"),
        ('import other, { one } from "./other.js";', "this form of import"),
        ("import { one } from './other.js';", "this form of import"),
        ('import { one } from "./data.json" with { type: "json" };', "this form of import"),
        ('import data from "./data.json";', "this form of import"),
        ('const other = import("./other.js");', "this form of import"),
        ("const here = `${import.meta.url}`;", "this form of import"),
        ('const all = [...import("./other.js")];', "this form of import"),
        ('let a; import { one } from "./other.js";', "this form of import"),
        ('import { hidden } from "./other.js";', "does not export `hidden`"),
        ('import { default as other } from "./other.js";', "does not export `default as other`"),
        ('import { one } from "./absent.js";', "not the relative path of a file"),
        ('import { one } from "other.js";', "not the relative path of a file"),
        ('import "./main.js";', "imports this module in turn"),
        ("export default 1;", "this form of export"),
        ("export let count = 0;", "this form of export"),
        ("export { one };", "this form of export"),
        ('export * from "./other.js";', "this form of export"),
        ("export const { a, b } = {};", "this form of export"),
        ("  export const a = 1;", "this form of export"),
        ("export const a = f(1, 2),\n  b = 2;", "a statement of its own"),
        ("const a = await f();", "only inside an async function"),
        ("const $module0 = 1;", "the bundler's"),
        ("if (a) /`/.test(b);", "brackets round a regular expression"),
        ("const a = `open;", "never closed"),
        ("function a() {", "never closed"),
        ("}", "closes nothing"),
    ],
)
def test_any_other_form_is_refused_at_its_line(site, source, problem):
    (site / "main.js").write_text(f"// A first line.\n{source}")
    with pytest.raises(BundleError, match=rf"main\.js:2: .*{problem}"):
        classic_script("main.js")


def test_a_fault_in_an_imported_file_is_located_there(site):
    (site / "main.js").write_text('import data from "./data.json" with { type: "json" };')
    (site / "data.json").write_text('{\n"a": 1,\n"b"}')
    with pytest.raises(BundleError, match=r"data\.json:3: "):
        classic_script("main.js")


def test_a_module_that_two_others_import_runs_once(site):
    (site / "other.js").write_text('console.log("other");')
    (site / "middle.js").write_text('import "./other.js";\nconsole.log("middle");')
    assert printed_by_bundle(site, 'import "./middle.js";\nimport "./other.js";') == "other\nmiddle\n"


def test_json_beside_the_python_code_is_found_where_that_is_installed(site):
    source = 'import phrases from "../compiler/sortilege/runtime/phrases.json" with { type: "json" };\n'
    printed = printed_by_bundle(site, source + "console.log(JSON.stringify(phrases.yes));")
    assert json.loads(printed) == {"en": "yes", "fr": "oui"}


def test_type_comments_are_left_out(site):
    (site / "main.js").write_text('/** @import { A } from "./a.js" */\n// Why.\nlet /** @type {A} */ a;\n')
    script = classic_script("main.js")
    assert "@" not in script
    assert "// Why." in script


def test_a_single_module_exports_what_its_entry_does(site):
    (site / "single.js").write_text(single_module("other.js"))
    (site / "main.js").write_text(
        'import * as all from "./single.js";\nconsole.log(Object.keys(all).join());'
    )
    assert printed_by(site / "main.js") == "double,one\n"
