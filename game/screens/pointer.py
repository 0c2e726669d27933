"""Does to the top screen what the mouse asks, and shows or hides the pointer."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.input.buttons import ESCAPE, Button
from game.input.device import Press
from game.input.devices import Devices
from game.input.mouse import MOUSE, Gesture, Mouse
from game.screens.base_screen import BaseScreen
from game.screens.spots import Spot, spot_at
from game.view.prompts import Hint, hint_boxes
from game.view.style import GOLD
from game.view.text import Align

WHEEL_STEPS = {Gesture.WHEEL_UP: -1, Gesture.WHEEL_DOWN: 1}


class Pointer:
    def __init__(self, devices: Devices) -> None:
        self.mouse = Mouse()
        self.hints: list[tuple[Rect, Button]] = []
        """Those that were drawn last, and the button that each stands for."""
        self._devices = devices

    def handle(self, event: pygame.Event, screen: BaseScreen) -> None:
        gesture = self.mouse.read(event)
        if gesture is None or not screen.takes_mouse:
            return
        if gesture in (Gesture.CLICK, Gesture.RIGHT_CLICK):
            self._devices.turn_to_keyboard()
        if gesture is Gesture.RIGHT_CLICK:
            self._press(screen, ESCAPE)
        elif gesture is Gesture.CLICK and (hint := self._hint_pointed_at()):
            self._press(screen, hint[1])
        elif gesture in WHEEL_STEPS:
            self._scroll(screen.spots(), WHEEL_STEPS[gesture])
        elif spot := spot_at(screen.spots(), self.mouse.position):
            if spot.hover:
                spot.hover()
            if spot.click and (
                gesture is Gesture.CLICK or (gesture is Gesture.DRAG and spot.slides)
            ):
                spot.click()

    def offer(self, hints: Sequence[Hint], room: Rect, align: Align = "centre") -> None:
        """Lets a row of hints that is being drawn there be clicked, until the next frame."""
        if self.mouse.in_use:
            placed = zip(hint_boxes(hints, room, align), hints, strict=True)
            self.hints = [(box, hint.button) for box, hint in placed if hint.button]

    def draw(self, target: Surface, screen: BaseScreen) -> None:
        visible = self.mouse.in_use and screen.takes_mouse
        if visible != pygame.mouse.get_visible():
            pygame.mouse.set_visible(visible)
        if visible and (hint := self._hint_pointed_at()):
            box = hint[0]
            target.fill(GOLD, (box.x, box.bottom - 2, box.width, 1))

    def _hint_pointed_at(self) -> tuple[Rect, Button] | None:
        point = self.mouse.position
        return next((hint for hint in self.hints if point and hint[0].collidepoint(point)), None)

    def _press(self, screen: BaseScreen, button: Button) -> None:
        screen.press(Press(self._devices.last_used, button, MOUSE))

    def _scroll(self, spots: Sequence[Spot], step: int) -> None:
        """What is under the pointer, or else the first thing that can."""
        scrolling = [spot for spot in spots if spot.scroll]
        spot = spot_at(scrolling, self.mouse.position) or next(iter(scrolling), None)
        if spot and spot.scroll:
            spot.scroll(step)
