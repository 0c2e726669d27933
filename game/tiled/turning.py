"""A flipped or rotated picture of a rail or a belt leads where it looks as if it leads."""

from game.levels.level import Art
from game.tiled.markings import ConveyorMarking, Marking, RailMarking


def turned_with(marking: Marking, art: Art) -> Marking:
    if isinstance(marking, RailMarking):
        return RailMarking(ends=_turned(marking.ends, art))
    if isinstance(marking, ConveyorMarking):
        return ConveyorMarking(direction=_turned(marking.direction, art))
    return marking


def _turned(sides: str, art: Art) -> str:
    if art.flip_diagonal:
        sides = sides.translate(str.maketrans("nesw", "wsen"))
    if art.flip_x:
        sides = sides.translate(str.maketrans("ew", "we"))
    if art.flip_y:
        sides = sides.translate(str.maketrans("ns", "sn"))
    for _ in range(round(art.rotation / 90) % 4):
        sides = sides.translate(str.maketrans("nesw", "eswn"))
    return sides
