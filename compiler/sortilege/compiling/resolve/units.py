"""Units of measure: those that every pack has, and those that a pack adds."""

from __future__ import annotations

from fractions import Fraction

from sortilege.model.entries import Unit, UnitSize
from sortilege.model.texts import Translations
from sortilege.runtime.values import encode


def make_unit(
    dimension: str, size: Fraction | int | None, one: Translations, many: Translations, also: list[str]
) -> Unit:
    """`size` is in the dimension's base unit. A unit that has none converts to no other."""
    spellings = list(dict.fromkeys(word.lower() for word in (*one.values(), *many.values(), *also)))
    sized: UnitSize = {"dimension": dimension}
    if size is not None:
        sized["size"] = encode(size)
    return {**sized, "one": one, "many": many, "spellings": spellings}


def _unit(dimension: str, size: Fraction | int | None, english: str, french: str, also: str = "") -> Unit:
    words = {"en": english.split(), "fr": french.split()}
    one, many = ({lang: forms[position] for lang, forms in words.items()} for position in (0, -1))
    return make_unit(dimension, size, one, many, also.split())


_DAY = 24 * 3600
CORE_UNITS: dict[str, Unit] = {
    "m": _unit("length", 1, "m", "m", "metre metres meter meters mètre mètres"),
    "cm": _unit(
        "length",
        Fraction(1, 100),
        "cm",
        "cm",
        "centimetre centimetres centimeter centimeters centimètre centimètres",
    ),
    "dam": _unit("length", 10, "dam", "dam", "decametre decametres décamètre décamètres"),
    "km": _unit("length", 1000, "km", "km", "kilometre kilometres kilometer kilometers kilomètre kilomètres"),
    "ft": _unit("length", Fraction("0.3048"), "foot feet", "pied pieds", "ft"),
    "mile": _unit("length", Fraction("1609.344"), "mile miles", "mile miles", "mi mille milles"),
    # How long a round lasts is each game's own business.
    "round": _unit("time", None, "round rounds", "round rounds", "tour tours turn turns"),
    "second": _unit("time", 1, "second seconds", "seconde secondes", "s sec"),
    "minute": _unit("time", 60, "minute minutes", "minute minutes", "min mn"),
    "hour": _unit("time", 3600, "hour hours", "heure heures", "h"),
    "day": _unit("time", _DAY, "day days", "jour jours"),
    "week": _unit("time", 7 * _DAY, "week weeks", "semaine semaines"),
    "month": _unit("time", 30 * _DAY, "month months", "mois"),
    "year": _unit("time", 365 * _DAY, "year years", "an ans", "année années"),
    "decade": _unit("time", 3650 * _DAY, "decade decades", "décennie décennies"),
    "g": _unit("mass", Fraction(1, 1000), "g", "g", "gram grams gramme grammes"),
    "kg": _unit("mass", 1, "kg", "kg", "kilo kilos kilogram kilograms kilogramme kilogrammes"),
    "tonne": _unit("mass", 1000, "tonne tonnes", "tonne tonnes", "t"),
}
