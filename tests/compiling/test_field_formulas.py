"""A formula is checked once for each text, and still belongs to each entry that holds it."""

import sortilege
from support import diagnostics, write_pack

KIND = """\
- kind: kind
  id: ware
  name: Ware
  fields: {size: integer, tax: {type: integer, optional: true}, price: formula}
- {kind: rule, id: buy, name: Buy, inputs: {ware: {to: ware}}, steps: {paid: ware.price}, outputs: [paid]}
"""


def test_the_same_text_reads_the_fields_of_each_entry(tmp_path):
    wares = "".join(
        f"- {{kind: ware, id: w{size}, name: W, size: {size}, price: size * 2}}\n" for size in (1, 5)
    )
    registry = sortilege.compile([write_pack(tmp_path, KIND + wares)])
    assert [registry.roll("buy", {"ware": ware}).outputs["paid"] for ware in ("w1", "w5")] == [2, 10]


def test_the_same_text_is_an_error_in_each_entry_that_lacks_its_field(tmp_path):
    wares = "".join(
        f"- {{kind: ware, id: w{number}, name: W, size: 1, price: tax + 1{more}}}\n"
        for number, more in enumerate([", tax: 1", "", ", tax: 2", ""])
    )
    found = diagnostics(write_pack(tmp_path, KIND + wares))
    assert [(fault.code, fault.line) for fault in found] == [("maybe-absent", 7), ("maybe-absent", 9)]
