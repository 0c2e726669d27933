"""The picker: a world and a course from their pictures, then how the cup is played."""

from functools import partial

from pygame import Rect, Surface

from game.input.buttons import ACCEPT, START
from game.input.device import Press
from game.rules.grid import TICKS_PER_SECOND
from game.screens.app import App
from game.screens.lobby import cup_panels
from game.screens.lobby.course_finder import CourseFinder
from game.screens.lobby.cup_pictures import CupPictures
from game.screens.lobby.cup_rows import CupRows
from game.screens.lobby.cup_start import start_cup
from game.screens.lobby.line_up import LineUp
from game.screens.lobby.variant_choices import (
    extras_on,
    icon_of,
    ways_to_play,
)
from game.screens.menus.menu import Choice, Row
from game.screens.menus.menu_screen import MenuScreen, standard_hints
from game.screens.seating.entrant import Entrant
from game.screens.spots import Spot
from game.view.keyed_cache import KeyedCache
from game.view.layout import MARGIN, inset
from game.view.panels import dark_bar, panel
from game.view.prompts import Hint
from game.view.sprites import Blit
from game.view.style import RED, WHITE, WIDTH
from game.view.text import LINE, paragraph, wrapped
from game.view.tiles import forget_pictures

# The rows that are not in the panel of rules, which holds the rest.
START_ROW, MODE_ROW, COURSE_ROW, FIRST_RULE = range(4)
ABOUT = Rect(0, 209, WIDTH, 2 * LINE)


class CupSetupScreen(MenuScreen):
    wipes = True

    def __init__(self, app: App, humans: dict[int, Entrant]) -> None:
        self._humans, self._line_up = humans, LineUp(app)
        self.pictures = CupPictures([one.character for one in humans.values()])
        self.finder = CourseFinder()
        self.chosen = CupRows(app, humans, self.finder)
        self._seconds = 0.0
        self._foot: KeyedCache[list[Blit]] = KeyedCache()
        super().__init__(app)

    def enter(self) -> None:
        self.app.mixer.music("title")
        forget_pictures()
        self.finder.search(self.app.settings.value)
        super().enter()

    def close(self) -> None:
        self.finder.stop()

    def go_back(self) -> None:
        self.finder.stop()
        super().go_back()

    def press(self, press: Press) -> None:
        """A pad's Start starts from anywhere, and choosing a picture leads on to Start."""
        if press.button == START and press.device.is_handheld:
            self.menu.focus = START_ROW
            self.menu.accept()
        elif press.button & ACCEPT and self.menu.focus in (MODE_ROW, COURSE_ROW):
            self.menu.point_at(START_ROW)
        else:
            super().press(press)

    def hints(self) -> list[Hint]:
        on_pad = self.app.devices.last_used.is_handheld
        return [self.app.hint(START, "Start")] if on_pad else []

    def spots(self) -> list[Spot]:
        menu = self.menu
        spots = [Spot(cup_panels.START, menu.accept, partial(menu.point_at, START_ROW))]
        for index, shelf in ((MODE_ROW, self.pictures.modes), (COURSE_ROW, self.pictures.courses)):
            choice = self._choice(index)
            spots += shelf.spots(
                choice, partial(menu.point_at, index), partial(self._click, choice)
            )
        for index, row, line in self._rules():
            hover = partial(menu.point_at, index)
            if isinstance(row, Choice):
                boxes = cup_panels.option_boxes(row, line).items()
                spots += [
                    Spot(box, partial(self._click, row, value), hover) for value, box in boxes
                ]
            else:
                spots.append(Spot(line, menu.accept, hover))
        return spots

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self.finder.shelves is not self.chosen.shelves:
            self.menu.refresh()

    def draw(self, target: Surface) -> None:
        focus, age = self.menu.focus, int(self._seconds * TICKS_PER_SECOND)
        modes, courses = self._choice(MODE_ROW), self._choice(COURSE_ROW)
        target.blit(self.behind)
        target.fblits(
            [
                *self.pictures.mode_blits(modes, age, focused=focus == MODE_ROW),
                *self.pictures.course_blits(
                    courses, self.chosen.offers, focused=focus == COURSE_ROW
                ),
                *self._about_blits(),
                *self._foot.get((focus, self.menu.rows), self._foot_blits),
                *standard_hints(self.app, *self.hints()),
            ]
        )

    def rows(self) -> list[Row]:
        return self.chosen.rows(lambda: self.app.load(self._start))

    def _choice(self, index: int) -> Choice:
        row = self.menu.rows[index]
        assert isinstance(row, Choice)
        return row

    def _rules(self) -> list[tuple[int, Row, Rect]]:
        indices = range(FIRST_RULE, len(self.menu.rows))
        return list(zip(indices, self.menu.rows[FIRST_RULE:], cup_panels.LINES, strict=False))

    def _about_blits(self) -> list[Blit]:
        finder, box = self.finder, inset(ABOUT, MARGIN)
        words, colour = self.menu.focused.about, WHITE
        if self.chosen.is_broken() and self.menu.focus in (START_ROW, COURSE_ROW):
            words, colour = " ".join(self.chosen.offer.about.splitlines()), RED
        elif not words:
            words = (
                f"{self.chosen.offer.title}. {self.chosen.offer.about}"
                if self.chosen.offer.title
                else ""
            )
        if finder.busy and finder.files_read and len(wrapped(words, box.width)) <= 1:
            words += f"\nReading your maps: {finder.files_read} of {finder.files}"
        if len(wrapped(words, box.width)) == 1:
            box = inset(box, 0, LINE // 2)
        return [dark_bar(ABOUT), *paragraph(words, box, colour, "centre")]

    def _foot_blits(self) -> list[Blit]:
        focus = self.menu.focus
        blits = [panel(cup_panels.RULES), panel(cup_panels.PARTY)]
        blits += cup_panels.party_blits(self._humans, self._line_up)
        blits += cup_panels.start_blits(
            enabled=not self.chosen.is_broken(), focused=focus == START_ROW
        )
        icons = {way: icon_of(way) for way in ways_to_play()}
        for index, row, line in self._rules():
            if isinstance(row, Choice):
                blits += cup_panels.choice_blits(row, line, icons, focused=focus == index)
            else:
                names = extras_on(self.app.settings.value.cup)
                blits += cup_panels.variants_blits(row, line, names, focused=focus == index)
        return blits

    def _click(self, choice: Choice, value: object) -> None:
        self.app.mixer.play("menu_move")
        choice.choose(value)
        self.menu.refresh()

    def _start(self) -> None:
        self.finder.wait_until_playable()
        self.menu.refresh()
        if self.chosen.offer.held:
            self.finder.stop()
            start_cup(self.app, self._humans, self.chosen.offer.in_order())
