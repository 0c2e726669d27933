"""The menu toolkit: a column of rows, each something to do or something to choose."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pygame import Rect

from game.audio.mixer import Mixer
from game.input.buttons import ACCEPT, DOWN, LEFT, RIGHT, UP
from game.input.device import Press
from game.view.panels import panel
from game.view.sprites import Blit, sheet
from game.view.style import DIM, GOLD, PALE, WHITE
from game.view.text import label, width_of

ROW_HEIGHT = 20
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
        self.refresh()

    @property
    def focused(self) -> Row:
        return self.rows[self.focus]

    def refresh(self) -> None:
        self.rows = self._build()
        self.focus = min(self.focus, len(self.rows) - 1)
        self._drawn: tuple[Rect, list[Blit]] | None = None

    def press(self, press: Press) -> None:
        row, button = self.focused, press.button
        if button in (UP, DOWN):
            self.focus = (self.focus + (1 if button == DOWN else -1)) % len(self.rows)
            self._mixer.play("menu_move")
            self._drawn = None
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
        if not self._drawn or self._drawn[0] != box:
            room, arrows = box.height // ROW_HEIGHT, []
            self._first_shown = max(min(self._first_shown, self.focus), self.focus - room + 1)
            shown = range(self._first_shown, min(self._first_shown + room, len(self.rows)))
            if shown.start:
                arrows.append(label("↑", (box.x, box.y - 9, box.width, 12), GOLD))
            if shown.stop < len(self.rows):
                arrows.append(
                    label("↓", (box.x, box.y + room * ROW_HEIGHT - 3, box.width, 12), GOLD)
                )
            lines = (
                Rect(box.x, box.y + n * ROW_HEIGHT, box.width, ROW_HEIGHT) for n in range(room)
            )
            rows = [
                b for index, line in zip(shown, lines, strict=False) for b in self._row(index, line)
            ]
            self._drawn = box, rows + arrows
        return self._drawn[1]

    def _row(self, index: int, line: Rect) -> list[Blit]:
        row, focused, interface = self.rows[index], index == self.focus, sheet("interface")
        inside = line.inflate(-16, 0)
        blits = [
            panel(line, "button_focus"),
            interface["cursor"].at(line.x + 2, line.centery),
        ] * focused
        colour = WHITE if focused else PALE
        if isinstance(row, Action):
            colour = colour if row.enabled else DIM
            if row.badge:
                badge = interface[row.badge].at(inside.right - 8, line.centery)
                return [*blits, label(row.title, inside, colour, "left"), badge]
            if not row.note:
                return [*blits, label(row.title, inside, colour)]
            blits.append(label(row.note, inside, GOLD, "right"))
            inside.width -= width_of(row.note) + 4
            return [*blits, label(row.title, inside, colour, "left")]
        left = max(width_of(row.title) + 4, inside.width - 140)
        value = Rect(inside.x + left, line.y, inside.width - left, line.height)
        blits += (
            label(row.title, inside, colour, "left"),
            label(
                row.options.get(row.value, ""), value.inflate(-20, 0), WHITE if focused else GOLD
            ),
        )
        if focused:
            blits.append(interface["arrow_left"].at(value.left + 5, line.centery))
            blits.append(interface["arrow_right"].at(value.right - 4, line.centery))
        return blits
