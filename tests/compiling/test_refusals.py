"""A refusal is checked after the steps that it reads."""

from compiling.harness import compiled

RULE = """\
kind: rule
name: Half
inputs: {whole: integer}
refuse: [{id: low, when: whole < 2, because: "Only {{ {part: half}.part }}."}]
steps: {half: whole / 2}
outputs: [half]
"""


def test_its_message_may_quote_a_step_inside_a_record():
    half = compiled({"half.yaml": RULE}).registry["entries"]["base/rule/half"]
    assert half["refuse"][0]["reads"] == ["half", "whole"]
