"""A rule for readers: what it takes, when it refuses, its steps, and its worked examples."""

from __future__ import annotations

from fractions import Fraction

from sortilege.book.views.formulas import Reading
from sortilege.book.views.values import NOTHING, Values
from sortilege.book.writer import Writer
from sortilege.runtime.values import Declaration, Json


def _type_words(writer: Writer, declared: Declaration, owner: str) -> str:
    """What a declaration accepts."""
    low, high = declared.get("min"), declared.get("max")
    match declared["type"]:
        case "ref":
            return writer.list_link(
                declared["to"], writer.local(writer.atlas.outlines[declared["to"]]["names"])
            )
        case "choice" if declared.get("options"):
            listed = [writer.local(it["label"]) for it in declared["options"]]
            return ", ".join(listed) + ("…" if declared.get("open") else "")
        case "list":
            return writer.say("type-list", of=_type_words(writer, declared["of"], owner))
        case "map":
            return " → ".join(_type_words(writer, declared[it], owner) for it in ("keys", "of"))
        case "record":
            return " · ".join(writer.label(it, name) for name, it in declared["fields"].items())
        case "measure":
            return ", ".join(
                [
                    writer.words["type-measure"],
                    *(writer.local(it["label"]) for it in declared.get("keywords", ())),
                ]
            )
        case "integer" | "number" if low is not None or high is not None:
            number = writer.edition.display.number
            ends = {
                name: number(Fraction(it)) for name, it in (("low", low), ("high", high)) if it is not None
            }
            return writer.say("type-" + "-".join(ends), **ends)
    return writer.words[f"type-{declared['type']}"]


def declarations_table(writer: Writer, declarations: dict[str, Declaration], owner: str) -> str:
    words, rows = writer.words, []
    for name, declared in declarations.items():
        usual = words["optional"] if declared.get("optional") else NOTHING
        if "default" in declared:
            usual = Values(writer, owner).inline(declared["default"], declared)
        label = writer.label(declared, name)
        if "help" in declared:
            label = writer.blocks.explained(label, writer.local(declared["help"]))
        rows.append([label, _type_words(writer, declared, owner), usual])
    head = [(words[it], False) for it in ("name", "values", "default")]
    return str(writer.blocks.table(head, rows)) if rows else ""


def steps_list(writer: Writer, steps: dict[str, Declaration], names: dict[str, Declaration]) -> str:
    read = Reading(writer, names)
    lines = [(writer.label(names[name], name), read(step["tree"], step)) for name, step in steps.items()]
    return str(writer.blocks.steps(lines)) if lines else ""


def _names(writer: Writer, rule: Json) -> dict[str, Declaration]:
    """A step that holds a call or a row, and has no label of its own, takes that of its rule or table."""
    names = dict(rule["inputs"])
    for name, step in rule["steps"].items():
        names[name] = step
        spelled = {name.replace("_", " ").replace("-", " ").lower()}
        match step["tree"]:
            case ["call" | "lookup" | "find", str(source), _] if {
                it.lower() for it in step.get("label", {"": name}).values()
            } == spelled and source in writer.atlas.outlines:
                label = writer.atlas.outlines[source]["names"]
                twins = sum(it.get("source") == source for it in names.values())
                label = {lang: f"{it} {twins + 1}" for lang, it in label.items()} if twins else label
                names[name] = step | {"label": label, "source": source}
    return names


def rule_steps(writer: Writer, rule: Json) -> str:
    return steps_list(writer, rule["steps"], _names(writer, rule))


def conditions(writer: Writer, tests: list[Json], key: str, names: dict[str, Declaration], owner: str) -> str:
    """Refusals or checks: each one's message, then when it is given."""
    read = Reading(writer, names)
    return str(
        writer.blocks.items(
            [
                writer.blocks.explained(
                    writer.phrase(it[key], owner, read), writer.say("when", test=read(it["tree"]))
                )
                for it in tests
            ]
        )
    )


