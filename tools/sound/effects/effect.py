"""An effect's recipe, and the finish that all effects share."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.sound.effects.take import Take
from tools.sound.filters import band
from tools.sound.mixing import at_loudness, limit
from tools.sound.synth import Signal, fade

# Loudness in dB: the more often a sound plays, the less it may stand out.
FAINT = -27
QUIET = -22
NORMAL = -18
LOUD = -15
HUGE = -13

_INAUDIBLE = 0.001


@dataclass(frozen=True)
class Effect:
    recipe: Callable[[Take], Signal]
    decibels: float
    takes: int = 3
    """Every take is kept decoded, so a long sound has fewer."""

    @property
    def name(self) -> str:
        return self.recipe.__name__

    def render(self, number: int) -> Signal:
        raw = self.recipe(Take(self.name, number))
        sound = limit(at_loudness(band(raw, 45, 9000), self.decibels))
        end = np.flatnonzero(np.abs(sound) > _INAUDIBLE)[-1]
        return fade(sound[:end], 0.0007, 0.008)
