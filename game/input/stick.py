"""An analogue stick as eight directions that do not flicker at their edges."""

from math import atan2, degrees, hypot

from game.input.buttons import DOWN, LEFT, RIGHT, UP, Button

PUSHED, RELEASED = 0.5, 0.35
"""Of the stick's full travel."""
MEANT = 0.2
"""A movement this large is a thumb's. Anything less may be wear or noise."""

_CENTRES = {RIGHT: 0, DOWN: 90, LEFT: 180, UP: -90}
# Degrees each side of a direction within which it comes on, and beyond which it goes off.
_EVEN = 62, 72
_NARROW = 25, 65


class Travel:
    """Whether a stick or an axis is pushed. A worn one springs only part of the way back."""

    def __init__(self, resting: float = 0) -> None:
        self.distance = resting
        self.rest_here()

    def rest_here(self) -> None:
        """One that rests far out, like a pedal, counts only once it has been to the middle."""
        self.pushed = False
        self._turning_point = self.distance
        self._has_been_centred = self.distance < PUSHED

    def move(self, distance: float) -> None:
        """The distance is from the centre."""
        self.distance = distance
        self._has_been_centred = self._has_been_centred or distance < RELEASED
        if self.pushed:
            self._turning_point = max(self._turning_point, distance)
            sprung_back = distance < PUSHED and distance <= self._turning_point - MEANT
            turns = distance < RELEASED or sprung_back
        else:
            self._turning_point = min(self._turning_point, distance)
            turns = self._has_been_centred and distance >= max(PUSHED, self._turning_point + MEANT)
        if turns:
            self.pushed = not self.pushed
            self._turning_point = distance


class Stick:
    def __init__(self, x: float, y: float) -> None:
        self.position = [x, y]
        self.travel = Travel(hypot(x, y))
        self._directions: Button = 0

    def directions(self, *, narrow_down: bool) -> Button:
        """In a race down means stop, so it takes a push that is nearly straight down."""
        x, y = self.position
        self.travel.move(hypot(x, y))
        before = self._directions
        self._directions = 0
        if not self.travel.pushed:
            return 0
        angle = degrees(atan2(y, x))
        for direction, centre in _CENTRES.items():
            comes_on, goes_off = _NARROW if narrow_down and direction == DOWN else _EVEN
            reach = goes_off if before & direction else comes_on
            if abs((angle - centre + 180) % 360 - 180) <= reach:
                self._directions |= direction
        return self._directions
