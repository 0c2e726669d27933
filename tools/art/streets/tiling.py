"""Gathers the pictures of the streets' two tilesets."""

from tools.art.bridge.layout import WIDE
from tools.art.bridge.markers import marker_tiles
from tools.art.bridge.pads import pad_tiles
from tools.art.bridge.road import road_tiles
from tools.art.canvas import Point
from tools.art.mine.layout import TILE
from tools.art.sheet import Animation, still
from tools.art.streets.machines import machine_tiles
from tools.art.streets.markings import cardboard, litter, marking_tiles
from tools.art.streets.obstacles import obstacle_tiles
from tools.art.streets.pits import pit_tiles
from tools.art.streets.railings import gap_tiles
from tools.art.streets.road import floor
from tools.art.streets.yard import painted_ring, setts, tram_lines
from tools.art.tilesets import TILESETS

FLOORS, ARENA_FLOORS = 8, 6


def tiles() -> dict[str, Animation]:
    """Pads, their tracks and trap plates are the bridge's, so that they are known at once."""
    borrowed = road_tiles() | marker_tiles() | pad_tiles()
    floors = {f"floor_{number}": still(floor(number)) for number in range(FLOORS)}
    return borrowed | floors | marking_tiles() | gap_tiles() | _hazards(WIDE, borrowed["rail_ns"])


def arena_tiles() -> dict[str, Animation]:
    pictures = {f"floor_{number}": still(setts(number)) for number in range(ARENA_FLOORS)}
    pictures |= {f"decor_{number}": picture for number, picture in enumerate(litter(TILE))}
    pictures |= {"start": still(painted_ring()), "stash": still(cardboard(TILE))}
    for name, (kind, properties) in TILESETS["streets_arena"].tiles.items():
        if kind == "rail":
            pictures[name] = still(tram_lines(str(properties["ends"]).split()))
    return pictures | _hazards(TILE, pictures["rail_ns"])


def _hazards(size: Point, rail: Animation) -> dict[str, Animation]:
    return obstacle_tiles(size) | pit_tiles(size, rail.frames[0]) | machine_tiles(size)
