"""Text in our pixel font. All of it is placed in a box, and none may leave that box."""

from bisect import bisect_right
from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.view.glyphs import Font as Font
from game.view.glyphs import glyphs, height_of, is_latin
from game.view.scripts import letters_of
from game.view.sprites import Blit
from game.view.style import INK, WHITE, Colour

Align = Literal["left", "centre", "right"]
Box = Rect | tuple[int, int, int, int]
_OUTLINE_OFFSETS = [(x, y) for x in range(3) for y in range(3)]

LINE = 12
"""The height of a line of small text."""


@lru_cache(maxsize=512)
def width_of(text: str, font: Font = Font.SMALL) -> int:
    """Including the outline."""
    return sum(glyph.width + 1 for glyph in glyphs(text, font)) + 1


@lru_cache(maxsize=256)
def rendered(text: str, colour: Colour = WHITE, font: Font = Font.SMALL) -> Surface:
    """Outlined, unless it is dark itself."""
    height = height_of(font)
    letters = Surface((width_of(text, font), height), pygame.SRCALPHA)
    x = 0
    for glyph in glyphs(text, font):
        letters.blit(glyph, (x, 0))
        x += glyph.width + 1
    result = Surface((letters.width, height + 2), pygame.SRCALPHA)
    if colour != INK:
        result.fblits([(letters, offset) for offset in _OUTLINE_OFFSETS])
        result.fill(INK, special_flags=pygame.BLEND_RGB_MIN)
    letters.fill(colour, special_flags=pygame.BLEND_RGB_MIN)
    result.blit(letters, (1, 1))
    return result


@lru_cache(maxsize=512)
def fitted(text: str, width: int, font: Font = Font.SMALL) -> str:
    """Cut short with an ellipsis if need be, since players and map makers choose some words."""
    if width_of(text, font) <= width:
        return text
    lengths = range(1, min(len(text), width // 2) + 1)
    kept = bisect_right(lengths, width, key=lambda length: width_of(text[:length] + "…", font))
    return text[:kept] + "…"


@lru_cache(maxsize=128)
def wrapped(text: str, width: int, font: Font = Font.SMALL) -> tuple[str, ...]:
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for word in paragraph.split():
            if line and width_of(f"{line} {word}", font) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
            # Chinese, Japanese and Thai put no spaces between their words.
            if not is_latin(word) and width_of(line, font) > width:
                *full, line = _broken(line, width, font)
                lines += full
        lines.append(line)
    return tuple(lines)


def _broken(word: str, width: int, font: Font) -> list[str]:
    pieces = [""]
    for letter in letters_of(word):
        if pieces[-1] and width_of(pieces[-1] + letter, font) > width:
            pieces.append("")
        pieces[-1] += letter
    return pieces


def label(
    text: str, box: Box, colour: Colour = WHITE, align: Align = "centre", font: Font = Font.SMALL
) -> Blit:
    """One line, half way down the box."""
    return place(text, box, colour, align, font)


def place(text: str, box: Box, colour: Colour, align: Align, font: Font) -> Blit:
    """All text in a box passes through here, which lets the tests check that it fits."""
    left, top, width, height = box
    image = rendered(fitted(text, width, font), colour, font)
    return image, (left + indent(width - image.width, align), top + (height - image.height) // 2)


def indent(spare: int, align: Align) -> int:
    """How much of the spare width goes at the left."""
    if align == "centre":
        return spare // 2
    return spare if align == "right" else 0


def heading(text: str, box: Box, colour: Colour = WHITE) -> Blit:
    return label(text, box, colour, font=Font.LARGE)


def paragraph(text: str, box: Box, colour: Colour = WHITE, align: Align = "left") -> list[Blit]:
    left, top, width, height = box
    lines = list(wrapped(text, width))
    room = height // LINE
    if len(lines) > room:
        lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    return [
        label(line, (left, top + number * LINE, width, LINE), colour, align)
        for number, line in enumerate(lines)
    ]
