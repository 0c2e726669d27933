"""Puts all that is placed on a drawing together as a Level."""

from collections import defaultdict
from dataclasses import replace

from game.levels.lanes import with_shared_start
from game.levels.level import Art, Level, Tile
from game.levels.rails import with_tracks
from game.rules.grid import HERE, Cell, offset_to
from game.scenery.library import scenery_of
from game.tiled.limits import MOST_TRAP_TARGETS
from game.tiled.map_properties import MAP_MODES, MapProperties
from game.tiled.markings import (
    DIRECTIONS,
    CartEntryMarking,
    DecorMarking,
    FinishMarking,
    FloorMarking,
    Links,
    Marking,
    StartMarking,
    SwitchMarking,
    TimedMarking,
    TrapMarking,
)
from game.tiled.parallax import lift_parallax
from game.tiled.placements import Drawing, Fault, Placement
from game.tiled.resizing import fitted
from game.tiled.stock import fitted_stock_art
from game.tiled.wiring import Wiring

_EMPTY = Tile()
MOST_REMEMBERED = 10_000


def assemble(drawing: Drawing, about: MapProperties, name: str) -> Level:
    """Whatever cannot be made sense of is added to the drawing's faults."""
    is_race = MAP_MODES[about.mode].movement.is_race
    parallax = lift_parallax(drawing, scrolls=is_race and not about.difficulty)
    wiring = Wiring(drawing.placements, is_race=is_race)
    builder = _TileBuilder(drawing, scenery_of(about.world, about.mode).tileset, wiring)
    places: defaultdict[type[Marking], set[Cell]] = defaultdict(set)
    for placed in drawing.placements:
        column, row = placed.cell
        if 0 <= column < drawing.columns and 0 <= row < drawing.rows:
            builder.add(placed)
            places[type(placed.marking)].add(placed.cell)
        elif not isinstance(placed.marking, DecorMarking):
            drawing.faults.append(Fault("this is off the map; move it", placed.cell, placed.layer))

    for sign, cell, _ in drawing.signs:
        builder.tiles[cell] = replace(builder.tiles[cell], signs=(*builder.tiles[cell].signs, sign))

    is_whole = not about.difficulty
    rows = tuple(
        tuple(builder.tiles[column, row] for column in range(drawing.columns))
        for row in range(drawing.rows)
    )
    level = Level(
        name=about.title or name,
        mode=about.mode,
        rows=rows,
        starts=with_shared_start(tuple(sorted(places[StartMarking])), drawing.columns),
        finish_row=min((row for _, row in places[FinishMarking]), default=None),
        about=about.about,
        cart_entries=tuple(sorted(places[CartEntryMarking])),
        difficulty=about.difficulty or None,
        tile_size=drawing.tile_size,
        parallax=parallax,
        scenery=about.world,
        variants=tuple(about.variants.split(",")) if about.variants and is_whole else (),
        chaser_speed=about.chaser_speed if about.chaser_speed and is_whole else None,
    )
    return fitted(with_tracks(level))


class _TileBuilder:
    def __init__(self, drawing: Drawing, tileset: str, wiring: Wiring) -> None:
        self._wiring = wiring
        self._faults, self._tileset, self._size = drawing.faults, tileset, drawing.tile_size
        self.tiles: defaultdict[Cell, Tile] = defaultdict(lambda: _EMPTY)
        self._grounded: set[Cell] = set()
        """The cells whose first picture is of the ground, and not of something standing on it."""
        self._made: dict[tuple[int, ...], tuple[Tile, Tile]] = {}
        """Cells painted alike share one Tile. The one under it is kept, so its id is not reused."""
        self._objects: defaultdict[int, list[Cell]] = defaultdict(list)
        for placed in drawing.placements:
            if placed.object_id:
                self._objects[placed.object_id].append(placed.cell)

    def add(self, placed: Placement) -> None:
        marking, cell = placed.marking, placed.cell
        under = self.tiles[cell]
        key: tuple[int, ...] = id(under), id(marking), id(placed.art), cell[0]
        if type(marking) in (TrapMarking, SwitchMarking, TimedMarking):
            # Its targets, faults and place in a wave belong to its own cell.
            key += (id(placed),)
        if key not in self._made:
            if len(self._made) > MOST_REMEMBERED:
                self._made.clear()
            self._made[key] = under, self._with(under, placed)
        _, self.tiles[cell] = self._made[key]
        is_first_picture = placed.art and not under.art
        if type(marking) is FloorMarking or (type(marking) is DecorMarking and is_first_picture):
            self._grounded.add(cell)

    def _with(self, under: Tile, placed: Placement) -> Tile:
        marking = placed.marking
        tile = marking.put_on(under)
        if isinstance(marking, TrapMarking) and tile.trap:
            targets = self._targets(marking, placed) or tile.trap.targets
            tile = replace(tile, trap=replace(tile.trap, targets=targets))
        if isinstance(marking, SwitchMarking):
            linked = self._linked(marking, placed, "switch")
            tile = replace(tile, switch=self._wiring.switch(marking, placed.cell, linked))
        if isinstance(marking, TimedMarking) and tile.timed:
            tile = replace(tile, timed=replace(tile.timed, phase=_phase(marking, placed.cell)))
        art = placed.art or fitted_stock_art(self._tileset, marking, placed.cell[0], self._size)
        if not art:
            return tile
        if isinstance(marking, FloorMarking) and not placed.art:
            return self._with_floor_shape(tile, art, placed.cell)
        return marking.draw_on(tile, art)

    def _with_floor_shape(self, tile: Tile, art: Art, cell: Cell) -> Tile:
        """A shape's layer is usually the top one, where a floor would hide all else."""
        if cell in self._grounded:
            return replace(tile, art=(replace(art, layer=tile.art[0].layer), *tile.art[1:]))
        lowest = min((one.layer for one in tile.all_art), default=0)
        return replace(tile, art=(replace(art, layer=lowest - 1), *tile.art))

    def _linked(self, links: Links, placed: Placement, what: str) -> list[Cell]:
        cells: list[Cell] = []
        for target in links.targets:
            if target in self._objects:
                cells += self._objects[target]
            else:
                text = f"this {what} points at object {target}, which is gone or hidden"
                self._faults.append(Fault(f"{text}; link it again", placed.cell, placed.layer))
        return cells

    def _targets(self, trap: TrapMarking, placed: Placement) -> tuple[Cell, ...]:
        cells = self._linked(trap, placed, "trap")
        if len(cells) > MOST_TRAP_TARGETS:
            text = f"this trap strikes over the limit of {MOST_TRAP_TARGETS} tiles"
            self._faults.append(Fault(f"{text}; shrink its targets", placed.cell, placed.layer))
            return ()
        return tuple(sorted({offset_to(placed.cell, cell) for cell in cells}))


def _phase(timed: TimedMarking, cell: Cell) -> int:
    across, along = DIRECTIONS.get(timed.wave, HERE)
    return (timed.phase + across * cell[0] + along * cell[1]) % (timed.on + timed.off)
