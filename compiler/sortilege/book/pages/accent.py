"""A pack's accent colour, darkened or lightened until it can be read in each theme."""

from __future__ import annotations

from collections.abc import Mapping
from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache

from sortilege.model.entries import PackInfo

Colour = tuple[float, float, float]

# The least favourable background of each theme, in site/styles/00-theme.css, with room for a tint over it.
_LIGHT_BACKGROUND, _DARK_BACKGROUND = "#e6dfd3", "#37333d"
_CONTRAST = 4.8
# As in that file.
_USUAL_ACCENT = "#7a3b69"


def _read(code: str) -> Colour:
    digits = code[1:] if len(code) == 7 else "".join(digit * 2 for digit in code[1:])
    red, green, blue = (byte / 255 for byte in bytes.fromhex(digits))
    return red, green, blue


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first: str, second: str) -> float:
    dark, light = sorted(_luminance(_read(code)) for code in (first, second))
    return (light + 0.05) / (dark + 0.05)


def _readable(code: str, background: str, step: float) -> str:
    hue, lightness, saturation = rgb_to_hls(*_read(code))
    while contrast(code, background) < _CONTRAST:
        lightness = min(max(lightness + step, 0), 1)
        code = "#" + bytes(round(part * 255) for part in hls_to_rgb(hue, lightness, saturation)).hex()
    return code


@cache
def accent_style(code: str | None) -> str:
    if not code:
        return ""
    light, dark = _readable(code, _LIGHT_BACKGROUND, -0.01), _readable(code, _DARK_BACKGROUND, 0.01)
    return f"--accent-light:{light};--accent-dark:{dark}"


def _colour_of(packs: Mapping[str, PackInfo], pack: str) -> str | None:
    """A supplement with no colour of its own takes its game's."""
    nearest_first = (packs[owner] for owner in (pack, *reversed(packs[pack]["requires"])))
    return next((owner["accent"] for owner in nearest_first if "accent" in owner), None)


def pack_accent(packs: Mapping[str, PackInfo], pack: str) -> str:
    """The style of a pack's pages."""
    return accent_style(_colour_of(packs, pack))


def printed_accent(packs: Mapping[str, PackInfo], pack: str) -> str:
    return _readable(_colour_of(packs, pack) or _USUAL_ACCENT, _LIGHT_BACKGROUND, -0.01)
