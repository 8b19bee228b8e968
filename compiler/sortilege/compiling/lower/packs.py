"""What the registry holds of a pack itself: its units, credits and contents."""

from __future__ import annotations

from fractions import Fraction

from sortilege import limits
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.naming import within
from sortilege.compiling.lower.prose import lower_image, lower_prose
from sortilege.compiling.lower.values import constant_measure
from sortilege.compiling.read.chapters import chapter_id
from sortilege.compiling.read.manifest import checked_id
from sortilege.compiling.resolve.units import unit_json
from sortilege.compiling.resolve.world import System
from sortilege.diagnostics import Report
from sortilege.model.entries import PackInfo
from sortilege.runtime.values import Json
from sortilege.source.nodes import Mapping


def add_units(ctx: Lowering) -> None:
    """A pack's unit has the id `pack/unit`. With no `equals`, it starts a dimension of its own."""
    written = ctx.pack.node.mapping("units")
    if not within(ctx, len(written.values), limits.DECLARATIONS, written):
        return
    for name, node in written.values.items():
        if not isinstance(node, Mapping) or node.faulty:
            continue
        unit_id = f"{ctx.pack.id}/{checked_id(name, written.keys[name].span, ctx.report)}"
        dimension, size = unit_id, Fraction(1)
        if (equals := node.scalar("equals")) and (
            measure := constant_measure(ctx, equals, {"type": "measure"})
        ):
            other = ctx.system.units[measure["unit"]]
            if "size" not in other or Fraction(measure["amount"]) <= 0:
                ctx.error("bad-declaration/unit", equals.span)
                continue
            dimension, size = other["dimension"], Fraction(measure["amount"]) * Fraction(other["size"])
            if max(size.numerator, size.denominator) > limits.NUMBER:
                ctx.error("limit/number", equals.span)
                continue
        one = ctx.text(node.values["one"])
        many = ctx.text(node.values["many"]) if "many" in node.values else one
        ctx.system.units[unit_id] = unit_json(
            dimension, size, one, many, [name, *(it.text for it in node.scalars("also"))]
        )


def lower_pack(system: System, pack: str, report: Report) -> PackInfo:
    lowered: PackInfo = pack_json(Lowering(system, pack, report))
    return lowered


def pack_json(ctx: Lowering) -> Json:
    pack, node = ctx.pack, ctx.pack.node
    lowered: Json = {
        "id": pack.id,
        **ctx.texts(node, "name"),
        "version": pack.version,
        "languages": pack.languages,
    }
    lowered["requires"] = pack.required
    if "description" in node.values:
        lowered["description"] = lower_prose(ctx, node.values["description"], ctx.scope())
    lowered |= {
        key: ctx.text(node.values[key], translated=False)
        for key in ("source", "license")
        if key in node.values
    }
    if authors := node.scalars("authors"):
        lowered["authors"] = [author.text.strip() for author in authors]
    chapters = (f"{pack.id}/page/{chapter_id(it.text)}" for it in node.scalars("contents"))
    lowered["contents"] = list(dict.fromkeys(chapters))
    if screen := node.scalars("screen"):
        lowered["screen"] = [ctx.reference(it, None) for it in screen]
    if (accent := node.scalar("accent")) and not accent.faulty:
        lowered["accent"] = accent.value
    if logo := node.scalar("logo"):
        lowered["logo"] = lower_image(ctx, logo, logo.text, logo.span)
    return lowered
