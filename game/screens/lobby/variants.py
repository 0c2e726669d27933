"""Switching variants on and off, on a page of icons."""

from functools import partial

from pygame import Rect, Surface

from game.input.buttons import DOWN, LEFT, RIGHT, UP
from game.input.device import Press
from game.rules.book import load_variants
from game.screens.lobby.variant_choices import (
    clash,
    extras,
    extras_on,
    icon_of,
    switch,
    way_to_play,
)
from game.screens.menus.menu import Action
from game.screens.menus.menu_screen import MenuScreen, standard_hints
from game.screens.spots import Spot
from game.view.layout import HEADING, inset
from game.view.panels import panel
from game.view.sprites import Blit, doubled, sheet
from game.view.style import DIM, GOLD, GREEN, PALE, RED, WHITE
from game.view.text import LINE, heading, label

PAGE = Rect(8, 6, 624, 328)
TITLE = Rect(PAGE.x, 12, PAGE.width, HEADING)
COLUMNS, ROWS = 5, 3
FIRST_TILE = Rect(22, 39, 116, 78)
ACROSS, DOWNWARD = 120, 82
ICON_TOP, NAME_TOP, STATE_TOP = 27, 48, 61
ABOUT = Rect(20, 292, 600, LINE)
CLASHES = ABOUT.move(0, LINE + 3)


class VariantsScreen(MenuScreen):
    title = "Variants"

    def rows(self) -> list[Action]:
        choices, known = self.app.settings.value.cup, load_variants()
        self._names, self._on, self._way = extras(), extras_on(choices), way_to_play(choices)
        return [
            Action(
                known[name].title,
                partial(self._switch, name),
                known[name].about,
                enabled=not clash(name, self._way),
            )
            for name in self._names
        ]

    def press(self, press: Press) -> None:
        if press.button not in (LEFT, RIGHT, UP, DOWN):
            super().press(press)
            return
        # Off the end of a row or a column, the focus goes on to the next.
        order = list(range(len(self._names)))
        if press.button in (UP, DOWN):
            order.sort(key=lambda index: index % COLUMNS)
        step = 1 if press.button in (RIGHT, DOWN) else -1
        self.menu.point_at(order[(order.index(self.menu.focus) + step) % len(order)])

    def spots(self) -> list[Spot]:
        return [
            Spot(box, self.menu.accept, partial(self.menu.point_at, index), self._scroll)
            for index, box in self._tiles().items()
        ]

    def draw(self, target: Surface) -> None:
        pages = (len(self._names) - 1) // (COLUMNS * ROWS) + 1
        title = f"Variants {self._page() + 1}/{pages}" if pages > 1 else self.title
        focused = self._names[self.menu.focus]
        rivals = [name for name in (self._way, *self._on) if clash(focused, name)]
        blits = [panel(PAGE), heading(title, TITLE, GOLD), label(self.menu.focused.about, ABOUT)]
        for index, box in self._tiles().items():
            blits += self._tile_blits(index, box, threatened=self._names[index] in rivals)
        if rivals:
            titles = " and ".join(load_variants()[name].title for name in rivals)
            words = "Cannot be played with" if self._way in rivals else "Switches off"
            blits.append(label(f"{words} {titles}.", CLASHES, RED))
        target.blit(self.behind)
        target.fblits([*blits, *standard_hints(self.app)])

    def _page(self) -> int:
        return self.menu.focus // (COLUMNS * ROWS)

    def _tiles(self) -> dict[int, Rect]:
        first = self._page() * COLUMNS * ROWS
        tiles = {}
        for index in range(first, min(first + COLUMNS * ROWS, len(self._names))):
            row, column = divmod(index - first, COLUMNS)
            tiles[index] = FIRST_TILE.move(column * ACROSS, row * DOWNWARD)
        return tiles

    def _tile_blits(self, index: int, box: Rect, *, threatened: bool) -> list[Blit]:
        name, focused = self._names[index], index == self.menu.focus
        on = name in self._on
        state, colour = "Off", PALE if focused else DIM
        if on:
            state, colour = ("Clashes", RED) if threatened else ("On", GREEN)
        elif clash(name, self._way):
            state = "Not in Orders"
        line = inset(Rect(box.topleft, (box.width, LINE)), 4)
        blits = [
            panel(box, "button_focus" if focused else "button"),
            doubled(icon_of(name)).at(box.centerx, box.y + ICON_TOP),
            label(self.menu.rows[index].title, line.move(0, NAME_TOP), GOLD if on else WHITE),
            label(state, line.move(0, STATE_TOP), colour),
        ]
        if on:
            blits.append(doubled(sheet("lobby")["tick"]).at(box.right - 16, box.y + 14))
        return blits

    def _scroll(self, step: int) -> None:
        self.menu.point_at(max(0, min(self.menu.focus + step * COLUMNS, len(self._names) - 1)))

    def _switch(self, name: str) -> None:
        with self.app.settings.editing() as settings:
            switch(settings.cup, name)
