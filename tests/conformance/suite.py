"""The cases under `cases/`, and the registry that they run on."""

import json
import shutil
import tempfile
from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from support import registry_json

HERE = Path(__file__).parent
CASES = [case for path in sorted(HERE.glob("cases/*.yaml")) for case in YAML(typ="safe").load(path)]


def rule(rule_id, steps, outputs=None, **keys):
    steps = {"it": steps} if isinstance(steps, str) else steps
    return {
        "kind": "rule",
        "id": rule_id,
        "name": rule_id,
        "steps": steps,
        "outputs": outputs or [*steps][-1:],
    } | keys


def trial_with(entries):
    """The registry of the `trial` pack with more entries."""
    with tempfile.TemporaryDirectory() as folder:
        pack = shutil.copytree(HERE / "trial", Path(folder, "trial"))
        (pack / "more.yaml").write_text(json.dumps(entries, indent=1), encoding="utf-8")
        return registry_json(pack)


@cache
def trial():
    return trial_with(
        [rule(f"case-{at}", case["formula"]) for at, case in enumerate(CASES) if "formula" in case]
    )
