"""What can be played, but is unlikely to be what its author meant."""

from collections.abc import Iterator

from game.levels.level import Level
from game.rules.grid import shifted
from game.tiled.map_properties import MAP_MODES
from game.tiled.markings import (
    DecorMarking,
    FloorMarking,
    GapMarking,
    GateMarking,
    Links,
    MaybeObstacleMarking,
    ObstacleMarking,
    RailMarking,
    SwitchMarking,
    TargetMarking,
)
from game.tiled.placements import Drawing, Fault, Placement
from game.tiled.signs import signs_over_things
from game.tiled.stock import stock_art
from game.tiled.wiring import FURTHEST_GATE


def slips(drawing: Drawing, level: Level) -> Iterator[Fault]:
    placements = drawing.placements
    linked = {
        n
        for placed in placements
        if isinstance(placed.marking, Links)
        for n in placed.marking.targets
    }
    floors = {
        placed.cell: placed for placed in placements if isinstance(placed.marking, FloorMarking)
    }
    opened = {
        shifted(cell, offset)
        for cell, tile in level.tiles()
        if tile.switch
        for offset in tile.switch.gates
    }
    has_heights = any(tile.elevation for _, tile in level.tiles())
    has_obstacles = any(isinstance(placed.marking, ObstacleMarking) for placed in placements)

    def slips_in(placed: Placement) -> Iterator[str]:
        marking, floor = placed.marking, floors.get(placed.cell)
        if not level.contains(placed.cell):
            if placed.art and isinstance(marking, DecorMarking):
                yield "this picture is off the map, so it is not drawn"
            return
        if isinstance(marking, TargetMarking) and placed.object_id not in linked:
            yield "no trap points at this target; set a trap's target1 to it"
        if isinstance(marking, GateMarking) and placed.cell not in opened:
            yield "no switch opens this gate, so it is a wall; paint a switch a few rows before it"
        switch = level.tile(placed.cell).switch
        if isinstance(marking, SwitchMarking) and switch and not switch.gates:
            yield f"this switch opens nothing; put its gate within {FURTHEST_GATE} rows, or link it"
        if marking.must_be_seen and floor and _is_under(placed, floor):
            yield "this is under the floor, but still in play; erase it, or move its layer up"
        if _has_no_picture(placed, level):
            yield "this mode has no picture of this, so it is invisible; paint a tile of yours"
        if placed is floor and _leaves_gaps(placed, drawing):
            yield "this floor is smaller than the map's tiles; see Map > Map Properties"
        if has_heights and not floor and level.tile(placed.cell).art:
            yield "there is no floor tile here, so the ground drops to elevation 0"
        if isinstance(marking, MaybeObstacleMarking) and level.difficulty and not has_obstacles:
            yield "a course of this chunk alone leaves this empty; paint one real obstacle too"

    for _, cell, layer in signs_over_things(level, drawing.signs):
        yield Fault("this sign may hide something in play; move it to clear ground", cell, layer)
    for placed in placements:
        yield from (Fault(text, placed.cell, placed.layer) for text in slips_in(placed))


def _has_no_picture(placed: Placement, level: Level) -> bool:
    """A shape is drawn from the mode's tileset, which lacks what belongs to other modes."""
    marking = placed.marking
    if placed.art or not (marking.must_be_seen or isinstance(marking, GapMarking | RailMarking)):
        return False
    return stock_art(MAP_MODES[level.mode].tileset, marking, placed.cell[0]) is None


def _leaves_gaps(floor: Placement, drawing: Drawing) -> bool:
    width, height = drawing.tile_size
    return bool(floor.art and (floor.art.size[0] < width or floor.art.size[1] < height))


def _is_under(placed: Placement, floor: Placement) -> bool:
    return bool(placed.art and floor.art and placed.art.layer < floor.art.layer)
