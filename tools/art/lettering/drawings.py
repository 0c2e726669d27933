"""Reads the drawn glyphs from the `.txt` files beside this one.

Each block there is a line of names above the rows of their drawings, from the cap line down.
A name is the character itself, SPACE, or the Unicode name of a combining accent.
"""

import unicodedata
from pathlib import Path

from tools.art.canvas import Canvas
from tools.art.palette import WHITE


def read_drawings(file_name: str) -> dict[str, Canvas]:
    source = Path(__file__).with_name(f"{file_name}.txt").read_text(encoding="utf-8")
    drawings = {}
    for block in source.split("\n\n"):
        for name, *rows in zip(*map(str.split, block.splitlines()), strict=True):
            drawings[_character(name)] = Canvas.from_grid("\n".join(rows), {"#": WHITE})
    return drawings


def _character(name: str) -> str:
    if len(name) == 1:
        return name
    return " " if name == "SPACE" else unicodedata.lookup(f"COMBINING {name.replace('_', ' ')}")
