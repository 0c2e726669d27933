"""A phone, as one more device. Like a pad, one that comes back is a new one of the same model."""

from dataclasses import asdict
from typing import Literal

from pydantic import BaseModel, ValidationError

from game.input.buttons import BY_NAME, EAST, ESCAPE, NAMES, Button
from game.input.device import WHOLE_NAME, Device, Press
from game.input.private_view import PrivateView
from game.phones.guests import Guest

TOUCH = "touch"
SHOW_AGAIN_SECONDS = 0.5
"""The page takes a longer silence to mean that the link is broken."""

ButtonName = Literal[
    "up", "down", "left", "right", "south", "west", "east", "north", "shoulder", "back", "start"
]


class Message(BaseModel, extra="forbid"):
    """All that a phone can say."""

    buttons: list[ButtonName] | None = None
    """All those that are held."""
    name: str | None = None


class Phone(Device):
    noun, way_back = "phone", "Wake it, or scan the code,"
    has_screen = is_personal = True
    is_remappable = False

    def __init__(self, guest: Guest) -> None:
        super().__init__({name: name for name in BY_NAME})
        self.guest = guest
        self.name, self.model, self.holder_name = guest.title, guest.key, guest.name
        self._touched: Button = 0
        self._shown: PrivateView | None = None
        self._shown_at = 0.0

    def hear(self, said: bytes) -> list[Press]:
        try:
            message = Message.model_validate_json(said)
        except ValidationError:
            return []
        presses = []
        if message.name is not None:
            self.holder_name = self.guest.name = message.name
            presses.append(Press(self, 0, WHOLE_NAME, text=message.name))
        if message.buttons is not None:
            presses += self.touch(sum(BY_NAME[name] for name in set(message.buttons)))
        return presses

    def touch(self, buttons: Button) -> list[Press]:
        """The page keeps saying what is held, which must not press it again after a pause."""
        if buttons == self._touched:
            return []
        self._touched = buttons
        return self.hold(TOUCH, buttons or None)

    def glyph(self, button: Button) -> str:
        return f"pad_{NAMES[EAST if button == ESCAPE else button]}"

    def rumble(self, strength: float, milliseconds: int) -> None:
        """A phone's motor has one strength, so a weaker rumble is a shorter one."""
        if self.connected:
            self.guest.send(buzz=round(strength * milliseconds))

    def show(self, view: PrivateView) -> None:
        is_overdue = self.guest.heard_at > self._shown_at + SHOW_AGAIN_SECONDS
        if view != self._shown or is_overdue or self._shown_at < self.guest.joined_at:
            self._shown, self._shown_at = view, self.guest.heard_at
            self.guest.send(view=asdict(view))

    def close(self) -> None:
        self.connected = False
        self.release_all()