def rule_sections(writer: Writer, rule: Json) -> list[str]:
    blocks, words, names = writer.blocks, writer.words, _names(writer, rule)
    parts = []
    if rule["examples"]:
        parts.append(blocks.heading(words["examples"]))
        parts += [example_note(writer, rule, it) for it in rule["examples"]]
    if rule["inputs"]:
        parts += [blocks.heading(words["inputs"]), declarations_table(writer, rule["inputs"], rule["id"])]
    if rule["refuse"]:
        parts.append(blocks.heading(words["refusals"]))
        parts.append(conditions(writer, rule["refuse"], "because", names, rule["id"]))
    if rule["steps"]:
        parts += [blocks.heading(words["steps"]), steps_list(writer, rule["steps"], names)]
    outputs = [
        blocks.explained(writer.label(names[it], it), writer.local(names[it]["help"]))
        if "help" in names[it]
        else writer.label(names[it], it)
        for it in rule["outputs"]
    ]
    return [*parts, blocks.heading(words["outputs"]), blocks.items(outputs, "chips")]


def percentage(writer: Writer, chance: Fraction) -> str:
    """Never 0 or 100 for what is only nearly so."""
    tenths = round(chance * 1000)
    sign = "" if tenths == chance * 1000 else "≈ "
    tenths = min(max(tenths, 1), 999) if sign else tenths
    return sign + writer.say("percent", number=writer.edition.display.number(Fraction(tenths, 10)))


def _chance(writer: Writer, claim: Json, names: dict[str, Declaration], values: Values) -> str:
    first, *rest = claim["output"].split(".")
    declared, labels = names[first], [writer.label(names[first], first)]
    for name in rest:
        if "keys" in declared:
            labels.append(values.inline(name, declared["keys"]))
            declared = declared["of"]
        elif "fields" in declared:
            declared = declared["fields"][name]
            labels.append(writer.label(declared, name))
        else:
            declared = {"type": "number" if name == "amount" else "choice"}
    outcome = writer.say("part", label=" › ".join(labels), value=values.inline(claim["value"], declared))
    chance = writer.styled("strong", percentage(writer, Fraction(claim["chance"])))
    exact = f" ({claim['chance']})" if "/" in claim["chance"] and len(claim["chance"]) < 20 else ""
    return writer.say("chance", outcome=outcome, chance=chance + exact)


def example_note(writer: Writer, rule: Json, example: Json, *, embedded: bool = False) -> str:
    blocks, words, values = writer.blocks, writer.words, Values(writer, rule["id"])
    names = rule["inputs"] | rule["steps"]

    def listed(title: str, stored: Json) -> str:
        # A later pack's patch may have removed what the example names.
        parts = [
            writer.say("part", label=writer.label(names[name], name), value=values.inline(it, names[name]))
            for name, it in stored.items()
            if name in names and it is not None
        ]
        return str(blocks.labelled(words[title], " · ".join(parts))) if parts else ""

    body = [writer.nested(writer.prose(example.get("description"), rule["id"]))]
    body.append(listed("given", example.get("given", {})))
    if trace := example.get("trace"):
        lines = trace.get(writer.lang) or next(iter(trace.values()))
        told = [(writer.text(it["label"]), writer.text(it["text"]), it["depth"]) for it in lines]
        body.append(blocks.trace(told) if told else "")
    body.append(listed("outcome", example.get("outputs", {})))
    for claim in example.get("odds", ()):
        if claim["output"].partition(".")[0] in names:
            body.append(blocks.paragraph(_chance(writer, claim, names, values)))
    if "refused" in example:
        body.append(blocks.labelled(words["refused"], writer.local(example["refused"]["message"])))
    title = words["example"]
    if "name" in example:
        title = writer.say("part", label=title, value=writer.own(example["name"]))
    if embedded:
        title = f"{title} ({writer.link(rule['id'])})"
    anchor = f"example.{example['id']}" if "id" in example and not embedded else ""
    return str(blocks.note("example", title, writer.join(body), anchor))
