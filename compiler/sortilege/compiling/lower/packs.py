"""What the registry holds of a pack itself: its units, credits and contents."""

from __future__ import annotations

from fractions import Fraction

from sortilege import limits
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.lower.formulas import lower_constant_measure
from sortilege.compiling.lower.naming import check_count
from sortilege.compiling.lower.prose import lower_image, lower_prose
from sortilege.compiling.read.chapters import chapter_id
from sortilege.compiling.read.manifest import Pack, checked_id
from sortilege.compiling.resolve.system import System
from sortilege.compiling.resolve.units import make_unit
from sortilege.diagnostics import Report, Span
from sortilege.model.entries import PackDetails, PackInfo
from sortilege.source.nodes import Mapping


def lower_units(lowering: Lowering) -> None:
    """A pack's unit has the id `pack/unit`. With no `equals`, it starts a dimension of its own."""
    written = lowering.pack.node.mapping("units")
    if not check_count(lowering, len(written.values), written):
        return
    for name, node in written.values.items():
        if not isinstance(node, Mapping) or node.faulty:
            continue
        unit_id = f"{lowering.pack.id}/{checked_id(name, written.keys[name], lowering.report)}"
        dimension, size = unit_id, Fraction(1)
        if (equals := node.scalar("equals")) and (measure := lower_constant_measure(lowering, equals)):
            other, amount = lowering.system.units[measure["unit"]], Fraction(measure["amount"] or 0)
            if "size" not in other or amount <= 0:
                lowering.error("bad-declaration/unit", equals.span)
                continue
            dimension, size = other["dimension"], amount * Fraction(other["size"])
            if max(size.numerator, size.denominator) > limits.NUMBER:
                lowering.error("limit/number", equals.span)
                continue
        one = lowering.text(node.values["one"])
        many = lowering.text(node.values.get("many")) or one
        spellings = [name, *(spelling.text for spelling in node.scalars("also"))]
        lowering.system.add_unit(unit_id, make_unit(dimension, size, one, many, spellings))


def lower_pack(system: System, pack_id: str, report: Report) -> PackInfo:
    lowering = Lowering(system, pack_id, report)
    pack, node = lowering.pack, lowering.pack.node
    chapters = (f"{pack.id}/page/{chapter_id(chapter.text)}" for chapter in node.scalars("contents"))
    lowered: PackInfo = {
        "id": pack.id,
        "name": lowering.text(node.values.get("name")),
        "version": pack.version,
        "languages": pack.languages,
        "requires": pack.required,
        **_lower_credits(lowering, node),
        "contents": list(dict.fromkeys(chapters)),
    }
    for key in ("screen", "keep_for", "added"):
        if listed := node.scalars(key):
            lowered[key] = [lowering.reference(name, None) for name in listed]
    if (accent := node.scalar("accent")) and not accent.faulty:
        lowered["accent"] = str(accent.value)
    if logo := node.scalar("logo"):
        lowered["logo"] = lower_image(lowering, logo, logo.text, logo.span)
    _note_twin_images(pack, report)
    return lowered


def _note_twin_images(pack: Pack, report: Report) -> None:
    first_spellings: dict[str, str] = {}
    for name in pack.images:
        if (first := first_spellings.setdefault(name.lower(), name)) != name:
            report.add("twin-images", Span(pack.path_of(name)), name=name, twin=first)


def _lower_credits(lowering: Lowering, node: Mapping) -> PackDetails:
    lowered: PackDetails = {}
    if "description" in node.values:
        lowered["description"] = lower_prose(lowering, node.values["description"], lowering.scope())
    for key in ("source", "license"):
        if key in node.values:
            lowered[key] = lowering.text(node.values[key], translated=False)
    if authors := node.scalars("authors"):
        lowered["authors"] = [author.text.strip() for author in authors]
    return lowered
