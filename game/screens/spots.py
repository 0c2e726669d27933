"""How a screen says what the mouse can do on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.view.style import Point


@dataclass(frozen=True, slots=True)
class Spot:
    """A box that can be pointed at. Where two overlap, the later one is on top."""

    box: Rect
    click: Callable[[], object] | None = None
    hover: Callable[[], object] | None = None
    """Moves the focus here. It is also called just before a click."""
    scroll: Callable[[int], object] | None = None
    """Given 1 for a notch down, and -1 for a notch up."""
    slides: bool = False
    """Whether dragging onto it clicks it, as along a bar."""


def spot_at(spots: Sequence[Spot], point: Point | None) -> Spot | None:
    if point is None:
        return None
    return next((spot for spot in reversed(spots) if spot.box.collidepoint(point)), None)
