"""The city bridge at night: its tiles, scenery, vehicles and the Sniper's truck."""

from tools.art import icons
from tools.art.bridge.barriers import barrier_tiles
from tools.art.bridge.boats import boat_sheet
from tools.art.bridge.decor import decor_tiles
from tools.art.bridge.effects import effect_sheet
from tools.art.bridge.foreground import foreground
from tools.art.bridge.gate import finish_gate
from tools.art.bridge.hazards import hazard_tiles
from tools.art.bridge.layout import NARROW, WIDE, Track
from tools.art.bridge.markers import marker_tiles
from tools.art.bridge.pads import pad_tiles
from tools.art.bridge.railings import gap_tiles, railing_sheet
from tools.art.bridge.river import river_sheet
from tools.art.bridge.road import road_tiles
from tools.art.bridge.structure import structure_sheet
from tools.art.bridge.truck import truck_sheet
from tools.art.bridge.vehicles import vehicle_sheet
from tools.art.fittings import fitting_tiles
from tools.art.palette import STONE
from tools.art.sheet import Animation, Sheet
from tools.art.world import WorldArt, WorldLook


def tiles() -> dict[str, Animation]:
    ground = road_tiles() | decor_tiles() | gap_tiles()
    barriers = barrier_tiles() | fitting_tiles(WIDE, STONE[2:])
    return ground | barriers | hazard_tiles() | marker_tiles() | pad_tiles()


def worlds() -> dict[str, WorldArt]:
    race = WorldLook(_pictures(), chaser="the truck", drop="the river", mode="truck")
    return {"bridge": WorldArt("Bridge", race=race)}


def _pictures() -> Sheet:
    scenery = river_sheet() | boat_sheet() | structure_sheet() | {"foreground": foreground()}
    narrow = {f"{name}_narrow": animation for name, animation in _fitted_to(NARROW).items()}
    return scenery | vehicle_sheet() | effect_sheet() | _fitted_to(WIDE) | narrow | icons.bridge()


def _fitted_to(track: Track) -> dict[str, Animation]:
    gate = {"finish_gate": finish_gate(track)}
    return truck_sheet(track) | railing_sheet(track.row_height) | gate
