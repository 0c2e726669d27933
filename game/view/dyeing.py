"""Gives a second copy of an extra clothes of another colour."""

from dataclasses import replace
from functools import lru_cache
from statistics import mean

from pygame import Color, PixelArray, Surface

from game.rules.outcome import MOST_RUNNERS
from game.view.sprites import Animation, runner_sheet
from game.view.style import INK, WHITE, Colour
from game.view.surfaces import editable, packed

BODY_LEVEL = 0.85
"""Where cloth of middling lightness falls, from ink at 0, through the dye at 1, to white at 2."""
CONTRAST = 1 / 160
"""How far each step of lightness moves it from there."""


@lru_cache(maxsize=MOST_RUNNERS)
def dyed_sheet(art: str, dye: Colour) -> dict[str, Animation]:
    """The sheet's `clothes` picture has a pixel of each colour that takes the dye."""
    plain = runner_sheet(art)
    swatch = editable(plain["clothes"].frames[0])
    cloth = [swatch.get_at((x, 0)) for x in range(swatch.width)]
    middling = mean(map(_lightness, cloth))
    swaps = [(old, _shade(dye, _lightness(old) - middling)) for old in cloth if old.a]
    return {
        name: replace(one, frames=tuple(_swapped(frame, swaps) for frame in one.frames))
        for name, one in plain.items()
    }


def _lightness(colour: Color) -> int:
    return colour.grayscale().r


def _shade(dye: Colour, lighter_by: float) -> Color:
    level = BODY_LEVEL + CONTRAST * lighter_by
    if level < 1:
        return Color(INK).lerp(dye, max(level, 0))
    return Color(dye).lerp(WHITE, min(level - 1, 1))


def _swapped(frame: Surface, swaps: list[tuple[Color, Color]]) -> Surface:
    copy = editable(frame)
    with PixelArray(copy) as pixels:
        for old, new in swaps:
            pixels.replace(old, new)
    return packed(copy)
