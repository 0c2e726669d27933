"""Every device there is, kept up to date from SDL's events."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace

import pygame
from pygame._sdl2 import controller, sdl2

from game.core.command import DIRECTIONS
from game.input.buttons import ESCAPE
from game.input.device import Device, Press
from game.input.key_names import KeyNames, name_of
from game.input.keyboard import DEFAULT_LAYOUTS, ENTER_KEYS, KeyboardSide, lay_out_sides
from game.input.pads import (
    FULL_TRAVEL,
    GUESSED_LAYOUT,
    LEFT_STICK,
    KnownPad,
    Pad,
    UnknownPad,
    hat_sides,
)
from game.input.phones import Phones
from game.input.waking import Click, Waker
from game.storage.settings import Layout

FIRST_REPEAT, NEXT_REPEAT = 0.35, 0.09
"""Seconds before a held direction moves a menu again."""


@dataclass(slots=True)
class _Repeat:
    press: Press
    seconds_left: float = FIRST_REPEAT


class Devices:
    def __init__(self, notify: Callable[[str], None]) -> None:
        pygame.joystick.init()
        controller.init()
        self._notify = notify
        self._layouts: Mapping[str, Layout] = {}
        self._key_names = KeyNames()
        self.keyboard = [KeyboardSide(side) for side in DEFAULT_LAYOUTS]
        self._lay_out_keyboard()
        self.pads: dict[int, Pad] = {}
        """By SDL's instance id, in the order that they were plugged in. Some may be asleep."""
        self.phones = Phones()
        self._waker = Waker(self.pads)
        self._has_explained_waking = False
        self.narrow_down = self._taking_text = False
        pygame.key.stop_text_input()
        self._repeats: dict[Device, _Repeat] = {}
        self._open_new_pads()
        self.last_used = self._likeliest()

    def handhelds(self) -> list[Device]:
        return [*self.pads.values(), *self.phones.present.values()]

    def likely_pads(self) -> list[Device]:
        """Those in somebody's hands, and those that are at least known to be pads."""
        pads = [
            pad
            for pad in self.pads.values()
            if pad.awake or (pad.layout is not GUESSED_LAYOUT and not self._waker.echoes(pad))
        ]
        return [*pads, *self.phones.present.values()]

    def phones_came_or_went(self) -> bool:
        """Since this was last asked."""
        changed, self.phones.have_changed = self.phones.have_changed, False
        if not self.last_used.connected:
            self.last_used = self._likeliest()
        return changed

    def _likeliest(self) -> Device:
        """The first pad, or else the side of the keyboard with the arrows."""
        return next(iter(self.likely_pads()), self.keyboard[-1])

    def turn_to_keyboard(self) -> None:
        """Whoever clicks the mouse is sitting at it."""
        if self.last_used not in self.keyboard:
            self.last_used = self.keyboard[-1]

    def __iter__(self) -> Iterator[Device]:
        yield from self.handhelds()
        yield from self.keyboard

    def handle(self, event: pygame.Event) -> list[Press]:
        return self._note(self._presses(event))

    def end_frame(self, seconds: float) -> list[Press]:
        """The presses that no one event makes: of phones, sticks, and directions held down."""
        pushes = self.phones.poll(seconds) + self._no_echoes(seconds)
        for pad in self.pads.values():
            pushes += pad.read_stick(narrow_down=self.narrow_down)
            if not pad.awake and pad.stick_is_pushed:
                self._explain_waking(pad)
        if not pushes and not self._repeats:
            return []
        return self._repeats_due(seconds) + self._note(pushes)

    def end_missed_frame(self, seconds: float) -> list[Press]:
        """For one whose events are read late. An echo is known by how soon it follows."""
        return self._note(self._no_echoes(seconds))

    def take_text(self, wanted: bool) -> None:
        """Only while it is wanted, since it can open an input method over the game."""
        if wanted != self._taking_text:
            self._taking_text = wanted
            if wanted:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def use_layouts(self, layouts: Mapping[str, Layout]) -> None:
        """Each serves every device of its model, now and when plugged in again."""
        if layouts == self._layouts:
            return
        self._layouts = deepcopy(layouts)
        self._lay_out_keyboard()
        for pad in self.pads.values():
            layout = self._layouts.get(pad.model) or GUESSED_LAYOUT
            if isinstance(pad, UnknownPad):
                pad.layout = layout
                pad.release_all()

    def _lay_out_keyboard(self) -> None:
        before = [side.layout for side in self.keyboard]
        lay_out_sides(self.keyboard, self._layouts, self._key_names.local)
        # A key that has changed sides while down would never be seen to come up.
        if before != [side.layout for side in self.keyboard]:
            for side in self.keyboard:
                side.release_all()

    def _note(self, presses: list[Press]) -> list[Press]:
        for press in presses:
            # Escape and stray keys belong to neither side, so they do not change sides.
            sideless = press.button in (0, ESCAPE) and self.last_used in self.keyboard
            if not (sideless and press.device in self.keyboard):
                self.last_used = press.device
            if press.button & DIRECTIONS or (self._taking_text and press.control == "backspace"):
                self._repeats[press.device] = _Repeat(press)
        return presses

    def _repeats_due(self, seconds: float) -> list[Press]:
        due = []
        for device, repeat in list(self._repeats.items()):
            if not device.keeps_pushing(repeat.press):
                del self._repeats[device]
            elif repeat.seconds_left > seconds:
                repeat.seconds_left -= seconds
            else:
                repeat.seconds_left = NEXT_REPEAT
                due.append(replace(repeat.press, repeat=True))
        return due

    def _presses(self, event: pygame.Event) -> list[Press]:
        kind = event.type
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            key = name_of(event.key, event.scancode)
            if self._key_names.learn(key, event.scancode):
                self._lay_out_keyboard()
            strays = self.keyboard[-1 if key in ENTER_KEYS else 0]
            side = next((side for side in self.keyboard if key in side.layout), strays)
            return side.switch(key, kind == pygame.KEYDOWN)
        if kind == pygame.TEXTINPUT:
            return [Press(self.keyboard[0], 0, text=event.text)]
        if kind == pygame.KEYMAPCHANGED:
            self._key_names = KeyNames()
            self._lay_out_keyboard()
        elif kind == pygame.JOYDEVICEADDED:
            self._open_new_pads()
        elif kind == pygame.JOYDEVICEREMOVED and event.instance_id in self.pads:
            self.pads.pop(event.instance_id).close()
            if not self.last_used.connected:
                self.last_used = self._likeliest()
        # A known pad sends each press twice: as a controller and as a joystick.
        match self.pads.get(getattr(event, "instance_id", -1)), kind:
            case KnownPad() as pad, pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                return self._click(pad, str(event.button), kind == pygame.CONTROLLERBUTTONDOWN)
            case KnownPad() as pad, pygame.CONTROLLERAXISMOTION if event.axis in LEFT_STICK:
                return pad.tilt(event.axis, event.value / FULL_TRAVEL, narrow_down=self.narrow_down)
            case UnknownPad() as raw, pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                return self._click(raw, f"button {event.button}", kind == pygame.JOYBUTTONDOWN)
            case UnknownPad() as raw, pygame.JOYAXISMOTION:
                return raw.move_axis(event.axis, event.value, narrow_down=self.narrow_down)
            case UnknownPad() as raw, pygame.JOYHATMOTION:
                sides = hat_sides(event.hat, event.value).items()
                return [press for side, down in sides for press in self._click(raw, side, down)]
        return []

    def _click(self, pad: Pad, control: str, down: bool) -> list[Press]:
        if down == (control in pad.clicked):
            return []
        pad.clicked ^= {control}
        return pad.switch(control, down) if self._waker.admit(Click(pad, control, down)) else []

    def _no_echoes(self, seconds: float) -> list[Press]:
        clicks = self._waker.overdue(seconds)
        return [push for click in clicks for push in click.pad.switch(click.control, click.down)]

    def _explain_waking(self, pad: Pad) -> None:
        """Once, to someone who has picked up a pad and tried its stick first."""
        in_use = any(other.awake for other in self.pads.values())
        if isinstance(pad, KnownPad) and not (in_use or self._has_explained_waking):
            self._has_explained_waking = True
            self._notify("Press a button on your pad to use it.")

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
            known = controller.Controller(index) if controller.is_controller(index) else None
            # SDL learns how its axes and switches lie only when it next looks.
            pygame.event.pump()
            if known:
                self.pads[instance] = KnownPad(joystick, known)
            else:
                self.pads[instance] = UnknownPad(joystick, self._layouts.get(joystick.get_guid()))
