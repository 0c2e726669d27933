"""Turns SDL's mouse events into the few things that a person means by them."""

import math
from enum import Enum, auto

import pygame

MOUSE = "mouse"
"""The control of a press that a click stands for."""
WAKING_DISTANCE = 4
"""Pixels that a hidden pointer must travel, so that a knock on the table moves no focus."""
DEAF_SECONDS = 0.25
"""Longer than the gap within a double click."""
_BUTTONS_AND_WHEEL = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
MOUSE_EVENTS = (pygame.MOUSEMOTION, *_BUTTONS_AND_WHEEL)


class Gesture(Enum):
    MOVE = auto()
    DRAG = auto()
    CLICK = auto()
    RIGHT_CLICK = auto()
    WHEEL_UP = auto()
    WHEEL_DOWN = auto()


class Mouse:
    def __init__(self) -> None:
        self.position: tuple[int, int] | None = None
        """In the game's own pixels, since SDL undoes the window's scale and borders."""
        self.in_use = False
        """Whether it was touched more lately than any key or pad."""
        self._held = False
        self._deaf_seconds = 0.0

    def update(self, seconds: float) -> None:
        self._deaf_seconds -= seconds

    def put_down(self) -> None:
        self.in_use = self._held = False

    def ignore_clicks_briefly(self) -> None:
        """One that was meant for another window, or another screen, must not choose here."""
        self._deaf_seconds = DEAF_SECONDS
        self._held = False

    def lose_place(self) -> None:
        """The window has changed under it, so its next report is no sign that it has moved."""
        self.position = None

    def read(self, event: pygame.Event) -> Gesture | None:
        if event.type == pygame.MOUSEMOTION:
            return self._move(event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._click(event.button, event.pos)
        if event.type == pygame.MOUSEBUTTONUP:
            self._held = False
        elif event.y:
            self.in_use = True
            return Gesture.WHEEL_UP if event.y > 0 else Gesture.WHEEL_DOWN
        return None

    def _move(self, position: tuple[int, int]) -> Gesture | None:
        if self.position is None:
            self.position = position
        if math.dist(position, self.position) < (1 if self.in_use else WAKING_DISTANCE):
            return None
        self.position, self.in_use = position, True
        return Gesture.DRAG if self._held else Gesture.MOVE

    def _click(self, button: int, position: tuple[int, int]) -> Gesture | None:
        if self._deaf_seconds > 0 or button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            return None
        was_hidden = not self.in_use
        self.position, self.in_use = position, True
        # Nobody can have aimed a pointer that they could not see.
        if was_hidden:
            return Gesture.MOVE
        self._held = button == pygame.BUTTON_LEFT
        return Gesture.CLICK if self._held else Gesture.RIGHT_CLICK
