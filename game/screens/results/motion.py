"""When each part of a screen's opening move happens, and how it eases."""

from typing import NamedTuple

OVERSHOOT = 1.4


class Beat(NamedTuple):
    """In seconds from the opening of the screen."""

    start: float
    length: float

    @property
    def end(self) -> float:
        return self.start + self.length

    def later(self, seconds: float) -> "Beat":
        return Beat(self.start + seconds, self.length)

    def share(self, seconds: float) -> float:
        """How much of it has happened, from 0 to 1."""
        if seconds >= self.end:
            return 1
        return max(0, (seconds - self.start) / self.length)


def between(start: float, end: float, share: float) -> int:
    return round(start + (end - start) * share)


def braking(share: float) -> float:
    return 1 - (1 - share) ** 3


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def springy(share: float) -> float:
    """It goes a little too far, and comes back."""
    left = 1 - share
    return 1 - left * left * ((OVERSHOOT + 1) * left - OVERSHOOT)


def arch(share: float) -> float:
    """From 0 up to 1 and down again, as a thrown thing goes."""
    return 4 * share * (1 - share)
