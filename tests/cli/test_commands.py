"""The command line as a whole: help, usage errors, streams and exit statuses."""

import io
import json
import os
import signal
import subprocess
import sys

import click
import pytest

from diff.awkward import AWKWARD_NAMES, awkward_game
from sortilege import cli
from sortilege.cli import common, progress
from sortilege.cli.usage import help_catalogue
from support import PACKS, registry_json, write_pack

DUEL = ("--pack", PACKS / "duel")
COMMANDS = cli.cli.list_commands(click.Context(cli.cli))


@pytest.fixture
def run(monkeypatch, capsys):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["sortilege", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help_and_an_example_in_both_languages(run, name):
    for lang, heading in (("en", "Example:"), ("fr", "Exemple :")):
        status, out, _ = run(name, "--help", "--lang", lang)
        assert status == 0
        assert f"{heading}\n  sortilege {name} " in out


@pytest.mark.parametrize("name", COMMANDS)
def test_the_help_describes_every_option_and_no_other(name):
    command = cli.cli.get_command(click.Context(cli.cli), name)
    flags = {max(option.opts, key=len) for option in command.params if isinstance(option, click.Option)}
    own = help_catalogue()[name].keys() - {"about", "example"}
    assert own <= flags <= own | help_catalogue()["any"].keys()


@pytest.mark.parametrize("name", ["roll", "odds", "show"])
def test_the_examples_that_need_no_file_run(run, name):
    for example in run(name, "-h")[1].split("Example:\n")[1].splitlines():
        assert run(*example.split()[1:])[0] == 0


@pytest.mark.parametrize(
    ("line", "english", "french"),
    [
        ("chekc", 'did you mean "check"', "vouliez-vous dire « check »"),
        ("check --strcit", 'did you mean "--strict"', "pas d’option --strcit"),
        ("--verison", "no option --verison", "pas d’option --verison"),
        ("roll", "RULE is missing", "il manque RÈGLE"),
        ("roll a --seed", "--seed needs a value", "--seed attend une valeur"),
        ("roll a --seed x", "takes a whole number", "attend un entier"),
        ("roll a --json=1", "takes no value", "ne prend pas de valeur"),
        ("roll a --dice x", "faces such as 7,3", "faces comme 7,3"),
        ("roll a skill", "name=value", "nom=valeur"),
        ("serve --port 70000", "from 0 to 65535", "de 0 à 65535"),
        ("diff a b --format pdf", "text, markdown, json", "l’une de ces valeurs"),
        ("new my pack", 'unexpected "pack"', "est de trop"),
        ("check nowhere", "does not exist", "n’existe pas"),
        ("show --pack a --registry b", "not both", "pas les deux"),
        ("", "Commands:", "Commandes :"),
    ],
)
def test_wrong_usage_is_explained_in_each_language(run, monkeypatch, line, english, french):
    results = [(run(*line.split()), english), (run("--lang=fr", *line.split()), french)]
    monkeypatch.setenv("LC_ALL", "fr_CA.UTF-8")
    for (status, out, err), wanted in [*results, (run(*line.split()), french)]:
        assert (status, out) == (2, "")
        assert wanted.replace("\xa0", " ") in err.replace("\xa0", " ").replace("\u202f", " ")


@pytest.mark.parametrize(
    ("name", "lang"), [("French_France", "fr"), ("Frisian_Netherlands", "en"), (None, "en")]
)
def test_the_language_of_windows_is_recognised(monkeypatch, name, lang):
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(common.locale, "getlocale", lambda: (name, "1252"))
    assert common.locale_language() == lang


def test_roll_odds_and_show_print_the_documented_json(run):
    roll = json.loads(run("roll", "thrust", "skill=1", "--dice", "4,5", "--json", *DUEL)[1])
    assert roll["outputs"] == {"wound": "deep", "harm": 3}
    assert roll["dice"] == [{"sides": 6, "face": 4}, {"sides": 6, "face": 5}]
    assert roll["trace"][0].keys() >= {"step", "label", "text", "value"}
    odds = json.loads(run("odds", "thrust", "skill=0", "--json", *DUEL)[1])
    assert odds["outputs"]["harm"] == {"0": "5/12", "1": "5/12", "3": "1/6"}
    shown = json.loads(run("show", "thrust", "--json", *DUEL)[1])
    assert (shown["id"], list(shown["outputs"])) == ("duel/rule/thrust", ["wound", "harm"])
    assert len(json.loads(run("show", "duel", "--json", *DUEL)[1])["entries"]) == 2


def test_odds_give_the_chance_of_at_least_each_number(run):
    lines = [line.split() for line in run("odds", "thrust", "skill=0", *DUEL)[1].split("\n")]
    assert ["1", "41.67", "%", "58.33", "%"] in [words[:5] for words in lines]


def test_a_printed_seed_gives_the_roll_again(run):
    out = run("roll", "thrust", "skill=0", *DUEL)[1]
    seed = out.split("seed ")[1].partition(")")[0]
    assert run("roll", "thrust", "skill=0", "--seed", seed, *DUEL)[1] == out


@pytest.mark.parametrize(
    ("line", "wanted", "key"),
    [
        ("roll thrust skill=0 disarmed=yes", 1, "refused"),
        ("odds thrust skill=9", 1, "refused"),
        ("roll thrust skill=0 --dice 1", 1, "error"),
        ("roll thrust", 2, "error"),
        ("odds thrust skil=0", 2, "error"),
        ("odds thrsut", 2, "error"),
        ("show nothing", 2, "error"),
    ],
)
def test_a_failure_has_its_status_and_one_document(run, line, wanted, key):
    status, out, err = run(*line.split(), *DUEL)
    assert (status, out) == (wanted, "") and err
    status, out, _ = run(*line.split(), *DUEL, "--json")
    assert (status, list(json.loads(out))) == (wanted, [key])


def test_check_keeps_results_and_diagnostics_apart(run, tmp_path):
    pack = write_pack(tmp_path, "kind: page\nname: A\ndescription: See [[b]].")
    status, out, err = run("check", pack)
    assert (status, out) == (1, "") and "entries.yaml:3:20" in err
    for command in (("check", pack), ("show", "--pack", pack)):
        status, out, err = run(*command, "--json")
        [found] = json.loads(out)["diagnostics"]
        assert (status, err, found["code"], found["line"]) == (1, "", "unknown-reference", 3)


def test_every_bundled_entry_can_be_shown(run, bundled_json, monkeypatch):
    monkeypatch.setattr(common, "open_registry", lambda *_, **__: bundled_json)
    for full_id in bundled_json["entries"]:
        status, out, _ = run("show", full_id, "--lang", "fr")
        assert status == 0 and full_id in out


@pytest.mark.parametrize("damage", ["text", "list", "newer", "steps", "name", "packs"])
@pytest.mark.parametrize("line", ["roll thrust skill=0", "odds thrust skill=0", "show thrust", "show"])
def test_a_damaged_registry_never_gives_a_traceback(run, tmp_path, damage, line):
    data = registry_json(PACKS / "duel")
    data["entries"]["duel/rule/thrust"].pop(damage, None)
    data |= {"newer": {"format": 99}, "packs": {"packs": {"duel": 1}}}.get(damage, {})
    path = tmp_path / "registry.json"
    path.write_text({"text": "{", "list": "[]"}.get(damage) or json.dumps(data), encoding="utf-8")
    status, _, err = run(*line.split(), "--registry", path)
    harmless = (damage, line) in (("steps", "show"), ("packs", "show thrust"))
    assert (status == 1 and "registry" in err) or (harmless and status == 0)


def test_an_authors_control_characters_are_inert(run, tmp_path, monkeypatch):
    data = registry_json(PACKS / "duel")
    data["entries"]["duel/rule/thrust"]["name"] = {"en": "A\x1b[2J\x9b\u202e"}
    (tmp_path / "registry.json").write_text(json.dumps(data), encoding="utf-8")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    for line in ("show", "show thrust --json", "roll thrust skill=0", "odds thrust skill=0"):
        status, out, _ = run(*line.split(), "--registry", tmp_path)
        assert status == 0 and not {"\x1b", "\x9b", "\u202e"} & set(out)


def _start(*arguments, **options):
    return subprocess.Popen([sys.executable, "-m", "sortilege", *map(str, arguments)], **options)


def test_a_windows_pipe_gets_utf8(tmp_path):
    pack = write_pack(tmp_path, "kind: page\nname: Cœur ≥ 3")
    with _start(
        "show", "--pack", pack, stdout=subprocess.PIPE, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    ) as child:
        assert "Cœur ≥ 3" in child.stdout.read().decode("utf-8")


def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    with _start("show", *DUEL, stdout=writing, stderr=subprocess.PIPE) as child:
        os.close(writing)
        assert (child.stderr.read(), child.wait()) == (b"", cli.PIPE_CLOSED)


def test_ctrl_c_ends_with_a_word(run, monkeypatch):
    monkeypatch.setattr(common, "compile_given", lambda *_: signal.default_int_handler(signal.SIGINT, None))
    assert run("show") == (130, "", "\nInterrupted.\n")


@pytest.mark.parametrize(
    ("terminal", "patience", "shown"), [(True, 0, True), (True, 1e6, False), (False, 0, False)]
)
def test_a_progress_bar_shows_only_for_long_work_in_a_terminal(monkeypatch, terminal, patience, shown):
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", patience)
    assert list(progress.track([1, 2, 3], "Reading [a]")) == [1, 2, 3]
    assert "Reading [a]" in stream.getvalue() if shown else stream.getvalue() == ""


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_show_takes_a_field_of_any_name(run, tmp_path, name):
    pack = ("--pack", write_pack(tmp_path, awkward_game(name)))
    lines = run("show", "thing/one", *pack)[1].lower().split("\n")
    assert f"  {name}: oak" in lines
    assert all(f"{name} oak" in line.replace(":", "") for line in lines[1:5])
    assert json.loads(run("show", "thing/one", "--json", *pack)[1])["box"] == {name: "Oak", "text": "Oak"}
    for entry in ("kind/thing", "table/things", "rule/use"):
        status, out, _ = run("show", entry, *pack)
        assert (status, name in out.lower()) == (0, True)


def test_a_field_called_pack_keeps_its_key_and_the_entrys_pack_gets_another(run, tmp_path):
    entries = """
        - {kind: kind, id: wolf, name: Wolf, fields: {pack: integer}}
        - {kind: wolf, id: grey, name: Grey, pack: 7}
    """
    pack = ("--json", "--pack", write_pack(tmp_path, entries))
    grey, kind = (json.loads(run("show", entry, *pack)[1]) for entry in ("grey", "kind/wolf"))
    assert (grey["pack"], grey["pack-id"]) == (7, "test")
    assert (kind["pack"], "pack-id" in kind) == ("test", False)
