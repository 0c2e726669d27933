"""Silhouettes at the screen's sides, which pass faster than the track because they are nearer."""

import pygame
from pygame import Surface

from game.view.camera import MOST_SHAKE
from game.view.scenery_pictures import SceneryPictures, kept_with_the_scenery
from game.view.sprites import Blit, run_length_encoded
from game.view.style import HEIGHT, MIDDLE, WIDTH
from game.view.surfaces import editable

SPEED = 1.6
"""As a multiple of the track's."""
SPACING = 150
"""Pixels from one silhouette to the next, which is on the other side."""
NUDGES = (0, 46, 14, 70, 30)
"""Pixels up, so that they do not pass to a beat."""
CLEARANCE = 16 + MOST_SHAKE
"""Kept free beside the track, for its railings."""


class Foreground:
    def __init__(self, scenery: SceneryPictures, track_width: int) -> None:
        shapes = scenery["foreground"]
        self._left, self._right = shapes.frames, _facing_left(scenery)
        self._anchor_x = shapes.anchor[0]
        self._room = MIDDLE - track_width // 2 - CLEARANCE
        self._reach = max(frame.height for frame in shapes.frames)

    def add_to(self, blits: list[Blit], scroll: int) -> None:
        travelled = int(scroll * SPEED)
        first = (travelled - HEIGHT - max(NUDGES)) // SPACING
        last = (travelled + self._reach) // SPACING
        for number in range(first, last + 1):
            on_right = number % 2
            shapes = self._right if on_right else self._left
            # Each side goes through them all, out of step with the other.
            image = shapes[(number // 2 + on_right * (len(shapes) // 2)) % len(shapes)]
            top = travelled - number * SPACING - NUDGES[number % len(NUDGES)]
            if -image.height < top < HEIGHT:
                left = min(-self._anchor_x, self._room - image.width)
                blits.append((image, (WIDTH - left - image.width if on_right else left, top)))


@kept_with_the_scenery
def _facing_left(scenery: SceneryPictures) -> tuple[Surface, ...]:
    shapes = map(editable, scenery["foreground"].frames)
    return tuple(run_length_encoded(pygame.transform.flip(one, True, False)) for one in shapes)
