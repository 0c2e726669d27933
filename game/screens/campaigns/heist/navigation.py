"""How a cursor moves among boxes that lie in rough rows."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.core.command import direction_of
from game.input.buttons import Button

SAME_ROW = 12
"""Boxes whose middles are less than this far apart, up and down, are in one row."""
ROW_HEIGHT = 20
"""Distances up and down are rounded to this, so that all of a ragged row is equally near."""

T = TypeVar("T")


class _Distance(NamedTuple):
    """The first field counts most."""

    wraps_round: bool
    ahead: int
    aside: int


def neighbour(boxes: Mapping[T, Rect], start: T, button: Button) -> T:
    """The next one that way, coming round from the other side if there is none."""
    across, up = direction_of(button)
    here = boxes[start]
    distances = {}
    for key, box in boxes.items():
        right, above = box.centerx - here.centerx, here.centery - box.centery
        in_row = abs(above) < SAME_ROW
        if across and in_row and key != start:
            ahead = right * across
            distances[key] = _Distance(ahead <= 0, ahead, aside=0)
        elif not across and not in_row:
            ahead = above * up
            distances[key] = _Distance(ahead <= 0, round(ahead / ROW_HEIGHT), abs(right))
    return min(distances, key=lambda key: distances[key], default=start)
