"""The keyboard, as a device for each of two players."""

from game.input.buttons import ESCAPE, NAMES, Button
from game.input.device import Device
from game.storage.settings import Layout


def _layout(keys: str, **extras: str) -> Layout:
    return dict(zip(keys.split(), NAMES.values(), strict=True)) | extras


DEFAULT_LAYOUTS = {
    "left keys": _layout("w s a d f g h t r q tab", space="south"),
    "right keys": _layout("up down left right j k l i o backspace return", enter="start"),
}
_CAPS = {"up": "↑", "down": "↓", "left": "←", "right": "→", "return": "Enter", "escape": "Esc"}


class KeyboardSide(Device):
    def __init__(self, model: str, layout: Layout | None) -> None:
        super().__init__(layout or DEFAULT_LAYOUTS[model])
        self.model, self.name = model, model.capitalize()

    def button_for(self, control: str) -> Button:
        return ESCAPE if control == "escape" else super().button_for(control)

    def glyph(self, button: Button) -> str:
        keys = (key for key in (*self.layout, "escape") if self.button_for(key) == button)
        key = next(keys, "?")
        return _CAPS.get(key, key.capitalize())

    def rumble(self, strength: float, milliseconds: int) -> None:
        """Keyboards keep still."""
