"""Shows a human that a press was heard, but could not be carried out."""

from dataclasses import dataclass, replace

from game.rules.grid import Cell
from game.view.sprites import Blit, sheet
from game.view.style import Point

LEANS = (2, 4, 5, 5, 4, 3, 2, 1, 1, 0, 0, 0)
"""Pixels toward a hop that cannot be made, on each tick that a refusal shows for."""
# In pixels from the runner's feet.
BUTTON_CROSS = 14, -24
HOP_CROSS_UP, HOP_CROSS_ACROSS, HOP_CROSS_ALONG = 8, 20, 16


@dataclass(frozen=True, slots=True)
class Refusal:
    hop: Cell | None
    """Its direction, or None if it was a button that was refused."""
    age: int = 0

    def older(self) -> "Refusal | None":
        return replace(self, age=self.age + 1) if self.age + 1 < len(LEANS) else None

    def lean(self) -> Point:
        across, along = self.hop or (0, 0)
        return across * LEANS[self.age], -along * LEANS[self.age]

    def cross(self, x: int, y: int) -> Blit:
        """In the way of the hop, or else beside the head."""
        across, down = BUTTON_CROSS
        if self.hop:
            across = self.hop[0] * HOP_CROSS_ACROSS
            down = -HOP_CROSS_UP - self.hop[1] * HOP_CROSS_ALONG
        return sheet("effects")["refused"].at(x + across, y + down)
