"""Completes the rest of each face: Cyrillic, Greek, Vietnamese, and signs that go with them."""

# ruff: noqa: RUF001 (letters that look like Latin ones are the subject here)

import unicodedata

from tools.art.canvas import Canvas
from tools.art.lettering.drawings import read_drawings
from tools.art.lettering.font import (
    DOTLESS_I,
    SPACING,
    Face,
    accents_among,
    glyphs,
    joined,
    letters_among,
    with_accent,
)
from tools.art.lettering.vietnamese import vietnamese_letters

PARTS = ("cyrillic", "greek", "vietnamese", "signs")
CAPITAL_TWINS = {
    **dict(zip("АВЕКМНОРСТХІЈЅ", "ABEKMHOPCTXIJS", strict=True)),  # Cyrillic, from Latin.
    **dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEZHIKMNOPTYX", strict=True)),  # Greek, from Latin.
    **dict(zip("ΓΠΦ", "ГПФ", strict=True)),  # Greek, from Cyrillic.
}
TWINS = {
    **CAPITAL_TWINS,
    **{letter.lower(): twin.lower() for letter, twin in CAPITAL_TWINS.items()},
    "ς": "σ",
    "\N{MODIFIER LETTER APOSTROPHE}": "’",
}
"""What stands in for a letter that a face does not draw. The large face's lower case is small
capitals, so it can borrow far more than the small face does."""
SMALL_TWINS = {"у": "y", "κ": "к", "ν": "v"}
"""These are alike only in a true lower case."""
ACCENTED = "ЀЁЃЇЌЍЎЙѐёѓїќѝўйΪΫάέήίόύώϊϋΐΰ"
TONOS_CAPITALS = "ΆΈΉΊΌΎΏ"
"""Greek writes the accent of a capital before it, not over it."""
TONOS = "\N{GREEK TONOS}"
DIALYTIKA_TONOS = "\N{COMBINING GREEK DIALYTIKA TONOS}"
DOTTED_I = "\N{CYRILLIC SMALL LETTER BYELORUSSIAN-UKRAINIAN I}"


def extra_glyphs(face: Face) -> dict[str, Canvas]:
    latin = glyphs(face)
    drawings: dict[str, Canvas] = {}
    for part in PARTS:
        drawings |= read_drawings(f"{face.name}_{part}")
    accents = accents_among(read_drawings(face.name) | drawings)
    font = latin | letters_among(drawings, face)
    twins = TWINS | SMALL_TWINS if face.name == "small" else TWINS
    for letter, twin in twins.items():
        font.setdefault(letter, font[twin])
    for letter in ACCENTED:
        base, *marks = list(unicodedata.normalize("NFD", letter))
        mark = marks[0] if len(marks) == 1 else DIALYTIKA_TONOS
        font[letter] = with_accent(font[DOTLESS_I if base == DOTTED_I else base], accents[mark])
    for letter in TONOS_CAPITALS:
        base = unicodedata.normalize("NFD", letter)[0]
        font[letter] = joined(font[base], font[TONOS], -font[TONOS].width - SPACING, 0)
    font |= vietnamese_letters(latin, accents, face)
    return {letter: font[letter] for letter in sorted(font) if letter not in latin}
