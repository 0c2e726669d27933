"""An analogue stick as eight directions that do not flicker at their edges."""

from math import atan2, degrees, hypot

from game.input.buttons import DOWN, LEFT, RIGHT, UP, Button

PUSHED, RELEASED = 0.5, 0.35
"""Of the stick's full travel."""

_CENTRES = {RIGHT: 0, DOWN: 90, LEFT: 180, UP: -90}
# Degrees each side of a direction within which it comes on, and beyond which it goes off.
_EVEN = 62, 72
_NARROW = 25, 65


def stick_directions(x: float, y: float, before: Button, *, narrow_down: bool) -> Button:
    """In a race down means stop, so it takes a push that is nearly straight down."""
    if hypot(x, y) < (RELEASED if before else PUSHED):
        return 0
    angle, directions = degrees(atan2(y, x)), 0
    for direction, centre in _CENTRES.items():
        comes_on, goes_off = _NARROW if narrow_down and direction == DOWN else _EVEN
        if abs((angle - centre + 180) % 360 - 180) <= (
            goes_off if before & direction else comes_on
        ):
            directions |= direction
    return directions
