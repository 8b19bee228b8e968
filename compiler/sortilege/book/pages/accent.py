"""A pack's accent colour, darkened or lightened until it can be read in each theme."""

from __future__ import annotations

from colorsys import hls_to_rgb, rgb_to_hls

Colour = tuple[float, float, float]

# The least favourable ground of each theme, in site/styles/00-theme.css, with room for a tint over it.
_LIGHT_GROUND, _DARK_GROUND = "#e6dfd3", "#37333d"
_CONTRAST = 4.8


def _read(code: str) -> Colour:
    digits = code[1:] if len(code) == 7 else "".join(it * 2 for it in code[1:])
    red, green, blue = (it / 255 for it in bytes.fromhex(digits))
    return red, green, blue


def _luminance(colour: Colour) -> float:
    red, green, blue = (it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first: str, second: str) -> float:
    dark, light = sorted(_luminance(_read(it)) for it in (first, second))
    return (light + 0.05) / (dark + 0.05)


def _readable(code: str, ground: str, step: float) -> str:
    hue, lightness, saturation = rgb_to_hls(*_read(code))
    while contrast(code, ground) < _CONTRAST:
        lightness = min(max(lightness + step, 0), 1)
        code = "#" + bytes(round(it * 255) for it in hls_to_rgb(hue, lightness, saturation)).hex()
    return code


def accent_style(code: str | None) -> str:
    if not code:
        return ""
    light, dark = _readable(code, _LIGHT_GROUND, -0.01), _readable(code, _DARK_GROUND, 0.01)
    return f"--accent-light:{light};--accent-dark:{dark}"
