"""Where the shipped files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the assets inside the package; a clone keeps them beside it.
_ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

MAPS = _ASSETS / "maps"
SPRITES = _ASSETS / "sprites"
SOUNDS = _ASSETS / "sounds"
WORLDS = _ASSETS / "worlds"
PLACES = WORLDS / "places"
EXAMPLE = _ASSETS / "examples" / "frostbite"
EXAMPLE_PACK = EXAMPLE.with_suffix(".zip")
