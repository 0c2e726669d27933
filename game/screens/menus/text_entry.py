"""A name or a few words: typed at a keyboard, or spelt with a stick."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.core.command import DIRECTIONS, direction_of
from game.input.buttons import CANCEL, EAST, ESCAPE, SOUTH, START
from game.input.device import Device, Press
from game.input.keyboard import ENTER_KEYS
from game.input.mouse import MOUSE
from game.screens.menus.letters import Letters
from game.screens.spots import Spot
from game.view.layout import Column, button
from game.view.panels import panel
from game.view.prompts import Hint, hint_for
from game.view.sprites import Blit
from game.view.style import DIM, GOLD, PALE, WHITE, WIDTH
from game.view.text import label

RUB_OUT, DONE, SPACE = "←", "OK", "_"
KEYS = (*"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "-", SPACE, RUB_OUT, DONE)
COLUMNS = 10
KEY_HEIGHT = 16
FIELD_HEIGHT = 20
ABOVE_FIELD = 22


class TextEntry:
    def __init__(
        self, device: Device, longest: int, width: int = WIDTH, *, is_name: bool = True
    ) -> None:
        """It takes so many letters, in so many pixels."""
        self._device, self._is_name = device, is_name
        self._letters = Letters(longest, width)
        self._key = 0
        self.finished = False

    @property
    def text(self) -> str:
        """Empty if the player gave up."""
        return self._letters.so_far.strip()

    @property
    def is_typed(self) -> bool:
        """On a pad it is spelt here, and asking SDL for text would bring up Steam's keyboard."""
        return not self._device.is_handheld

    def press(self, press: Press) -> None:
        self._device = press.device
        if self.is_typed:
            self._type(press)
        else:
            self._spell(press)

    def hints(self) -> list[Hint]:
        if self.is_typed:
            return [hint_for("Enter", "Done", START), hint_for("Esc", "Back", ESCAPE)]
        glyph = self._device.glyph
        return [
            hint_for(glyph(SOUTH), "Letter"),
            hint_for(glyph(EAST), "Rub out"),
            hint_for(glyph(START), "Done", START),
        ]

    def spots(self, box: Rect, press: Callable[[Press], None]) -> list[Spot]:
        """A click on a letter goes through the screen's own `press`, as the pad's would."""
        if self.is_typed:
            return []
        click = partial(press, Press(self._device, SOUTH, MOUSE))
        cells = enumerate(_key_cells(box))
        return [Spot(cell, click, partial(self._point_at, number)) for number, cell in cells]

    def blits(self, box: Rect) -> list[Blit]:
        column = Column(box)
        so_far = self._letters.so_far + "_"
        if self.is_typed:
            return [
                *button(so_far, column.take(FIELD_HEIGHT, gap=ABOVE_FIELD), GOLD),
                label("Type it in.", column.take(FIELD_HEIGHT, gap=2), DIM),
            ]
        return [label(so_far, column.take(KEY_HEIGHT), GOLD), *self._key_blits(box)]

    def _point_at(self, number: int) -> None:
        self._key = number

    def _key_blits(self, box: Rect) -> list[Blit]:
        blits = []
        for number, (key, cell) in enumerate(zip(KEYS, _key_cells(box), strict=True)):
            if number == self._key:
                blits.append(panel(cell.inflate(2, 2), "button_focus"))
            blits.append(label(key, cell, WHITE if number == self._key else PALE))
        return blits

    def _type(self, press: Press) -> None:
        if press.button == ESCAPE:
            self._letters.so_far, self.finished = "", True
        elif press.control in ENTER_KEYS or (press.control == MOUSE and press.button == START):
            self.finished = True
        elif press.control == "backspace":
            self._letters.rub_out()
        self._letters.type(press.text)

    def _spell(self, press: Press) -> None:
        key = KEYS[self._key] if press.button == SOUTH else ""
        if press.button & DIRECTIONS:
            across, along = direction_of(press.button)
            row, column = divmod(self._key, COLUMNS)
            self._key = ((row - along) * COLUMNS + (column + across) % COLUMNS) % len(KEYS)
        elif press.button == START or key == DONE:
            self.finished = True
        elif press.button & CANCEL or key == RUB_OUT:
            self.finished = not self._letters.so_far
            self._letters.rub_out()
        elif key == SPACE:
            self._letters.add(" ")
        else:
            so_far = self._letters.so_far
            capital = not so_far or (self._is_name and so_far[-1] in " -")
            self._letters.add(key if capital else key.lower())


def _key_cells(box: Rect) -> list[Rect]:
    """Beneath the line that shows the words so far."""
    first = Rect(box.x, box.y + KEY_HEIGHT + 2, box.width // COLUMNS, KEY_HEIGHT)
    places = (divmod(number, COLUMNS) for number in range(len(KEYS)))
    return [first.move(column * first.width, row * (KEY_HEIGHT + 1)) for row, column in places]
