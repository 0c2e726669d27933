"""The menu toolkit: a column of rows, each something to do or something to choose."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pygame import Rect

from game.audio.mixer import Mixer
from game.input.buttons import ACCEPT, DOWN, LEFT, RIGHT, UP
from game.input.device import Press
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
        row, button = self.focused, press.button
        if button in (UP, DOWN):
            self.focus = (self.focus + (1 if button == DOWN else -1)) % len(self.rows)
            self._mixer.play("menu_move")
        elif isinstance(row, Choice) and button & (LEFT | RIGHT | ACCEPT):
            values = list(row.options)
            index = values.index(row.value) if row.value in values else 0
            self._mixer.play("menu_move")
            row.choose(values[(index + (-1 if button == LEFT else 1)) % len(values)])
            self.refresh()
        elif isinstance(row, Action) and button & ACCEPT:
            self._mixer.play("menu_accept" if row.enabled else "refuse")
            if row.enabled:
                row.do()
                self.refresh()

    def blits(self, box: Rect) -> list[Blit]:
        """As many rows as fit, scrolled to keep the focus in view."""
        return self._drawn.get((tuple(box), self.focus, self.rows), lambda: self._lay_out(box))

    def _lay_out(self, box: Rect) -> list[Blit]:
        room = box.height // ROW_HEIGHT
        first = self._first_shown = max(min(self._first_shown, self.focus), self.focus - room + 1)
        lines = repeated(Rect(box.topleft, (box.width, ROW_HEIGHT)), room, down=ROW_HEIGHT)
        blits = []
        for index, line in zip(range(first, len(self.rows)), lines, strict=False):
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


def _choice_blits(choice: Choice, box: Rect, *, focused: bool) -> list[Blit]:
    width = min(VALUE_WIDTH, box.width - width_of(choice.title) - GAP)
    value = Rect(box.right - width, box.y, width, box.height)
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
