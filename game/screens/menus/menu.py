"""The menu toolkit: a column of rows, each something to do or something to choose."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import Rect

from game.audio.mixer import Mixer
from game.input.buttons import ACCEPT, DOWN, LEFT, RIGHT, UP
from game.input.device import Press
from game.screens.spots import Spot
from game.view.keyed_cache import KeyedCache
from game.view.layout import GAP, MARGIN, inset, repeated
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import DIM, GOLD, PALE, WHITE
from game.view.text import LINE, label, width_of

ROW_HEIGHT = 20
VALUE_WIDTH = 140
ARROW_WIDTH = 10
SCROLL_MARK_OVERLAP = 3
"""How far the marks that say there are more rows reach into the box."""
ON_OFF = {False: "Off", True: "On"}


@dataclass(slots=True)
class Action:
    title: str
    do: Callable[[], object]
    about: str = ""
    note: str = ""
    """A word or two at the right."""
    enabled: bool = True
    badge: str = ""
    """An interface sprite at the right, in place of a note."""


@dataclass(slots=True)
class Choice:
    title: str
    options: Mapping[Any, str]
    """Each value, and its words."""
    value: Any
    choose: Callable[[Any], object]
    about: str = ""


Row = Action | Choice


class Menu:
    """Its rows are built afresh after each change, so they never show a stale value."""

    def __init__(self, build: Callable[[], Sequence[Row]], mixer: Mixer) -> None:
        self._build, self._mixer = build, mixer
        self.focus = self._first_shown = 0
        self._box = Rect(0, 0, 0, 0)
        """Where it was last drawn."""
        self._drawn: KeyedCache[list[Blit]] = KeyedCache()
        self.refresh()

    @property
    def height(self) -> int:
        return ROW_HEIGHT * len(self.rows)

    @property
    def focused(self) -> Row:
        return self.rows[self.focus]

    def refresh(self) -> None:
        self.rows = self._build()
        self.focus = min(self.focus, len(self.rows) - 1)

    def press(self, press: Press) -> None:
        button = press.button
        if button in (UP, DOWN):
            self.point_at((self.focus + (1 if button == DOWN else -1)) % len(self.rows))
        elif button in (LEFT, RIGHT):
            self.turn(1 if button == RIGHT else -1)
        elif button & ACCEPT:
            self.accept()

    def point_at(self, index: int) -> None:
        if index != self.focus:
            self.focus = index
            self._mixer.play("menu_move")

    def accept(self) -> None:
        row = self.focused
        if isinstance(row, Choice):
            self.turn(1)
            return
        self._mixer.play("menu_accept" if row.enabled else "refuse")
        if row.enabled:
            row.do()
            self.refresh()

    def turn(self, step: int) -> None:
        """To the next value or the one before, if the focused row is a choice."""
        row = self.focused
        if isinstance(row, Choice):
            values = list(row.options)
            index = values.index(row.value) if row.value in values else 0
            self._mixer.play("menu_move")
            row.choose(values[(index + step) % len(values)])
            self.refresh()

    def scroll(self, step: int) -> None:
        """The rows move with the focus, for as long as there are more to show."""
        hidden = max(0, len(self.rows) - self._box.height // ROW_HEIGHT)
        self._first_shown = max(0, min(self._first_shown + step, hidden))
        self.point_at(max(0, min(self.focus + step, len(self.rows) - 1)))

    def spots(self) -> list[Spot]:
        """For its rows, where `blits` last put them."""
        spots = [Spot(self._box, scroll=self.scroll)]
        for index, line in self._lines().items():
            row, hover = self.rows[index], partial(self.point_at, index)
            spots.append(Spot(line, self.accept, hover))
            if isinstance(row, Choice):
                value = _value_box(row, inset(line, MARGIN))
                arrow = Rect(value.x - ARROW_WIDTH, line.y, 3 * ARROW_WIDTH, line.height)
                spots.append(Spot(arrow, partial(self.turn, -1), hover))
        return spots

    def blits(self, box: Rect) -> list[Blit]:
        """As many rows as fit, scrolled to keep the focus in view."""
        self._box = box
        room = box.height // ROW_HEIGHT
        self._first_shown = max(min(self._first_shown, self.focus), self.focus - room + 1)
        key = (tuple(box), self.focus, self._first_shown, self.rows)
        return self._drawn.get(key, self._lay_out)

    def _lines(self) -> dict[int, Rect]:
        """The box of each row that is in view."""
        box = self._box
        first = Rect(box.topleft, (box.width, ROW_HEIGHT))
        lines = repeated(first, box.height // ROW_HEIGHT, down=ROW_HEIGHT)
        return dict(zip(range(self._first_shown, len(self.rows)), lines, strict=False))

    def _lay_out(self) -> list[Blit]:
        box, first, room = self._box, self._first_shown, self._box.height // ROW_HEIGHT
        blits = []
        for index, line in self._lines().items():
            blits += _row_blits(self.rows[index], line, focused=index == self.focus)
        mark = Rect(box.topleft, (box.width, LINE))
        if first > 0:
            blits.append(label("↑", mark.move(0, SCROLL_MARK_OVERLAP - LINE), GOLD))
        if first + room < len(self.rows):
            blits.append(label("↓", mark.move(0, room * ROW_HEIGHT - SCROLL_MARK_OVERLAP), GOLD))
        return blits


def _row_blits(row: Row, line: Rect, *, focused: bool) -> list[Blit]:
    blits = []
    if focused:
        blits.append(panel(line, "button_focus"))
        blits.append(sheet("interface")["cursor"].at(line.x + 2, line.centery))
    if isinstance(row, Action):
        return blits + _action_blits(row, inset(line, MARGIN), focused=focused)
    return blits + _choice_blits(row, inset(line, MARGIN), focused=focused)


def _action_blits(action: Action, box: Rect, *, focused: bool) -> list[Blit]:
    colour = WHITE if focused else PALE
    if not action.enabled:
        colour = DIM
    if action.badge:
        badge = sheet("interface")[action.badge].at(box.right - MARGIN, box.centery)
        return [label(action.title, box, colour, "left"), badge]
    if action.note:
        title = Rect(box.topleft, (box.width - width_of(action.note) - GAP, box.height))
        return [label(action.note, box, GOLD, "right"), label(action.title, title, colour, "left")]
    return [label(action.title, box, colour)]


def _value_box(choice: Choice, box: Rect) -> Rect:
    width = min(VALUE_WIDTH, box.width - width_of(choice.title) - GAP)
    return Rect(box.right - width, box.y, width, box.height)


def _choice_blits(choice: Choice, box: Rect, *, focused: bool) -> list[Blit]:
    value = _value_box(choice, box)
    words = choice.options.get(choice.value, "")
    blits = [
        label(choice.title, box, WHITE if focused else PALE, "left"),
        label(words, inset(value, ARROW_WIDTH), WHITE if focused else GOLD),
    ]
    if focused:
        interface = sheet("interface")
        ends = inset(value, ARROW_WIDTH // 2)
        blits.append(interface["arrow_left"].at(ends.left, ends.centery))
        blits.append(interface["arrow_right"].at(ends.right + 1, ends.centery))
    return blits
