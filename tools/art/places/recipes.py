"""Reads what each place is made of, and draws its pieces."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.rules.schema import read_toml
from tools.art.canvas import Canvas
from tools.art.palette import Colour
from tools.art.sketch import MATERIALS, draw, read_sketches

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Recipe:
    """Materials, tones and textures are those of a sketch. Pieces are in sketches/."""

    title: str
    based_on: str
    """The world that lends its sounds, cliffs and tunnels, and any chaser or cart it lacks."""
    tileset: str
    """For the things on the track."""
    floor: str
    """A texture, and the two tones that its tiles take in turn."""
    ground: str
    """Beside the track: a texture and a tone."""
    trim: str
    """The material of its railings, gate and arena walls."""
    light: str
    """A tone, for the pools on the track."""
    motes: str
    """How they move, and their tones."""
    way_out: str
    """The words over the finish."""
    rows: list[str]
    """Down each side, the pieces that stand abreast."""
    litter: str
    """Small pieces, strewn between those."""
    obstacles: str = ""
    """The pieces that do 1 and 2 damage, in place of the tileset's."""
    chaser: str = ""
    """As it is spoken of. Its last word names its sketch."""
    caught: str = ""
    cart: str = ""
    """Likewise."""
    brightness: int = 0
    """Added to the floor's, out of 255."""


def read_recipes() -> dict[str, Recipe]:
    return {name: Recipe(**table) for name, table in read_toml(HERE / "places.toml").items()}


def tone(name: str) -> Colour:
    """Such as "gold.2"."""
    material, _, step = name.partition(".")
    return MATERIALS[material][int(step)]


@cache
def sketches() -> dict[str, tuple[list[str], str]]:
    files = sorted(HERE.glob("sketches/*.txt"))
    return {name: sketch for file in files for name, sketch in read_sketches(file).items()}


@cache
def piece(name: str, words: str = "") -> Canvas:
    """In "car/blue", blue is the material for each $ of the sketch. `words` go in its @."""
    key, _, material = name.partition("/")
    (width, height), sketch = sketches()[key]
    return draw(Canvas(int(width), int(height)), sketch.replace("$", material).replace("@", words))
