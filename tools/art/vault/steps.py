"""Overlays that turn a change of elevation into a marble step with a brass nosing."""

from tools.art.canvas import Canvas, Field
from tools.art.cave.layout import blank_tile
from tools.art.palette import INK, NIGHT, STEEL, faded
from tools.art.sheet import Animation, still
from tools.art.vault.materials import BRASS

DROPS = (1, 2, 3)
SHADOW, PENUMBRA = faded(NIGHT, 125), faded(NIGHT, 55)
PANEL = 16


def overlays() -> dict[str, Animation]:
    tile = blank_tile()
    x, y = tile.coordinates()
    reach = {"north": y, "south": tile.height - 1 - y, "west": x, "east": tile.width - 1 - x}
    pictures = {f"lip_{side}": _nosing(distance) for side, distance in reach.items()}
    for drop in DROPS:
        pictures[f"cliff_north_{drop}"] = _riser(drop)
        pictures[f"cliff_west_{drop}"] = _flank(reach["west"], drop, shadow=2 + 5 * drop, tone=0)
        pictures[f"cliff_east_{drop}"] = _flank(reach["east"], drop, shadow=1, tone=2)
        pictures[f"cliff_south_{drop}"] = _shadow(reach["south"], drop + 1).rect(0, 29, 80, 1, INK)
    return {name: still(picture) for name, picture in pictures.items()}


def _shadow(distance: Field, length: int) -> Canvas:
    return blank_tile().fill(distance < length + 2, PENUMBRA).fill(distance < length, SHADOW)


def _nosing(distance: Field) -> Canvas:
    return blank_tile().fill(distance < 2, BRASS[3]).fill(distance < 1, BRASS[4])


def _riser(drop: int) -> Canvas:
    """Faced with little brass drawers."""
    height = 5 + 2 * drop
    tile = _shadow(blank_tile().coordinates()[1], height + 3 + drop)
    tile.rect(0, 0, tile.width, height + 1, INK).rect(0, 0, tile.width, 1, BRASS[1])
    for left in range(0, tile.width, PANEL):
        tile.rect(left + 1, 2, PANEL - 1, height - 2, BRASS[0])
        tile.rect(left + 1, 2, PANEL - 2, 1, BRASS[1]).rect(
            left + 6, 2 + height // 3, 4, 1, BRASS[3]
        )
    return tile


def _flank(distance: Field, drop: int, shadow: int, tone: int) -> Canvas:
    width = 3 + drop
    tile = _shadow(distance, width + shadow).fill(distance < width + 1, INK)
    _, y = tile.coordinates()
    return tile.fill((distance < width) & ((y - distance) % 10 < 9), STEEL[tone])
