"""Every device there is, kept up to date from SDL's events."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

import pygame
from pygame._sdl2 import controller, sdl2

from game.core.command import DIRECTIONS
from game.input.buttons import ESCAPE
from game.input.device import Device, Press
from game.input.keyboard import DEFAULT_LAYOUTS, ENTER_KEYS, KeyboardSide, key_of
from game.input.pads import FULL_TRAVEL, KnownPad, Pad, UnknownPad
from game.storage.settings import Layout

FIRST_REPEAT, NEXT_REPEAT = 0.35, 0.09
"""Seconds before a held direction moves a menu again."""
_LEFT_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)


class Devices:
    def __init__(self, layouts: Mapping[str, Layout]) -> None:
        pygame.joystick.init()
        controller.init()
        self._layouts = dict(layouts)
        self.keyboard = [KeyboardSide(side, layouts.get(side)) for side in DEFAULT_LAYOUTS]
        self.pads: dict[int, Pad] = {}
        """By SDL's instance id, in the order that they were plugged in."""
        self.narrow_down = self._taking_text = False
        pygame.key.stop_text_input()
        self._repeats: dict[Device, tuple[Press, float]] = {}
        self._open_new_pads()
        self.last_used = self._likeliest()

    def _likeliest(self) -> Device:
        """The first pad, or else the side of the keyboard with the arrows."""
        return next(iter(self.pads.values()), self.keyboard[-1])

    def __iter__(self) -> Iterator[Device]:
        yield from self.pads.values()
        yield from self.keyboard

    def handle(self, event: pygame.Event) -> list[Press]:
        return self._note(self._presses(event))

    def end_frame(self, seconds: float) -> list[Press]:
        """The presses that no one event makes: those of sticks, and of directions held down."""
        pushes = []
        for pad in self.pads.values():
            pushes += pad.read_stick(narrow_down=self.narrow_down)
        return self._repeats_due(seconds) + self._note(pushes) if pushes or self._repeats else []

    def take_text(self, wanted: bool) -> None:
        """Only while it is wanted, since it can open an input method over the game."""
        if wanted != self._taking_text:
            self._taking_text = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def lay_out(self, device: Device, layout: Layout) -> None:
        """The layout serves every device of that model, now and when plugged in again."""
        self._layouts[device.model] = layout
        for twin in self:
            if twin.model == device.model:
                twin.layout = layout
        # A key that has changed sides while down would never be seen to come up.
        for changed in self:
            if changed.model == device.model or {changed, device} == set(self.keyboard):
                changed.release_all()

    def _note(self, presses: list[Press]) -> list[Press]:
        for press in presses:
            # Escape and stray keys belong to neither side, so they do not change sides.
            sideless = press.button in (0, ESCAPE) and self.last_used in self.keyboard
            if not (sideless and press.device in self.keyboard):
                self.last_used = press.device
            if press.button & DIRECTIONS or (self._taking_text and press.control == "backspace"):
                self._repeats[press.device] = press, FIRST_REPEAT
        return presses

    def _repeats_due(self, seconds: float) -> list[Press]:
        due = []
        for device, (press, wait) in list(self._repeats.items()):
            if not device.held & press.button:
                del self._repeats[device]
            elif wait > seconds:
                self._repeats[device] = press, wait - seconds
            else:
                self._repeats[device] = press, NEXT_REPEAT
                due.append(replace(press, repeat=True))
        return due

    def _presses(self, event: pygame.Event) -> list[Press]:
        kind = event.type
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            key = key_of(event)
            strays = self.keyboard[-1 if key in ENTER_KEYS else 0]
            side = next((side for side in self.keyboard if key in side.layout), strays)
            return side.switch(key, kind == pygame.KEYDOWN)
        if kind == pygame.TEXTINPUT:
            return [Press(self.keyboard[0], 0, text=event.text)]
        if kind == pygame.JOYDEVICEADDED:
            self._open_new_pads()
        elif kind == pygame.JOYDEVICEREMOVED and event.instance_id in self.pads:
            self.pads.pop(event.instance_id).close()
            if not self.last_used.connected:
                self.last_used = self._likeliest()
        # A known pad sends each press twice: as a controller and as a joystick.
        match self.pads.get(getattr(event, "instance_id", -1)), kind:
            case KnownPad() as pad, pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                return pad.switch(str(event.button), kind == pygame.CONTROLLERBUTTONDOWN)
            case KnownPad() as pad, pygame.CONTROLLERAXISMOTION if event.axis in _LEFT_STICK:
                return pad.tilt(event.axis, event.value / FULL_TRAVEL, narrow_down=self.narrow_down)
            case UnknownPad() as raw, pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                return raw.switch(f"button {event.button}", kind == pygame.JOYBUTTONDOWN)
            case UnknownPad() as raw, pygame.JOYAXISMOTION:
                return raw.move_axis(event.axis, event.value, narrow_down=self.narrow_down)
            case UnknownPad() as raw, pygame.JOYHATMOTION:
                return raw.move_hat(event.hat, event.value)
        return []

    def _open_new_pads(self) -> None:
        """An event's index is stale if another pad has come or gone since, so try them all."""
        for index in range(pygame.joystick.get_count()):
            self._open(index)

    def _open(self, index: int) -> None:
        # A pad can be pulled out again before it is opened.
        with suppress(pygame.error, sdl2.error):
            joystick = pygame.Joystick(index)
            if (instance := joystick.get_instance_id()) in self.pads:
                return
            if controller.is_controller(index):
                self.pads[instance] = KnownPad(joystick, controller.Controller(index))
            else:
                self.pads[instance] = UnknownPad(joystick, self._layouts.get(joystick.get_guid()))
