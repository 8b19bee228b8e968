"""A sheet as its author wrote it. Its examples of play are left out, since they hold mostly results."""

from __future__ import annotations

from collections.abc import Mapping

from sortilege.diff.parts import declaration_parts, each, formula_parts, prose_text, refusal_parts
from sortilege.model.declarations import Stored
from sortilege.model.sheets import Action, Consequence, Effect, Moment, Procedure, SheetBody


def sheet_parts(sheet: SheetBody) -> dict[str, object]:
    fields = each(declaration_parts, sheet["fields"])
    for name, formulas in sheet.get("field_formulas", {}).items():
        fields[name] |= each(formula_parts, formulas)
    return {
        **_formulas(sheet, "initiative"),
        **_maps_of_formulas(sheet, "variables", "derived"),
        "fields": fields,
        "field_formulas": None,
        "rules": each(_procedure, sheet["rules"]),
        "checks": {
            check["id"]: {
                **check,
                "id": None,
                **_formulas(check, "when"),
                "message": prose_text(check["message"]),
            }
            for check in sheet.get("checks", ())
        },
        "effects": each(_effect, sheet.get("effects", {})),
        "moments": each(_moment, sheet.get("moments", {})),
        "actions": each(_action, sheet.get("actions", {})),
    }


def _formulas(holder: Mapping[str, Stored], *keys: str) -> dict[str, object]:
    return {key: formula_parts(holder[key]) for key in keys if key in holder}


def _maps_of_formulas(holder: Mapping[str, Stored], *keys: str) -> dict[str, object]:
    return {key: each(formula_parts, holder[key]) for key in keys if key in holder}


def _effect(effect: Effect) -> dict[str, object]:
    return {
        **effect,
        **_formulas(effect, "lasts", "every"),
        "fields": each(declaration_parts, effect["fields"]),
        "moments": each(_moment, effect["moments"]),
    }


def _moment(moment: Moment) -> dict[str, object]:
    return {**moment, "does": list(map(_procedure, moment["does"]))}


def _action(action: Action) -> dict[str, object]:
    return _procedure(action) | {"targets": _procedure(action["targets"]) if "targets" in action else None}


def _procedure(procedure: Procedure) -> dict[str, object]:
    return {
        **procedure,
        **_formulas(procedure, "when", "at_most"),
        **_maps_of_formulas(procedure, "fills", "choices", "favourites", "writes"),
        "inputs": each(declaration_parts, procedure.get("inputs", {})),
        "refuse": refusal_parts(procedure.get("refuse", ())),
        "ends": each(_consequence, procedure.get("ends", {})),
        "starts": each(_consequence, procedure.get("starts", {})),
        "next": each(_consequence, procedure.get("next", {})),
        "says": [
            {**_formulas(saying, "when"), "text": prose_text(saying["text"])}
            for saying in procedure.get("says", ())
        ],
    }


def _consequence(item: Consequence) -> object:
    """One that has no details still counts, since it may be added or removed."""
    formulas = _formulas(item, "when", "lasts", "where", "at_most") | _maps_of_formulas(item, "fills")
    return {**item, **formulas} or True
