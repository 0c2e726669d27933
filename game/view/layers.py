"""One frame's sprites, gathered in the order in which they cover each other."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial

from game.view.sprites import Blit


@dataclass(slots=True)
class Layers:
    """Effects and labels go under the runners, since a hidden runner is worse than either."""

    ground: list[Blit]
    """Flat things: the backdrop, markers and shadows."""
    effects: list[Blit] = field(default_factory=list)
    labels: list[Blit] = field(default_factory=list)
    standing: defaultdict[int, list[Blit]] = field(default_factory=partial(defaultdict, list))
    """Upright things, by the y of their feet, so that nearer ones cover further ones."""
    above: list[Blit] = field(default_factory=list)
    """Only what is small, thin or brief."""

    def flattened(self) -> list[Blit]:
        blits = self.ground
        blits += self.effects
        blits += self.labels
        for y in sorted(self.standing):
            blits += self.standing[y]
        blits += self.above
        return blits
