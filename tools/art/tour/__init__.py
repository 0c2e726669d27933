"""The Tour's map, a sheet for each world, and the pieces that stand on it."""

from tools.art.canvas import Canvas
from tools.art.placing import paste_centred
from tools.art.screen import SCREEN, SCREEN_HEIGHT, SCREEN_WIDTH
from tools.art.sheet import Animation, Sheet
from tools.art.tour import borders, bridge, cave, dome, mine, streets, vault
from tools.art.tour.dawn import ending
from tools.art.tour.land import BORDER_LEVEL
from tools.art.tour.pieces import pieces

WORLDS = {
    "cave": cave,
    "bridge": bridge,
    "mine": mine,
    "dome": dome,
    "streets": streets,
    "vault": vault,
}


def sheets() -> dict[str, Sheet]:
    return {"tour": pieces(), "tour_ending": ending(), **_map_sheets()}


def _map_sheets() -> dict[str, Sheet]:
    """It is painted as one picture, since the borders lie across the cuts."""
    lands = [world.land() for world in WORLDS.values()]
    between = (
        borders.crag(1, 90, 30),
        borders.crag(2, 20, 80),
        borders.crag(3, 80, 0),
        borders.city_wall(),
        borders.bank_front(),
    )
    whole = Canvas(SCREEN_WIDTH * len(lands), SCREEN_HEIGHT)
    lefts = range(0, whole.width, SCREEN_WIDTH)
    for land, left in zip(lands, lefts, strict=True):
        whole.paste(land.back, left, 0)
    for border, left in zip(between, lefts[1:], strict=True):
        whole.paste(border, left - borders.MIDDLE, 0)
    for land, left in zip(lands, lefts, strict=True):
        whole.paste(land.front, left, 0)
    for left in lefts[1:]:
        paste_centred(whole, borders.threshold(), left, BORDER_LEVEL + 8)
    made: dict[str, Sheet] = {}
    for name, land, left in zip(WORLDS, lands, lefts, strict=True):
        picture = whole.cropped(left, 0, *SCREEN)
        made[f"tour_{name}"] = {"land": Animation([picture], marks=land.marks), **land.props}
    return made
