"""The keyboard, as a device for each of two players."""

from collections.abc import Mapping

from game.input.buttons import ACCEPT, BY_NAME, ENTER, ESCAPE, NAMES, SOUTH, Button
from game.input.device import Device
from game.input.layouts import completed, without
from game.storage.settings import Layout


def _layout(keys: str, **extras: str) -> Layout:
    return dict(zip(keys.split(), NAMES.values(), strict=True)) | extras


DEFAULT_LAYOUTS = {
    "left keys": _layout("w s a d f g h t r q tab", space="south"),
    "right keys": _layout("up down left right j k l i o backspace return", enter="start"),
}
"""As on a US keyboard. On any other, they are whatever keys are in the same places."""
ENTER_KEYS = ("return", "enter")
_CAPS = {"up": "↑", "down": "↓", "left": "←", "right": "→", "return": "Enter", "escape": "Esc"}


class KeyboardSide(Device):
    is_handheld = False

    def __init__(self, model: str) -> None:
        super().__init__(DEFAULT_LAYOUTS[model])
        self.usual = self.layout
        """Its default layout, by this keyboard's names for the keys."""
        self.model, self.name = model, model.capitalize()

    def button_for(self, control: str) -> Button:
        if control == "escape":
            return ESCAPE
        button = super().button_for(control)
        return ENTER if not button and control in ENTER_KEYS else button

    def glyph(self, button: Button) -> str:
        if button == ACCEPT:
            return "Enter" if self.button_for("return") & ACCEPT else self.glyph(SOUTH)
        keys = (key for key in (*self.layout, "escape") if self.button_for(key) == button)
        key = next(keys, "?")
        # The capital of ß is two letters, and is not what the key shows.
        return _CAPS.get(key, key.capitalize() if len(key.upper()) == len(key) else key)

    def rumble(self, strength: float, milliseconds: int) -> None:
        """Keyboards keep still."""


def lay_out_sides(
    sides: list[KeyboardSide], saved: Mapping[str, Layout], local_names: Mapping[str, str]
) -> None:
    """Chosen keys go by their letters. The defaults make way for them, and fill any gaps."""
    chosen = {side: _chosen(side, saved) for side in sides}
    for side in sides:
        default = DEFAULT_LAYOUTS[side.model]
        side.usual = {local_names.get(key, key): job for key, job in default.items()}
    # A side that has chosen nothing comes second, and takes what the other has left.
    first, second = sorted(sides, key=lambda side: not chosen[side])
    unused = dict.fromkeys([*first.usual, *second.usual, *local_names.values()], "")
    spare = without(unused | first.usual, chosen[second])
    first.layout = completed(chosen[first] or first.usual, BY_NAME, spare)
    kept = without(chosen[second] or second.usual, first.layout)
    second.layout = completed(kept, BY_NAME, without(unused | second.usual, first.layout))


def _chosen(side: KeyboardSide, saved: Mapping[str, Layout]) -> Layout:
    """A saved layout that is only the US default is what Reset buttons once left behind."""
    layout = {key: job for key, job in saved.get(side.model, {}).items() if job in BY_NAME}
    return {} if layout == DEFAULT_LAYOUTS[side.model] else layout
