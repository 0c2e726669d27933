"""The pause menu, beside the chart of what beats what."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.core.command import ABILITY, ATTACK, CONVERT, DOWN, DROP, LEFT, RIGHT, SHOVE, UP
from game.input.buttons import START
from game.input.controls import Controls
from game.input.device import Press
from game.screens.app import App
from game.screens.how_to_play import HowToPlayScreen
from game.screens.menus.menu import Action, Menu
from game.screens.menus.menu_screen import MenuScreen, standard_hints
from game.screens.menus.row_view import icon
from game.screens.options import OptionsScreen
from game.screens.seating.entrant import Entrant
from game.view.layout import MARGIN, card, inset
from game.view.panels import panel
from game.view.prompts import button_picture, hint_row, hints_sharing
from game.view.sprites import Blit, doubled, sheet
from game.view.style import PALE
from game.view.text import LINE, paragraph

MENU = Rect(46, 28, 196, 284)
CHART = Rect(248, MENU.y, 346, 216)
TRIANGLE = CHART.centerx, CHART.y + 104
CAPTION = Rect(CHART.x + 30, CHART.bottom - 38, CHART.width - 60, 2 * LINE)
CHART_RULE = "Beat what they hold for double damage. A guard that beats your weapon blocks it."
BUTTONS = Rect(CHART.x, MENU.bottom - 62, CHART.width, 62)
BUTTON_CELLS = [
    Rect(BUTTONS.x + x, BUTTONS.y + y, 108, 18) for y in (12, 32) for x in (18, 126, 230)
]
JOBS = {
    "Move": (LEFT, UP, DOWN, RIGHT),
    "Shove": (SHOVE,),
    "Attack": (ATTACK,),
    "Parry or guard": (CONVERT,),
    "Drop": (DROP,),
    "Super Rush": (ABILITY,),
}


class RoomyMenu(Menu):
    row_height = 24


class PauseScreen(MenuScreen):
    title = "Paused"
    menu_type = RoomyMenu

    def __init__(self, app: App, extras: Sequence[Action], holder: Entrant | None) -> None:
        """The holder is whoever paused, if they have a seat."""
        self._extras, self._holder = extras, holder
        self._controls = (holder and holder.controls) or Controls(app.devices.last_used)
        super().__init__(app)
        app.mixer.play("pause")

    def rows(self) -> list[Action]:
        app = self.app
        return [
            Action("Resume", app.pop, icon=icon("resume")),
            Action(
                "How to play",
                lambda: app.open(HowToPlayScreen, self._controls),
                icon=icon("book"),
            ),
            Action("Options", lambda: app.open(OptionsScreen), icon=icon("cog")),
            *self._extras,
        ]

    def press(self, press: Press) -> None:
        # On a keyboard the same button is Enter, which people expect to choose.
        if press.button == START and press.device.is_handheld:
            self.app.pop()
        else:
            super().press(press)

    def draw(self, target: Surface) -> None:
        blits, column = card(MENU, self.title)
        if holder := self._holder:
            portrait = doubled(holder.character.sprites["portrait"]).frames[0]
            blits.append(column.line(holder.name, holder.character.colour))
        else:
            portrait = doubled(icon("gamepad")).frames[0]
        rows = inset(column.take_last(self.menu.height, gap=MARGIN), MARGIN)
        target.fblits(
            [
                (self.behind, (0, 0)),
                *blits,
                (portrait, portrait.get_rect(center=column.rest.center).topleft),
                *self.menu.blits(rows),
                *card(CHART, "What beats what").blits,
                sheet("interface")["triangle"].at(*TRIANGLE),
                *paragraph(CHART_RULE, CAPTION, PALE, "centre"),
                *_button_blits(self._controls),
                *standard_hints(self.app),
            ]
        )


def _button_blits(controls: Controls) -> list[Blit]:
    blits = [panel(BUTTONS)]
    for cell, (words, commands) in zip(BUTTON_CELLS, JOBS.items(), strict=True):
        pictures = (button_picture(controls.glyph(command)) for command in commands)
        blits += hint_row(hints_sharing(pictures, words), cell, "left")
    return blits
