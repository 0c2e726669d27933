"""Who stands where on the podium, and the plinths that lift them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import Surface

from game.screens.results.signs import widened
from game.view.sprites import picture, sheet
from game.view.style import MIDDLE, WIDTH

COLUMN = 126
"""Each runner has so much of the stage's width, and their awards go beneath it."""
LEFT_TO_RIGHT = 2, 1, 3, 4
LAST_PLINTH = 3
RUNNER_SCALE = 3
FOOTHOLD = 5
"""From the top of a plinth's picture down to where feet go."""
NUMERAL_DROP = 4
"""From the middle of that picture down to the middle of its front."""


class Step(NamedTuple):
    place: int
    seats: list[int]
    left: int

    @property
    def width(self) -> int:
        return COLUMN * len(self.seats)

    @property
    def middle(self) -> int:
        return self.left + self.width // 2

    def column_of(self, seat: int) -> int:
        """Its middle."""
        return self.left + COLUMN * self.seats.index(seat) + COLUMN // 2


def steps_for(places: Sequence[int], teams: Mapping[int, int]) -> list[Step]:
    """The plinths are in the middle of the stage, and whoever has none sits to their right."""
    raised = sum(place <= LAST_PLINTH for place in places)
    left = min(MIDDLE - COLUMN * raised // 2, WIDTH - COLUMN * len(places))
    steps = []
    for place in LEFT_TO_RIGHT:
        seats = [seat for seat, own in enumerate(places) if own == place]
        if seats:
            steps.append(Step(place, sorted(seats, key=lambda seat: teams[seat]), left))
            left += steps[-1].width
    return steps


def plinth(place: int, width: int = COLUMN) -> Surface:
    stone = widened(picture("podium", f"plinth_{place}"), width)
    numeral = sheet("scoreboard")[f"place_{place}"]
    stone.blit(*numeral.at(width // 2, stone.height // 2 + NUMERAL_DROP))
    return stone
