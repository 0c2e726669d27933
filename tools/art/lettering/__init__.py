"""The game's two fonts, as white glyphs for it to tint and outline."""

from tools.art.lettering.font import LARGE, SMALL, glyphs
from tools.art.sheet import Animation, Sheet


def sheets() -> dict[str, Sheet]:
    return {
        f"font_{face.name}": {letter: Animation([glyph]) for letter, glyph in glyphs(face).items()}
        for face in (SMALL, LARGE)
    }
