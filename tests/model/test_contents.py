"""The prose, formulas and ids that an entry holds."""

import pytest

from sortilege.model.contents import contents_of
from support import registry_json, write_pack

PACK = """
    - {kind: kind, id: school, name: School}
    - {kind: school, id: fire, name: Fire}
    - {kind: school, id: ice, name: Ice}
    - {kind: school, id: air, name: Air}
    - {kind: school, id: unused, name: Unused}
    - {kind: table, id: costs, name: Costs, columns: {key: {to: school}, cost: {}}, rows: {key: ice, cost: 2}}
    - kind: rule
      id: price
      name: Price
      inputs: {school: {to: school, default: air}}
      steps: {cost: 'lookup("costs", school).cost otherwise 0'}
      outputs: [cost]
    - kind: kind
      id: charm
      name: Charm
      fields:
        bonuses: {type: map, keys: {to: school}, of: integer}
        notes: {type: list, of: {fields: {body: prose}}}
        image: {type: text}
        link: {options: [test/school/unused]}
    - kind: charm
      id: spark
      name: Spark
      description: '![A map](map.svg) {{ entry("air") }}'
      bonuses: {fire: 1}
      notes: [{body: "Melts [[ice]]."}]
      image: other.svg
      link: test/school/unused
"""


@pytest.fixture(scope="module")
def entries(tmp_path_factory):
    files = {"entries.yaml": PACK, "map.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>'}
    return registry_json(write_pack(tmp_path_factory.mktemp("packs"), files))["entries"]


@pytest.mark.parametrize(
    ("entry", "named"),
    [
        ("charm/spark", {"school/fire", "school/ice", "school/air", "kind/school"}),
        ("table/costs", {"kind/school", "school/ice"}),
        ("rule/price", {"kind/school", "school/air", "table/costs"}),
        ("school/unused", set()),
    ],
)
def test_an_entry_names_what_its_declarations_say_is_a_reference(entries, entry, named):
    assert contents_of(entries[f"test/{entry}"], entries).names() == {f"test/{name}" for name in named}


def test_an_image_is_found_in_prose_and_not_in_a_field_of_that_name(entries):
    assert contents_of(entries["test/charm/spark"], entries).images() == {"test/map.svg"}


def test_prose_is_the_entrys_own_so_that_it_can_be_changed_in_place(entries):
    spark = entries["test/charm/spark"]
    description, body = contents_of(spark, entries).prose
    assert description is spark["description"]
    assert body is spark["values"]["notes"][0]["body"]
