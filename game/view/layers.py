"""One frame's sprites, gathered in the order in which they cover each other."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial

from game.view.sprites import Blit


@dataclass(slots=True)
class Layers:
    ground: list[Blit]
    """Flat things: the backdrop, markers and shadows."""
    standing: defaultdict[int, list[Blit]] = field(default_factory=partial(defaultdict, list))
    """Upright things, by the y of their feet, so that nearer ones cover further ones."""
    above: list[Blit] = field(default_factory=list)
    labels: list[Blit] = field(default_factory=list)

    def flattened(self) -> list[Blit]:
        blits = self.ground
        for y in sorted(self.standing):
            blits += self.standing[y]
        blits += self.above
        blits += self.labels
        return blits
