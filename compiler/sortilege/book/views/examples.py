"""A rule's worked example."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from sortilege.book.prose.tree import (
    Block,
    Inline,
    Labelled,
    Link,
    Nested,
    Note,
    Paragraph,
    Styled,
    Trace,
    TraceLine,
    joined,
)
from sortilege.book.views.patches import later_patches
from sortilege.book.views.values import Values, percentage
from sortilege.book.views.view import View
from sortilege.model.declarations import Declaration, Stored
from sortilege.model.entries import Example, ExampleChance, RuleEntry
from sortilege.model.sheets import PlayExample
from sortilege.runtime.declared import names_of

_LONGEST_FRACTION = 19


def _chance(values: Values, claim: ExampleChance, names: Mapping[str, Declaration]) -> Inline:
    language = values.language
    output, *path = claim["output"].split(".")
    declared, labels = names[output], [language.label(names[output], output)]
    for name in path:
        if declared["type"] == "map":
            labels.append(values.inline(name, declared["keys"]))
            declared = declared["of"]
        elif declared["type"] == "record":
            declared = declared["fields"][name]
            labels.append(language.label(declared, name))
        else:
            # The path ends in a measure's amount or its unit.
            declared = {"type": "number"} if name == "amount" else {"type": "choice", "options": []}
    outcome = language.say("part", label=joined(" › ", labels), value=values.inline(claim["value"], declared))
    chance = claim["chance"]
    exact = f" ({chance})" if "/" in chance and len(chance) <= _LONGEST_FRACTION else ""
    return language.say(
        "chance", outcome=outcome, chance=(Styled("strong", percentage(language, Fraction(chance))), exact)
    )


def example_note(view: View, rule: RuleEntry, example: Example, *, embedded: bool = False) -> Note:
    language, words, values = view.language, view.language.words, Values(view, rule["id"])
    # A later pack's patch may have removed some of what the example names.
    names = names_of(rule)

    def listed(title: str, stored: Mapping[str, Stored]) -> list[Block]:
        parts = [
            language.say(
                "part", label=language.label(names[name], name), value=values.inline(value, names[name])
            )
            for name, value in stored.items()
            if name in names and value is not None
        ]
        return [Labelled(title, joined(" · ", parts))] if parts else []

    blocks: list[Block] = [Nested(view.prose(example.get("description"), rule["id"]))]
    blocks += listed(words["given"], example.get("given", {}))
    traces = example.get("trace", {})
    if lines := traces.get(language.lang) or next(iter(traces.values()), None):
        blocks.append(Trace([TraceLine(line["label"], line["text"], line["depth"]) for line in lines]))
    blocks += listed(words["outcome"], example.get("outputs", {}))
    for claim in example.get("odds", ()):
        if claim["output"].partition(".")[0] in names:
            blocks.append(Paragraph(_chance(values, claim, names)))
    if "refused" in example:
        blocks.append(Labelled(words["refused"], language.tagged(example["refused"]["message"])))

    if patches := later_patches(view, rule, example):
        packs = {patch["pack"]: Link(patch["id"], language.pack_name(patch["pack"])) for patch in patches}
        blocks.insert(0, Paragraph(language.say("predates", packs=joined(", ", packs.values())), "notice"))

    return framed_example(view, words["example"], example, blocks, rule["id"] if embedded else None)


def framed_example(
    view: View, sort: str, example: Example | PlayExample, blocks: list[Block], embedded_from: str | None
) -> Note:
    """On another page than its own, an example links to the entry that it comes from."""
    language = view.language
    title = (
        language.say("part", label=sort, value=view.own_text(example["name"])) if "name" in example else sort
    )
    if embedded_from:
        return Note("example", (title, " (", language.link(embedded_from), ")"), blocks)
    return Note("example", title, blocks, f"example.{example['id']}" if "id" in example else "")
