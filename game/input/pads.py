"""Pads: those that SDL knows the layout of, and those that it does not."""

import pygame
from pygame._sdl2.controller import Controller
from pygame.joystick import JoystickType

from game.input.buttons import (
    BACK,
    EAST,
    ESCAPE,
    NAMES,
    NORTH,
    SHOULDER,
    SOUTH,
    START,
    WEST,
    Button,
)
from game.input.device import STICK, Device, Press
from game.input.stick import PUSHED, RELEASED, stick_directions
from game.storage.settings import Layout

FULL_TRAVEL = 32767
_BRANDS = {"5e04": "xbox", "4c05": "sony", "7e05": "nintendo"}
"""By USB vendor, as a GUID spells it."""

_KNOWN_LAYOUT = {
    str(pygame.CONTROLLER_BUTTON_A): "south",
    str(pygame.CONTROLLER_BUTTON_B): "east",
    str(pygame.CONTROLLER_BUTTON_X): "west",
    str(pygame.CONTROLLER_BUTTON_Y): "north",
    str(pygame.CONTROLLER_BUTTON_BACK): "back",
    str(pygame.CONTROLLER_BUTTON_START): "start",
    str(pygame.CONTROLLER_BUTTON_LEFTSHOULDER): "shoulder",
    str(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER): "shoulder",
    str(pygame.CONTROLLER_BUTTON_DPAD_UP): "up",
    str(pygame.CONTROLLER_BUTTON_DPAD_DOWN): "down",
    str(pygame.CONTROLLER_BUTTON_DPAD_LEFT): "left",
    str(pygame.CONTROLLER_BUTTON_DPAD_RIGHT): "right",
}
_HAT_SIDES = {"left": (0, -1), "right": (0, 1), "up": (1, 1), "down": (1, -1)}
_USUAL_BUTTONS = "south east west north shoulder shoulder back start back start"
GUESSED_LAYOUT = {
    **{f"hat 0 {side}": side for side in _HAT_SIDES},
    **{f"button {number}": name for number, name in enumerate(_USUAL_BUTTONS.split())},
}


class Pad(Device):
    def __init__(self, joystick: JoystickType, layout: Layout) -> None:
        super().__init__(layout)
        self._joystick = joystick
        self.model, self.name = joystick.get_guid(), joystick.get_name()
        self._stick, self._directions = [0.0, 0.0], 0
        self._unread_axis = -1

    def rumble(self, strength: float, milliseconds: int) -> None:
        if self.connected:
            self._joystick.rumble(strength, strength, max(1, milliseconds))

    def tilt(self, axis: int, value: float, *, narrow_down: bool) -> list[Press]:
        """Axes come one at a time and in order. Half of a movement can point anywhere, so the
        stick is read only when the next movement begins, or the frame's events end."""
        presses = self.read_stick(narrow_down=narrow_down) if axis <= self._unread_axis else []
        self._stick[axis], self._unread_axis = value, axis
        return presses

    def read_stick(self, *, narrow_down: bool) -> list[Press]:
        if self._unread_axis < 0:
            return []
        self._unread_axis = -1
        x, y = self._stick
        self._directions = stick_directions(x, y, self._directions, narrow_down=narrow_down)
        return self.hold(STICK, self._directions)

    def close(self) -> None:
        self.connected = False
        self.release_all()
        self._joystick.quit()


class KnownPad(Pad):
    def __init__(self, joystick: JoystickType, controller: Controller) -> None:
        super().__init__(joystick, _KNOWN_LAYOUT)
        # A controller closes, and falls silent, as soon as nothing refers to it.
        self._controller = controller
        self._brand = _BRANDS.get(self.model[8:12], "pad")

    def glyph(self, button: Button) -> str:
        button = EAST if button == ESCAPE else button
        if button in (SOUTH, WEST, EAST, NORTH):
            return f"{self._brand}_{NAMES[button]}"
        return f"pad_{NAMES[button]}" if button in (SHOULDER, BACK, START) else "pad_stick"

    def close(self) -> None:
        self._controller.quit()
        super().close()


class UnknownPad(Pad):
    """It works at once on a guess, and properly after the guided mapping."""

    def __init__(self, joystick: JoystickType, layout: Layout | None) -> None:
        super().__init__(joystick, layout or GUESSED_LAYOUT)
        # Triggers rest at one end, which must not count as a push. A stick may be held there.
        self._rest = [
            round(joystick.get_axis(axis)) if axis >= len(self._stick) else 0
            for axis in range(joystick.get_numaxes())
        ]
        self._pushed: dict[int, int] = {}

    @property
    def mapped(self) -> bool:
        return self.layout is not GUESSED_LAYOUT

    def glyph(self, button: Button) -> str:
        button = EAST if button == ESCAPE else button
        for control in self.layout:
            if control.startswith("button ") and self.button_for(control) == button:
                return str(int(control.split()[1]) + 1)
        return "pad_stick"

    def move_axis(self, axis: int, value: float, *, narrow_down: bool) -> list[Press]:
        travel = value - self._rest[axis]
        before = self._pushed.get(axis, 0)
        now = (1 if travel > 0 else -1) * (abs(travel) > (RELEASED if before else PUSHED))
        self._pushed[axis] = now
        ends = {-1: f"axis {axis} -", 1: f"axis {axis} +"}
        presses = [press for end, name in ends.items() for press in self.switch(name, now == end)]
        if axis < len(self._stick) and not any(name in self.layout for name in ends.values()):
            presses += self.tilt(axis, travel, narrow_down=narrow_down)
        return presses

    def move_hat(self, hat: int, value: tuple[int, int]) -> list[Press]:
        return [
            press
            for side, (axis, end) in _HAT_SIDES.items()
            for press in self.switch(f"hat {hat} {side}", value[axis] == end)
        ]
