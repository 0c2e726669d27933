"""Vietnamese vowels, which carry up to two accents each, put together from the Latin letters."""

import unicodedata

from tools.art.canvas import Canvas
from tools.art.lettering.font import DOTLESS_I, Face, joined, with_accent, with_tail

VOWELS = (*"ƠơƯư", *map(chr, range(0x1EA0, 0x1EFA)))
HORN = "\N{COMBINING HORN}"
DOT_BELOW = "\N{COMBINING DOT BELOW}"


def vietnamese_letters(
    latin: dict[str, Canvas], accents: dict[str, Canvas], face: Face
) -> dict[str, Canvas]:
    letters = {}
    for vowel in VOWELS:
        base, *marks = list(unicodedata.normalize("NFD", vowel))
        above = [mark for mark in marks if mark not in (HORN, DOT_BELOW)]
        # There is no room for two accents over a capital, so a system font draws those.
        if base.isupper() and len(above) > 1:
            continue
        letter = latin[DOTLESS_I if base == "i" and above else base]
        for mark in above:
            letter = with_accent(letter, accents[mark])
        if DOT_BELOW in marks:
            letter = _with_dot(letter, accents[DOT_BELOW], face)
        if HORN in marks:
            letter = _with_horn(letter, latin[base], accents[HORN])
        letters[vowel] = letter
    return letters


def _with_dot(letter: Canvas, dot: Canvas, face: Face) -> Canvas:
    baseline = face.cap_line + face.cap_height
    has_descender = letter.solid[baseline:].any()
    if has_descender:
        return joined(letter, dot, letter.width, baseline)
    return with_tail(letter, dot, face, at_right=False)


def _with_horn(letter: Canvas, bare: Canvas, horn: Canvas) -> Canvas:
    """On the top right corner of the bare letter, whatever accent is over it."""
    top = int(bare.solid.any(axis=1).argmax())
    return joined(letter, horn, letter.width - horn.width // 2, top - horn.height // 2)
