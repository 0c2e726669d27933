"""Puts a drawing's marks together as a Level."""

from collections import defaultdict
from dataclasses import replace

from game.levels.level import Art, Level, Obstacle, Tile, Trap, VehiclePad
from game.levels.rails import with_tracks
from game.rules.grid import FORWARD, HERE, Cell, offset_to
from game.tiled import markings
from game.tiled.drawing import Drawing, Fault, Mark
from game.tiled.limits import MOST_TRAP_TARGETS
from game.tiled.markings import ALL_MODES, MapProperties
from game.tiled.stock import stock_art

UNLINKED_TRAP_TARGETS = (HERE, FORWARD)
_EMPTY = Tile()
_UNSEEN_IN_PLAY = (markings.MaybeObstacle, markings.Target, markings.CartEntry)


def assemble(drawing: Drawing, about: MapProperties, name: str) -> Level:
    """Whatever cannot be made sense of is added to the drawing's faults."""
    tileset = ALL_MODES[about.mode].tileset
    tiles: defaultdict[Cell, Tile] = defaultdict(lambda: _EMPTY)
    objects: defaultdict[int, list[Cell]] = defaultdict(list)
    places: defaultdict[type[markings.Marking], set[Cell]] = defaultdict(set)
    for mark in drawing.marks:
        if mark.object_id:
            objects[mark.object_id].append(mark.cell)
    # The cells whose first picture is of the ground, and not of something that stands on it.
    grounded: set[Cell] = set()
    # Cells painted alike share one Tile. All that these ids name outlives the loop.
    made: dict[tuple[int, ...], Tile] = {}
    for mark in drawing.marks:
        column, row = mark.cell
        if 0 <= column < drawing.columns and 0 <= row < drawing.rows:
            under = tiles[mark.cell]
            key: tuple[int, ...] = id(under), id(mark.marking), id(mark.art), column
            if isinstance(mark.marking, markings.Trap):
                # Its targets and faults belong to its own cell.
                key += (id(mark),)
            if key not in made:
                art = mark.art or stock_art(tileset, mark.marking, column)
                made[key] = _marked(
                    under, mark, art, objects, drawing, grounded=mark.cell in grounded
                )
            tiles[mark.cell] = made[key]
            if isinstance(mark.marking, markings.Floor) or (
                isinstance(mark.marking, markings.Decor) and mark.art and not under.art
            ):
                grounded.add(mark.cell)
            places[type(mark.marking)].add(mark.cell)
        elif not isinstance(mark.marking, markings.Decor):
            drawing.faults.append(Fault("this is off the map; move it", mark.cell, mark.layer))

    rows = tuple(
        tuple(tiles[column, row] for column in range(drawing.columns))
        for row in range(drawing.rows)
    )
    level = Level(
        name=about.title or name,
        mode=about.mode,
        rows=rows,
        starts=tuple(sorted(places[markings.Start])),
        finish_row=min((row for _, row in places[markings.Finish]), default=None),
        about=about.about,
        cart_entries=tuple(sorted(places[markings.CartEntry])),
        difficulty=about.difficulty or None,
    )
    return with_tracks(level)


def _marked(
    tile: Tile,
    mark: Mark,
    art: Art | None,
    objects: dict[int, list[Cell]],
    drawing: Drawing,
    *,
    grounded: bool,
) -> Tile:
    marking = mark.marking
    if isinstance(marking, markings.Obstacle):
        return replace(tile, obstacle=Obstacle(marking.damage, marking.knockback, art))
    if isinstance(marking, markings.Floor):
        if art and not mark.art:
            # A shape's layer is usually the top one, where a floor would hide all else.
            lowest = min((one.layer for one in tile.all_art), default=0)
            art = replace(art, layer=tile.art[0].layer if grounded else lowest - 1)
            tile = replace(tile, art=tile.art[1:]) if grounded else tile
        # A level takes a tile's first picture for its floor, whatever was painted beneath that.
        arts = (art, *tile.art) if art else tile.art
        return replace(tile, elevation=marking.elevation, art=arts)
    if art and not isinstance(marking, _UNSEEN_IN_PLAY):
        tile = replace(tile, art=(*tile.art, art))
    match marking:
        case markings.Trap():
            return replace(tile, trap=_trap(marking, mark, objects, drawing))
        case markings.Rail():
            return replace(tile, rails=tuple(sorted(marking.joins.union(tile.rails))))
        case markings.Vehicle():
            return replace(tile, pad=VehiclePad(marking.vehicle))
        case markings.Sanctuary():
            return replace(tile, sanctuary=True)
        case markings.Stash():
            return replace(tile, stash=True)
        case markings.Gap():
            return replace(tile, gap=True)
        case markings.MaybeObstacle():
            return replace(tile, maybe_obstacle=True)
    return tile


def _trap(
    trap: markings.Trap, mark: Mark, objects: dict[int, list[Cell]], drawing: Drawing
) -> Trap:
    for missing in (target for target in trap.targets if target not in objects):
        text = f"this trap points at object {missing}, which is gone or hidden; link it again"
        drawing.faults.append(Fault(text, mark.cell, mark.layer))
    areas = [objects.get(target, []) for target in trap.targets]
    if sum(map(len, areas)) > MOST_TRAP_TARGETS:
        text = f"this trap strikes over the limit of {MOST_TRAP_TARGETS} tiles; shrink its targets"
        drawing.faults.append(Fault(text, mark.cell, mark.layer))
        areas = []
    targets = tuple(sorted({offset_to(mark.cell, cell) for area in areas for cell in area}))
    return Trap(trap.damage, targets or UNLINKED_TRAP_TARGETS)
