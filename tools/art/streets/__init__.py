"""The night streets of Hunted: tenements, neon and rain, the Hunter's sweeper and a tram depot."""

from tools.art.sheet import Animation, Sheet, centred
from tools.art.streets.blocks import near_layer
from tools.art.streets.depot import depot
from tools.art.streets.foreground import foreground
from tools.art.streets.gate import finish_gate
from tools.art.streets.icons import arena_icons, race_icons
from tools.art.streets.props import prop_sheet
from tools.art.streets.railings import railing_sheet
from tools.art.streets.road import neon_pool
from tools.art.streets.sheds import doorways
from tools.art.streets.skyline import skyline_sheet
from tools.art.streets.strikes import strike_sheet
from tools.art.streets.sweeper import sweeper_sheet
from tools.art.streets.tiling import arena_tiles, tiles
from tools.art.streets.tram import trams
from tools.art.streets.yard import lamplight
from tools.art.world import WorldArt, WorldLook

__all__ = ["arena_tiles", "tiles", "worlds"]


def worlds() -> dict[str, WorldArt]:
    props = prop_sheet()
    race = WorldLook(
        _race(props),
        title="Night Streets",
        about="Ride over the roadworks, with the Hunter's sweeper at your heels.",
        chaser="the sweeper",
        caught="swept up",
        drop="the drain",
        mode="truck",
        tileset="streets",
    )
    arena = WorldLook(
        _arena(props),
        title="Tram Depot",
        about="The last trams are coming home, and nobody is driving them.",
        chaser="a tram",
        mode="minecart",
        tileset="streets_arena",
    )
    return {"streets": WorldArt("Streets", race=race, arena=arena)}


def _race(props: Sheet) -> dict[str, Animation]:
    scenery = skyline_sheet() | {"near": near_layer(), "foreground": foreground(), **props}
    track = railing_sheet() | {"pool": centred([neon_pool()]), "finish_gate": finish_gate()}
    return scenery | track | sweeper_sheet() | strike_sheet() | race_icons()


def _arena(props: Sheet) -> dict[str, Animation]:
    backdrop = depot()
    scenery = {"backdrop": backdrop, "lamplight": centred([lamplight()])}
    scenery |= {name: props[name] for name in backdrop.marks}
    return scenery | doorways() | trams() | arena_icons()
