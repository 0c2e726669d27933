"""What can be played, but is unlikely to be what its author meant."""

from collections.abc import Iterator

from game.levels.level import Level
from game.tiled.drawing import Drawing, Fault, Mark
from game.tiled.markings import (
    Decor,
    Floor,
    MaybeObstacle,
    Obstacle,
    Sanctuary,
    Stash,
    Target,
    Trap,
)

_MUST_BE_SEEN = (Obstacle, Trap, Stash, Sanctuary)


def slips(drawing: Drawing, level: Level) -> Iterator[Fault]:
    marks = drawing.marks
    linked = {n for mark in marks if isinstance(mark.marking, Trap) for n in mark.marking.targets}
    floors = {mark.cell: mark for mark in marks if isinstance(mark.marking, Floor)}
    has_heights = any(tile.elevation for _, tile in level.tiles())
    has_obstacles = any(isinstance(mark.marking, Obstacle) for mark in marks)

    def slips_in(mark: Mark) -> Iterator[str]:
        marking, floor = mark.marking, floors.get(mark.cell)
        if not level.contains(mark.cell):
            if mark.art and isinstance(marking, Decor):
                yield "this picture is off the map, so it is not drawn"
            return
        if isinstance(marking, Target) and mark.object_id not in linked:
            yield "no trap points at this target; set a trap's target1 to it"
        if isinstance(marking, _MUST_BE_SEEN) and floor and _is_under(mark, floor):
            yield "this is under the floor, but still in play; erase it, or move its layer up"
        if has_heights and not floor and level.tile(mark.cell).art:
            yield "there is no floor tile here, so the ground drops to elevation 0"
        if isinstance(marking, MaybeObstacle) and level.difficulty and not has_obstacles:
            yield "a course of this chunk alone leaves this empty; paint one real obstacle too"

    for mark in marks:
        yield from (Fault(text, mark.cell, mark.layer) for text in slips_in(mark))


def _is_under(mark: Mark, floor: Mark) -> bool:
    return bool(mark.art and floor.art and mark.art.layer < floor.art.layer)
