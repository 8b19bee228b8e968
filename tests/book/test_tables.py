"""A table's page says what it is rolled with."""

import pytest

from sortilege.book.book import all_files
from support import registry_json, write_pack


@pytest.mark.parametrize(
    ("die", "roll", "shown"), [("d66", "11-66", "d66"), ("d88", "11-88", "d88"), ("d6", "1-6", "1d6")]
)
def test_a_die_of_digits_goes_by_its_own_name(tmp_path, die, roll, shown):
    table = f"- {{kind: table, id: loot, name: Loot, die: {die}, rows: [{{roll: {roll}, coins: 1}}]}}"
    files = dict(all_files(registry_json(write_pack(tmp_path, table))))
    assert f"| Roll ({shown}) |" in files["markdown/en/test/table/loot.md"].decode()
