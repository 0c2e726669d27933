"""The menu toolkit: a column of rows, each something to do or something to choose."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.audio.mixer import Mixer
from game.input.buttons import ACCEPT, DOWN, LEFT, RIGHT, UP
from game.input.device import Press
from game.screens.menus.row_view import back_arrow_box, notch_boxes, row_blits
from game.screens.menus.rows import ON_OFF as ON_OFF
from game.screens.menus.rows import Action as Action
from game.screens.menus.rows import Choice as Choice
from game.screens.menus.rows import Row as Row
from game.screens.spots import Spot
from game.view.keyed_cache import KeyedCache
from game.view.layout import repeated
from game.view.sprites import Blit
from game.view.style import GOLD
from game.view.text import LINE, label

ROW_HEIGHT = 20
SCROLL_MARK_OVERLAP = 3
"""How far the marks that say there are more rows reach into the box."""


class Menu:
    """Its rows are built afresh after each change, so they never show a stale value."""

    row_height = ROW_HEIGHT

    def __init__(self, build: Callable[[], Sequence[Row]], mixer: Mixer) -> None:
        self._build, self._mixer = build, mixer
        self.focus = self._first_shown = 0
        self._box = Rect(0, 0, 0, 0)
        """Where it was last drawn."""
        self._drawn: KeyedCache[list[Blit]] = KeyedCache()
        self.refresh()

    @property
    def height(self) -> int:
        return self.row_height * len(self.rows)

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
            self._set(row, (row.place + 1) % len(row.options))
            return
        self._mixer.play("menu_accept" if row.enabled else "refuse")
        if row.enabled:
            row.do()
            self.refresh()

    def turn(self, step: int) -> None:
        """To the next value or the one before, if the focused row is a choice."""
        row = self.focused
        if not isinstance(row, Choice):
            return
        if row.is_bar:
            # One step past silence must not be the loudest.
            self._slide(row, max(0, min(row.place + step, len(row.options) - 1)))
        else:
            self._set(row, (row.place + step) % len(row.options))

    def scroll(self, step: int) -> None:
        """The rows move with the focus, for as long as there are more to show."""
        hidden = max(0, len(self.rows) - self._box.height // self.row_height)
        self._first_shown = max(0, min(self._first_shown + step, hidden))
        self.point_at(max(0, min(self.focus + step, len(self.rows) - 1)))

    def spots(self) -> list[Spot]:
        """For its rows, where `blits` last put them."""
        spots = [Spot(self._box, scroll=self.scroll)]
        for index, line in self.row_boxes().items():
            row, hover = self.rows[index], partial(self.point_at, index)
            if isinstance(row, Choice) and row.is_bar:
                spots.append(Spot(line, hover=hover))
                for place, notch in enumerate(notch_boxes(row, line)):
                    spots.append(Spot(notch, partial(self._slide, row, place), hover, slides=True))
            else:
                spots.append(Spot(line, self.accept, hover))
                if isinstance(row, Choice):
                    spots.append(Spot(back_arrow_box(row, line), partial(self.turn, -1), hover))
        return spots

    def blits(self, box: Rect) -> list[Blit]:
        """As many rows as fit, scrolled to keep the focus in view."""
        self._box = box
        room = box.height // self.row_height
        self._first_shown = max(min(self._first_shown, self.focus), self.focus - room + 1)
        key = (tuple(box), self.focus, self._first_shown, self.rows)
        return self._drawn.get(key, self._lay_out)

    def row_boxes(self) -> dict[int, Rect]:
        """The box of each row that is in view. A menu that is no column has its own."""
        box = self._box
        first = Rect(box.topleft, (box.width, self.row_height))
        lines = repeated(first, box.height // self.row_height, down=self.row_height)
        return dict(zip(range(self._first_shown, len(self.rows)), lines, strict=False))

    def row_blits(self, index: int, box: Rect) -> list[Blit]:
        return row_blits(self.rows[index], box, focused=index == self.focus)

    def _slide(self, bar: Choice, place: int) -> None:
        if place != bar.place:
            self._set(bar, place)

    def _set(self, choice: Choice, place: int) -> None:
        choice.choose(list(choice.options)[place])
        # Afterwards, so that it is heard at a volume that has just been set.
        self._mixer.play("menu_move")
        self.refresh()

    def _lay_out(self) -> list[Blit]:
        box, first, room = self._box, self._first_shown, self._box.height // self.row_height
        blits = []
        for index, line in self.row_boxes().items():
            blits += self.row_blits(index, line)
        mark = Rect(box.topleft, (box.width, LINE))
        if first > 0:
            blits.append(label("↑", mark.move(0, SCROLL_MARK_OVERLAP - LINE), GOLD))
        if first + room < len(self.rows):
            blits.append(
                label("↓", mark.move(0, room * self.row_height - SCROLL_MARK_OVERLAP), GOLD)
            )
        return blits
