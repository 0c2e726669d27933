"""Turns a line of text into white pictures, to be set side by side from the left.

Each letter comes from our own font if it can, or else from one of the system's. Failing both,
it is a box with its code point in it, so that two names never look alike for want of a font.
"""

import unicodedata
from enum import Enum
from functools import lru_cache
from itertools import groupby

import pygame
from pygame import Surface

from game.view import system_fonts
from game.view.scripts import is_invisible, letters_of, script_of, stretches
from game.view.sprites import picture, sheet
from game.view.style import WHITE
from game.view.system_fonts import Line


class Font(Enum):
    SMALL = "font_small"
    LARGE = "font_large"


_LINES = {
    Font.SMALL: Line(height=12, baseline=10, points=11, thickening=0),
    Font.LARGE: Line(height=21, baseline=17, points=17, thickening=1),
}
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
_LONGEST_RUN = 100
"""Longer than any word that must join up. A whole page as one picture could fill the memory."""
_DIGIT_STEP = 4, 6
"""From one tiny digit to the next, across and down."""
_WALLS_WIDTH = 3
"""What a box adds to the width of its digits."""


def height_of(font: Font) -> int:
    return _LINES[font].height


def is_latin(text: str) -> bool:
    return sheet(Font.SMALL.value).keys() >= set(text)


def glyphs(text: str, font: Font) -> list[Surface]:
    latin = sheet(font.value)
    try:
        return [latin[letter].frames[0] for letter in text]
    except KeyError:
        return _any_script(unicodedata.normalize("NFC", text), font)


def _any_script(text: str, font: Font) -> list[Surface]:
    pictures: list[Surface] = []
    for stretch, right_to_left in stretches(text):
        if right_to_left:
            pictures += reversed(_in_reading_order(stretch.translate(_MIRRORED), font, True))
        else:
            pictures += _in_reading_order(stretch, font, False)
    return pictures


def _in_reading_order(text: str, font: Font, right_to_left: bool) -> list[Surface]:
    """Neighbours of one script are drawn together, in one font, so that they can join up."""
    pictures = []
    for script, group in groupby(letters_of(text), _borrowed_script):
        letters = list(group)
        if script is None:
            pictures += _unaided("".join(letters), font)
        elif whole := _borrowed("".join(letters), font, right_to_left):
            pictures.append(whole)
        else:
            for letter in letters:
                alone = _borrowed(letter, font, right_to_left)
                pictures += [alone] if alone else _unaided(letter, font)
    return pictures


def _borrowed_script(letter: str) -> str | None:
    """None if our own font can draw it."""
    if _ours(letter[0], Font.SMALL) and all(map(is_invisible, letter[1:])):
        return None
    return script_of(letter)


def _borrowed(run: str, font: Font, right_to_left: bool) -> Surface | None:
    if len(run) > _LONGEST_RUN:
        return None
    file = system_fonts.file_with(run)
    return system_fonts.drawn(run, file, _LINES[font], right_to_left) if file else None


def _unaided(text: str, font: Font) -> list[Surface]:
    visible = (character for character in text if not is_invisible(character))
    return [_ours(character, font) or _code_box(character, font) for character in visible]


def _ours(character: str, font: Font) -> Surface | None:
    if character.isspace():
        character = " "
    glyph = sheet(font.value).get(character) or sheet(f"{font.value}_extra").get(character)
    return glyph.frames[0] if glyph else None


@lru_cache(maxsize=128)
def _code_box(character: str, font: Font) -> Surface:
    """Its hexadecimal digits in two rows, between two walls."""
    code = f"{ord(character):04X}"
    if len(code) % 2:
        code = "0" + code
    columns, (across, down) = len(code) // 2, _DIGIT_STEP
    box = Surface((columns * across + _WALLS_WIDTH, height_of(font)), pygame.SRCALPHA)
    top = (box.height - 2 * down + 1) // 2
    for number, digit in enumerate(code):
        row, column = divmod(number, columns)
        box.blit(picture("font_tiny", digit), (2 + column * across, top + row * down))
    for x in (0, box.width - 1):
        box.fill(WHITE, (x, top, 1, 2 * down - 1))
    return box
