"""The city bridge at night: its tiles, scenery, vehicles and the Sniper's truck."""

from tools.art.bridge.boats import boat_sheet
from tools.art.bridge.effects import effect_sheet
from tools.art.bridge.gate import finish_gate
from tools.art.bridge.hazards import hazard_tiles
from tools.art.bridge.markers import marker_tiles
from tools.art.bridge.railings import gap_tiles, railing_sheet
from tools.art.bridge.river import river_sheet
from tools.art.bridge.road import road_tiles
from tools.art.bridge.structure import structure_sheet
from tools.art.bridge.truck import truck_sheet
from tools.art.bridge.vehicles import vehicle_sheet
from tools.art.sheet import Animation, Sheet


def tiles() -> dict[str, Animation]:
    return road_tiles() | hazard_tiles() | marker_tiles() | gap_tiles()


def sheets() -> dict[str, Sheet]:
    scenery = river_sheet() | boat_sheet() | structure_sheet() | railing_sheet()
    actors = truck_sheet() | vehicle_sheet() | effect_sheet()
    return {"bridge": scenery | actors | {"finish_gate": finish_gate()}}
