"""The game's two fonts, as white glyphs for it to tint and outline.

Each has a Latin sheet, and an extra one that the game loads only when some text calls for it.
"""

from tools.art.canvas import Canvas
from tools.art.lettering.drawings import read_drawings
from tools.art.lettering.extra import extra_glyphs
from tools.art.lettering.font import LARGE, SMALL, glyphs
from tools.art.sheet import Sheet, still


def sheets() -> dict[str, Sheet]:
    result = {"font_tiny": _sheet_of(read_drawings("tiny"))}
    for face in (SMALL, LARGE):
        result[f"font_{face.name}"] = _sheet_of(glyphs(face))
        result[f"font_{face.name}_extra"] = _sheet_of(extra_glyphs(face))
    return result


def _sheet_of(font: dict[str, Canvas]) -> Sheet:
    return {letter: still(glyph) for letter, glyph in font.items()}
