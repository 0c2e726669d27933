"""Completes the Latin part of each face from its drawings: accented letters and a common height."""

import unicodedata
from dataclasses import dataclass
from functools import cache

from tools.art.canvas import Canvas
from tools.art.lettering.drawings import read_drawings
from tools.art.palette import WHITE, Colour

LATIN_LETTERS = tuple(map(chr, (*range(0xC0, 0x180), *range(0x218, 0x21C))))
DOTLESS_I = "\N{LATIN SMALL LETTER DOTLESS I}"
LOOKALIKES = {"Đ": "Ð", "đ": "ð", DOTLESS_I: "i"}
"""Stand-ins for letters that a face need not draw twice."""
APOSTROPHE_CARONS = "ďťľĽ"
"""Czech and Slovak write the caron of these tall letters as an apostrophe."""
OGONEK = "\N{COMBINING OGONEK}"
ABOVE = 230
"""Unicode's combining class for accents that sit over a letter."""
SPACING = 1


@dataclass(frozen=True)
class Face:
    name: str
    height: int
    cap_line: int
    cap_height: int


SMALL = Face("small", height=12, cap_line=3, cap_height=7)
LARGE = Face("large", height=21, cap_line=4, cap_height=13)


@cache
def glyphs(face: Face) -> dict[str, Canvas]:
    drawings = read_drawings(face.name)
    accents = accents_among(drawings)
    for letter, twin in LOOKALIKES.items():
        drawings.setdefault(letter, drawings[twin])
    font = letters_among(drawings, face)
    for letter in LATIN_LETTERS:
        base, *marks = list(unicodedata.normalize("NFD", letter))
        if letter in APOSTROPHE_CARONS:
            font[letter] = _with_apostrophe(font[base], font["'"])
        elif marks and _is_above(marks[0]):
            font[letter] = with_accent(font[DOTLESS_I if base == "i" else base], accents[marks[0]])
        elif letter == "ģ":
            # The descender leaves no room below, so Latvian puts this comma on top.
            font[letter] = with_accent(font[base], accents["\N{COMBINING ACUTE ACCENT}"])
        elif marks:
            font[letter] = with_tail(font[base], accents[marks[0]], face, marks[0] == OGONEK)
    return dict(sorted(font.items()))


def accents_among(drawings: dict[str, Canvas]) -> dict[str, Canvas]:
    return {
        mark: _trimmed(drawing) for mark, drawing in drawings.items() if unicodedata.combining(mark)
    }


def letters_among(drawings: dict[str, Canvas], face: Face) -> dict[str, Canvas]:
    """Each as tall as the face, with room for accents above it."""
    return {
        letter: drawing.cropped(0, -face.cap_line, drawing.width, face.height)
        for letter, drawing in drawings.items()
        if not unicodedata.combining(letter)
    }


def written(text: str, face: Face, colour: Colour) -> Canvas:
    """A line of text, for pictures that have words in them."""
    letters = [glyphs(face)[letter] for letter in text]
    line = Canvas(sum(letter.width + SPACING for letter in letters) - SPACING, face.height)
    x = 0
    for letter in letters:
        line.paste(letter, x, 0)
        x += letter.width + SPACING
    return line.recoloured({WHITE: colour})


def _is_above(mark: str) -> bool:
    return unicodedata.combining(mark) == ABOVE


def _trimmed(accent: Canvas) -> Canvas:
    return Canvas.of(accent.pixels[: accent.solid.nonzero()[0].max() + 1])


def with_accent(base: Canvas, accent: Canvas) -> Canvas:
    top = int(base.solid.any(axis=1).argmax())
    return joined(base, accent, (base.width - accent.width) // 2, max(top - accent.height - 1, 0))


def with_tail(base: Canvas, tail: Canvas, face: Face, at_right: bool) -> Canvas:
    spare = base.width - tail.width
    return joined(base, tail, spare if at_right else spare // 2, face.cap_line + face.cap_height)


def _with_apostrophe(base: Canvas, apostrophe: Canvas) -> Canvas:
    beside = base.solid[apostrophe.solid.any(axis=1)].nonzero()[1].max()
    return joined(base, apostrophe, int(beside) + 1 + SPACING, -1)


def joined(base: Canvas, mark: Canvas, x: int, y: int) -> Canvas:
    """The mark put on the letter, which is widened if the mark sticks out."""
    left, right = min(x, 0), max(x + mark.width, base.width)
    return base.cropped(left, 0, right - left, base.height).paste(mark, x - left, y)
