"""The keyboard, as a device for each of two players."""

from string import ascii_lowercase

import pygame

from game.input.buttons import ACCEPT, ENTER, ESCAPE, NAMES, SOUTH, Button
from game.input.device import Device
from game.storage.settings import Layout


def _layout(keys: str, **extras: str) -> Layout:
    return dict(zip(keys.split(), NAMES.values(), strict=True)) | extras


DEFAULT_LAYOUTS = {
    "left keys": _layout("w s a d f g h t r q tab", space="south"),
    "right keys": _layout("up down left right j k l i o backspace return", enter="start"),
}
ENTER_KEYS = ("return", "enter")
_CAPS = {"up": "↑", "down": "↓", "left": "←", "right": "→", "return": "Enter", "escape": "Esc"}
_LATIN_LETTERS = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))


def key_of(event: pygame.Event) -> str:
    """A letter of another alphabet goes by the Latin one that shares its key."""
    return (
        pygame.key.name(event.key)
        or _LATIN_LETTERS.get(event.scancode)
        or pygame.key.name(event.key, use_compat=False).lower()
    )


class KeyboardSide(Device):
    def __init__(self, model: str, layout: Layout | None) -> None:
        super().__init__(layout or DEFAULT_LAYOUTS[model])
        self.model, self.name = model, model.capitalize()

    def button_for(self, control: str) -> Button:
        if control == "escape":
            return ESCAPE
        return super().button_for(control) or ENTER * (control in ENTER_KEYS)

    def glyph(self, button: Button) -> str:
        if button == ACCEPT:
            return "Enter" if self.button_for("return") & ACCEPT else self.glyph(SOUTH)
        keys = (key for key in (*self.layout, "escape") if self.button_for(key) == button)
        key = next(keys, "?")
        return _CAPS.get(key, key.capitalize())

    def rumble(self, strength: float, milliseconds: int) -> None:
        """Keyboards keep still."""
