"""Spelling a name, or a few words, with a stick."""

from pygame import Rect

from game.core.command import DIRECTIONS, direction_of
from game.input.buttons import CANCEL, SOUTH, START
from game.input.device import Press
from game.input.keyboard import KeyboardSide
from game.storage.profiles import LONGEST_NAME
from game.view.panels import panel
from game.view.sprites import Blit
from game.view.style import GOLD, PALE, WHITE
from game.view.text import label, width_of

RUB_OUT, DONE, SPACE = "←", "OK", "_"
KEYS = (*"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "-", SPACE, RUB_OUT, DONE)
COLUMNS = 10


class NameEntry:
    def __init__(self, longest: int = LONGEST_NAME) -> None:
        self._longest = longest
        self._letters = ""
        self._key = 0
        self.finished = False

    @property
    def name(self) -> str:
        """Empty if the player gave up."""
        return " ".join(self._cased().replace(SPACE, " ").split())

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
            self._add(key)

    def blits(self, box: Rect) -> list[Blit]:
        blits = [label(self._cased() + "_", (box.x, box.y, box.width, 16), GOLD)]
        width = box.width // COLUMNS
        for number, key in enumerate(KEYS):
            row, column = divmod(number, COLUMNS)
            cell = Rect(box.x + column * width, box.y + 22 + row * 19, width, 18)
            if number == self._key:
                blits.append(panel(cell.inflate(2, 0), "button_focus"))
            blits.append(label(key, cell, WHITE if number == self._key else PALE))
        return blits

    def _add(self, key: str) -> None:
        self._letters = (self._letters + key)[: self._longest]

    def _cased(self) -> str:
        return self._letters.title()


class WordsEntry(NameEntry):
    """A phrase that fits in so many pixels. At a keyboard it is typed."""

    def __init__(self, longest: int, width: int) -> None:
        super().__init__(longest)
        self._width = width

    def press(self, press: Press) -> None:
        if not isinstance(press.device, KeyboardSide):
            super().press(press)
        elif press.control in ("return", "enter"):
            self.finished = True
        elif press.control == "backspace":
            self._letters = self._letters[:-1]
        elif press.control == "space" or len(press.control) == 1:
            self._add(SPACE if press.control == "space" else press.control)

    def _add(self, key: str) -> None:
        super()._add(key)
        if width_of(self._cased()) > self._width:
            self._letters = self._letters[:-1]

    def _cased(self) -> str:
        return self._letters.replace(SPACE, " ").lstrip().capitalize()
