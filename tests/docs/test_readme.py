import re
import shlex

import pytest

from support import ROOT, diagnostics, run_cli, write_pack

README = (ROOT / "README.md").read_text(encoding="utf-8")


def block(language):
    return re.search(f"```{language}\n(.*?)```", README, re.DOTALL)[1]


def test_the_spell_compiles(tmp_path):
    assert diagnostics(write_pack(tmp_path, {"frost-lance.yaml": block("yaml")}, requires=["essence"])) == []


@pytest.mark.parametrize("line", re.findall(r"(?m)^sortilege (?:new|odds|roll) .*", README))
def test_the_commands_run(tmp_path, line):
    result = run_cli(*shlex.split(line, comments=True)[1:], cwd=tmp_path)
    assert result.returncode == 0, result.stderr


def test_the_program_prints_what_it_says(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(block("python"), {})
    assert capsys.readouterr().out == block("python").rpartition("# ")[2]


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda it: it.name
)
def test_links_lead_somewhere_and_each_page_is_listed(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [it for it in targets if not (page.parent / it).exists()] == []
    assert page.name == "README.md" or f"(docs/{page.name})" in README
