"""A layer's way in and out. Times are seconds into the tune."""

from dataclasses import dataclass
from math import ceil

BAR = 1.6
"""Of all our tunes. Against another tempo, a fade is as smooth but ends off the beat."""
SHORTEST_RISE = BAR / 4
SHORTEST_FALL = BAR


@dataclass(frozen=True, slots=True)
class Fade:
    start_level: float = 0
    end_level: float = 0
    starts_at: float = 0
    ends_at: float = 0

    def level(self, now: float) -> float:
        if now >= self.ends_at:
            return self.end_level
        share = max(0, now - self.starts_at) / (self.ends_at - self.starts_at)
        return self.start_level + (self.end_level - self.start_level) * share

    def turned(self, now: float, *, on: bool) -> "Fade":
        """It starts at once, from wherever it has got to, and arrives on a bar's first beat."""
        soonest = now + (SHORTEST_RISE if on else SHORTEST_FALL)
        return Fade(self.level(now), 1 if on else 0, now, ceil(soonest / BAR) * BAR)
