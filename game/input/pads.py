"""Pads: those that SDL knows the layout of, and those that it does not."""

import pygame
from pygame._sdl2.controller import Controller
from pygame.joystick import JoystickType

from game.core.command import DIRECTIONS
from game.input.buttons import (
    EAST,
    ESCAPE,
    NAMES,
    NORTH,
    SOUTH,
    WEST,
    Button,
)
from game.input.device import STICK, Device, Press
from game.input.stick import PUSHED, Stick, Travel
from game.storage.settings import Layout

FULL_TRAVEL = 32767
LEFT_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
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
PLAIN_STICK = {"axis 1 -": "up", "axis 1 +": "down", "axis 0 -": "left", "axis 0 +": "right"}
_USUAL_BUTTONS = "south east west north shoulder shoulder back start back start"
GUESSED_LAYOUT = {
    **{f"hat 0 {side}": side for side in _HAT_SIDES},
    **{f"button {number}": name for number, name in enumerate(_USUAL_BUTTONS.split())},
}


class Pad(Device):
    def __init__(self, joystick: JoystickType, layout: Layout, stick: Stick) -> None:
        super().__init__(layout)
        self._joystick, self._stick = joystick, stick
        self.model, self.name = joystick.get_guid(), joystick.get_name()
        self.awake = False
        self.clicked: set[str] = set()
        """The buttons that are down, awake or not. A switch that is on from the start is here."""
        self._unread_axis = -1

    def wake(self) -> None:
        super().wake()
        self._stick.travel.rest_here()

    def rumble(self, strength: float, milliseconds: int) -> None:
        if self.connected:
            self._joystick.rumble(strength, strength, max(1, milliseconds))

    def tilt(self, axis: int, value: float, *, narrow_down: bool) -> list[Press]:
        """Axes come one at a time and in order. Half of a movement can point anywhere, so the
        stick is read only when the next movement begins, or the frame's events end."""
        presses = self.read_stick(narrow_down=narrow_down) if axis <= self._unread_axis else []
        self._stick.position[axis] = value
        self._unread_axis = axis
        return presses

    def read_stick(self, *, narrow_down: bool) -> list[Press]:
        if self._unread_axis < 0:
            return []
        self._unread_axis = -1
        directions = self._stick.directions(narrow_down=narrow_down)
        return self.hold(STICK, directions) if self.awake else []

    @property
    def stick_is_pushed(self) -> bool:
        return self._stick.travel.pushed

    def keeps_pushing(self, press: Press) -> bool:
        is_slack = press.control == STICK and self._stick.travel.distance < PUSHED
        return super().keeps_pushing(press) and not is_slack

    def close(self) -> None:
        self.connected = False
        self.release_all()
        self._joystick.quit()


class KnownPad(Pad):
    def __init__(self, joystick: JoystickType, controller: Controller) -> None:
        x, y = (controller.get_axis(axis) / FULL_TRAVEL for axis in LEFT_STICK)
        super().__init__(joystick, _KNOWN_LAYOUT, Stick(x, y))
        buttons = range(pygame.CONTROLLER_BUTTON_MAX)
        self.clicked = {str(button) for button in buttons if controller.get_button(button)}
        # A controller closes, and falls silent, as soon as nothing refers to it.
        self._controller = controller
        self._brand = _BRANDS.get(self.model[8:12], "pad")

    def glyph(self, button: Button) -> str:
        button = EAST if button == ESCAPE else button
        if button in (SOUTH, WEST, EAST, NORTH):
            return f"{self._brand}_{NAMES[button]}"
        return f"pad_{NAMES[button]}"

    def close(self) -> None:
        self._controller.quit()
        super().close()


class UnknownPad(Pad):
    """It works at once on a guess, and properly after the guided mapping."""

    def __init__(self, joystick: JoystickType, layout: Layout | None) -> None:
        axes = [joystick.get_axis(axis) for axis in range(joystick.get_numaxes())]
        x, y, *_ = (*axes, 0, 0)
        super().__init__(joystick, layout or GUESSED_LAYOUT, Stick(x, y))
        # Triggers rest at one end, which must not count as a push.
        self._rest = [0 if axis in LEFT_STICK else round(value) for axis, value in enumerate(axes)]
        self._ends = {
            (axis, sign): Travel(sign * (value - self._rest[axis]))
            for axis, value in enumerate(axes)
            for sign in (-1, 1)
        }
        buttons = range(joystick.get_numbuttons())
        self.clicked = {f"button {button}" for button in buttons if joystick.get_button(button)}
        for hat in range(joystick.get_numhats()):
            sides = hat_sides(hat, joystick.get_hat(hat))
            self.clicked |= {control for control, down in sides.items() if down}

    def wake(self) -> None:
        super().wake()
        for end in self._ends.values():
            end.rest_here()

    @property
    def mapped(self) -> bool:
        return self.layout is not GUESSED_LAYOUT

    def glyph(self, button: Button) -> str:
        button = EAST if button == ESCAPE else button
        # Whatever a direction is wired to, the player pushes that way for it.
        if button & DIRECTIONS:
            return f"pad_{NAMES[button]}"
        controls = (control for control in self.layout if self.button_for(control) == button)
        return _picture_of(next(controls, ""))

    def move_axis(self, axis: int, value: float, *, narrow_down: bool) -> list[Press]:
        """Each end of an axis is a switch. The first two are also a stick, unless laid out."""
        offset = value - self._rest[axis]
        presses = []
        controls = {-1: f"axis {axis} -", 1: f"axis {axis} +"}
        for sign, control in controls.items():
            end = self._ends[axis, sign]
            end.move(sign * offset)
            if self.awake:
                presses += self.switch(control, end.pushed)
        if axis in LEFT_STICK and not self.layout.keys() & controls.values():
            presses += self.tilt(axis, offset, narrow_down=narrow_down)
        return presses


def _picture_of(control: str) -> str:
    """The glyph for one of an unknown pad's controls. A stray axis is most often a trigger."""
    match control.split():
        case ["button", number] if number.isdecimal():
            return str(int(number) + 1)
        case ["hat", _, side] if side in _HAT_SIDES:
            return f"pad_{side}"
        case ["axis", *_]:
            return f"pad_{PLAIN_STICK.get(control, 'shoulder')}"
    return "?"


def hat_sides(hat: int, value: tuple[float, float]) -> dict[str, bool]:
    """Each side's name as a control, and whether it is down."""
    return {f"hat {hat} {side}": value[axis] == end for side, (axis, end) in _HAT_SIDES.items()}
