"""The extras' portraits. Anyone on a Heist card is cut from that card's own sketch."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from tools.art.canvas import Canvas, Point
from tools.art.extras.figure import ExtraFigure
from tools.art.heist.pictures import SKETCHES
from tools.art.palette import INK
from tools.art.placing import inked, paste_centred
from tools.art.runners.faces import PORTRAIT_MOODS, PORTRAIT_SIZE, PORTRAIT_SWEAT
from tools.art.sheet import Animation, still
from tools.art.sketch import draw, read_sketches

SKETCH_SIZE = 36
RIM = (
    ~Canvas(PORTRAIT_SIZE, PORTRAIT_SIZE)
    .rect(1, 1, PORTRAIT_SIZE - 2, PORTRAIT_SIZE - 2, INK)
    .solid
)
"""Whatever the crop cuts through is outlined there."""


class Framing(NamedTuple):
    """In the sketch's pixels."""

    eyes: tuple[Point, ...]
    corner: Point = (4, 4)
    sketch: str = ""
    """If it is not under the extra's own key."""


def _pair(x: int, y: int) -> tuple[Point, Point]:
    return (x, y), (SKETCH_SIZE - x, y)


USUAL = Framing(_pair(14, 18))
FRAMINGS = {
    "titch": Framing(_pair(14, 21), (4, 5)),
    "mrs-moth": Framing(_pair(13, 17)),
    "dustbin": Framing(_pair(12, 18), (4, 2)),
    "granny-fuse": Framing(_pair(13, 18), (4, 2)),
    "the-vicar": Framing(_pair(14, 18), (4, 2)),
    "duchess": Framing(_pair(13, 17), (4, 3)),
    "big-enid": Framing(_pair(14, 17), (4, 2)),
    "tusk": Framing(_pair(12, 14)),
    "the-professor": Framing(_pair(12, 19), (4, 2)),
    "night-porter": Framing(_pair(14, 18), (3, 4)),
    "guard-dog": Framing(_pair(12, 15)),
    "tin-sentry": Framing(_pair(14, 18), (4, 3)),
    "goose": Framing(((15, 8),), (0, 1), "geese"),
    "crocodile": Framing(_pair(11, 11)),
    "sergeant-crumb": Framing(_pair(14, 19), (4, 2)),
    "miss-thorn": Framing(_pair(14, 18), (4, 2)),
    "the-auditor": Framing(((13, 18), (23, 18)), (4, 3)),
    "mr-anvil": Framing(_pair(14, 14), (4, 3)),
    "computer": Framing(((18, 20),)),
    "bea": Framing(_pair(14, 20), (4, 5)),
    "aunt-vi": Framing(_pair(14, 20)),
    "usher": Framing(_pair(14, 19), (4, 2)),
}


def portraits(figure: ExtraFigure) -> dict[str, Animation]:
    """The calm one is as it was sketched. The others have new eyes laid over it."""
    framing = FRAMINGS.get(figure.name, USUAL)
    _, sketch = _sketches()[framing.sketch or figure.name]
    calm, animations = draw(Canvas(SKETCH_SIZE, SKETCH_SIZE), sketch), {}
    for name, mood in PORTRAIT_MOODS.items():
        face = calm.copy()
        if eye := figure.find("portrait_eye", mood):
            for x, y in framing.eyes:
                paste_centred(face, eye.picture, x, y)
        frame = face.cropped(*framing.corner, PORTRAIT_SIZE, PORTRAIT_SIZE)
        frame.fill(RIM & frame.solid, INK)
        if mood == "scared":
            frame.paste(inked(figure.parts["portrait_sweat"].picture), *PORTRAIT_SWEAT)
        animations[name] = still(frame)
    return animations


@cache
def _sketches() -> dict[str, tuple[list[str], str]]:
    files = (SKETCHES / "yours.txt", SKETCHES / "his.txt", Path(__file__).with_suffix(".txt"))
    return {key: sketch for file in files for key, sketch in read_sketches(file).items()}
