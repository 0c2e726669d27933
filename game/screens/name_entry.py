"""Spelling a name with a stick."""

from pygame import Rect

from game.core.command import DIRECTIONS, direction_of
from game.input.buttons import CANCEL, SOUTH, START
from game.input.device import Press
from game.storage.profiles import LONGEST_NAME
from game.view.panels import panel
from game.view.sprites import Blit
from game.view.style import GOLD, PALE, WHITE
from game.view.text import label

RUB_OUT, DONE, SPACE = "←", "OK", "_"
KEYS = (*"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "-", SPACE, RUB_OUT, DONE)
COLUMNS = 10


class NameEntry:
    def __init__(self) -> None:
        self._letters = ""
        self._key = 0
        self.finished = False

    @property
    def name(self) -> str:
        """Empty if the player gave up."""
        return " ".join(self._letters.replace(SPACE, " ").title().split())

    def press(self, press: Press) -> None:
        key = KEYS[self._key] if press.button == SOUTH else ""
        if press.button & DIRECTIONS:
            across, along = direction_of(press.button)
            row, column = divmod(self._key, COLUMNS)
            self._key = ((row - along) * COLUMNS + (column + across) % COLUMNS) % len(KEYS)
        elif press.button == START or key == DONE:
            self.finished = True
        elif press.button & CANCEL or key == RUB_OUT:
            self.finished = not self._letters
            self._letters = self._letters[:-1]
        else:
            self._letters = (self._letters + key)[:LONGEST_NAME]

    def blits(self, box: Rect) -> list[Blit]:
        blits = [label(self._letters.title() + "_", (box.x, box.y, box.width, 16), GOLD)]
        width = box.width // COLUMNS
        for number, key in enumerate(KEYS):
            row, column = divmod(number, COLUMNS)
            cell = Rect(box.x + column * width, box.y + 22 + row * 19, width, 18)
            if number == self._key:
                blits.append(panel(cell.inflate(2, 0), "button_focus"))
            blits.append(label(key, cell, WHITE if number == self._key else PALE))
        return blits
