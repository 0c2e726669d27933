"""When friends all press Start to go on, only the first press may count."""

from game.input.buttons import START
from game.input.device import Device, Press

SAME_START_SECONDS = 0.4
"""Players who press Start this close together all mean the same thing by it."""


class StartFilter:
    def __init__(self) -> None:
        self._first: Device | None = None
        self._seconds_left = 0.0

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def note_new_screen(self, cause: Press) -> None:
        if cause.button == START:
            self._first = cause.device
            self._seconds_left = SAME_START_SECONDS

    def ignores(self, press: Press) -> bool:
        return press.button == START and self._seconds_left > 0 and press.device is not self._first
