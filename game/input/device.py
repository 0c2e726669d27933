"""Anything that one player holds: a pad, a phone, or one side of the keyboard."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from game.input.buttons import BY_NAME, Button, each
from game.input.private_view import PrivateView
from game.storage.settings import Layout

MOST_QUEUED_TAPS = 2
STICK = "stick"
WHOLE_NAME = "whole name"
"""The control of a press whose text is a name, typed on the device's own keyboard."""


@dataclass(frozen=True, slots=True)
class Press:
    device: "Device"
    button: Button
    """0 for a control that stands for no button."""
    control: str = ""
    repeat: bool = False
    text: str = ""
    """What was typed, while a screen is taking words."""


class Device(ABC):
    model: str
    """What its layout is saved under. Identical pads share it."""
    name: str
    noun, way_back = "pad", "Plug it in"
    """What to call it, and what to ask for, when it has gone."""
    is_handheld = True
    """If so it can come and go, and it has a Start button where a keyboard has Enter."""
    is_personal = False
    """If so no other is of its model, and it may be a bystander's, who is only fiddling."""
    is_remappable = True
    has_screen = False

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.connected = True
        self.awake = True
        """Whether a person has shown that they hold it. Until then it presses nothing."""
        self.holder_name = ""
        """What its player has called themselves on it, exactly as typed."""
        self.held: Button = 0
        self._down: dict[str, Button] = {}
        self._taps: dict[Button, int] = {}
        self._sampled: Button = 0
        self._stale: Button = 0

    @abstractmethod
    def glyph(self, button: Button) -> str:
        """The name of an interface sprite, or else the text on a key."""

    @abstractmethod
    def rumble(self, strength: float, milliseconds: int) -> None: ...

    def show(self, view: PrivateView) -> None:  # noqa: B027
        """On its own screen, if it has one."""

    def wake(self) -> None:
        self.awake = True

    def switch(self, control: str, down: bool) -> list[Press]:
        if down == (control in self._down):
            return []
        button = self.button_for(control)
        presses = self.hold(control, button if down else None)
        if down and not presses:
            return [Press(self, 0, control)]
        return presses

    def button_for(self, control: str) -> Button:
        return BY_NAME.get(self.layout.get(control, ""), 0)

    def hold(self, control: str, buttons: Button | None) -> list[Press]:
        """Set what one control holds down, and return the presses that this makes."""
        if buttons is None:
            self._down.pop(control, None)
        else:
            self._down[control] = buttons
        before = self.held
        self.held = 0
        for down in self._down.values():
            self.held |= down
        self._stale &= self.held
        pressed = each(self.held & ~before)
        for button in pressed:
            self._taps[button] = min(self._taps.get(button, 0) + 1, MOST_QUEUED_TAPS)
        return [Press(self, button, control) for button in pressed]

    @property
    def idle(self) -> bool:
        return not (self.held or self._down.keys() - {STICK})

    def keeps_pushing(self, press: Press) -> bool:
        """Whether a menu should repeat it."""
        return bool(self.held & press.button)

    def has_news(self) -> bool:
        return bool(self._taps)

    def sample(self) -> Button:
        """The buttons for one tick. Each tap shows for a tick at least, however short it was."""
        buttons = self.held & ~self._stale
        for button in list(self._taps):
            if self._sampled & button:
                buttons &= ~button
            else:
                buttons |= button
                self._taps[button] -= 1
                if not self._taps[button]:
                    del self._taps[button]
        self._sampled = buttons
        return buttons

    def forget_presses(self, keep_held: Button = 0) -> None:
        """So that the press which closed a menu does nothing in the round behind it."""
        self._taps.clear()
        self._stale = self.held & ~keep_held

    def release_all(self) -> None:
        self._down.clear()
        self.held = 0
        self.forget_presses()
