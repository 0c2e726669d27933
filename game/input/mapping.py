"""Asks a player for one control after another, to lay out or remap their device."""

from game.core.command import DIRECTIONS
from game.input.buttons import BY_NAME, ESCAPE, JOBS, NAMES, SOUTH, START, Button
from game.input.device import STICK, Device, Press
from game.input.keyboard import KeyboardSide
from game.input.layouts import completed, without
from game.input.pads import PLAIN_STICK, KnownPad
from game.storage.settings import Layout

SECONDS_TO_ANSWER = 6.0
"""Then a control is skipped: it stays as it was, or an unknown pad does without."""
ESSENTIAL = DIRECTIONS | SOUTH | START
"""Without these nobody gets past the lobby."""
_UNCHANGED = {NAMES[button]: NAMES[button] for button in JOBS}


class ButtonMapper:
    """A known pad's layout is fixed, so its answer is a remap: from button to job."""

    def __init__(self, device: Device, remap: Layout) -> None:
        self.device = device
        self.is_remap = isinstance(device, KnownPad)
        self._has_every_control = self.is_remap or isinstance(device, KeyboardSide)
        self._before = (remap or _UNCHANGED) if self.is_remap else device.layout
        self._wanted: list[Button] = list(JOBS if self.is_remap else BY_NAME.values())
        self._answers: Layout = {}
        self._waiting_for_release = True
        self.seconds_left = SECONDS_TO_ANSWER
        self.abandoned = False

    @property
    def asking(self) -> Button | None:
        return None if self.abandoned or not self._wanted else self._wanted[0]

    def press(self, press: Press) -> None:
        if press.button == ESCAPE:
            self.abandoned = True
        if not self.asking or self._waiting_for_release or press.repeat or press.control == STICK:
            return
        control = press.control
        if self.is_remap:
            control = NAMES[press.button] if press.button in JOBS else ""
        if control and control not in self._answers:
            self._answers[control] = NAMES[self._wanted.pop(0)]
            # One push of a stick can move two axes, and must not answer two questions.
            self._waiting_for_release = True
            self.seconds_left = SECONDS_TO_ANSWER

    def update(self, seconds: float) -> None:
        if self.device.idle:
            self._waiting_for_release = False
        self.seconds_left -= seconds
        if self.asking and self.seconds_left <= 0:
            self.abandoned = bool(self._wanted.pop(0) & ESSENTIAL) and not self._has_every_control
            self.seconds_left = SECONDS_TO_ANSWER

    def answer(self) -> Layout:
        if self._has_every_control:
            whole = completed(self._answers, self._before.values(), spare=self._before)
            return {} if whole == _UNCHANGED else whole
        hats = {control: name for control, name in self.device.layout.items() if "hat" in control}
        layout = hats | self._answers
        # Left out, a plain stick is read by its angle, which is finer than as four switches.
        if PLAIN_STICK.items() <= layout.items():
            return without(layout, PLAIN_STICK)
        return layout
