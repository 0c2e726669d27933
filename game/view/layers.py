"""One frame's sprites, gathered in the order in which they cover each other."""

from dataclasses import dataclass, field
from operator import itemgetter

from game.view.sprites import Blit


@dataclass(slots=True)
class Layers:
    ground: list[Blit]
    """Flat things: the backdrop, markers and shadows."""
    standing: list[tuple[int, list[Blit]]] = field(default_factory=list)
    """Upright things, each with the y of its feet."""
    above: list[Blit] = field(default_factory=list)
    labels: list[Blit] = field(default_factory=list)

    def flattened(self) -> list[Blit]:
        blits = self.ground
        for _, parts in sorted(self.standing, key=itemgetter(0)):
            blits += parts
        blits += self.above
        blits += self.labels
        return blits
