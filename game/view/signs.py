"""Draws a map's signs: words on a board, which is dark or pale to suit their colour."""

from functools import lru_cache

import pygame
from pygame import SRCALPHA, Color, Rect, Surface

from game.levels.signs import Side, Sign
from game.view.glyphs import Font, height_of
from game.view.style import INK, WHITE, Colour, Point
from game.view.text import LINE, Align, fitted, indent, rendered, width_of, wrapped

PADDING = 4, 3
DARK_BOARD, DARK_RIM = (30, 24, 52), (138, 134, 168)
PALE_BOARD, PALE_RIM = (240, 222, 178), (176, 132, 84)
DARK_BELOW = 110
"""The brightness, out of 255, of letters that need a pale board."""
_ALIGNS: dict[Side, Align] = {"start": "left", "middle": "centre", "end": "right"}


@lru_cache(maxsize=32)
def sign_picture(sign: Sign, size: Point) -> Surface:
    """Of that size, with a board in it that is no larger than the words need."""
    across, down = PADDING
    lines, font, pitch = _lines(sign, size[0] - 2 * across, size[1] - 2 * down)
    is_dark = Color(sign.colour).grayscale().r < DARK_BELOW
    words = [_lettering(line, sign.colour, font, is_dark=is_dark) for line in lines]
    widest = max(line.width for line in words)
    board = Rect(0, 0, widest + 2 * across, len(words) * pitch + 2 * down)
    board.x = indent(size[0] - board.width, _ALIGNS[sign.across])
    board.y = indent(size[1] - board.height, _ALIGNS[sign.down])

    image = Surface(size, SRCALPHA)
    face, rim = (PALE_BOARD, PALE_RIM) if is_dark else (DARK_BOARD, DARK_RIM)
    for inset, colour in enumerate((INK, rim, face)):
        pygame.draw.rect(
            image, colour, board.inflate(-2 * inset, -2 * inset), border_radius=3 - inset
        )
    for number, line in enumerate(words):
        x = board.x + across + indent(widest - line.width, _ALIGNS[sign.across])
        image.blit(line, (x, board.y + down + number * pitch + (pitch - line.height) // 2))
    return image


def _lines(sign: Sign, width: int, height: int) -> tuple[list[str], Font, int]:
    """With their font and pitch. Large letters give way to small ones before a word is lost."""
    if sign.large:
        lines, pitch = list(wrapped(sign.text, width, Font.LARGE)), height_of(Font.LARGE)
        if len(lines) * pitch <= height and all(
            width_of(one, Font.LARGE) <= width for one in lines
        ):
            return lines or [""], Font.LARGE, pitch
    lines, room = list(wrapped(sign.text, width)) or [""], max(1, height // LINE)
    if len(lines) > room:
        lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    return [fitted(line, width) for line in lines], Font.SMALL, LINE


def _lettering(line: str, colour: Colour, font: Font, *, is_dark: bool) -> Surface:
    if not is_dark:
        return rendered(line, colour, font)
    # Only ink is drawn with no outline, which would clog dark letters.
    letters = rendered(line, INK, font).copy()
    letters.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
    letters.fill(colour, special_flags=pygame.BLEND_RGB_MIN)
    return letters
