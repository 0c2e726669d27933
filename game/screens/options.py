"""The options, saved as they change."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.rules.grid import TICKS_PER_SECOND
from game.screens.app import LOUDEST, App
from game.screens.menus.menu import Menu
from game.screens.menus.menu_screen import MenuScreen, standard_hints
from game.screens.menus.row_view import icon
from game.screens.menus.rows import ON_OFF, Choice
from game.screens.option_preview import STAGE, draw_preview
from game.screens.solo.player import SoloPlayer
from game.view.frame_time import capped
from game.view.layout import GAP, MARGIN, Column, TextBlock, card, inset
from game.view.panels import panel
from game.view.style import DIM, ICE, PALE
from game.view.text import LINE, label, width_of

VOLUMES = {level: f"{level / LOUDEST:.0%}" if level else "Off" for level in range(LOUDEST + 1)}
SPEEDS = {percent: f"{percent}%" for percent in range(50, 151, 10)}

LIST = Rect(36, 16, 312, 308)
ROWS = Rect(LIST.x + 16, LIST.y + 30, LIST.width - 32, LIST.height - 40)
ROW_HEIGHT, GROUP_GAP = 24, 11
PREVIEW = Rect(STAGE.x - 12, LIST.y, STAGE.width + 24, LIST.height)
ABOUT = Rect(STAGE.x, STAGE.bottom, STAGE.width, PREVIEW.bottom - STAGE.bottom)


class Option(NamedTuple):
    name: str
    """Of its setting, and of its icon."""
    title: str
    about: str
    values: Mapping[Any, str] = ON_OFF


GROUPS = {
    "Sound": (
        Option("music", "Music", "How loud the tunes are.", VOLUMES),
        Option("effects", "Sound effects", "How loud the hops, blows and chasers are.", VOLUMES),
    ),
    "Game": (
        Option("full_screen", "Full screen", "F11 or Alt+Enter switches it anywhere."),
        Option("speed", "Game speed", "Everything slows or quickens alike.", SPEEDS),
    ),
    "Comfort": (
        Option("shake", "Screen shake", "The picture jolts on big hits, and as the chaser nears."),
        Option("flashes", "Flashes", "On hits, and on the card of a runner in peril."),
        Option("rumble", "Rumble", "Your pad shakes when you are hit, or in peril."),
        Option("high_contrast", "High contrast", "Dark scenery and outlined runners."),
    ),
}
OPTIONS = [option for group in GROUPS.values() for option in group]


def _lay_out() -> tuple[dict[str, Rect], list[Rect]]:
    """A box for each group's heading, and one for each option."""
    column, headings = Column(ROWS), {}
    rows: list[Rect] = []
    for title, group in GROUPS.items():
        headings[title] = inset(column.take(LINE + 2, GROUP_GAP if rows else GAP), GAP)
        rows += [column.take(ROW_HEIGHT) for _ in group]
    return headings, rows


HEADINGS, ROW_BOXES = _lay_out()


class GroupedMenu(Menu):
    def row_boxes(self) -> dict[int, Rect]:
        return dict(enumerate(ROW_BOXES))


class OptionsScreen(MenuScreen):
    title = "Options"
    menu_type = GroupedMenu

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._character = SoloPlayer(app).character
        self._ticks = 0.0
        self._was_full_screen = app.settings.value.full_screen

    def rows(self) -> list[Choice]:
        return [
            Choice(
                option.title,
                option.values,
                getattr(self.app.settings.value, option.name),
                partial(self._set, option.name),
                option.about,
                icon(option.name),
                is_bar=option.values is not ON_OFF,
            )
            for option in OPTIONS
        ]

    def update(self, seconds: float) -> None:
        settings = self.app.settings.value
        self._ticks += capped(seconds) * TICKS_PER_SECOND * settings.speed / 100
        # F11 changes a setting without going through the menu.
        if settings.full_screen != self._was_full_screen:
            self._was_full_screen = settings.full_screen
            self.menu.refresh()

    def draw(self, target: Surface) -> None:
        option, about = OPTIONS[self.menu.focus], Column(ABOUT)
        target.blit(self.behind)
        target.fblits(
            [
                *card(LIST, self.title).blits,
                *self.menu.blits(ROWS),
                panel(PREVIEW),
                about.heading(option.title, gap=MARGIN),
                *about.text(TextBlock(option.about, PALE, "centre"), gap=GAP),
                label("Changes are saved at once.", about.take_last(LINE, gap=12), DIM),
                *standard_hints(self.app),
            ]
        )
        for title, box in HEADINGS.items():
            target.blit(*label(title, box, ICE, "left"))
            words = width_of(title) + GAP
            target.fill(DIM, (box.x + words, box.centery, box.width - words, 1))
        settings = self.app.settings.value
        draw_preview(target, option.name, settings, self._character, int(self._ticks))

    def _set(self, name: str, value: object) -> None:
        with self.app.settings.editing() as settings:
            setattr(settings, name, value)
        self.app.apply_settings()
